; How a commander carries out his corps' order, and how its divisions follow him.

NO_QUARRY       equ     255

        buffer  leader, 2               ; the commander of the corps that is moving
        buffer  leader_start, 2         ; the cell that he began the phase in
        buffer  leader_end, 2           ; and the one that he means to reach
        buffer  corps_goal, 2           ; where it is marching, or its quarry's cell

; In:      IX = commander
; Changes: AF, BC, DE, HL, IY
corps_move:
        ld      (leader),ix
        call    unit_cell
        ld      (leader_start),de
        call    unit_command
        call    corps_set_gait
        cp      ORDER_MOVE
        jp      nc,corps_march
        cp      ORDER_ENGAGE
        jr      z,corps_engage
        jr      nc,corps_use_initiative
        cp      ORDER_HOLD
        ret     z
        call    unit_base_distance
        ret     nz
        ld      hl,division_close_up
        jp      divisions_each

; In:      A = order
; Out:     `move_gait`
; Changes: HL
corps_set_gait:
        push    af
        sub     ORDER_WITHDRAW - 1
        jr      nc,.gait
        xor     a
.gait:  ld      hl,.gaits
        call    table_byte
        ld      (move_gait),a
        pop     af
        ret

.gaits: db      GAIT_ADVANCE, GAIT_WITHDRAW, GAIT_REGROUP
        assert  ORDER_REGROUP == ORDER_WITHDRAW + 1

; Work out the move that an order would have a commander make, as things stand but
; with his own divisions out of his way.
; In:      C = a corps that has a commander, A = order, DE = its cell
; Out:     IX = the commander; A, DE and `move_path` as from `move_plan`
; Changes: F, BC, HL, IY
corps_plan:
        call    corps_set_gait
        call    corps_commander
        call    units_swap
        assert  $ == commander_plan

; The same for the commander in IX, at `move_gait`.
commander_plan:
        push    de
        ld      hl,unit_lift
        call    divisions_each
        pop     bc
        call    move_allowance
        call    move_plan.with_points
        push    af
        push    de
        ld      hl,.put_back
        call    divisions_each
        pop     de
        pop     af
        ret

.put_back:
        call    unit_cell
        ld      a,(ix+Unit.flags)
        jp      map_occupy

; Engage: every division goes for the nearest enemy within 2 of it, whatever the odds.
corps_engage:
        call    division_engage
        ld      hl,division_engage
        jp      divisions_each

; Full Command: the commander picks one enemy for the whole corps, if he likes the odds.
corps_use_initiative:
        ld      a,NO_QUARRY
        ld      (corps_goal),a
        call    unit_base_distance
        ld      a,ENGAGE_RANGE
        jr      z,.search
        ld      a,COMMAND_RANGE
.search:
        call    quarry_find
        jr      c,.follow
        call    attack_weigh
        call    other_cell
        jr      c,.decline
        ld      (corps_goal),bc
        call    division_attack
.follow:
        ld      hl,division_attack
        jp      divisions_each
.decline:
        call    unit_in_contact
        jr      nz,.follow
        call    other_expose
        ld      a,REPORT_DECLINES
        call    report_post
        jr      .follow

; Move, Withdraw and Regroup. Divisions in the commander's way set off before him.
corps_march:
        ld      a,Command.target_x
        call    command_cell
        ld      (corps_goal),bc
        ld      d,b
        ld      e,c
        call    commander_plan
        ld      (leader_end),de
        ld      hl,division_lead
        call    divisions_each
        ld      bc,(corps_goal)
        call    move_unit
        ld      hl,division_follow
        call    divisions_each

        ld      bc,(corps_goal)
        call    move_has_arrived
        ret     nz
        ld      c,(ix+Unit.corps)
        call    follower_first
.gathered:
        jr      c,.arrived
        call    unit_distance
        cp      2
        jr      c,.next
        call    units_swap
        call    unit_in_contact
        call    units_swap
        ret     z                       ; it is still on its way
.next:  call    follower_next
        jr      .gathered
.arrived:
        call    unit_command
        push    hl
        ld      hl,.sequels - ORDER_MOVE
        call    table_byte
        pop     hl
        ld      (hl),a
        ld      a,REPORT_ARRIVED
        jp      report_here

.sequels:
        ;       move        and hold    withdraw    regroup
        db      ORDER_FULL, ORDER_HOLD, ORDER_NONE, ORDER_NONE
        assert  $ - .sequels == ORDER_COUNT - ORDER_MOVE

; Call a routine for each division that follows the commander, but not for him.
; In:      IX = commander, HL = routine, which takes IX = division and may change the rest
; Changes: AF, BC, DE, HL, IY
divisions_each:
        ld      c,(ix+Unit.corps)
        call    follower_first
.division:
        ret     c
        push    hl
        call    units_swap
        push    iy
        bit     UNIT_COMMANDER_BIT,(ix+Unit.flags)
        call    z,side_each.visit
        pop     iy
        call    units_swap
        pop     hl
        ld      c,(ix+Unit.corps)
        call    follower_next
        jr      .division

; All the routines below:
; In:      IX = division
; Changes: AF, BC, DE, HL, IY

division_engage:
        call    unit_in_contact
        ret     nz
        ld      a,ENGAGE_RANGE
        call    quarry_find
        jp      nc,move_unit
        jr      division_rejoin

division_attack:
        call    unit_in_contact
        ret     nz
        ld      bc,(corps_goal)
        ld      a,c
        cp      NO_QUARRY
        jp      nz,move_unit
        assert  $ == division_close_up

; Join the commander, unless it is fighting.
division_close_up:
        call    unit_in_contact
        ret     nz
        assert  $ == division_rejoin

; Move until it is next to the commander.
division_rejoin:
        ld      iy,(leader)
        call    other_cell
        jp      move_unit

; If it is next to the commander and nearer the goal, make the move that he means to.
division_lead:
        ld      de,(leader_start)
        ld      bc,(corps_goal)
        call    map_distance
        ld      l,a
        call    unit_cell
        call    map_distance
        cp      l
        ret     nc
        ld      bc,(leader_end)
        call    division_station
        ret     c
        set     UNIT_BUSY_BIT,(ix+Unit.flags)
        jp      move_unit

; Copy the move that the commander has made; or, if separated from him, rejoin him.
division_follow:
        bit     UNIT_BUSY_BIT,(ix+Unit.flags)
        res     UNIT_BUSY_BIT,(ix+Unit.flags)
        ret     nz
        ld      iy,(leader)
        call    other_cell
        call    division_station
        jp      nc,move_unit
        jr      division_rejoin

; Where a division belongs when its commander is in a given cell.
; In:      IX = division, BC = that cell
; Out:     BC = the same side of it as the division was of him; carry set = it was not
;          next to him, or that is off the map
; Changes: AF, DE, HL
division_station:
        ld      h,b
        ld      l,c
        call    unit_cell
        ld      bc,(leader_start)
        call    map_distance
        add     a,256 - 2
        ret     c
        ld      a,e
        sub     c
        add     a,l
        ld      e,a
        ld      a,d
        sub     b
        add     a,h
        ld      d,a
        ld      b,d
        ld      c,e
        jp      order_check_cell
