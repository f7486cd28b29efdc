; Giving one unit its order, and leaving word for those that follow.

; Order the best move, and let the units still to be ordered know of it.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
orders_commit:
        ld      a,(ai+Ai.best+Move.kind)
        ld      (ai+Ai.move+Move.kind),a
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
        ld      b,(iy+Foe.hit)
        add_capped b
        ld      (iy+Foe.hit),a
        cp      SHAKING_FIRE
        jr      c,.lane
        ld      a,b
        cp      SHAKING_FIRE
        jr      nc,.lane
        ld      a,(iy+Foe.wear)
        cp      WEAR_COUNT - 1
        jr      nc,.lane
        call    foe_find_wear
        jr      c,.lane
        add     a,c
        ld      (hl),a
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
        cp      MUSKET_REACH + 1
        ret     nc
        dec     a
        jr      z,.contact
        keep_below NEAREST_NONE
        cp      (iy+Foe.nearest)
        ret     nc
.nearest:
        ld      (iy+Foe.nearest),a
        jp      foe_assess

.contact:
        call    melee_dealt
        call    orders_count_dealt
        add_capped (iy+Foe.mauled)
        ld      (iy+Foe.mauled),a
        ld      a,(ai+Ai.best+Move.kind)
        xor     KIND_CAVALRY            ; a line in contact with cavalry cannot fire
        assert  KIND_LINE == 0
        or      (iy+Foe.kind)
        ld      a,0
        jr      nz,.nearest
        ld      (iy+Foe.class),CLASS_HELD
        jr      .nearest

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
