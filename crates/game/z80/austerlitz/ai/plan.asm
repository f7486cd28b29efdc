; One unit's orders: the best of its charges and of the cells that it can reach. The march to a cell
; is planned only if the cell's own signs would make it the best so far.

        struct  Plan
score           word
cell            word                    ; where it marches to, or charges from
target          word                    ; the enemy to fire on or to charge; 0 = none
kind            byte                    ; the formation that it ends in, or PLAN_CHARGE
facing          byte
reforms         byte                    ; not 0: it first forms column, or limbers
        ends

PLAN_CHARGE     equ     KIND_COUNT
MOST_RADIUS     equ     4
THOROUGH_UNITS  equ     24              ; it looks less far for those after these, so as not to keep a player waiting

        ai_buffer plan, Plan
        ai_buffer best_plan, Plan
        ai_buffer is_pressing, 1        ; not 0: it attacks and is in no danger, so it need not look behind it
        ai_buffer side_radius, 1        ; how far it could get to a flank or the rear

; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
ai_unit:
        call    order_check
        call    nc,survey_foe
        ret     c
        call    taste_choose
        ld      hl,0
        ld      (best_plan+Plan.score),hl
        call    charges_weigh
        call    ai_is_rash
        jr      nz,.weigh
        call    unit_arm
        jp      c,ai_rush
        jp      z,ai_rush
.weigh: call    survey_goal
        call    survey_fire
        call    survey_near
        call    route_choose
        call    stances_prepare
        call    plan_prepare
        call    unit_lift
        xor     a
        call    plan_search
        call    plan_search_in_column
        call    unit_cell
        ld      a,(ix+Unit.flags)
        call    map_occupy
        jp      plan_carry_out

; In:      IX = unit; `goal`
; Changes: AF, BC, DE, HL
plan_prepare:
        call    unit_cell
        call    goal_remoteness
        ld      (start_remoteness),a
        call    chart_cell
        and     ~(1 << CHART_LANE_BIT) & 255
        ld      a,(ai_haste)
        jr      z,.pressing
        xor     a
.pressing:
        ld      (is_pressing),a
        ld      a,(near+Near.traits)
        and     1 << NEAR_LISTED
        ld      hl,ai_turn_state+AiTurn.effort
        add     a,(hl)
        ld      (hl),a
        ld      l,Taste.drift
        ld      a,(ai_haste)
        and     a
        jr      z,.weight
        ld      b,a
        ld      l,Taste.urge
        call    taste_weight
        ld      c,a
        ld      l,Taste.haste
        call    taste_weight
        ld      e,a
        ld      hl,0
        ld      a,b
        call    add_product
        ld      a,c
        ld      c,16
        push    af
        call    divide
        pop     af
        add     a,l
        jp      p,.urge
        ld      a,127
        jr      .urge
.weight:
        call    taste_weight
.urge:  ld      (urge),a
        ret

; Search again as if a line, square, garrison or battery first took its marching order.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
plan_search_in_column:
        call    unit_is_in_column
        ret     z
        bit     STATE_DISORDERED,(ix+Unit.state)
        ret     nz
        ld      a,(best_plan+Plan.target+1)
        and     a
        jr      z,.idle
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        ret     nz                      ; it has work to do as it is
.idle:  call    unit_terrain
        cp      TERRAIN_WOODS
        ret     z
        ld      a,(ix+Unit.moves)
        sub     CHANGE_COST
        ret     c
        ld      c,(ix+Unit.moves)
        ld      b,(ix+Unit.kind)
        push    bc
        ld      (ix+Unit.moves),a
        call    unit_arm
        ld      (ix+Unit.kind),KIND_COLUMN
        jr      c,.search
        ld      (ix+Unit.kind),KIND_LIMBERED
.search:
        set     MARK_MOVED,(ix+Unit.marks)
        ld      a,1
        call    plan_search
        res     MARK_MOVED,(ix+Unit.marks)
        pop     bc
        ld      (ix+Unit.moves),c
        ld      (ix+Unit.kind),b
        ret

; In:      IX = unit, A = Plan.reforms
; Changes: AF, BC, DE, HL, IY
plan_search:
        ld      (plan+Plan.reforms),a
        call    unit_cell
        call    plan_try
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        ret     z
        ld      a,(ix+Unit.moves)
        cp      2
        ret     c
        ld      l,a
        ld      h,0
        call    unit_pace
        ld      c,a
        call    divide
        ld      a,(ai_turn_state+AiTurn.effort)
        cp      THOROUGH_UNITS + 1
        ld      a,MOST_RADIUS
        jr      c,.limit
        ld      a,1
.limit: cp      l
        jr      c,.radius
        ld      a,l
.radius:
        cp      1
        adc     a,0
        ld      (side_radius),a
        call    unit_cell
        ld      hl,.try
        jp      cells_around

.try:   call    map_cell
        and     CELL_OCCUPIED
        ret     nz
        ld      b,d
        ld      c,e
        call    unit_cell
        call    map_distance
        and     a
        ret     z
        cp      2
        jr      c,.within
        push    af
        call    unit_faces
        pop     hl
        ld      a,h
        jr      nc,.ahead
        ld      hl,side_radius
        cp      (hl)
        ret     nc
        inc     a
.ahead: cp      3
        jr      c,.within
        ld      a,(battle+Battle.turn)
        add     a,b
        add     a,c
        rra
        ret     c                       ; far off, every second cell is enough
.within:
        ld      d,b
        ld      e,c
        ld      a,(is_pressing)
        and     a
        jr      z,plan_try
        call    goal_remoteness
        ld      c,a
        ld      a,(start_remoteness)
        cp      c
        ret     c
        assert  $ == plan_try

; Keep the plan of going to a cell, if it is the best so far.
; In:      IX = unit, DE = cell
; Changes: AF, BC, DE, HL, IY
plan_try:
        ld      (plan+Plan.cell),de
        call    cell_weigh
        call    stances_allow
        call    stances_choose
        ret     nc
        ld      b,d
        ld      c,e
        xor     a
        call    walk_plan
        call    map_distance
        and     a
        ret     nz
        call    stance_weigh
        call    stances_choose
        ret     nc
        assert  $ == plan_keep

; Changes: F, BC, DE, HL
plan_keep:
        ld      hl,plan
        ld      de,best_plan
        ld      bc,Plan
        ldir
        ret

; Out:     carry set = `plan` scores more than `best_plan`
; Changes: F, BC, HL
plan_is_better:
        ld      hl,(best_plan+Plan.score)
        ld      bc,(plan+Plan.score)
        and     a
        sbc     hl,bc
        ret

; Give the orders of `best_plan`. After a march there may be a better charge than there was before.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
plan_carry_out:
        ld      a,(best_plan+Plan.kind)
        cp      PLAN_CHARGE
        jr      z,.charge
        ld      a,(best_plan+Plan.reforms)
        and     a
        ld      a,KIND_COLUMN
        call    nz,order_formation
        ld      bc,(best_plan+Plan.cell)
        xor     a
        call    order_approach
        call    order_check
        ret     c
        bit     MARK_MOVED,(ix+Unit.marks)
        call    nz,charges_weigh
        ld      a,(best_plan+Plan.kind)
        cp      PLAN_CHARGE
        jr      z,.charge

        sub     KIND_SQUARE
        cp      2
        ld      a,(best_plan+Plan.facing)
        call    nc,order_facing.way
        ld      a,(best_plan+Plan.kind)
        call    order_formation
        call    plan_post
        ld      iy,(best_plan+Plan.target)
        ld      a,iyh
        and     a
        ret     z
        call    order_fire
        ret     c
        set     MARK_FIRED_ON,(iy+Unit.marks)
        call    other_cell
        jp      chart_lane

.charge:
        ld      de,(best_plan+Plan.cell)
        call    chart_cell
        set     CHART_LANE_BIT,(hl)
        ld      iy,(best_plan+Plan.target)
        set     MARK_CHOSEN,(iy+Unit.marks)
        jp      order_charge

; Offer the cells at the ends of a line or a battery to the next unit: for mixed order, or a grand battery.
; In:      IX = unit
; Changes: AF, DE, HL
plan_post:
        ld      a,(ix+Unit.kind)
        and     a
        jr      z,.ends
        cp      KIND_GUNS
        ret     nz
        call    unit_nation
        ret     nc
.ends:  ld      a,2
        call    .end
        ld      (ai_turn_state+AiTurn.posts),de
        ld      a,-2
        call    .end
        ld      (ai_turn_state+AiTurn.posts+2),de
        ret
.end:   add     a,(ix+Unit.facing)
        call    unit_cell
        jp      map_step

; The rash charge whatever they can reach, and else march straight at the enemy in naked columns.
; In:      IX = infantry or cavalry; `charges_weigh`, `survey_foe`
; Changes: AF, BC, DE, HL, IY
ai_rush:
        ld      hl,(best_plan+Plan.score)
        ld      a,l
        cp      2
        jr      nc,plan_carry_out.charge
        bit     MARK_RESTING,(ix+Unit.marks)
        ret     nz
        call    order_check_move
        ret     c
        ld      a,KIND_COLUMN
        call    order_formation
        ld      bc,(goal)
        ld      a,1
        jp      order_approach
