; The units' orders. They are given from the front of the army to the back, and
; each unit reckons with those before it: where they will stand, whom they will
; fire on, and whose fire they will draw. That is what brings two against one.
; Every target is a cell that the unit can reach in this phase.

; Changes: AF, BC, DE, HL, IX, IY
orders_give:
        ld      de,order_queue
        ld      hl,.enqueue
        call    attackers_each
        xor     a
        ld      (de),a                  ; no rank is 0, so this ends the queue
.next:  ld      hl,order_queue
        ld      c,RANK_DONE
.scan:  ld      a,(hl)
        or      a
        jr      z,.scanned
        cp      c
        jr      nc,.skip
        ld      c,a
        ld      d,h
        ld      e,l
.skip:  assert  Waiting == 3
        inc     hl
        inc     hl
        inc     hl
        jp      .scan
.scanned:
        inc     c
        ret     z
        ex      de,hl
        ld      (hl),RANK_DONE
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        push    de
        pop     ix
        call    orders_for_unit
        jr      .next

; Cancel the unit's last order, and put it in the queue at DE.
.enqueue:
        push    de
        call    unit_cell
        call    order_target
        call    unit_is_free
        ld      a,1                     ; those with no choice come first
        jr      nz,.ranked
        call    foes_range
        add     a,a
        ld      b,a
        call    unit_arm
        ld      hl,arm_ranks
        call    table_byte
        add     a,b
.ranked:
        pop     hl
        ld      (hl),a
        inc     hl
        push    ix
        pop     de
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ex      de,hl
        ret

; In:      IX = unit, whose target is its own cell
; Out:     Z = it will obey an order; else it must retreat or rejoin, towards BC.
;          DE = its cell
; Changes: AF, BC, HL
unit_is_free:
        call    move_goal
        call    unit_cell
        ld      h,b
        ld      l,c
        or      a
        sbc     hl,de
        ret

; Try every formation and cell that is open to a unit, and order the best.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
orders_for_unit:
        call    unit_cell
        ld      (ai+Ai.origin),de
        call    chart_cell
        and     255 - CHART_FRIEND
        ld      (hl),a
        ld      a,(ix+Unit.morale)
        add     a,a
        add     a,(ix+Unit.strength)
        ld      (ai+Ai.power),a
        call    stance_choose
        call    orders_list_near
        call    orders_expect_hq
        ld      hl,$FFFF
        ld      (ai+Ai.best+Move.cost),hl

        call    unit_arm
        jr      z,.infantry
        call    .try
        jr      orders_commit
.infantry:
        assert  KIND_LINE == 0
        push    af
        call    order_formation
        call    nc,.try
        pop     af
        inc     a
        cp      KIND_SQUARE + 1
        jr      c,.infantry
        ld      a,(ai+Ai.best+Move.kind)
        call    order_formation
        jr      orders_commit

.try:   ld      a,(ix+Unit.kind)
        ld      (ai+Ai.move+Move.kind),a
        call    unit_is_free
        jr      z,.free
        call    move_plan
        jp      score_move
.free:  call    score_move              ; standing still wins a tie
        ld      hl,score_step
        jp      fan_moves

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

; List the foes that could touch any of the unit's moves, nearest first.
; In:      IX = unit; each Foe.range and (Ai.range) are up to date
; Changes: AF, BC, DE, HL, IY
orders_list_near:
        ld      e,NEAR_LIMIT
        ld      a,(ai+Ai.effort+1)
        add     a,a
        jr      nc,.list
        ld      e,NEAR_IN_A_HURRY
.list:  ld      hl,near_foes
        xor     a
        ld      (ai+Ai.near_count),a
        ld      a,(ai+Ai.range)
        ld      d,a
.ring:  ld      a,(ix+Unit.kind)
        cp      KIND_CAVALRY
        ld      a,NEAR_RANGE
        jr      nz,.limit
        inc     a
.limit: cp      d
        jr      c,.done
        ld      a,(ai+Ai.foe_count)
        or      a
        jr      z,.done
        push    ix
        call    .scan
        pop     ix
        jr      z,.done
        inc     d
        jr      .ring
.done:  ld      (hl),FOE_END
        ret

; Add those of the first A foes that are at range D. Z = the list is full.
.scan:  ld      iy,foes
        ld      ixl,a
        ld      bc,Foe
.foe:   ld      a,(iy+Foe.range)
        cp      d
        jr      z,.add
.next:  add     iy,bc
        dec     ixl
        jp      nz,.foe
        or      a                       ; a range is never 0
        ret
.add:   ld      a,(iy+Foe.x)
        ld      (hl),a
        inc     hl
        ld      a,(iy+Foe.y)
        ld      (hl),a
        inc     hl
        ld      a,iyl
        ld      (hl),a
        inc     hl
        ld      a,iyh
        ld      (hl),a
        inc     hl
        ld      a,(ai+Ai.near_count)
        inc     a
        ld      (ai+Ai.near_count),a
        cp      e
        jr      nz,.next
        ret

; In:      HL = a place in the list of near foes
; Out:     IY = that foe, BC = its cell, HL = the next place; carry set = the list has ended
; Changes: AF
near_next:
        ld      a,(hl)
        ld      c,a
        add     a,a
        ret     c
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      a,(hl)
        ld      iyl,a
        inc     hl
        ld      a,(hl)
        ld      iyh,a
        inc     hl
        ret

; Where the unit's HQ will be, going by the orders given so far.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
orders_expect_hq:
        call    mean_begin
        ld      c,(ix+Unit.corps)
        call    member_first
.member:
        push    bc
        ld      c,(iy+Unit.target_x)
        ld      b,(iy+Unit.target_y)
        call    mean_add
        pop     bc
        call    member_next
        jr      nc,.member
        call    mean_end
        ld      (ai+Ai.hq),de
        ret
