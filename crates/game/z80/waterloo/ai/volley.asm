; What a move's fire would do. The rules choose the target, so the only way to
; aim at one foe is to stand where it is the nearest in sight.

; Make a foe the target if the rules would prefer it, and it can be seen.
; In:      IY = foe, DE = the move's cell, L = the range, A = the row of `fire_table`
; Changes: AF, BC, H
score_target:
        ld      h,a
        ld      a,(ai+Ai.shot_rank)
        rrca
        rrca
        rrca
        and     %00011111
        cp      l
        ret     c                       ; it has a nearer one
        ld      a,h
        add     a,a
        add     a,a
        add     a,h
        add     a,(iy+Foe.kind)
        add     a,low fire_table
        ld      c,a
        adc     a,high fire_table
        sub     c
        ld      b,a
        ld      a,(bc)
        xor     7
        ld      h,a
        ld      a,l
        add     a,a
        add     a,a
        add     a,a
        add     a,h
        ld      h,a
        ld      a,(ai+Ai.shot_rank)
        cp      h
        ret     c
        ret     z
        push    de
        push    hl
        ld      c,(iy+Foe.x)
        ld      b,(iy+Foe.y)
        ld      a,l
        call    effort_spend
        pop     hl
        push    hl
.look:  dec     l
        jr      z,.seen
        push    hl
        call    path_step
        call    chart_cell
        pop     hl
        and     CHART_OPAQUE | CHART_FRIEND
        jr      z,.look
        jr      .done
.seen:  ld      a,h
        ld      (ai+Ai.shot_rank),a
        ld      (ai+Ai.move+Move.victim),iy
.done:  pop     hl
        pop     de
        ret

; Credit the move with its fire. Fire that adds up to a level of the victim's
; morale is worth far more than the men, and fire beyond that no more than they.
; A unit about to rout is not tempted by it.
; In:      (Ai.shot_rank) is a target's
; Changes: AF, BC, DE, HL, IY
score_shot:
        ld      a,(ai+Ai.silenced)
        or      a
        ret     nz
        ld      a,(ai+Ai.shot_rank)
        cpl
        and     7                       ; the percentage, in fives
        add     a,FIRE_RATE
        ld      hl,ai+Ai.power
        ld      e,(hl)
        call    sum_sixty_fourths
        ld      (ai+Ai.move+Move.damage),a
        ld      l,a
        ld      h,0
        ld      iy,(ai+Ai.move+Move.victim)
        ld      c,a
        ld      a,(ai+Ai.morale)
        cp      REST_MORALE + 1
        jp      c,score_credit
        ld      a,(iy+Foe.hit)
        cp      SHAKING_FIRE
        jp      nc,score_credit
        add     a,c
        cp      SHAKING_FIRE
        ld      bc,WORTH_OF_SHAKING
        jr      nc,.shaking
        ld      c,WORTH_OF_FIRST_VOLLEY
.shaking:
        add     hl,bc
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        jp      nc,score_credit
        ld      a,(iy+Foe.power)
        cp      WORN_POWER
        jp      nc,score_credit
        ld      c,WORTH_OF_WORN_TARGET
        add     hl,bc
        jp      score_credit

; A line that would have nobody in range gains nothing, so it cannot make up for
; a cost that is already too high.
; In:      DE = the cell of a line's move; carry clear
; Out:     carry set = the move is such a one
; Changes: AF, BC, HL
score_is_hopeless:
        ld      hl,(ai+Ai.move+Move.cost)
        ld      bc,(ai+Ai.best+Move.cost)
        sbc     hl,bc
        ccf
        ret     nc
        ld      hl,near_foes-Near
        ld      bc,Near
.foe:   add     hl,bc
        ld      a,(hl)
        add     a,a
        ret     c
        rra
        sub     e
        add     a,LINE_RANGE
        cp      2 * LINE_RANGE + 1
        jr      nc,.foe
        inc     hl
        ld      a,(hl)
        dec     hl
        sub     d
        add     a,LINE_RANGE
        cp      2 * LINE_RANGE + 1
        jr      nc,.foe
        or      a
        ret
