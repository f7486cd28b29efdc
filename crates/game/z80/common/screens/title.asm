; The level prompt, and a new battle.

        if      CAMPAIGN
        include "../../campaign/battle.asm"
        else
TITLE_ROW       equ     6

        if      exist OPPONENT_POSITION
        buffer  opponent_setting, 1     ; the level whose opponent is wanted; 0 = the battle's own
        endif

; The tape's loader comes here.
game_start:
        di
        ld      sp,MEMORY_END & $FFFF
        call    system_start
        if      exist STACK_SIZE
        ld      sp,STACK_TOP
        endif
game_ready:
        ld      hl,tune_allied
        call    music_play
.prompt:
        call    choices_forget
        ld      a,BAR_ROW
        ld      hl,text_level_prompt
        call    panel_print
        if      exist OPPONENT_POSITION
        ld      hl,OPPONENT_POSITION    ; not `print_at`, which brings in the right margin too
        ld      (print_position),hl
        ld      a,(opponent_setting)
        ld      hl,text_opponents
        call    print_nth
        endif
        ld      hl,.keys
        jp      menu_choose

.keys:  on_key  '1', game_begin
        on_key  '2', game_begin
        on_key  '3', game_begin
        on_key  'J', .stick
        on_key  'X', .sound
        if      SIDES_ON_TITLE
        on_key  'P', .players
        endif
        if      exist OPPONENT_POSITION
        on_key  'O', .opponent
        endif
        if      exist title_key
        on_key  OTHER_KEY, .own
.own:   call    title_key
        jr      .prompt
        else
        db      0
        endif

        if      exist OPPONENT_POSITION
.opponent:
        ld      hl,opponent_setting
        ld      b,OPPONENT_COUNT + 1
        call    settings_next
        jr      .prompt
        endif
.stick: call    settings_next_stick
        jr      .prompt
        if      SIDES_ON_TITLE
.players:
        call    players_next
        jr      .prompt
        endif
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

; In:      A = the level's key
game_begin:
        sub     '0'
        push    af
        call    screen_clear
        pop     af
        call    game_muster
        if      exist OPPONENT_POSITION
        ld      a,(opponent_setting)
        or      a
        jr      z,.chosen
        xor     OPPONENT_COUNT
        ld      (battle+Battle.opponent),a
.chosen:
        endif
        if      CHOICE_OF_SIDES
        call    players_choose
        endif
        call    music_stop
        jp      turn_begin

; Set out a new battle, seeded by the time that the player has taken.
; In:      A = level
game_muster:
        push    af
        if      FORMER_COUNT
        ld      hl,editions
        call    edition_use
        endif
        call    scene_start
        pop     af
        ld      (rules_quiet),a         ; a level is never 0
        ld      hl,(frames)
        ld      d,l
        ld      e,a
        call    battle_new
        xor     a
        ld      (rules_quiet),a
        assert  $ == game_settle
        endif

; Set the screens to a battle that is new or just loaded, or has new players.
; Changes: AF, BC, DE, HL, IX
game_settle:
        if      CAMPAIGN
        call    campaign_settle
        endif
        if      FIELD_SCROLLS
        call    views_start
        endif
        call    players_get
        if      CHOICE_OF_SIDES
        jp      po,.viewer              ; one side alone has a player
        ld      a,SIDE_BOTH
        jr      z,.viewer               ; a watcher sees all
        ld      a,(battle+Battle.side)
        endif
.viewer:
        ld      (viewer),a
        call_optional game_settled
        if      HAS_STORY
        xor     a
        ld      (briefed),a
        endif
        if      GOAL_COUNT
        call    goals_note
        endif
        if      REPLAY
        ld      hl,replay_start
        call    overlay_call
        endif
        if      DISPATCH_ITEMS
        call    dispatch_start
        endif
        if      FIELD_SCROLLS
        jp      view_return
        else
        ret
        endif
