; Looking at the field: Details and Terrain.

GUN_LEAST_RANGE equ     2

; Move a cursor over the map, from the middle of the view.
inspect_details:
        ld      hl,(view_corner)
        ld      de,(VIEW_HEIGHT / 2) * 256 + VIEW_WIDTH / 2
        add     hl,de
        ld      (cursor),hl
.prompt:
        call    choices_forget
        ld      a,KEYS_ROW
        ld      hl,text_details_keys
        call    panel_print
.draw:  call    view_refresh
        call    cursor_draw
        call    .own_unit
        call    nc,.standing_order
        call    status_details
        call    notice_show
.key:   call    cursor_key
        jr      nc,.draw
        ld      hl,.keys
        call    menu_find
        jr      c,.key
        jp      (hl)

.keys:  on_key  'E', .exit
        on_key  'N', .next
        on_key  'F', .fire
        on_key  'O', .order
        on_key  KEY_ENTER, .order
        db      0

.order: call    .own_unit
        jr      c,.not_own
        call    players_get
        jr      z,.not_own
        call    orders_single
        jr      .prompt
.not_own:
        ld      hl,text_not_own_unit
.refuse:
        call    notice_refuse
        jr      .draw

.fire:  call    .own_unit
        jr      c,.not_own
        call    inspect_fire
        jr      nc,.key
        jr      .refuse

.next:  call    .own_unit
        call    nc,unit_next
        ld      a,(battle+Battle.side)
        call    c,unit_first
        jr      c,.key
        call    unit_cell
        call    view_reveal
        call    cursor_set
        jr      .draw
.exit:  ret

.standing_order:
        call    unit_target
        call    path_show
        jp      path_show_target

; IX = the viewer's unit under the cursor; carry set = there is none.
.own_unit:
        call    cursor_unit
        ret     c
        call    unit_is_own
        ret     nz
        scf
        ret

; Light the cells that a unit could fire on from where it stands, and cross its targets.
; In:      IX = unit
; Out:     carry set = it cannot fire, and HL = why
; Changes: AF, BC, DE, HL, IY
inspect_fire:
        ld      a,(ix+Unit.kind)
        assert  KIND_LINE == 0
        and     a
        jr      z,.line
        ld      hl,text_cannot_fire
        cp      KIND_ARTILLERY
        scf
        ret     nz
        call    unit_in_contact
        ld      hl,GUN_RANGE * 256 + GUN_LEAST_RANGE
        jp      z,fire_show
.engaged:
        ld      hl,text_too_close_to_fire
        scf
        ret

.line:  call    unit_cell
        call    other_first_enemy
.enemy: ld      hl,LINE_RANGE * 256 + 1
        jp      c,fire_show
        ld      a,(iy+Unit.kind)
        cp      KIND_CAVALRY
        jr      nz,.next
        call    other_cell
        call    map_distance
        dec     a
        jr      z,.engaged
.next:  call    other_next
        jr      .enemy

; Cross a cell of a field of fire if an enemy is there. One within range is always seen.
; In:      IX = unit, DE = cell
; Changes: AF, HL
fire_show_target:
        call    map_cell
        call    unit_enemy
        and     (hl)
        jp      nz,mark_goal
        ret

; Show all that is under the cursor: a unit or an HQ on the bar, and the ground below.
; Changes: AF, BC, DE, HL, IX
status_details:
        call    status_ground
        call    cursor_unit
        jr      c,.no_unit
        call    unit_is_known
        jr      z,.unit
        ld      a,(ix+Unit.kind)
        ld      hl,kind_widths
        call    table_byte
        call    print_tab
        call    print_space
        call    print_cyan
        call    field_kind
.unit:  call    print_line
        ld      a,BAR_ROW
        jp      status_unit

.no_unit:
        call    print_line
        ld      a,CORPS_SLOTS - 1
.corps: ld      (chosen_corps),a
        call    corps_hq
        ld      hl,(cursor)
        jr      c,.next
        sbc     hl,bc
        jr      z,.hq
.next:  ld      a,(chosen_corps)
        dec     a
        jp      p,.corps
        jp      bar_armies
.hq:    ld      a,(chosen_corps)
        ld      b,a
        ld      a,BAR_ROW
        call    status_begin
        ld      hl,text_hq
        jp      print_text_line

; Lift a corps off the map, to see the ground under it.
inspect_terrain:
        call    view_refresh
        ld      hl,text_terrain_side_prompt
        call    panel_prompt
        ld      hl,inspect_terrain
        push    hl
        ld      hl,.keys
        jp      menu_choose_scrolling

.keys:  on_key  'A', .allied
        on_key  'F', .french
        on_key  'E', menu_leave
        db      0

.allied:
        ld      a,SIDE_ALLIED
        jr      .choose
.french:
        ld      a,SIDE_FRENCH
.choose:
        ld      hl,text_terrain_corps_prompt
        ld      de,0
        call    corps_choose
        ret     c
        call    view_centre
        ld      a,(chosen_corps)
        inc     a
        ld      (lifted_corps),a
        call    view_refresh
        ld      hl,text_terrain_prompt
        call    panel_prompt
.key:   call    key_wait_scrolling
        cp      'E'
        jr      nz,.key
        xor     a
        ld      (lifted_corps),a
        ret

; The length of each of `text_kinds`, and a space.
kind_widths:
        db      5, 7, 7, 8, 10
        assert  $ - kind_widths == KIND_COUNT
