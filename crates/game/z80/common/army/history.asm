; The men that each army has had, for the verdict's chart.
;
; Battle.history is pairs of samples, Allied then French, taken as turns begin. When it is
; full, every second pair is dropped, and from then on they are taken half as often.
; A sample of 0 is one that a save of layout 1 never took.

HISTORY_STEPS   equ     92              ; a sample is 1 to this

; Take the samples of the turn that has just begun, if they are due.
; Changes: AF, BC, DE, HL, IX
history_record:
        call    history_place
        dec     c
        ret     p
        ld      hl,battle+Battle.history
        cp      b
        jr      z,.take                 ; it has never been full
        ld      b,HISTORY_SAMPLES / 2
        cp      b
        jr      nz,.take
        push    hl
        ld      d,h
        ld      e,l
.thin:  ldi                             ; C is 255, so these leave B alone
        ldi
        inc     hl
        inc     hl
        djnz    .thin
        pop     hl
.take:  add     a,a
        call    table_byte
        ld      a,SIDE_ALLIED
        call    .side
        ld      a,SIDE_FRENCH
.side:  call    history_now
        ld      (hl),a
        inc     hl
        ret

; Out:     A = the number of the latest pair, B = the turns that are over,
;          C = 0 if that pair is this turn's
; Changes: F
history_place:
        ld      a,(battle+Battle.turn)
        dec     a
        ld      b,a
        ld      c,0
.halve: cp      HISTORY_SAMPLES
        ret     c
        rra
        rl      c
        jr      .halve

; In:      A = side
; Out:     A = a sample of its men
; Changes: F, BC, DE, IX
history_now:
        push    hl
        if      HAS_STORY
        call    side_standing           ; its chart has a line at which an army is beaten
        else
        call    side_men
        endif
        call    history_scale
        pop     hl
        ret

; A sample is 1 + men / (1 + the larger army's men / HISTORY_STEPS).
; In:      HL = men
; Out:     A = a sample
; Changes: F, BC, DE, HL
history_scale:
        ex      de,hl
        ld      hl,(scenario+Scenario.allied_men)
        ld      bc,(scenario+Scenario.french_men)
        and     a
        sbc     hl,bc
        jr      nc,.larger
        ld      hl,0
.larger:
        add     hl,bc
        ld      c,HISTORY_STEPS
        call    divide
        ld      c,l
        inc     c
        ex      de,hl
        call    divide
        ld      a,l
        inc     a
        ret
