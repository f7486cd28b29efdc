; Prints the frame's length less 65536, low byte first, and then when interrupts are taken.

        include "measure.asm"

; A probe that starts at NEXT_FRAME + n and calls `lap` goes on at T-state n of the next frame.
NEXT_FRAME      equ     64000
NOT_TAKEN       equ     $FF

plan:   series  value_of, read_byte, frame_excess, FROM_INTERRUPT, 1000, 1
        series  value_of, read_byte, frame_excess + 1, FROM_INTERRUPT, 1000, 1
        series  value_of, offer, one_chance, FROM_INTERRUPT, NEXT_FRAME - 8 - 4, 46
        series  value_of, offer, after_ei, FROM_INTERRUPT, NEXT_FRAME - 32, 48
        series  value_of, offer, after_prefixes, FROM_INTERRUPT, NEXT_FRAME - 32, 48
        series  value_of, halt_at, CONTENDED_CODE, FROM_PAPER, -48, 16
        dw      0

prepare:
        ld      hl,CONTENDED_CODE
        ld      (hl),$76                ; HALT
        ret

read_byte:
        ld      a,(hl)
        ret

; Run the code at HL in the next frame.
; Out:     A = how far into the code the interrupt came, or NOT_TAKEN
offer:  push    hl                      ; 11
        ld      ix,.taken               ; 14
        ld      hl,(frame_excess)       ; 16
        call    delay
        ld      hl,65536 - NEXT_FRAME - (11 + 14 + 16 + DELAY_T + 10 + DELAY_T + 10)
        call    delay
        ret                             ; 10
.taken: ld      a,(probe_argument)
        neg
        add     a,e
        ret

; The only chance comes 8 T-states in.
one_chance:
        ei
        nop
        di
        jr      refuse

; The chances come 8 and 28 T-states in.
after_ei:
        ei
        nop
        ei
        ei
        ei
        ei
        nop
        di
        jr      refuse

; The chances come 8 and 28 T-states in.
after_prefixes:
        ei
        nop
        db      $DD, $FD, $DD, $FD
        nop
refuse: di
        ld      a,NOT_TAKEN
        ret

; Out:     A = R after waiting in the HALT at HL
halt_at:
        ld      ix,.woken               ; 14
        xor     a                       ; 4
        ld      r,a                     ; 9
        ei                              ; 4
        jp      (hl)                    ; 4
.woken: ld      a,r
        ret
