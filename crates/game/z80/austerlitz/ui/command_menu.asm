; Orders for a general's whole command, or for him alone.

command_menu:
        cursor_head command_draw
        on_key  KEY_ENTER, command_target
        on_key  'T', command_target
        on_formation_keys command_form
        db      0

; In:      A = corps
command_open:
        ld      (in_hand),a
        ld      (last_command),a
        ld      c,a
        xor     a
        ld      (other_way),a
        call    command_aim
        jp      c,order_refused
        ld      de,(command_guide)
        call    cursor_set
        ld      hl,command_menu
        jp      field_open.menu

; Out:     C = the corps in hand, DE = the cursor; NZ = its general is to ride alone
; Changes: AF
command_in_hand:
        ld      a,(in_hand)
        ld      c,a
        ld      de,(cursor)
        ld      a,(other_way)
        and     a
        ret

command_draw:
        ld      hl,light_command_span
        call    orders_draw_map
        call    command_in_hand
        jr      nz,.alone
        call    command_aim
        jr      c,.panel
        ld      a,c
        call    corps_units
        ld      hl,text_none_follow
.unit:  push    bc
        call    unit_follows
        call    nc,.show
        pop     bc
        call    unit_skip
        djnz    .unit
        ld      a,h
        and     a
        call    nz,legend_show
        jr      .panel

.alone: call    order_check_general
        call    nc,general_plan
        ld      hl,mark_halt
        call    nc,path_mark
.panel: call    cursor_show
        ld      a,(in_hand)
        call    status_general
        ld      hl,text_command_keys
        jp      panel_keys

; Gives H = 0, since one will follow.
.show:  call    unit_cell
        ld      hl,mark_all
        ld      c,BADGE_COLOUR
        call    mark_badge
        call    command_goal
        ld      b,d
        ld      c,e
        xor     a
        call    walk_plan
        ld      hl,mark_halt
        call    nc,path_mark
        ld      h,0
        ret

; On an enemy, aim its guns at him. If it has none that can fire on him, march.
command_target:
        call    cursor_unit
        call    units_swap
        jr      c,.march
        call    command_in_hand
        jr      nz,.march
        call    order_command_fire
        jr      nc,.given
.march: call    command_in_hand
        ld      hl,order_command
        jr      z,.give
        ld      hl,order_general
.give:  call    call_hl
.given: call    order_report
        ret     c
        jp      field_open

command_form:
        call    formation_of_key
        ld      b,a
        call    command_in_hand
        ld      a,b
        jr      z,.all
        cp      FORMATION_REACT
        jr      nz,.all
        call    order_general_react
        jp      order_report
.all:   call    order_command_formation
        jp      order_report

field_who:
        ld      a,(other_way)
        ld      hl,text_whos
        jp      print_nth
