; The rules as they are seen: who tests what, the die with what it needed, and what comes of it.

DIE_FRAMES      equ     80
ROUTINE_FRAMES  equ     25              ; for a die that changes nothing, or whose loss is shown next
WORD_FRAMES     equ     30

        buffer  die_frames, 1

own_events:
        dw      event_rule, event_casualties

questions:
        question text_free_roll_prompt, "KT"
        question text_react_prompt, "HC"
        question text_reserve_prompt, "HC"
        question text_pursue_prompt, "RP"
        question text_advance_prompt, "SA"

event_rule:
        ld      (marching_unit),ix      ; so that no step of it hides these words
        ld      a,(throw+Throw.rule)
        sub     RULE_PLAIN
        jr      c,.die
        push    af
        call    .point
        call    bar_armies
        ld      a,PHASE_ROW
        call    print_at_row
        pop     af
        ld      hl,text_happenings
        call    print_nth
        call    print_line
        ld      a,WORD_FRAMES
        jp      effect_pause

.die:   cp      RULE_SQUARE - RULE_PLAIN
        call    c,.point
        call    nc,.pair
        call    rule_messages
        call    battle_say
        ld      a,PHASE_ROW
        call    print_at_row
        call    print_line
        call    .reasons
        call    unit_cell
        call    other_cell
        ld      a,(throw+Throw.rule)
        sub     RULE_SQUARE
        jr      c,.outcome
        sub     RULE_GUNFIRE - RULE_SQUARE
        jr      nc,.shot
        call    effect_melee
.fought:
        call    .reasons                ; the smoke has cleared any that were on the map
.outcome:
        ld      a,DIE_FRAMES
        ld      (die_frames),a
        ld      a,PHASE_ROW
        call    print_at_row
        call    field_outcome
        call    print_line
        ld      hl,sound_key
        call    sound_play
        ld      a,(die_frames)
        jp      effect_pause

.shot:  push    iy
        ld      hl,mark_ball
        ld      iy,sound_cannon
        jr      z,.fire
        ld      hl,mark_volley
        ld      iy,sound_volley
.fire:  call    effect_shot
        pop     iy
        jr      .fought

; They take the bar, and grow upwards from it.
.reasons:
        ld      a,(throw+Throw.rule)
        call    reasons_find
        jp      c,bar_armies
        ld      a,STATUS_ROW
        call    strip_open.above
        jp      reasons_print

; Both keep the flags.
.pair:  push    af
        call    unit_cell
        call    other_cell
        call    view_reveal_both
        jr      .light
.point: push    af
        call    unit_reveal
.light: call    view_refresh
        call    unit_cell
        call    cell_highlight
        pop     af
        ret

; Each rule with a die has a message of two lines, and then one for each outcome.
; Out:     HL = the first of those for `throw`
; Changes: AF, BC
rule_messages:
        ld      a,(throw+Throw.rule)
        ld      b,a
        ld      c,0
        inc     b
        jr      .counted
.rule:  ld      a,b
        dec     a
        call    rule_find
        add     a,2
        add     a,c
        ld      c,a
.counted:
        djnz    .rule
        ld      a,c
        ld      hl,text_dice
        jp      text_nth

field_outcome:
        call    print_yellow
        call    rule_messages
        ld      a,(throw+Throw.outcome)
        inc     a
        jp      print_nth

; A march wipes the last die off the panel, where its outcome would seem to be the marcher's.
field_wipe:
        call    bar_armies
        ld      hl,text_phase_prompt
        call    panel_prompt
        ld      a,ATTACKER_ROW
        jp      print_at_row

; An outcome that begins with this is not dwelt on.
field_routine:
        ld      a,ROUTINE_FRAMES
        ld      (die_frames),a
        jp      print_white

; For a test under gunfire, which routs those who are disordered already.
field_and_routs:
        bit     STATE_DISORDERED,(ix+Unit.state)
        ret     z
        ld      hl,text_and_routs
        jp      print_text

; The offer of a free roll takes two lines more than the panel has for a question.
field_higher:
        ld      a,STATUS_ROW
        ld      b,2
        jp      strip_open.above

field_thrown:
        call    rule_messages
        jp      print_text

; For a question about a charge: mark the enemy on the map.
field_mark:
        call    other_cell
        ld      d,b
        ld      e,c
        jp      mark_goal

; E = the figures lost.
event_casualties:
        ld      d,0
        ld      (print_value),de
        push    de
        call    bar_armies
        pop     de
        ld      d,1
        ld      a,(ix+Unit.x)
        ld      (opponents_x+1),a
        call    loss_label
        ld      a,WORD_FRAMES
        jp      effect_pause
