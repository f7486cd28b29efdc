; A still picture that races the beam. While each row of cells is on show, four of its attributes
; and two of its bitmap bytes are rewritten about once a line. The rewriting drifts against the
; beam, so that writes land just before and just after the ULA reads.

        include "clock.asm"

ROWS            equ     24

main:   ld      hl,SCREEN
        ld      de,SCREEN + 1
        ld      bc,6143
        ld      (hl),%11110000
        ldir
        call    sync
        ld      ix,frame
wait:   ei
        halt

frame:  ld      hl,14000
        call    delay
        ld      hl,ATTRIBUTES
        ld      c,1
        ld      e,ROWS
.row:   ld      b,8
.line:  ld      a,c
        add     a,11
        and     $7F
        ld      c,a
        push    hl
        dup     4
        ld      (hl),a
        inc     l
        edup
        ; The same cells' fourth line of pixels.
        ld      a,h
        sub     high ATTRIBUTES
        add     a,a
        add     a,a
        add     a,a
        add     a,high SCREEN + 3
        ld      h,a
        dup     2
        dec     l
        ld      (hl),c
        edup
        pop     hl
        dup     3                       ; to make it up to about a line
        ld      a,(start)
        edup
        nop
        djnz    .line
        ld      a,33                    ; down and to the right
        add     a,l
        ld      l,a
        adc     a,h
        sub     l
        ld      h,a
        dec     e
        jr      nz,.row
        jp      wait
