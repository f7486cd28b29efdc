; Where the opponent's generals ride, once their units have moved.

        ai_buffer general_in_hand, 2
        ai_buffer general_units, 2      ; the first slot of his corps
        ai_buffer general_unit_count, 1

; He feels his way a cell at a time, and also tries each of his units' cells. A cell scores for the
; units that he would command from it, and the routed twice over; for leading a charge or steadying
; a unit there; and against being caught alone.
; In:      IY = HL = General
; Changes: every register
ai_general:
        call    general_is_away
        ret     c
        ld      (general_in_hand),hl
        call    general_corps
        call    corps_units
        ld      (general_units),ix
        ld      a,b
        ld      (general_unit_count),a
        call    taste_find
        ld      (last_sign),a
        ld      (arm_taste),hl
        ld      hl,0
        ld      (best_plan+Plan.score),hl
        ld      e,(iy+General.x)
        ld      d,(iy+General.y)
        call    general_try

        ld      b,(iy+General.moves)
.step:  push    bc
        ld      de,(best_plan+Plan.cell)
        push    de
        ld      a,1
        ld      hl,general_try
        call    cells_around
        ld      hl,(best_plan+Plan.cell)
        pop     de
        pop     bc
        and     a
        sbc     hl,de
        jr      z,.units
        djnz    .step

.units: ld      hl,.join
        call    general_units_each
        ld      de,(best_plan+Plan.cell)
        call    .corps
        call    order_general
        call    ai_is_rash
        ret     z
        call    .corps
        jp      order_general_react

.corps: ld      hl,(general_in_hand)
        call    general_corps
        ld      c,a
        ret

.join:  ld      hl,(general_in_hand)
        call    general_distance
        ld      c,a
        ld      a,(iy+General.moves)
        cp      c
        ret     c
        assert  $ == general_try

; Keep a cell in `best_plan`, if it is the best so far.
; In:      IY = General, DE = cell
; Changes: AF, BC, DE, HL
general_try:
        call    map_cell
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        and     (hl)
        ret     nz
        ld      (plan+Plan.cell),de
        call    score_clear
        push    ix
        call    general_weigh_company
        ld      hl,general_weigh_unit
        call    general_units_each
        pop     ix
        ld      hl,(score)
        ld      (plan+Plan.score),hl
        call    plan_is_better
        jp      c,plan_keep
        ret

; Call a routine for each unit of his corps that is on the map.
; In:      HL = routine, which takes IX = unit and keeps it
; Changes: AF, B, IX, and what the routine changes but HL
general_units_each:
        ld      ix,(general_units)
        ld      a,(general_unit_count)
        ld      b,a
.unit:  push    bc
        push    hl
        ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        call    nc,call_hl
        pop     hl
        pop     bc
        call    unit_skip
        djnz    .unit
        ret

; In:      IY = General, DE = a cell for him, IX = a unit of his
; Changes: AF, BC, HL
general_weigh_unit:
        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        call    map_distance
        push    af
        ld      l,Taste.remote
        call    score_add
        pop     hl
        ld      a,(iy+General.span)
        cp      h
        ret     c
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        ret     z
        ld      l,Taste.commanded
        bit     STATE_ROUTED,(ix+Unit.state)
        jp      z,score_note
        ld      a,2
        jp      score_add

; In:      IY = General, DE = a cell for him that holds no enemy
; Changes: AF, HL, IX
general_weigh_company:
        call    unit_at
        jr      nc,.attached
        call    chart_cell
        and     CHART_MUSKETS | 1 << CHART_HORSE_BIT
        ret     z
        ld      l,Taste.alone
        jp      score_note

.attached:
        bit     STATE_CHARGING,(ix+Unit.state)
        jr      z,.stands
        call    unit_arm
        ld      l,Taste.leading_foot
        jr      c,.lead
        ld      l,Taste.leading_horse
.lead:  ld      a,(iy+General.attack)
        inc     a
        jp      score_add

.stands:
        ld      l,Taste.attached
        call    score_note
        call    chart_cell
        and     ~(1 << CHART_LANE_BIT) & 255
        ret     z
        ld      a,(iy+General.defence)
        inc     a
        ld      l,Taste.steadying
        jp      score_add
