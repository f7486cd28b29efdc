; Prints how long instructions take where the ULA begins and ends its work.

        include "measure.asm"

plan:   series  duration_of, read_byte, $5B00, FROM_PAPER, -4, 16
        series  duration_of, read_byte, $5B00, FROM_PAPER, 116, 16
        series  duration_of, read_byte, $5B00, FROM_LAST_LINE, -4, 8
        series  duration_of, read_byte, $5B00, FROM_LAST_LINE, 222, 8
        series  duration_of, read_byte, $C000, FROM_PAPER, 0, 8
        series  duration_of, change_byte, $5B00, FROM_PAPER, -12, 16
        series  duration_of, copy_byte, $5B00, FROM_PAPER, -16, 16
        series  duration_of, search_byte, $5B00, FROM_PAPER, 104, 16
        series  duration_of, write_port, $80FE, FROM_PAPER, -12, 16
        series  duration_of, write_port, $40FE, FROM_PAPER, -12, 16
        series  duration_of, write_port, $80FF, FROM_PAPER, -12, 16
        series  duration_of, write_port, $40FF, FROM_PAPER, -12, 16
        series  duration_of, read_port, $40FF, FROM_PAPER, 104, 16
        series  duration_of, add_with_i, $4000, FROM_PAPER, -24, 16
        series  duration_of, CONTENDED_CODE, 0, FROM_PAPER, -16, 16
        dw      0

prepare:
        ld      hl,slow_code
        ld      de,CONTENDED_CODE
        ld      bc,slow_code_end - slow_code
        ldir
        ret

slow_code:
        jr      .on
.on:    ret
slow_code_end:

read_byte:
        ld      a,(hl)
        ret

change_byte:
        inc     (hl)
        ret

copy_byte:
        ldi
        ret

search_byte:
        cpi
        ret

write_port:
        out     (c),c
        ret

read_port:
        in      a,(c)
        ret

; ADD HL,DE works for seven T-states with I on the address bus.
add_with_i:
        ld      i,a
        add     hl,de
        ld      a,high VECTORS
        ld      i,a
        ret
