; A player's orders. The cursor is always on the map, and one of three cursor menus is open:
; this one, with nothing in hand; a unit's; or a command's.

DOUBLE_CLICK_FRAMES equ 20

        buffer  orders_menu, 2
        buffer  in_hand, 2              ; the unit; or in its low byte, the corps
        buffer  other_way, 1            ; not 0: a unit charges in place of firing, or a general rides alone

turn_orders:
        ld      a,(window_rows+1)
        and     a
        ld      hl,text_read_on
        call    nz,prompt_ask
        call    notice_is_posted
        ld      hl,text_new_turn        ; or a quiet turn would look just like the last
        call    z,notice_post
        call    guns_foresee
        call    cursor_to_middle
        call    field_first
        call    field_open
        call    cursor_redraw
        push    hl
        call    report_show
        pop     hl
        call    cursor_wait
.key:   ld      hl,undo_order
        inc     (hl)
        xor     a
        ld      (reach_is_known),a
        call    guns_foresee
        ld      hl,(orders_menu)
        call    cursor_choose
        jr      .key

        if      HAS_STORY
; A player who moves second is briefed before the enemy's first move.
; In:      A = the sides that players command
turn_preface:
        and     SIDE_PLAYER
        ret     nz
        call    screen_refresh
        call    story_begin
        jp      page_close
        endif

; Each key's routine returns to that loop, but this. The second click of a double one would
; hurry the whole turn past unseen, so it is waited for and dropped.
orders_end:
        pop     hl
        ld      a,(key_given)
        cp      KEY_CLICK
        jr      nz,.ended
        ld      b,DOUBLE_CLICK_FRAMES
.wait:  halt
        djnz    .wait
        call    clicks_forget
.ended: jp      strengths_note

; The scenario's view is of the French. The Allies begin with their own army in the middle.
view_first:
        add     a,a
        ret     c
        push    ix
        ld      hl,0
        ld      d,h
        ld      e,h
        ld      c,h
        ld      a,SIDE_ALLIED
        call    unit_first
        jr      c,.done
.unit:  inc     c
        ld      a,(ix+Unit.x)
        call    table_byte
        ex      de,hl
        ld      a,(ix+Unit.y)
        call    table_byte
        ex      de,hl
        call    unit_next
        jr      nc,.unit
        call    divide
        ex      de,hl
        call    divide
        ld      d,l
        call    view_centre
.done:  pop     ix
        ret

; A battle that has been loaded has no orders to take back.
orders_prepare  equ     undo_forget

field_menu:
        cursor_head field_draw
        on_key  KEY_ENTER, field_pick
        on_key  'O', field_pick
        on_key  'C', field_command
        on_key  'N', field_next
        on_key  'U', orders_undo
        on_key  '0', orders_end
        on_key  'M', field_overview
        on_key  'H', help_show
        on_key  'G', game_menu
        on_key  'S', saves_write
        on_key  'L', game_load
        on_key  ' ', menu_return        ; which wipes off the report
        db      0

paused_menu:
        menu_head text_paused_prompt
        on_key  '0', menu_leave
        on_key  'M', overview_show
        on_key  'H', help_show
        on_key  'G', game_menu
        on_key  'S', saves_write
        db      0

field_open:
        ld      hl,field_menu
.menu:  ld      (orders_menu),hl
        ret

field_overview:
        call    overview_show
        jp      cursor_to_middle

field_draw:
        ld      hl,light_pointed_span
        call    orders_draw_map
        call    cursor_show
        call    cursor_general
        ld      hl,text_span_legend
        call    nc,legend_show
        call    cursor_unit
        jr      c,.no_unit
        ld      a,BAR_ROW
        call    status_unit
        call    status_describe
        jr      .keys

.no_unit:
        call    cursor_general
        jr      c,.ground
        call    general_corps
        call    status_general
        jr      .keys

.ground:
        call    bar_armies
        call    map_terrain_at_cursor
        jr      nz,.named
        call    place_find
        jr      c,.turn
.named: call    status_cell
        jr      .keys
.turn:  ld      a,STATUS_ROW
        call    print_at_row
        ld      hl,text_turn_status
        call    print_text_line
.keys:  ld      hl,text_field_keys
        jp      panel_keys

; Out:     DE = the cursor's cell, A = its terrain; Z = clear
; Changes: F, HL
map_terrain_at_cursor:
        ld      de,(cursor)
        jp      map_terrain

; Out:     HL = a general of either side under the cursor; carry set = there is none
; Changes: AF, DE
cursor_general:
        ld      de,(cursor)
        ld      a,SIDE_ALLIED
        call    general_at
        ret     nc
        ld      a,SIDE_FRENCH
        jp      general_at

; Out:     IX = the unit under the cursor; carry set = the side giving orders has none there
; Changes: AF, DE
cursor_friend:
        call    cursor_unit
        ret     c
        jp      order_check_unit

; Put the cursor on a unit that is in view, or else on any.
field_first:
        ld      a,(battle+Battle.side)
        call    unit_first
.unit:  jr      c,field_next
        call    unit_cell
        call    view_covers
        jp      c,cursor_set
        call    unit_next
        jr      .unit

; Put the cursor on the next unit that has some of its move left.
field_next:
        call    cursor_friend
        ld      b,SIDE_SLOTS
.unit:  call    nc,unit_next
        ld      a,(battle+Battle.side)
        call    c,unit_first
        ret     c
        call    unit_is_done
        jp      nc,cursor_to_unit
        and     a
        djnz    .unit
        ld      hl,text_all_moved
        jp      notice_post

; Take up the unit under the cursor, or the command of a general who stands alone.
field_pick:
        call    cursor_friend
        jp      nc,unit_open
        ld      a,(battle+Battle.side)
        call    general_at
        ld      a,REFUSED_NOT_YOURS
        jp      c,order_refused
.general:
        call    general_corps
.open:  jp      command_open

        buffer  last_command, 1

; Take up the command of the general or the unit under the cursor. With neither there, as when
; the mouse has left the map to click the word, take each command in its turn.
field_command:
        call    cursor_friend
        ld      a,(ix+Unit.corps)
        jr      nc,field_pick.open
        ld      a,(battle+Battle.side)
        call    general_at
        jr      nc,field_pick.general
        ld      b,CORPS_SLOTS
        ld      a,(last_command)
.next:  inc     a
        and     CORPS_SLOTS - 1
        ld      c,a
        call    command_aim
        ld      a,c
        jr      nc,field_pick.open
        djnz    .next
        ret

; Take back the last order, if no die has been thrown since.
orders_undo:
        call    field_open
        ld      hl,(undo_used)
        ld      a,h
        or      l
        ld      hl,text_cannot_undo
        jp      z,notice_refuse
        call    .top
        ld      a,(hl)
.record:
        push    af
        dec     hl
        ld      d,(hl)
        dec     hl
        ld      e,(hl)
        ld      bc,UNDO_BYTES
        and     a
        sbc     hl,bc
        push    hl
        push    de
        ldir
        pop     hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        call    cursor_set
        pop     hl
        ld      de,ui_scratch
        sbc     hl,de
        ld      (undo_used),hl
        pop     bc
        jr      z,.undone
        call    .top
        ld      a,b
        cp      (hl)
        jr      z,.record
.undone:
        call    battle_refresh
        ld      hl,text_undone
        jp      notice_post

; HL = the number of the last record's order.
.top:   ld      hl,(undo_used)
        ld      de,ui_scratch - 1
        add     hl,de
        ret

; Say why an order was refused, or sound that it was taken.
; In:      carry and A as the order left them
; Out:     the same carry
; Changes: AF, BC, DE, HL
order_report:
        jp      c,order_refused
        ld      hl,sound_order
        call    sound_play
        and     a
        ret

; The formation that a key asks for.
; In:      A = key
; Out:     A = formation
; Changes: F, BC, HL
formation_of_key:
        ld      hl,.keys
        ld      bc,.end - .keys
        cpir
        ld      a,c
        ret

.keys:  db      "RDSKCL"
.end:

        macro   on_formation_keys routine?
        on_key  'L', routine?
        on_key  'C', routine?
        on_key  'K', routine?
        on_key  'S', routine?
        on_key  'D', routine?
        on_key  'R', routine?
        on_key  'A', orders_toggle
        on_key  'E', field_open
        on_key  'U', orders_undo
        on_key  '0', orders_end
        on_key  'H', help_show
        endm

orders_toggle:
        ld      hl,other_way
        ld      a,(hl)
        xor     1
        ld      (hl),a
        ret
