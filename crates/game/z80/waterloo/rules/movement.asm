; The movement phase, and the single steps that retreats and advances share with it.

; Move the side whose phase it is: those nearest their goals first, then by roster.
; Changes: AF, BC, DE, HL, IX, IY
move_phase:
        ld      hl,.measure
        call    attackers_each
        ld      b,0
.distance:
        ld      hl,.move_if_due
        call    attackers_each
        inc     b
        ld      a,b
        cp      MAP_WIDTH
        jr      c,.distance
        ret

.measure:
        call    move_goal
        call    unit_cell
        call    map_distance
        ld      (ix+Unit.tally),a
        ret

.move_if_due:
        ld      a,(ix+Unit.tally)
        cp      b
        ret     nz
        ld      (ix+Unit.tally),0
        push    bc
        call    move_unit
        pop     bc
        ret

; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
move_unit:
        call    move_goal
        ld      d,b
        ld      e,c
        ld      a,EVENT_RECALL
        call    c,rules_event
        call    move_plan
        ld      hl,move_points_left
        ld      b,(hl)
        ld      (ix+Unit.moves),b       ; which also settles a retreat that was owed
        jp      walk_take

; Where a unit will head in its next move: a retreat that it owes comes first,
; then the command radius, then its order. A square is never recalled.
; In:      IX = unit on the map
; Out:     BC = goal; carry set = it is being recalled to its HQ
; Changes: AF, DE, HL
move_goal:
        call    unit_cell
        bit     MOVES_RETREAT_BIT,(ix+Unit.moves)
        jr      nz,.retreat
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        jp      z,unit_target
        ld      a,(ix+Unit.corps)
        call    corps_hq
        call    map_distance
        add     a,255 - COMMAND_RADIUS
        ret     c
        jp      unit_target
.retreat:
        call    retreat_direction
        call    map_step
        ld      b,d
        ld      c,e
        or      a
        ret

; Work out a unit's move as things stand, without making it.
; In:      IX = unit on the map, BC = goal
; Out:     A = steps, 0 to MOVE_CELLS, listed in `move_path`; DE = the last cell
; Changes: F, HL
move_plan:
        ld      a,(ix+Unit.kind)
        ld      hl,move_points
        call    table_byte
        ld      (move_points_left),a

        call    unit_in_contact         ; such a unit, like guns, must keep out of contact
        jr      nz,.shy
        ld      a,(ix+Unit.kind)
        cp      KIND_ARTILLERY
        ld      a,0
        jr      nz,.bar
.shy:   call    unit_enemy_control
.bar:   call    step_bar

        ld      d,b
        ld      e,c
        call    map_cell
        call    unit_enemy
        and     (hl)
        call    unit_cell
        jp      z,walk_plan
        call    map_distance
        dec     a
        jp      nz,walk_plan
        ret                             ; it is already fighting for its goal

; The next step of a plan, as `walk_plan` wants it.
walk_step:
        ld      h,TRY_90
        jp      step_towards

; In:      IX = unit, A = terrain
; Out:     A = the points to enter it; carry set = the unit cannot
; Changes: F
move_cost:
        push    hl
        call    units_swap
        ld      hl,move_costs
        call    table_by_kind
        call    units_swap
        pop     hl
        cp      1
        ret
