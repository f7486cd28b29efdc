; What would come of an attack by IX on IY, in a strip across the half of the view that the
; cursor is not in.

; Changes: AF, BC, DE, HL
forecast_show:
        ld      a,(other_way)
        and     a
        jp      nz,forecast_charge
        call    fire_check
        jr      c,forecast_refusal
        call    unit_arm
        jr      nc,forecast_cannon

        ld      a,RULE_VOLLEY
        ld      hl,text_volley_forecast
        call    forecast_fire
        ld      hl,text_volley_table
        call    print_text
        ld      b,1
.face:  push    bc
        ld      a,b
        call    volley_hits
        ld      l,a
        call    other_arm
        cp      KIND_GARRISON
        jr      nz,.print
        bit     STATE_HALF_HIT,(iy+Unit.state)
        jr      z,.halve
        inc     l
.halve: srl     l
.print: ld      h,0
        ld      b,4
        call    print_fifties
        pop     bc
        inc     b
        ld      a,b
        cp      6 + 1
        jr      c,.face
        jp      print_line

; In:      A = why there can be no attack
forecast_refusal:
        ld      hl,text_refusals
        call    text_nth
        assert  $ == legend_show

; Say something on a strip of one line, or of B.
; In:      HL = message
; Changes: AF, BC, DE, HL
legend_show:
        ld      b,1
.lines: push    hl
        ld      a,(cursor+1)
        call    strip_open
        call    print_yellow
        pop     hl
        jp      print_text_line

; Open the strip, and print a heading and the reasons. Two more lines are to follow.
; In:      A = rule, HL = heading
; Changes: AF, BC, DE, HL
forecast_fire:
        push    hl
        call    reasons_find
        ld      a,3
        call    forecast_open
        pop     hl
        call    print_text_line
        jp      reasons_print

forecast_cannon:
        call    guns_need
        add     a,a
        call    odds_set
        ld      a,RULE_GUNFIRE
        ld      hl,text_gun_forecast
        call    forecast_fire
        call    guns_hits
        ld      l,a
        ld      h,0
        ld      (print_value),hl
        ld      a,(iy+Unit.kind)
        cp      KIND_GUNS
        ld      hl,text_counter_battery
        jp      nc,print_text_line
        cp      KIND_GARRISON
        ld      hl,text_hit_kills
        jr      nz,.kills
        ld      hl,text_two_hits_kill
.kills: call    print_text_line

; Try the order, to see if the battery would be part of a grand battery.
        ld      b,(ix+Unit.aim)
        push    bc
        call    unit_aim_at
        call    .foresee
        pop     bc
        ld      (ix+Unit.aim),b
        push    af
        call    .foresee
        pop     af
        ld      hl,text_cannonade
        jr      z,.test
        ld      a,-GRAND_BATTERY_PENALTY
        ld      hl,text_grand_battery
.test:  push    hl
        ld      hl,morale_need
        call    other_call
        cpl
        add     a,20 + 1
        call    odds_set
        pop     hl
        jp      print_text_line

; Gives A = 0 and Z if it is in none.
.foresee:
        call    guns_foresee
        call    unit_and_cursor
        ld      a,(ix+Unit.marks)
        and     1 << MARK_MASSED
        ret

; In:      A = a chance in twentieths, for {odds}
; Changes: AF, C
odds_set:
        ld      c,a
        add     a,a
        add     a,a
        add     a,c
        ld      (odds),a
        ret

; Each step is given as the charger's chance. He must get through some; and in the others the
; defender may give way, which ends it.
HIS_STAGES      equ     1 << STAGE_FLANK | 1 << STAGE_COLUMN | 1 << STAGE_HASTY

forecast_charge:
        call    charge_odds
        jp      c,forecast_refusal
        call    walk_show
        call    reactions_count
        add     a,255
        push    af                      ; carry = it may be met
        call    .reasons
        pop     af
        push    af
        ld      a,b
        adc     a,0
        ld      c,a
        ld      b,STAGE_COUNT
        ld      hl,stages
        call    bytes_count
        ld      a,c
        inc     b
        call    forecast_open
        ld      hl,text_charge_forecast
        call    print_text_line
        pop     af
        ld      hl,text_react_warning
        call    c,print_text_line

        ld      de,stages
        ld      bc,HIS_STAGES
        ld      hl,text_first
.stage: ld      a,(de)
        inc     de
        srl     c
        inc     a
        dec     a
        call    nz,.print
        inc     b
        ld      a,b
        cp      STAGE_COUNT
        jr      c,.stage
        call    .reasons
        ret     c
        jp      reasons_print

; Those of the last die, if it is thrown at a square or in close combat. Gives B = their lines.
.reasons:
        assert  STAGE_COMBAT == STAGE_SQUARE + 1
        ld      hl,(stages+STAGE_SQUARE)
        ld      a,h
        or      l
        ld      b,a
        scf
        ret     z
        ld      a,h
        cp      1
        ld      a,RULE_COMBAT
        assert  RULE_SQUARE == RULE_COMBAT - 1
        sbc     a,0
        jp      reasons_find

; A = 1 + its chance, B = stage, carry = it is his, HL = the word that leads to it, or to the next.
.print: push    bc
        push    de
        dec     a
        ld      de,text_then
        jr      nc,.chance
        cpl
        add     a,100 + 1
        ld      de,text_if_not
.chance:
        push    de
        push    af
        call    print_text
        ld      a,b
        ld      hl,text_stages
        call    print_nth
        ld      a,4
        call    print_tab
        pop     af
        call    print_per_cent
        call    print_line
        pop     hl
        pop     de
        pop     bc
        ret

; Start printing a strip of A + B lines, away from the unit and the cursor.
; Changes: AF, BC, DE, HL
forecast_open:
        add     a,b
        ld      b,a
        ld      a,(cursor+1)
        add     a,(ix+Unit.y)
        rra
        assert  $ == strip_open

; The same for B lines, away from row A of the field; or to end just above row A of the screen.
strip_open:
        ld      hl,view_corner+1
        sub     (hl)
        cp      VIEW_HEIGHT / 2
        ld      a,b
        jr      nc,.above
        ld      a,VIEW_ROWS
.above: sub     b
        ld      d,a
        call    print_at_row
        jp      view_spoil
