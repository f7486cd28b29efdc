; What the opponent sees from a unit: the enemies that matter to it, and where it should make for.

FOOT_REACH      equ     4               ; of a column's charge
NEAR_LIMIT      equ     4
DETOUR          equ     3               ; how much further off than the enemy an objective may be, and still draw a unit
WALLS_DETOUR    equ     4               ; how much further off a garrison seems
OBJECTIVE_PARTY equ     3               ; the units that one objective draws
GUNNER_STRENGTH equ     16              ; what a battery counts as in `fire_values`

; An enemy that matters. It can stand in for him in `unit_faces`.
        struct  Near
x               byte
y               byte
facing          byte
reach           byte                    ; from how far off he could charge the unit in hand; 0 = he could not
bonus           byte                    ; what he adds to the value of a shot
traits          byte                    ; NEAR_; 0 ends the list
kind            byte
unit            word
        ends

        assert  Near.facing == Unit.facing && Near.kind == Unit.kind

NEAR_LISTED     equ     0               ; bits
NEAR_OPEN       equ     1               ; the unit in hand could charge him
NEAR_PREY       equ     2               ; and would like to
NEAR_PINNABLE   equ     3               ; our cavalry could ride him down, if he could not form square
NEAR_HARD       equ     4               ; fire does little to him
NEAR_FRESH      equ     5               ; he is fresh cavalry, and the unit in hand is of the reserve

; What lasts for the whole of its turn.
        struct  AiTurn
posts           block   4               ; the cells at the two ends of the last line or battery to stand
parties         block   GOAL_LIMIT      ; how many units make for each objective
route_is_drawn  byte
units           byte                    ; of its army
        ends

        ai_buffer ai_turn_state, AiTurn
        ai_buffer near, NEAR_LIMIT * Near + Near.traits + 1
        ai_buffer foe_distance, 1       ; of the nearest enemy that stands
        ai_buffer goal, 2
        ai_buffer goal_distance, 1
        ai_buffer goal_keep, 1          ; how near to it is near enough
        ai_buffer goal_party, 2
        ai_buffer concern, 1            ; one more than the furthest that it can fire or charge
        ai_buffer fire_values, 8        ; at each range: about four for each figure that it would kill

; In:      IX = unit
; Out:     A = `foe_distance`; `goal`; carry set = no enemy stands
; Changes: F, BC, DE, HL, IY
survey_foe:
        ld      a,255
        ld      (foe_distance),a
        ld      (goal_distance),a
        call    unit_cell
        call    other_first_enemy
.enemy: jr      c,.done
        bit     STATE_ROUTED,(iy+Unit.state)
        jr      nz,.next
        call    other_cell
        call    map_distance
        ld      hl,foe_distance
        cp      (hl)
        jr      nc,.goal
        ld      (hl),a
.goal:  ld      l,a
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        ld      a,l
        jr      nz,.measure
        add     a,WALLS_DETOUR
.measure:
        ld      hl,goal_distance
        cp      (hl)
        jr      nc,.next
        ld      (hl),a
        ld      (goal),bc
.next:  call    other_next
        jr      .enemy
.done:  ld      a,(foe_distance)
        cp      255
        ccf
        ret

; Let an objective that its side lacks be a unit's goal, in place of the enemy.
; In:      IX = unit; `survey_foe`
; Changes: AF, BC, DE, HL, IY
survey_goal:
        ld      l,Taste.keep
        call    taste_weight
        and     %01111000
        rrca
        rrca
        rrca
        ld      (goal_keep),a
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        ret     nc
        ld      hl,goal_distance
        ld      a,(hl)
        add     a,DETOUR
        ld      (hl),a
        ld      (goal_party),hl         ; which is not needed again
        push    ix
        push    ix
        pop     iy
        ld      hl,.objective
        call    goals_each
        pop     ix
        ld      hl,(goal_party)
        inc     (hl)
        ret

; Cavalry makes only for one that is empty.
.objective:
        ld      a,(battle+Battle.side)
        call    side_holdings
        and     c
        ret     nz
        ld      e,(ix+Goal.x)
        ld      d,(ix+Goal.y)
        call    map_cell
        and     CELL_OCCUPIED
        jr      z,.free
        and     (iy+Unit.flags)
        ret     nz
        call    other_arm
        ret     z
        ld      a,1
.free:  ld      c,a
        ld      a,b
        ld      hl,ai_turn_state+AiTurn.parties
        call    table_byte
        cp      OBJECTIVE_PARTY
        ret     nc
        push    bc
        call    other_cell
        call    map_distance
        pop     bc
        ld      b,a
        ld      a,(goal_distance)
        cp      b
        ret     c
        ld      (goal_party),hl
        ld      (goal),de
        ld      a,b
        ld      (goal_distance),a
        ld      a,c
        ld      (goal_keep),a
        ret

; List the nearest enemies that stand, and then any others that it could reach after its march.
; In:      IX = unit; `survey_foe`, `survey_fire`
; Changes: AF, BC, DE, HL, IY
survey_near:
        ld      hl,near
        ld      b,NEAR_LIMIT
        ld      a,(foe_distance)
        ld      e,a
        call    .span
        jr      c,.end
        ld      d,2
        call    .ring
        jr      z,.end
        inc     e
        inc     e
        call    .span
        call    nc,.ring
.end:   ld      a,Near.traits
        call    table_byte
        ld      (hl),0
        ret

.span:  ld      a,(concern)
        add     a,FOOT_REACH - 1
        sub     e
        ld      d,a
        ret

; Add those at the D distances from E. Z = the list is full.
.ring:  call    other_first_enemy
.enemy: inc     b
        dec     b
        ret     z
        ret     c
        call    unit_distance
        sub     e
        cp      d
        jr      nc,.next
        bit     STATE_ROUTED,(iy+Unit.state)
        jr      nz,.next
        push    bc
        push    de
        call    near_add
        pop     de
        pop     bc
        dec     b
.next:  call    other_next
        jr      .enemy

; In:      IX = unit, IY = enemy, HL = his Near
; Out:     HL = the next
; Changes: AF, BC, DE
near_add:
        ex      de,hl
        push    iy
        pop     hl
        ld      bc,Near.reach
        ldir
        call    near_reach
        ld      (de),a
        inc     de
        call    near_bonus
        ld      (de),a
        inc     de
        push    de
        call    near_traits
        pop     hl
        ld      (hl),c
        inc     hl
        ld      a,(iy+Unit.kind)
        ld      (hl),a
        inc     hl
        push    iy
        pop     de
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ret

; Out:     A = Near.reach of IY, for IX
; Changes: F
near_reach:
        xor     a
        bit     STATE_DISORDERED,(iy+Unit.state)
        ret     nz
        call    other_arm
        ld      a,CHARGE_REACH
        ret     z
        call    unit_arm
        jr      z,.none
        ld      a,(iy+Unit.kind)
        cp      KIND_SQUARE
        ld      a,FOOT_REACH - 1
        ret     c
.none:  xor     a
        ret

; Out:     A = Near.bonus of IY
; Changes: F, HL
near_bonus:
        ld      hl,0
        ld      (score),hl
        ld      l,Taste.shared_target
        bit     MARK_FIRED_ON,(iy+Unit.marks)
        call    nz,score_note
        ld      l,Taste.shaken_target
        bit     STATE_DISORDERED,(iy+Unit.state)
        call    nz,score_note
        call    other_arm
        ld      l,Taste.horse_target
        jr      z,.note
        ld      l,Taste.guns_target
        jr      nc,.note
        ld      l,Taste.deep_target
        dec     a
        cp      KIND_SQUARE
        jr      nc,.noted
.note:  call    score_note
.noted: ld      hl,(score)
        dup     3
        sra     h
        rr      l
        edup
        ld      a,l
        ret

; Out:     C = Near.traits of IY, for IX
; Changes: AF, B, DE, HL
near_traits:
        ld      c,1 << NEAR_LISTED
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        jr      nz,.open
        set     NEAR_HARD,c
.open:  call    unit_arm
        jr      z,.horse
        ret     nc
        call    other_arm
        ret     z
        set     NEAR_OPEN,c
        call    .if_weak
        call    .can_be_ridden_down
        ret     nc
        ld      a,(ix+Unit.flags)
        push    bc
        call    horse_count_near
        pop     bc
        ret     z
        set     NEAR_PINNABLE,c
        ret

.horse: call    other_arm
        jr      nc,.mounted
        call    .can_be_ridden_down
        ret     nc
        set     NEAR_PREY,c
.mounted:
        set     NEAR_OPEN,c
        call    other_is_fresh
        jr      nz,.if_weak
        call    unit_is_reserve
        jr      nc,.if_weak
        set     NEAR_FRESH,c
.if_weak:
        ld      a,(iy+Unit.kind)
        cp      KIND_GUNS
        jr      nc,.prey
        bit     STATE_DISORDERED,(iy+Unit.state)
        ret     z
.prey:  set     NEAR_PREY,c
        ret

.can_be_ridden_down:
        ld      a,(iy+Unit.kind)
        cp      KIND_SQUARE
        ret     nc
        jp      other_cover

; `cavalry_count` for those who are formed, and have no charge ordered.
; Changes: F, BC, HL
horse_count_near:
        ld      b,1 << STATE_DISORDERED | 1 << STATE_CHARGING
        jp      cavalry_count

; Work out `fire_values` and `concern`.
; In:      IX = unit
; Changes: AF, BC, DE, HL
survey_fire:
        ld      hl,fire_values
        ld      bc,8
        xor     a
        call    memory_fill
        ld      hl,concern
        ld      (hl),CHARGE_REACH
        call    unit_arm
        ret     z
        ld      (hl),FOOT_REACH
        ld      de,.muskets
        ld      b,MUSKET_RANGE
        ld      a,(ix+Unit.strength)
        jr      c,.men
        call    fire_reach.guns
        ld      de,.guns
        ld      b,a
        inc     a
        ld      (concern),a
        ld      a,GUNNER_STRENGTH
.men:   cp      FIRING_FIGURES
        jr      c,.order
        ld      a,FIRING_FIGURES
.order: bit     STATE_DISORDERED,(ix+Unit.state)
        jr      z,.fill
        srl     a
.fill:  ld      c,a
        ld      hl,fire_values
.range: push    de
        push    hl
        ld      a,(de)
        ld      e,a
        ld      d,0
        ld      a,c
        call    multiply
        dup     4
        add     hl,hl
        edup
        ld      a,h
        pop     hl
        pop     de
        ld      (hl),a
        inc     hl
        inc     de
        djnz    .range
        ret

; In sixteenths, for each figure.
.muskets:
        db      9, 6, 4
.guns:  db      9, 9, 6, 6, 5, 5, 5, 5
