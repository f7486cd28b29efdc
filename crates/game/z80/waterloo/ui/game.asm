; From the title to the start of a battle, and the menu about the game itself.

TITLE_ROW       equ     6

; The tape's loader comes here.
game_start:
        di
        ld      sp,STACK_TOP & $FFFF
        call    system_start
game_ready:
        ld      hl,tune_allied
        call    music_play
.prompt:
        call    choices_forget
        ld      a,BAR_ROW
        ld      hl,text_level_prompt
        call    panel_print
        ld      hl,.keys
        jp      menu_choose

.keys:  on_key  '1', game_begin
        on_key  '2', game_begin
        on_key  '3', game_begin
        on_key  'J', .stick
        on_key  'X', .sound
        db      0

.stick: call    settings_next_stick
        jr      .prompt
.sound: call    settings_next_sound
        jr      game_ready

; Give up the battle and ask for a level again. The loading picture is gone, so the
; armies stand in for it.
game_restart:
        ld      sp,STACK_TOP & $FFFF
        ld      a,1
        call    game_muster
        call    view_refresh
        ld      de,TITLE_ROW * 256 + 4
        ld      b,3
        call    window_open
        ld      hl,text_title
        call    print_text
        jr      game_ready

; Set out a new battle, seeded by the time that the player has taken.
; In:      A = level
game_muster:
        push    af
        call    scene_start
        pop     af
        ld      hl,rules_quiet
        inc     (hl)
        ld      hl,(frames)
        ld      d,l
        ld      e,a
        call    battle_new
        xor     a
        ld      (rules_quiet),a
        assert  $ == game_settle

; Set the screens to a battle that is new or just loaded, or has new players.
; Changes: AF, BC, DE, HL, IX
game_settle:
        call    players_get
        jr      nz,.some
        ld      a,SIDE_BOTH
        jr      .viewer
.some:  cp      SIDE_BOTH
        jr      nz,.viewer
        ld      a,SIDE_ALLIED
.viewer:
        ld      (viewer),a
        call    dispatch_start
        ld      hl,(scenario+Scenario.view_x)
        ld      (allied_view),hl
        call    view_set
        ld      a,CORPS_FRENCH
        call    corps_hq
        ld      d,b
        ld      e,c
        call    nc,view_centre
        ld      hl,(view_corner)
        ld      (french_view),hl
        jp      view_return

; Out:     A = the sides that people command; Z = none. A new battle's 0 means the Allies
players_get:
        ld      a,(battle+Battle.players)
        xor     SIDE_ALLIED
        and     SIDE_BOTH
        ret

; In:      A = the level's key
game_begin:
        sub     '0'
        push    af
        call    screen_clear
        pop     af
        call    game_muster
.prompt:
        call    screen_refresh
        ld      hl,text_load_prompt
        call    panel_prompt
        call    key_wait
        ld      b,SIDE_FRENCH
        cp      'F'
        jr      z,.players
        ld      b,SIDE_BOTH
        cp      'T'
        jr      z,.players
        ld      b,0
        cp      'W'
        jr      z,.players
        cp      'L'
        jr      nz,.fight
        call    saves_read
        jr      c,.prompt
        jr      .fight
.players:
        ld      a,b
        xor     SIDE_ALLIED
        ld      (battle+Battle.players),a
.fight: call    music_stop
        call    game_settle
        jp      turn_begin

; The settings, the verdict and a new battle.
game_menu:
        ld      de,5 * 256 + 4
        ld      b,7
        call    window_open
.prompt:
        ld      hl,text_game_prompt
        call    panel_prompt
        ld      de,6 * 256 + 5
        call    print_at
        ld      hl,text_game_menu
        call    print_text_line
        ld      hl,.keys
        jp      menu_choose

.keys:  on_key  'S', .speed
        on_key  'X', .sound
        on_key  'J', .stick
        on_key  'V', .verdict
        on_key  'N', .new
        on_key  'E', .exit
        db      0

.speed: call    settings_next_speed
        jr      .prompt
.sound: call    settings_next_sound
        jr      .prompt
.stick: call    settings_next_stick
        jr      .prompt

.verdict:
        ld      a,(viewer)
        cp      SIDE_FRENCH
        jp      nz,verdict_show
        ld      hl,text_no_french_verdict
        call    notice_refuse
        jr      .prompt

.new:   ld      hl,text_abandon_prompt
        call    panel_prompt
        call    key_wait
        cp      'Y'
        jp      z,game_restart
.exit:  ret
