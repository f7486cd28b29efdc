; The round of a turn, and its first menu.

BRIEFING_LINES  equ     4

        buffer  orders_view, 2          ; where the player left the view

; In:      A = the level's key
game_begin:
        sub     '0'
        push    af
        call    screen_clear
        call    music_stop
        pop     af
        call    game_muster
        assert  $ == turn_begin

turn_begin:
        call    turn_orders
        call    battle_play
        call    battle_show_phase
        call    battle_computer
        call    turn_spend_keys
.ending:
        call    turn_end
        jr      nc,.next
        ld      (ending),a
        ld      a,c
        ld      (beaten_side),a
        call    verdict_declare
        jr      .ending
.next:  call    turn_next
        jr      turn_begin

; A 0, Space, Enter or fire that was pressed during the fighting has hurried it, and does
; no more: it must not end the next turn, or clear its dispatch unread. Any other key
; begins something that the player is typing ahead, and all that follows it is kept.
; Changes: AF
turn_spend_keys:
        call    key_peek
        ret     z
        cp      '0'
        jr      z,.spend
        cp      ' '
        jr      z,.spend
        cp      KEY_ENTER
        jr      z,.spend
        cp      KEY_FIRE
        ret     nz
.spend: call    key_take
        jr      turn_spend_keys

; Set the screens to a battle that is new or just loaded.
; Changes: AF, BC, DE, HL, IX
game_settle:
        call    dispatch_start
        ld      hl,(scenario+Scenario.view_x)
        call    view_set
        ld      de,(stakes+Stakes.french+Objective.x)
        inc     e                       ; look from the town towards the enemy and the right wing
        inc     e
        inc     e
        ld      a,(stakes+Stakes.french+Objective.width)
        and     a
        call    nz,view_centre
        assert  $ == view_keep

; Changes: HL
view_keep:
        ld      hl,(view_corner)
        ld      (orders_view),hl
        ret

; The player may call for the verdict in any turn.
; Out:     carry clear
game_check_verdict:
        ld      a,ENDING_COUNT
        ld      (ending),a
        and     a
        ret

verdict_keys:
        on_key  'Y', verdict_fight_on
        on_key  'N', game_restart
        on_key  KEY_ENTER, game_restart
        db      0

; Give the news, and take the French orders.
turn_orders:
        xor     a
        ld      (hurrying),a
        ld      hl,(orders_view)
        call    view_set
        call    dispatch_look
        call    screen_refresh
        call    turn_prepare
        call    turn_news
        call    turn_menu.prompt
        jr      view_keep

; Start the log of orders that can be undone, and take hidden enemies off the map's cells,
; so that no path or field of fire betrays them. `turn_phase` puts them back.
; Changes: AF, BC, DE, HL, IX
turn_prepare:
        ld      hl,last_ordered
        call    undo_begin
        call    map_clear
        ld      hl,.mark
        jp      units_each

.mark:  call    unit_is_seen
        jp      nz,battle_mark.mark
        ret

; Show the dispatch and the commanders' reports; or, before the first move, what is at stake.
turn_news:
        ld      a,(dispatch_due)
        push    af
        call    reports_count
        call    dispatch_show_with_room
        pop     af
        and     a
        jp      nz,reports_list
        ld      a,(battle+Battle.turn)
        dec     a
        ret     nz
        ld      a,(stakes+Stakes.french+Objective.width)
        and     a
        ret     z
        ld      de,(VIEW_ROWS - BRIEFING_LINES - 2) * 256
        ld      b,BRIEFING_LINES
        call    window_open
        ld      hl,text_briefing
        jp      print_text

; What most needs saying at the first menu. The fall of Eylau would end the battle.
; Out:     HL = message
; Changes: AF, BC, DE, IX
turn_hint:
        ld      a,(stakes+Stakes.french+Objective.width)
        and     a
        jr      z,.safe
        ld      hl,stakes+Stakes.french
        ld      bc,SIDE_FRENCH
        call    objective_men
        jr      z,.empty
        ld      c,SIDE_ALLIED
        call    objective_men
        ld      hl,text_hint_town_entered
        ret     nz
.safe:  call    reports_count
        ld      hl,text_hint_reports
        ret     nz
        ld      hl,text_hint_scroll
        ret
.empty: ld      hl,text_hint_town_empty
        ret

turn_menu:
        call    notice_preview
        call    screen_refresh
.prompt:
        ld      hl,text_turn_prompt
        call    panel_prompt
        ld      hl,turn_menu
        push    hl
        ld      hl,.keys
        jp      menu_choose_scrolling

.keys:  on_key  'A', .army
        on_key  '0', menu_leave
        on_key  'R', reports_hear
        on_key  'C', corps_list
        on_key  'Z', order_undo
        on_key  'M', overview_show
        on_key  'H', help_show
        on_key  'G', game_menu
        on_key  'S', saves_write
        on_key  'L', .load
        on_key  'O', .zero
        on_key  ' ', .clear
        on_key  KEY_ENTER, .clear
        db      0

.army:  call    phases_run
        jp      c,menu_leave
.clear: ret

.zero:  ld      hl,text_hint_zero
        jp      notice_refuse

.load:  ld      a,(battle+Battle.turn)
        dec     a
        jr      z,.read
        ld      hl,text_load_prompt
        call    panel_prompt
        call    key_wait
        cp      'Y'
        ret     nz
.read:  call    saves_read
        jp      c,turn_prepare          ; the tape was read over the log
        call    game_settle
        ld      a,1                     ; the next turn has a dispatch
        ld      (dispatch_due),a
        jp      turn_prepare
