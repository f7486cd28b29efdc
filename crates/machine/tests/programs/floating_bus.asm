; Prints what a port with no device reads where the ULA begins and ends its work.

        include "measure.asm"

plan:   series  value_of, read_port, $00FF, FROM_PAPER, -16, 160
        series  value_of, read_port, $00FF, FROM_LAST_LINE, 104, 32
        series  value_of, read_port, $00FF, FROM_LAST_LINE, 208, 32
        series  value_of, read_port, $40FF, FROM_PAPER, -16, 32
        dw      0

prepare:
        ret

read_port:
        in      a,(c)
        ret
