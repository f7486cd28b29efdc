; The signs of a cell to which a unit might march, before the march to it is planned.

MARCHING_DISTANCE equ   5               ; from here on the enemy is far off
HOLDING_DISTANCE equ    8               ; and nearer than this, an objective needs a guard
MOST_PROGRESS   equ     5
OBJECTIVE_AMOUNT equ     4
WHIM            equ     31              ; the most that chance adds to a score, so that no two battles open alike

        ai_buffer cell_ground, 1
        ai_buffer cell_dangers, 1       ; its byte of the chart
        ai_buffer cell_fire, 1          ; the value of the best shot from it
        ai_buffer cell_nearest, 1
        ai_buffer cell_faced, 2         ; the Near that it should face there; 0 = none
        ai_buffer start_remoteness, 1
        ai_buffer horse_stake, 1        ; `unit_stake`, or eight times that if no cavalry of its own is near
        ai_buffer urge, 1               ; the weight of a step towards the goal

; In:      IX = unit, off the map's marks; DE = cell
; Out:     `score`, `stance_scores`, the `cell_` variables and Plan.target
; Changes: AF, BC, HL, IY
cell_weigh:
        call    goal_remoteness
        ld      b,a
        ld      a,(start_remoteness)
        sub     b
        jr      nc,.progress
        cp      -MOST_PROGRESS
        jr      nc,.progress
        ld      a,-MOST_PROGRESS
.progress:
        push    de
        ld      b,a
        ld      a,(urge)
        ld      e,a
        call    dice_roll
        and     WHIM
        ld      l,a
        ld      h,high PLAIN_SCORE
        ld      a,b
        call    add_product
        ld      (score),hl
        ld      hl,plain_stances
        ld      de,stance_scores
        ld      bc,2 * STANCE_LIMIT
        ldir
        pop     de

        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        call    map_offsets
        add     a,h
        push    af
        ld      l,Taste.stride
        call    score_add
        pop     af
        call    z,.still
        call    cell_weigh_ground
        call    cell_weigh_friends
        call    cell_weigh_dangers
        jp      cell_weigh_enemies

.still: ld      l,Taste.still
        bit     MARK_RESTING,(ix+Unit.marks)
        jr      z,.note
        ld      l,Taste.rest
.note:  jp      score_note

; In:      DE = cell
; Changes: AF, BC, HL
cell_weigh_ground:
        call    map_terrain
        ld      (cell_ground),a
        sub     TERRAIN_RIDGE
        jr      c,.objective
        ld      hl,.signs
        call    table_byte
        ld      l,a
        call    score_note
        ld      a,(cell_ground)
        cp      TERRAIN_VILLAGE
        jr      c,.objective
        call    cell_is_burning
        jr      z,.objective
        ld      a,TERRAIN_WOODS         ; it is rough, and disorders
        ld      (cell_ground),a
        ld      l,Taste.spoiling
        ld      a,2
        call    score_add
.objective:
        call    cell_objective
        ret     z
        ld      l,Taste.taking
        jr      c,.add
        ld      a,(foe_distance)
        cp      HOLDING_DISTANCE
        ret     nc
        ld      l,Taste.holding
.add:   ld      a,OBJECTIVE_AMOUNT
        jp      score_add

.signs: db      Taste.ridge, Taste.water, Taste.water, Taste.cover, Taste.cover, Taste.buildings, Taste.buildings

; In:      DE = cell
; Out:     NZ = it is part of an objective, and then carry set = the side giving orders lacks that
; Changes: AF, BC, HL
cell_objective:
        ld      hl,conditions+Conditions.objectives
        ld      a,(battle+Battle.side)
        call    side_holdings
        cpl
        ld      c,a
.goal:  ld      a,(hl)
        and     a
        ret     z
        assert  Goal.width == 0 && Goal.height == 1 && Goal.x == 2 && Goal.y == 3 && Goal == 6
        ld      b,a
        inc     hl
        inc     hl
        ld      a,e
        sub     (hl)
        inc     hl
        cp      b
        jr      nc,.next
        ld      a,d
        sub     (hl)
        dec     hl
        dec     hl
        cp      (hl)
        inc     hl
        inc     hl
        jr      nc,.next
        ld      a,c
        rra
        inc     b
        ret
.next:  inc     hl
        inc     hl
        inc     hl
        rrc     c
        jr      .goal

; The posts beside the last line or battery, and its general's span.
; In:      IX = unit, DE = cell
; Changes: AF, BC, HL
cell_weigh_friends:
        ld      hl,(ai_turn_state+AiTurn.posts)
        call    .post
        ld      hl,(ai_turn_state+AiTurn.posts+2)
        call    .post

        ld      a,(ix+Unit.corps)
        call    general_find
        ret     c
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        ld      a,General.span - General.y
        call    table_byte
        call    map_distance
        sub     (hl)
        ret     c
        ld      l,Taste.adrift
        jp      score_add

.post:  and     a
        sbc     hl,de
        ret     nz
        ld      l,Taste.beside
        jp      stances_note

; What the chart says. Cover halves fire, and keeps cavalry from riding anyone down.
; In:      IX = unit, DE = cell
; Changes: AF, BC, HL
cell_weigh_dangers:
        call    chart_cell
        ld      c,a
        and     CHART_MUSKETS
        add     a,a
        ld      b,a
        ld      a,(cell_ground)
        cp      TERRAIN_OPAQUE
        ld      a,c
        jr      c,.fire
        srl     b
        call    unit_arm
        ld      a,c
        jr      nc,.fire
        and     ~(1 << CHART_HORSE_BIT | 1 << CHART_REACT_BIT) & 255
.fire:  ld      c,a
        ld      (cell_dangers),a
        ld      a,b
        ld      l,Taste.muskets
        call    stances_add
        ld      a,(ai_haste)
        and     a
        jr      nz,.guns
        ld      a,c
        and     CHART_GUNS              ; eight times over, since it has only to keep its lead
        jr      .shot
.guns:  call    chart_guns
.shot:  ld      l,Taste.guns
        call    stances_add
        bit     CHART_LANE_BIT,c
        ld      l,Taste.lane
        call    nz,score_note
        bit     CHART_HORSE_BIT,c
        ret     z
        ld      a,(horse_stake)
        ld      l,Taste.horse
        jp      stances_add

; In:      C = a byte of the chart
; Out:     A = the batteries that bear on it
; Changes: F
chart_guns:
        ld      a,c
        and     CHART_GUNS
        rrca
        rrca
        rrca
        ret

; In:      IX = unit
; Out:     A = how much it has to lose: 1, and 1 for each four figures, up to 8
; Changes: F
unit_stake:
        ld      a,(ix+Unit.strength)
        cp      7 * 4
        jr      c,.quarter
        ld      a,7 * 4
.quarter:
        srl     a
        srl     a
        inc     a
        ret

; What it could do from a cell to the enemies that matter.
; In:      IX = unit, DE = cell
; Changes: AF, BC, HL, IY
cell_weigh_enemies:
        ld      hl,0
        ld      (cell_faced),hl
        ld      (plan+Plan.target),hl
        xor     a
        ld      (cell_fire),a
        ld      (plan+Plan.chances),a
        dec     a
        ld      (cell_nearest),a
        ld      l,(ix+Unit.x)
        ld      h,(ix+Unit.y)
        push    hl
        ld      (ix+Unit.x),e
        ld      (ix+Unit.y),d
        ld      hl,cell_weigh_enemy
        call    near_each
        call    unit_cell
        pop     hl
        ld      (ix+Unit.x),l
        ld      (ix+Unit.y),h

        ld      a,(plan+Plan.chances)
        ld      c,a
        bit     NEAR_OPEN,c
        ld      l,Taste.flank
        call    nz,score_note
        bit     NEAR_PINNABLE,c
        ld      l,Taste.pin
        ld      a,2
        call    nz,score_add
        bit     NEAR_PREY,c
        ld      l,Taste.prey
        call    nz,stances_note
        ld      a,(cell_fire)
        ld      l,Taste.fire
        jp      stances_add

; Call a routine for each enemy that matters.
; In:      IX = unit, HL = routine, which takes IY = Near, BC = his cell and A = its distance
; Changes: AF, BC, DE, IY, and what the routine changes but HL
near_each:
        ld      iy,near
.enemy: ld      a,(iy+Near.traits)
        and     a
        ret     z
        call    other_cell
        call    unit_cell
        call    map_distance
        push    hl
        call    call_hl
        pop     hl
        ld      de,Near
        add     iy,de
        jr      .enemy

; For `near_each`, with the unit put in the cell.
cell_weigh_enemy:
        ld      (fire_range),a
        ld      hl,cell_nearest
        cp      (hl)
        jr      nc,.chances
        ld      (hl),a
        ld      a,(cell_fire)
        and     a
        jr      nz,.chances
        ld      (cell_faced),iy
.chances:
        ld      a,(fire_range)
        ld      hl,concern
        cp      (hl)
        ret     nc
        call    .charge
        ld      a,(fire_range)
        ld      hl,fire_values - 1
        call    table_byte
        and     a
        ret     z
        bit     NEAR_HARD,(iy+Near.traits)
        jr      z,.value
        srl     a
.value: add     a,(iy+Near.bonus)
        ret     m
        ld      hl,cell_fire
        cp      (hl)
        ret     c
        ret     z
        push    af
        call    .can_fire
        pop     bc
        ret     c
        ld      a,b
        ld      (cell_fire),a
        ld      (cell_faced),iy
        ld      l,(iy+Near.unit)
        ld      h,(iy+Near.unit+1)
        ld      (plan+Plan.target),hl
        ret

.can_fire:
        call    fire_check_screen
        ret     c
        jp      unit_sees

.charge:
        ld      e,(iy+Near.traits)
        bit     NEAR_OPEN,e
        ret     z
        call    unit_arm
        ld      d,CHARGE_REACH
        jr      z,.reach
        ld      d,FOOT_REACH
.reach: ld      a,(fire_range)
        cp      d
        ret     nc
        dec     a
        jr      z,.flank
        res     NEAR_PINNABLE,e
.flank: push    bc
        push    de
        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        ld      hl,unit_faces
        call    other_call
        pop     de
        pop     bc
        jr      c,.chance
        res     NEAR_OPEN,e
.chance:
        ld      hl,plan+Plan.chances
        ld      a,(hl)
        or      e
        ld      (hl),a
        ret
