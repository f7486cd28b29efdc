; Who plays, and how a battle starts and ends.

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

; Out:     carry set = the viewer may not call for the verdict, and the next prompt says so
; Changes: AF, HL
game_check_verdict:
        ld      a,(viewer)
        xor     SIDE_FRENCH
        ret     nz
        ld      hl,text_no_french_verdict
        jp      notice_refuse

verdict_keys:
        on_key  'Y', verdict_fight_on
        on_key  'N', game_restart
        db      0
