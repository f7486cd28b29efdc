; Giving one unit its order, and leaving word for those that follow.

; Order the best move, and let the units still to be ordered know of it.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
orders_commit:
        ld      de,(ai+Ai.best+Move.cell)
        call    order_target
        ld      a,CHART_FRIEND
        call    chart_mark
        ld      b,d
        ld      c,e
        ld      de,(ai+Ai.origin)
        call    sum_range
        cp      MOVE_CELLS
        jr      c,.distance
        dec     a                       ; two bits hold no more than three
.distance:
        rrca
        rrca
        ld      c,a
        call    chart_cell
        call    chart_hazard
        or      c
        ld      (hl),a
        call    orders_note_shot

        ld      hl,near_foes
.foe:   call    near_next
        ret     c
        push    hl
        call    orders_note_presence
        pop     hl
        jr      .foe

; Count the best move's fire against its victim, and keep its lane clear.
; Changes: AF, BC, DE, HL, IY
orders_note_shot:
        ld      a,(ai+Ai.best+Move.damage)
        or      a
        ret     z
        call    orders_count_dealt
        ld      iy,(ai+Ai.best+Move.victim)
        add     a,(iy+Foe.hit)
        jr      c,.lane
        ld      (iy+Foe.hit),a
.lane:  ld      de,(ai+Ai.best+Move.cell)
        ld      c,(iy+Foe.x)
        ld      b,(iy+Foe.y)
.cell:  call    path_step
        call    sum_range
        or      a
        ret     z
        ld      a,CHART_LANE
        call    chart_mark
        jr      .cell

; In:      A = a loss that the enemy should suffer
; Changes: F, DE, HL
orders_count_dealt:
        ld      hl,(mind+Mind.dealt)
        ld      e,a
        ld      d,0
        add     hl,de
        ld      (mind+Mind.dealt),hl
        ret

; Note what the best move does to a foe by being near it.
; In:      IY = foe, BC = its cell
; Changes: AF, BC, DE, HL
orders_note_presence:
        ld      de,(ai+Ai.best+Move.cell)
        ld      a,(ai+Ai.best+Move.kind)
        cp      KIND_ARTILLERY
        call    z,orders_call_for_screen
        call    sum_range
        cp      1
        jr      nz,.apart
        ld      a,CONTACT_LOSS
        call    orders_count_dealt
        set     FOE_ENGAGED_BIT,(iy+Foe.touched)
        ld      a,(ai+Ai.best+Move.kind)
        call    melee_would_pin
        ld      a,1
        jr      nz,.nearest
        set     FOE_PINNED_BIT,(iy+Foe.touched)
        jr      .nearest
.apart: call    score_musket_range
        cp      (iy+Foe.nearest)
        ret     nc
.nearest:
        ld      (iy+Foe.nearest),a
        jp      foe_assess

; Ask for infantry in front of the guns if a foe could reach them next phase.
; In:      IY = foe, BC = its cell, DE = the guns'
; Changes: AF, HL
orders_call_for_screen:
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        ld      h,THREAT_RANGE
        jr      z,.reach
        cp      KIND_SQUARE
        ret     nc
        dec     h
.reach: call    map_distance
        dec     a
        cp      h
        ret     nc
        push    de
        call    path_step
        ld      (ai+Ai.screen),de
        pop     de
        ret
