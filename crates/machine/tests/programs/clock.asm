; Telling the time from inside a Spectrum, to the T-state.
;
; A test program includes this first and defines `main`. Everything lies in uncontended memory.
; The interrupt handler drops the return address into DE and jumps to IX, with interrupts off.

VECTORS         equ     $BE00
HANDLER         equ     $BDBD
STACK           equ     $BD00
SCREEN          equ     $4000
ATTRIBUTES      equ     $5800
ULA             equ     $FE

HANDLER_T       equ     19 + 10 + 8     ; IM 2's response, POP DE and JP (IX)
DELAY_T         equ     189             ; what `call delay` takes beyond HL
SYNC_T          equ     13              ; the T-state at which `sync` returns

        org     $8000
start:  di
        ld      sp,STACK
        ld      hl,VECTORS
        ld      de,VECTORS + 1
        ld      bc,256
        ld      (hl),high HANDLER
        ldir
        ld      hl,handler
        ld      de,HANDLER
        ld      bc,handler_end - handler
        ldir
        ld      a,high VECTORS
        ld      i,a
        im      2
        call    measure_frame
        jp      main

handler:
        pop     de
        jp      (ix)
handler_end:

frame_excess:   dw      0               ; the frame's length, less 65536

; Count a 32 T-state loop through 128 frames. Four counts then make one T-state of a frame, so
; rounding removes the error at either end.
; Out:     (frame_excess)
; Changes: AF, B, DE, HL, IX
measure_frame:
        ld      hl,2
        ld      b,128
        ld      ix,.first
        ei
        halt
.first: ld      ix,.tick                ; 14
        ld      de,.count               ; 10
.resume:
        push    de                      ; 11
        ei                              ; 4
        ret                             ; 10
.count: inc     hl                      ; 6
        nop                             ; 4 each
        nop
        nop
        nop
        jp      .count                  ; 10
.tick:  djnz    .resume                 ; 13
        srl     h
        rr      l
        srl     h
        rr      l
        ld      de,HANDLER_T + 13 + 11 + 4 + 10
        add     hl,de
        ld      (frame_excess),hl
        ret

; Take exactly HL + DELAY_T T-states, the call included. Each of HL's low five bits chooses
; between a jump of 12 T-states and a detour that is longer by the bit's worth.
; Changes: AF, BC, DE, HL
delay:  srl     h
        rr      l
        jr      nc,.two
        inc     bc
.two:   srl     h
        rr      l
        jr      nc,.four
        ld      a,0
.four:  srl     h
        rr      l
        jr      nc,.eight
        ld      a,i
.eight: srl     h
        rr      l
        jr      nc,.sixteen
        ld      a,(start)
.sixteen:
        srl     h
        rr      l
        jr      nc,.rest
        ld      a,0
        ld      a,0
        ld      a,0
.rest:  ld      de,-1
.loop:  add     hl,de
        ret     nc
        inc     bc
        jp      .loop

; Return at T-state SYNC_T of a frame, with interrupts off.
;
; HALT takes the interrupt up to three T-states late. Each pass offers to take the next one a
; T-state earlier than that, until the offer comes too early and is not taken.
; Changes: AF, BC, DE, HL, IX
sync:   ld      ix,.pass
        ei
        halt
.pass:  ld      hl,65535 - (HANDLER_T + 10 + DELAY_T + 16 + DELAY_T + 8)
        call    delay
        ld      hl,(frame_excess)
        call    delay
        ei
        nop
        di
        ret

; Choose a number by the model, as the frame's length shows it.
; In:      HL = the 48K's, DE = the 128K's
; Out:     HL
; Changes: AF, DE
by_model:
        ld      a,(frame_excess + 1)
        cp      high (70400 - 65536)
        ret     c
        ex      de,hl
        ret
