; Sound a tone. Each half of a cycle takes 4 * HL + 118 T-states.
; In:      HL = pitch, DE = cycles less one, below 32768
; Out:     interrupts enabled
; Changes: AF, BC, DE, HL, IX
beeper: di
        ex      de,hl
        inc     hl
        add     hl,hl
        ex      de,hl                   ; DE = half cycles

        ; The loop spends the pitch in eights, and a run of NOPs the remainder.
        ld      a,l
        cpl
        and     7
        ld      c,a
        ld      b,0
        ld      ix,.remainder
        add     ix,bc
        ld      b,3
.divide:
        srl     h
        rr      l
        djnz    .divide
        inc     hl

        call    border_colour
        or      MIC | SPEAKER
.half:  out     (ULA),a
        xor     SPEAKER
        push    af
        ld      b,h
        ld      c,l
        jp      (ix)
.remainder:
        ds      7, 0
.eights:
        dec     bc
        nop
        nop
        ld      a,b
        or      c
        jp      nz,.eights
        dec     de
        ld      a,d
        or      e
        jr      z,.done
        pop     af
        jp      .half
.done:  pop     af
        ei
        ret

; Out:     A = the border's colour
; Changes: F
border_colour:
        ld      a,(BORDCR)
        rra
        rra
        rra
        and     7
        ret
