; The units' orders. They are given from the front of the army to the back, and
; each unit reckons with those before it: where they will stand, whom they will
; fire on, and whose fire they will draw. That is what brings two against one.
; Every target is a cell that the unit can reach in this phase.

; Changes: AF, BC, DE, HL, IX, IY
orders_give:
        ld      a,FOE_END
        ld      (ai+Ai.screen),a
        ld      de,order_queue
        ld      hl,.enqueue
        call    attackers_each
        xor     a
        ld      (de),a                  ; no rank is 0, so this ends the queue
.next:  ld      hl,order_queue
        ld      c,RANK_DONE
.scan:  ld      a,(hl)
        cp      c
        jr      c,.lower
.skip:  assert  Waiting == 4
        inc     hl
        inc     hl
        inc     hl
        inc     hl
        jp      .scan
.lower: or      a
        jr      z,.scanned
        ld      c,a
        ld      d,h
        ld      e,l
        jr      .skip
.scanned:
        inc     c
        ret     z
        ex      de,hl
        ld      (hl),RANK_DONE
        inc     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(hl)
        ld      (ai+Ai.range),a
        push    de
        pop     ix
        call    orders_for_unit
        jr      .next

; Cancel the unit's last order, and put it in the queue at DE.
.enqueue:
        push    de
        call    unit_cell
        call    order_target
        call    foes_range
        call    orders_note_range
        ld      (ai+Ai.range),a
        call    unit_is_free
        ld      a,1                     ; those with no choice come first
        jr      nz,.ranked
        ld      a,(ai+Ai.range)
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
        ld      a,(ai+Ai.range)
        ld      (hl),a
        inc     hl
        ex      de,hl
        ret

; Look elsewhere if a unit has come to a flag and there is no enemy to be seen.
; In:      A = its range
; Changes: F, HL
orders_note_range:
        cp      FLAG_REACHED + 1
        ret     nc
        ld      hl,ai+Ai.foe_count
        inc     (hl)
        dec     (hl)
        ret     nz
        ld      h,a
        ld      a,(ai+Ai.next_search)
        ld      (mind+Mind.searching),a
        ld      a,h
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
; In:      IX = unit, (Ai.range)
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
        ld      a,(ai+Ai.foe_count)
        add     a,UNIT_EFFORT / 4
        add     a,a
        add     a,a
        call    effort_spend
        call    stance_choose
        call    orders_list_near
        call    orders_expect_hq
        ld      hl,$FFFF
        ld      (ai+Ai.best+Move.cost),hl

        call    unit_arm
        jr      z,.infantry
        call    .try
        jp      orders_commit
.infantry:
        ld      a,(ai+Ai.near_count)
        cp      1
        ld      a,0
        adc     a,a                     ; no line with nobody near
        assert  KIND_LINE == 0
.formation:
        push    af
        call    order_formation
        call    nc,.try
        pop     af
        inc     a
        cp      KIND_SQUARE + 1
        jr      c,.formation
        ld      a,(ai+Ai.best+Move.kind)
        call    order_formation
        jp      orders_commit

.try:   call    score_begin
        call    unit_is_free
        jr      z,.free
        call    move_plan
        jp      score_cell
.free:  call    score_cell              ; standing still wins a tie
        ld      hl,score_step
        jp      fan_moves

; List the foes that could touch any of the unit's moves, nearest first.
; In:      IX = unit; each Foe.range and (Ai.range) are up to date
; Changes: AF, BC, DE, HL, IY
orders_list_near:
        ld      c,NEAR_LIMIT            ; C = places left
        ld      a,(ai+Ai.effort+1)
        add     a,a
        jr      nc,.list
        ld      c,NEAR_IN_A_HURRY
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
        call    .scan
        jr      z,.done
        inc     d
        jr      .ring
.done:  ld      (hl),FOE_END
        ret

; Add those of the first A foes that are at range D. Z = the list is full.
.scan:  ld      b,a
        ld      a,d
        push    de
        push    hl
        pop     iy
        ld      hl,foes+Foe.range
        ld      de,Foe
.foe:   cp      (hl)
        jr      z,.add
.next:  add     hl,de
        djnz    .foe
        or      1
.scanned:
        push    iy
        pop     hl
        pop     de
        ret
.add:   push    hl
        ld      de,-Foe.range
        add     hl,de
        ld      (iy+Near.foe),l
        ld      (iy+Near.foe+1),h
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      (iy+Near.x),e
        ld      (iy+Near.y),d
        ld      de,Near
        add     iy,de
        ld      hl,ai+Ai.near_count
        inc     (hl)
        pop     hl
        ld      e,Foe
        dec     c
        jr      nz,.next
        jr      .scanned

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
