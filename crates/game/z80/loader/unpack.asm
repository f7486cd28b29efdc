; The unpacker. src/fast_tape/pack.rs describes the format.
;
; It works from the last byte to the first, so the output may overlap the
; packed data from above. A holds the bits not yet used, then a marker bit.

; Carry = the next bit.
        macro   next_bit
        add     a,a
        call    z,unpack_refill
        endm

; In:      HL = the packed data's last byte, DE = the output's last byte
; Changes: AF, BC, DE, HL, IX
unpack:
        ld      a,%10000000
.literals:
        call    unpack_number
        lddr
        next_bit
        jr      c,.new_distance
        call    unpack_number
.copy:
        push    hl
        push    ix
        pop     hl
        add     hl,de
        lddr
        pop     hl
        next_bit
        jr      nc,.literals
.new_distance:
        call    unpack_number
        dec     b
        ret     z                       ; 256 ends the data
        ld      b,c
        dec     b
        ld      c,(hl)
        dec     hl
        push    bc
        pop     ix
        call    unpack_number
        inc     bc
        jr      .copy

; Read a number, which is 1 or more.
; Out:     BC = the number
; Changes: AF, HL
unpack_number:
        ld      bc,1
.digit:
        next_bit
        ret     nc
        next_bit
        rl      c
        rl      b
        jr      .digit

; Take eight more bits.
; In:      carry set, to be their marker
; Out:     carry = the first of them
; Changes: AF, HL
unpack_refill:
        ld      a,(hl)
        dec     hl
        rla
        ret
