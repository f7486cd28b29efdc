; Wait for the signal to change. Turbo loaders call this with counts of their own, so its timing is
; part of the contract: deaf for 358 T-states, then a look every 59, and 463 in all at the least.
; In:      B = count, C = the last level in bit 5 and the border's colour in bits 0 to 2
; Out:     carry set = an edge: B has gone up by one for each look, and C and the border are
;          inverted; carry clear: Z = B ran out, NZ = SPACE is down
; Changes: AF
edge_wait:
        ld      a,20
.deaf:  sub     1
        jp      nz,.deaf
        or      1
        nop
.look:  ld      a,SPACE_ROW
        in      a,(ULA)
        rrca
        ret     nc
        xor     c
        and     EAR_IN_C
        jr      nz,.edge
        inc     b
        jp      nz,.look
        ret
.edge:  ld      a,c
        cpl
        ld      c,a
        inc     b
        or      MIC
        and     0x0F                    ; the border and MIC, without EAR
        out     (ULA),a
        scf
        ret
