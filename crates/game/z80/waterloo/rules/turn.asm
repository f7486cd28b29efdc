; The sequence of a turn:
;
;   Allied orders, `turn_phase`, French orders, `turn_phase`, `turn_end`, `turn_next`
;
; where orders come from a player, or from `turn_computer`.

        buffer  battle_stale, 1         ; not 0: a unit has moved or gone since the last refresh

; Let the computer give the orders of the side whose turn it is.
; Changes: every register
turn_computer:
        ld      a,(scenario+Scenario.flags)
        bit     SCENARIO_HOLD_BIT,a
        jr      z,.think
        ld      a,(battle+Battle.side)
        cp      SIDE_FRENCH
        ret     z
.think: jp      ai_give_orders

; Move, fire and fight for Battle.side, which then passes to the other side.
; Changes: AF, BC, DE, HL, IX, IY
turn_phase:
        ld      hl,battle+Battle.flags
        bit     BATTLE_BEGUN_BIT,(hl)
        set     BATTLE_BEGUN_BIT,(hl)
        call    z,battle_refresh        ; the fog comes down
        call    move_phase
        call    battle_update

        ld      hl,fire_unit
        call    attackers_each
        ld      hl,morale_after_fire
        call    rout_after

        ld      hl,combat_attack
        call    attackers_each
        ld      hl,morale_after_combat
        call    rout_after

        ld      hl,combat_retreat
        call    units_each              ; only defenders can owe one by now
        ld      hl,combat_advance
        call    attackers_each

        ld      hl,battle+Battle.side
        ld      a,(hl)
        xor     SIDE_BOTH
        ld      (hl),a
        assert  $ == battle_update

; Refresh, if any unit has moved or gone.
; Changes: AF, BC, DE, HL, IX, IY
battle_update:
        ld      a,(battle_stale)
        or      a
        ret     z
        assert  $ == battle_refresh

; Rebuild all that follows from where the units stand: the marks on the map,
; the HQs, and what each side knows.
; Changes: AF, BC, DE, HL, IX, IY
battle_refresh:
        call    map_clear
        ld      hl,.mark
        call    units_each
        call    corps_place_hqs
        ld      hl,unit_sight
        call    units_each
        xor     a
        ld      (battle_stale),a
        ld      a,EVENT_SIGHT
        jr      rules_event

.mark:  call    unit_cell
        ld      a,(ix+Unit.flags)
        and     SIDE_BOTH
        jp      map_place

; Tell the screens what has happened; defs.asm lists the events.
; In:      A = event, with IX, IY and DE as it requires
rules_event:
        push    af
        push    hl
        ld      hl,rules_quiet
        inc     (hl)
        dec     (hl)
        jr      nz,.done
        push    bc
        push    de
        push    ix
        push    iy
        call    ui_event
        pop     iy
        pop     ix
        pop     de
        pop     bc
.done:  pop     hl
        pop     af
        ret

; Close a turn, after both phases.
; Out:     carry set = an army is beaten, so the verdict is due; only once in a battle
; Changes: AF, BC, DE, HL, IX, IY
turn_end:
        ld      hl,rout_if_overrun
        call    rout_after
        ld      a,SIDE_ALLIED
        call    .is_beaten
        ld      a,SIDE_FRENCH
        call    nc,.is_beaten
        ret     nc
        ld      hl,battle+Battle.flags
        bit     BATTLE_DECIDED_BIT,(hl)
        set     BATTLE_DECIDED_BIT,(hl)
        ret     z
        ccf
        ret

.is_beaten:
        call    side_men
        ld      de,(scenario+Scenario.defeat_below)
        or      a
        sbc     hl,de
        ret
