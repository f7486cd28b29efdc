; The battle as it is seen: the rules report each event to `ui_event`.

ATTACKER_ROW    equ     STATUS_ROW
DEFENDER_ROW    equ     STATUS_ROW + 1
PHASE_ROW       equ     STATUS_ROW + 2
STEP_FRAMES     equ     3
FIRE_FRAMES     equ     20
MELEE_FRAMES    equ     36
NEWS_FRAMES     equ     40
ROUT_FRAMES     equ     20              ; for the smoke that it leaves
LOSS_WIDTH      equ     6
ROUT_COLOUR     equ     BRIGHT | PAPER * WHITE | BLACK

        if      USUAL_FIGHTS
        buffer  losses_due, 1           ; of the fight that is being shown
        buffer  fight_frames, 1         ; for which its losses stay up
        endif
        buffer  opponents_x, 2          ; the attacker's opponent's, and the defender's
        buffer  marching_unit, 2        ; the one that the panel names

; Clear the panel for Battle.side's phase.
; Changes: AF, BC, DE, HL
battle_show_phase:
        call    screen_refresh
        ld      hl,0
        ld      (marching_unit),hl
        ld      hl,text_phase_prompt
        call    panel_prompt
        jp      hurry_check

; Let the computer give the orders of Battle.side, and play its phase.
battle_computer:
        ld      hl,text_thinking
        call    battle_say
        call    turn_computer
        call    view_forget             ; the opponent has had the scratch
        assert  $ == battle_play

; Play the phase of Battle.side.
battle_play:
        if      DISPATCH_ITEMS
        call    news_forget
        endif
        call    battle_show_phase
        if      REPLAY
        ld      hl,replay_record
        call    overlay_call
        endif
        jp      turn_phase

; The rules' hook.
; In:      A = event, with IX, IY and DE as defs.asm says
; Changes: everything
ui_event:
        cp      EVENT_SIGHT
        ret     z                       ; the next refresh shows it
        push    bc
        ld      b,a
        if      DISPATCH_ITEMS
        call    news_note
        endif
        call    hurry_check
        if      exist event_missed
        call    nz,event_missed
        endif
        ld      a,b
        pop     bc
        ret     nz
        ld      hl,.events
        if      OWN_EVENT_COUNT
        cp      EVENT_OWN
        jr      c,.show
        ld      hl,own_events - EVENT_OWN * 2
        endif
.show:  call    table_word
        jp      (hl)

.events:
        if      USUAL_FIGHTS
        dw      event_step, event_advance, event_retreat, event_fire
        dw      event_combat, event_loss, event_shaken, event_rout, event_arrival
        dw      event_beaten
        assert  $ - .events == EVENT_SIGHT * 2
        else
        dw      event_step
        ds      (EVENT_ROUT - 1) * 2
        dw      event_rout, event_arrival
        endif

event_step:
        call    unit_is_seen
        ret     z
        ld      hl,(marching_unit)
        push    ix
        pop     bc
        ld      (marching_unit),bc
        sbc     hl,bc
        push    de
        ld      hl,text_marches
        call    nz,battle_say
        pop     bc
        call    unit_cell
        call    view_reveal_both
        call    view_refresh
        ld      hl,sound_step
        call    sound_play
        ld      a,STEP_FRAMES
        jp      effect_pause

        if      USUAL_FIGHTS
event_advance:
        if      DISPATCH_ITEMS
        xor     a
        call    cause_set
        endif
        ld      hl,text_advances
        ld      iy,sound_step
        jr      event_shift
event_retreat:
        ld      hl,text_retreats
        ld      iy,sound_retreat
; A step after combat, which leaves a trail.
event_shift:
        call    unit_is_seen
        ret     z
        push    de
        call    battle_explain
        pop     de
        ld      hl,mark_step
        ld      c,PATH_COLOUR
        call    mark_path
        push    iy
        pop     hl
        endif
battle_linger:
        call    sound_play
        ld      a,NEWS_FRAMES
        jp      effect_pause

event_arrival:
        ld      hl,text_arrives
        call    unit_is_seen
        ret     z
        call    battle_tell
        ld      hl,sound_bugle
        jr      battle_linger

        if      USUAL_FIGHTS
; Only the viewer's own morale is known.
event_shaken:
        call    unit_is_own
        ret     z
        call    unit_is_wavering
        ld      hl,text_wavering
        jr      c,.tell
        ld      hl,text_shaken
.tell:  call    battle_explain
        ld      hl,sound_refusal
        jr      battle_linger

; A loss may follow, which goes beside the cause.
event_beaten:
        ld      hl,256 + FIRE_FRAMES
        assert  losses_due == fight_frames + 1
        ld      (fight_frames),hl
        ld      hl,text_beaten
        jr      event_shaken.tell
        endif

; D = its old flags, E = its men.
event_rout:
        ld      hl,text_routs
        if      exist unit_sight
        ld      a,(viewer)
        or      1 << UNIT_LOCATED_BIT
        and     d
        jr      z,.unseen
        endif
        call    battle_explain
        ld      hl,mark_rout
        ld      c,FLASH | ROUT_COLOUR
        call    mark_cover
        ld      hl,sound_rout
        call    battle_linger
        ld      hl,mark_smoke
        ld      c,SMOKE_COLOUR
        ld      a,ROUT_FRAMES
        call    effect_flash
        jp      bar_armies
        if      exist unit_sight
.unseen:
        call    battle_say_why
        call    bar_armies
        ld      hl,sound_rout
        jr      battle_linger
        endif

        if      DISPATCH_ITEMS
; `battle_tell` and `battle_say` for a message of one line, with any `cause` under it.
battle_explain:
        call    battle_tell
        jr      battle_say_why.cause
battle_say_why:
        call    battle_say
.cause: ld      a,DEFENDER_ROW
        call    print_at_row
        jp      cause_print
        else
battle_explain  equ     battle_tell
battle_say_why  equ     battle_say
        endif

; Bring a unit into view, and say something about it.
; In:      IX = unit, HL = message
; Out:     DE = its cell
; Changes: AF, BC, HL
battle_tell:
        push    hl
        call    unit_reveal
        call    view_refresh
        pop     hl
        assert  $ == battle_say

; Say something on the two lines of the battle's panel.
; In:      IX = unit, HL = message
; Changes: AF, HL
battle_say:
        call    battle_say_first
        ld      a,(print_row)
        cp      PHASE_ROW
        jp      c,print_line
        ret

; The same, leaving any line that the message does not reach.
battle_say_first:
        ld      a,ATTACKER_ROW
        call    print_at_row
        jp      print_text_line

        if      USUAL_FIGHTS
event_fire:
        ld      hl,text_fires
        ld      de,FIRE_FRAMES * 256 + 1
        call    fight_begin
        if      exist KIND_ARTILLERY
        ld      hl,mark_ball
        ld      iy,sound_cannon
        ld      a,(ix+Unit.kind)
        cp      KIND_ARTILLERY
        jp      z,effect_shot
        endif
        ld      hl,mark_volley
        ld      iy,sound_volley
        jp      effect_shot

event_combat:
        ld      hl,text_attacks
        ld      de,MELEE_FRAMES * 256 + 2
        call    fight_begin
        jp      effect_melee

; Bring two units into view, and name them.
; In:      IX = attacker, IY = defender, HL = message, E = losses to come, D = frames for them
; Out:     DE = the attacker's cell, BC = the defender's
; Changes: AF, HL
fight_begin:
        push    hl
        ld      a,e
        ld      (losses_due),a
        ld      a,d
        ld      (fight_frames),a
        call    unit_cell
        call    other_cell
        ld      l,c
        ld      h,e
        ld      (opponents_x),hl
        call    view_reveal_both
        call    view_refresh
        pop     hl
        call    battle_say_first
        call    units_swap
        ld      hl,text_defender
        call    print_text_line
        jp      units_swap

; E = the men lost. The attacker's come first, and go on the upper line.
event_loss:
        ld      d,0
        ld      (print_value),de
        ld      hl,losses_due
        dec     (hl)
        ld      a,1
        sub     (hl)
        ld      d,a
        add     a,ATTACKER_ROW
        call    print_at_row
        ld      a,SCREEN_COLUMNS - LOSS_WIDTH - 1
        ld      (print_column),a
        call    print_yellow
        ld      a,e
        and     a
        jr      nz,.some
        ld      hl,text_no_loss
        call    print_text_line
        jr      .shown
.some:  ld      hl,text_loss_in_panel
        call    print_text_line
        call    loss_label
.shown: ld      a,(losses_due)
        and     a
        ret     nz
        call    bar_armies
        ld      a,(fight_frames)
        jp      effect_pause
        endif

; Put a loss on the map, beside its unit.
; In:      IX = unit, D = 0 for the attacker or 1 for the defender, E = men, and so has `print_value`
; Changes: AF, BC, DE, HL
loss_label:
        ld      b,LOSS_WIDTH            ; as in -1,000
        ld      a,e
        cp      1000 / MEN
        jr      nc,.sized
        ld      b,4                     ; as in -100
        cp      100 / MEN
        jr      nc,.sized
        dec     b
.sized: ld      a,d
        ld      hl,opponents_x
        call    table_byte
        ld      c,a
        ld      a,d
        call    unit_cell
        call    effect_label
        ret     c
        ld      hl,text_loss
        jp      print_text
