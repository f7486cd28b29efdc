; Something of everything in the language, for the tests that damage it.
        device  zxspectrum128, $7FFF
        opt     push --syntax=af
        define  LIVES 3
        defarray SPEEDS 1, <2,3>, 'x'
        struct  Point
x       byte    1
y       word
        ends
        struct  Ship, 2
name    text    4, {"?"}
at      Point   {2, 3}
        align   4
        ends
        macro   fill what?, count?
.again  ld      (hl),what?      /* a nested /* comment */ */
        dup     count?, round
        db      round * 2, __LINE__
        edup
        djnz    .again
        endm
        org     $8000
start:  ld      a,(ix-5) : ex af,af' : rlc (iy+1),b
        ld      bc,(1)+(2),,hl,table
patch+* cp      LIVES
1       jr      nz,1F
        fill    <low $ or 1>, SPEEDS[0] + 1
1       ld      de,hl           ; fake
        opt     pop
        module  sound
beep:   out     ($FE),a
        ifdef   LIVES
.loop   jp      pe,.loop
        elseif  sizeof table > 2 && exist beep
        ret
        endif
        endmodule
table:  dw      $, {start}, $$far, 'ab', %1010'0101 >>> 1
        dc      "text\n" .. "more", 'q'
        dg      #-#-#-#-
        dh      "01 ff"
        .2 ds   3, 1, 2
flagship Ship   { "ark",
                  { 4, 5 } }
n = 0
        while   n < 2
n = n + 1
        endw
        disp    $4000
        incbin  "data.bin", 1, -1
        ent
        include "more.asm"
        mmu     3 n, 1, $FFFE
far:    dd      $12345678
        assert  far == $FFFE, "moved"
        display "free: ", /D, $C000 - table
        output  "a.bin"
        fpos    +2
        db      "é"
        outend
        savebin "b.bin", start, 4
        savetap "c.tap", CODE, "name", start, 4
        end     start
