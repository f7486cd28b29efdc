; One unit's orders: the best of its charges and of the cells that it can reach. The march to a cell
; is planned only if the cell's own signs would make it the best so far.

        struct  Plan
score           word
cell            word                    ; where it marches to, or charges from
target          word                    ; the enemy to fire on or to charge; 0 = none
kind            byte                    ; the formation that it ends in, or PLAN_CHARGE
facing          byte
chances         byte                    ; NEAR_PREY, NEAR_PINNABLE, and NEAR_OPEN for a flank
reforms         byte                    ; not 0: it first forms column, or limbers
        ends

PLAN_CHARGE     equ     KIND_COUNT
HESITATION_TURNS equ    2               ; a corps of the steady's stands for one turn in so many
MOST_RADIUS     equ     4

        ai_buffer plan, Plan
        ai_buffer best_plan, Plan
        ai_buffer remoteness_limit, 1   ; a unit in no danger looks at no open cell so far from its goal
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
        call    unit_hesitates
        call    nz,charges_weigh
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

; The steady is slow: in each turn some of its corps only turn, form and fire where they stand.
; In:      IX = unit
; Out:     Z = it is in one of them
; Changes: AF, C, HL
unit_hesitates:
        ld      a,(battle+Battle.opponent)
        sub     OPPONENT_STEADY
        ret     nz
        ld      h,a
        ld      a,(battle+Battle.turn)
        add     a,(ix+Unit.corps)
        ld      l,a
        ld      c,HESITATION_TURNS
        call    divide
        and     a
        ret

; Work out what holds for every cell that a unit might march to.
; In:      IX = unit; `goal`
; Changes: AF, BC, DE, HL, IY
plan_prepare:
        push    ix
        pop     iy
        ld      a,(ix+Unit.flags)
        call    horse_count_near
        push    af
        call    unit_stake
        pop     bc
        inc     b
        djnz    .stake
        add     a,a
        add     a,a
        add     a,a
.stake: ld      (horse_stake),a
        call    unit_cell
        call    goal_remoteness
        ld      (start_remoteness),a
        ld      c,a
        call    chart_cell
        and     ~(1 << CHART_LANE_BIT) & 255
        jr      nz,.anywhere
        ld      a,(near+Near.traits)
        add     a,255
        ld      a,c
        adc     a,0
        jr      .limit
.anywhere:
        ld      a,UNREACHED
.limit: ld      (remoteness_limit),a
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
        call    nz,unit_hesitates
        ret     z
        ld      a,(ix+Unit.moves)
        cp      2
        ret     c
        ld      l,a
        ld      h,0
        call    unit_pace
        ld      c,a
        call    divide
        ld      a,(near+Near.traits)
        and     a
        call    nz,army_is_vast
        ld      a,MOST_RADIUS
        jr      nc,.limit
        ld      a,(ai_turn_state+AiTurn.units)
        cp      VASTEST_ARMY
        ld      a,1
        adc     a,0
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
.ahead: ld      h,a
        call    army_is_vast
        ld      a,h
        adc     a,0
        cp      3
        jr      c,.within
        ld      a,(battle+Battle.turn)
        add     a,b
        add     a,c
        rra
        ret     c                       ; far off, every second cell is enough
.within:
        ld      d,b
        ld      e,c
        call    cell_is_built
        jr      c,plan_try
        call    goal_remoteness
        ld      hl,remoteness_limit
        cp      (hl)
        ret     nc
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
        ld      a,(best_plan+Plan.chances)
        and     1 << NEAR_OPEN | 1 << NEAR_PREY
        jr      z,.stand
        bit     MARK_MOVED,(ix+Unit.marks)
        call    nz,charges_weigh
.stand: ld      a,(best_plan+Plan.kind)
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
