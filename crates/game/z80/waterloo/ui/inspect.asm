; Looking at the field: Details and Terrain.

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
        cp      'E'
        ret     z
        cp      'O'
        jr      z,.order
        cp      KEY_ENTER
        jr      nz,.key
.order: call    .own_unit
        jr      c,.refuse
        call    players_get
        jr      z,.refuse
        call    orders_single
        jr      .prompt
.refuse:
        ld      hl,text_not_own_unit
        call    notice_refuse
        jr      .draw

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
