; Orders for the unit in hand. The cursor shows where it would march, or what would come of an attack.

unit_menu:
        cursor_head unit_draw
        on_key  KEY_ENTER, unit_target_cell
        on_key  'T', unit_target_cell
        on_key  'Z', unit_turn
        on_key  'X', unit_turn
        on_key  'N', unit_take_next
        on_formation_keys unit_form
        db      0

; In:      IX = the unit to take up
unit_open:
        call    order_check
        jp      c,order_refused
        ld      (in_hand),ix
        ld      hl,unit_menu
        call    field_open.menu

; Cavalry and columns charge, and the rest fire, unless the player says otherwise.
.way:   call    unit_arm
        call    nz,unit_is_column
        ld      a,1
        jr      z,.set
        dec     a
.set:   ld      (other_way),a
        ret

unit_take_next:
        call    unit_in_hand
        call    cursor_to_unit
        call    field_open
        call    field_next
        call    cursor_friend
        ret     c
        jr      unit_open

; Out:     IX = the unit in hand
unit_in_hand:
        ld      ix,(in_hand)
        ret

; Out:     IX = the unit in hand, IY = any unit under the cursor, DE = the cursor;
;          carry set = there is none; else NZ = it is an enemy
; Changes: AF
unit_and_cursor:
        call    cursor_unit
        call    units_swap
        call    unit_in_hand
        ret     c
        call    unit_enemy
        and     (iy+Unit.flags)
        ret

; Out:     Z = the cursor is on the unit IX; DE = its cell
; Changes: F, HL
cursor_is_on_unit:
        call    unit_cell
        ld      hl,(cursor)
        and     a
        sbc     hl,de
        ret

unit_draw:
        ld      hl,light_reach
        call    orders_draw_map
        call    unit_in_hand
        call    cursor_is_on_unit
        jr      nz,.targets
        call    fire_reach
        ld      hl,.in_range
        call    nc,view_each
.targets:
        call    other_first_enemy
.enemy: jr      c,.panel
        call    unit_distance
        cp      9
        jr      nc,.next
        call    unit_check_attack
        call    other_cell
        ld      d,b
        ld      e,c
        ld      hl,mark_target
        ld      c,FLASH | BADGE_COLOUR
        call    nc,mark_badge
.next:  call    other_next
        jr      .enemy

.panel: call    cursor_is_on_unit
        ld      hl,mark_all
        ld      c,FLASH | CURSOR_COLOUR
        call    nz,mark_badge
        ld      a,BAR_ROW
        call    status_unit
        call    unit_and_cursor
        jr      c,.march
        jr      nz,.attack
        call    cursor_show
        call    status_other
        jr      .keys
.attack:
        call    status_other
        call    cursor_show
        call    forecast_show
        jr      .keys
.march: call    map_terrain_at_cursor
        jr      nz,.ground
        call    status_ground
        ld      hl,text_march_hint
        call    c,print_text
        call    print_line
        jr      .path
.ground:
        call    status_cell
.path:  ld      bc,(cursor)
        call    unit_plan_march
        call    walk_show
        call    cursor_show
        call    march_warn

.keys:  call    unit_cell
        call    cell_is_built
        sbc     a,a
        and     1
        ld      c,a
        call    unit_arm
        ld      a,c
        jr      c,.list
        ld      a,2
        jr      z,.list
        inc     a
.list:  ld      hl,text_unit_keys
        call    text_nth
        jp      panel_keys

.in_range:
        ld      b,d
        ld      c,e
        call    fire_check_cell
        ret     c
        ld      d,b
        ld      e,c
        ld      hl,mark_later
        ld      c,0
        jp      path_mark.faint

; Describe the unit in hand and its lit ground if IY is that, and else name IY.
status_other:
        call    cursor_is_on_unit
        ld      a,STATUS_ROW
        ld      hl,status_unit
        jp      nz,other_call
        ld      hl,text_unit_legend
        ld      b,2
        call    legend_show.lines
        jp      status_describe

; Out:     carry set = the unit in hand cannot make its attack on IY, A = reason
; Changes: AF, BC, DE, HL
unit_check_attack:
        ld      a,(other_way)
        and     a
        jp      nz,charge_plan
        jp      fire_check

; Warn of a march that is only a turn, or that cavalry on react could fall on.
; In:      IX = unit; `strides`
; Changes: AF, BC, DE, HL
march_warn:
        call    walk_last
        ret     c
        ld      b,d
        ld      c,e
        call    unit_cell
        call    map_distance
        and     a
        ld      hl,text_only_turns
        jr      z,.warn
        call    reactions_count.cell
        and     a
        ret     z
        ld      hl,text_may_react
.warn:  jp      legend_show

; Mark the march that was last planned.
; Changes: AF, BC, DE, HL
walk_show:
        ld      hl,strides
.stride:
        ld      a,(walk_end)
        sub     l
        ret     z
        ld      bc,Stride
        add     hl,bc
        push    hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      hl,mark_step
        cp      c
        jr      nz,.mark
        ld      hl,mark_halt
.mark:  call    path_mark
        pop     hl
        jr      .stride

; Attack the enemy under the cursor, take up a friend there, or march there.
; On the unit itself, take up its whole command.
unit_target_cell:
        call    unit_and_cursor
        jr      c,.march
        jr      z,.friend
        ld      a,(other_way)
        and     a
        ld      hl,order_fire
        jr      z,.attack
        ld      hl,order_charge
.attack:
        call    call_hl
        call    order_report
        ret     c
        jp      field_open

.friend:
        call    cursor_is_on_unit
        ld      a,(ix+Unit.corps)
        jr      z,command_open
        call    units_swap
        jp      unit_open

.march: call    order_target
        assert  $ == unit_ordered

; The unit stays in hand, under the cursor, until it can do no more.
; In:      carry and A as its order left them
unit_ordered:
        call    order_report
        ret     c
        call    unit_in_hand
        call    order_check
        jp      c,field_open
        call    cursor_to_unit
        call    unit_open.way
        ld      a,(ix+Unit.moves)
        cp      HORSE_STEP
        ret     nc
        jp      field_open

unit_turn:
        call    unit_in_hand
        sub     'Y'
        neg
        add     a,a
        add     a,(ix+Unit.facing)
        and     DIRECTION_MASK
        call    order_facing.way
        jr      unit_ordered

unit_form:
        call    formation_of_key
        call    unit_in_hand
        call    order_formation
        jr      unit_ordered

field_aim:
        ld      a,(other_way)
        ld      hl,text_aims
        jp      print_nth
