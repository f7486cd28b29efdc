; The movement phase, and the single steps that retreats and advances share with it.

        buffer  move_path, 2 * MOVE_CELLS       ; x,y of each step of the last plan
        buffer  move_points_left, 1             ; after the last plan
        buffer  step_barred, 1                  ; cell bits that turn a step aside
        buffer  step_direction, 1               ; of the last step found

TRY_45          equ     3               ; directions to try: ahead, and 45 degrees each way
TRY_90          equ     5               ; and then 90 degrees each way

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
        ld      hl,move_path
.step:  sub     1
        ret     c
        push    af
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        push    hl
        ld      a,EVENT_STEP
        call    unit_relocate
        pop     hl
        pop     af
        jr      .step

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

; Work out a unit's move as things stand, without making it. Each cell of the
; plan is marked as occupied until the end, so that none is visited twice.
; In:      IX = unit on the map, BC = goal
; Out:     A = steps, 0 to MOVE_CELLS, listed in `move_path`; DE = the last cell
; Changes: F, HL
move_plan:
        push    bc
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
        ld      hl,move_path
        jr      z,.next
        call    map_distance
        dec     a
        jr      z,.planned              ; it is already fighting for its goal

.next:  push    hl
        push    de
        ld      h,TRY_90
        call    step_towards
        jr      c,.halt
        ld      hl,move_points_left
        neg
        add     a,(hl)
        jr      nc,.halt                ; too dear
        ld      (hl),a
        pop     hl
        ld      a,SIDE_BOTH
        call    map_occupy
        call    unit_enemy_control
        and     (hl)
        pop     hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        jr      nz,.planned             ; it has come into contact
        ld      a,l
        cp      low (move_path + 2 * MOVE_CELLS)
        jr      nz,.next
        jr      .planned
.halt:  pop     de
        pop     hl

.planned:
        push    de
        ld      b,0
.unmark:
        ld      a,l
        cp      low move_path
        ld      a,b
        jr      z,.done
        dec     hl
        ld      d,(hl)
        dec     hl
        ld      e,(hl)
        push    hl
        xor     a
        call    map_occupy
        pop     hl
        inc     b
        jr      .unmark
.done:  pop     de
        pop     bc
        ret

; Find the next step towards a goal. Of each pair of detours, the one on the
; goal's side is tried first, or the clockwise one if the goal is dead ahead.
; In:      IX = unit, DE = cell, BC = goal, H = TRY_45 or TRY_90; `step_barred`
; Out:     DE = the next cell, A = its cost; carry set = no step, DE kept
; Changes: AF, HL
step_towards:
        call    map_distance
        cp      1
        ret     c
        push    bc
        push    hl
        call    path_direction
        push    af
        inc     a
        call    .remoteness
        ld      l,a
        pop     af
        push    af
        push    hl
        dec     a
        call    .remoteness
        pop     hl
        cp      l
        ld      hl,step_turns
        jr      nc,.search
        ld      hl,step_turns.anticlockwise
.search:
        pop     af
        pop     bc                      ; B = tries
        call    step_search
        pop     bc
        ret

; A = how far the neighbour in direction A is from the goal. Between the two
; detours, this measure agrees with the distance as the crow flies.
.remoteness:
        push    de
        call    map_step
        inc     b                       ; the neighbour may lie at -1
        inc     c
        inc     d
        inc     e
        call    map_offsets
        call    map_distance
        add     a,h
        add     a,l
        dec     b
        dec     c
        pop     de
        ret

; In:      A = the control bit of cells to keep out of, or 0
; Changes: AF
step_bar:
        or      CELL_OCCUPIED
        ld      (step_barred),a
        ret

step_turns:
        db      0, 1, -1, 2, -2
.anticlockwise:
        db      0, -1, 1, -2, 2

; Find the first neighbour that a unit may enter, given `step_barred`.
; In:      IX = unit, DE = cell, A = direction, HL = turns from it, B = how many to try
; Out:     DE = the neighbour, A = its cost, `step_direction`; carry set = none, DE kept
; Changes: AF, BC, HL
step_search:
        ld      c,a
.try:   push    hl
        push    de
        ld      a,(hl)
        add     a,c
        ld      (step_direction),a
        call    map_step
        call    map_cell
        ld      h,a
        ld      a,(step_barred)
        and     h
        jr      nz,.blocked
        ld      a,h
        and     CELL_TERRAIN
        call    move_cost
        jr      c,.blocked
        pop     hl
        pop     hl
        ret
.blocked:
        pop     de
        pop     hl
        inc     hl
        djnz    .try
        scf
        ret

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
