; The level prompt, a new battle, and the menu about the game itself.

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
        jp      game_settle

; The settings, the verdict and a new battle.
game_menu:
        call    screen_refresh          ; a dispatch may still be up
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
        call    game_check_verdict
        jp      nc,verdict_show
        jr      .prompt

.new:   ld      hl,text_abandon_prompt
        call    panel_prompt
        call    key_wait
        cp      'Y'
        jp      z,game_restart
.exit:  ret
