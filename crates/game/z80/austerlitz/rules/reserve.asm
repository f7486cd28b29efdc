; Reserves of cavalry: the second phase, and the panic of those who have none left.

PANIC_LOSS      equ     3

        buffer  best_odds, 1
        buffer  best_enemy, 2

; The second phase. Each side may send its reserve against cavalry that has fought in this turn:
; the side whose turn it is, then the other, and the first again.
; Changes: AF, BC, DE, HL, IX, IY
reserve_phase:
        call    .own
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        call    .side
.own:   ld      a,(battle+Battle.side)
.side:  ld      hl,reserve_offer
        jp      side_each

; A reserve is fresh, formed cavalry that has not stirred, with a general who has led no charge.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
reserve_offer:
        call    charger_is_fresh
        ret     nz
        ld      a,(ix+Unit.marks)
        and     1 << MARK_MOVED | 1 << MARK_FOUGHT
        ret     nz
        ld      c,1 << GENERAL_LED
        call    unit_is_in_command
        ret     c
        ld      (ix+Unit.moves),WHOLE_MOVE
        xor     a
        ld      (best_odds),a
        call    other_first_enemy
.enemy: jr      c,.chosen
        call    other_arm
        jr      nz,.next
        bit     MARK_FOUGHT,(iy+Unit.marks)
        jr      z,.next
        bit     STATE_ROUTED,(iy+Unit.state)
        jr      nz,.next
        call    charge_odds
        call    nc,odds_keep_best
.next:  call    other_next
        jr      .enemy

.chosen:
        ld      a,(best_odds)
        and     a
        ret     z
        ld      iy,(best_enemy)
        call    charge_odds
        ld      a,QUESTION_RESERVE
        call    unit_ask
        set     MARK_MOVED,(ix+Unit.marks)
        ret     z
        res     MARK_MOVED,(ix+Unit.marks)
        ld      a,RULE_RESERVE
        call    rule_tell
        jp      charge_make

; In:      A = a chance against IY
; Changes: F, HL
odds_keep_best:
        ld      hl,best_odds
        cp      (hl)
        ret     c
        ret     z
        ld      (hl),a
        ld      (best_enemy),iy
        ret

; Count a side's cavalry within a charge of a unit.
; In:      A = the side, or a unit's flags; B = the STATE_ bits that rule a regiment out; IY = the unit
; Out:     A = how many, not counting IY; Z = none
; Changes: F, C, HL
cavalry_count:
        push    ix
        ld      c,0
        ld      hl,.count
        call    side_each
        pop     ix
        ld      a,c
        and     a
        ret

.count: call    unit_arm
        ret     nz
        ld      a,(ix+Unit.state)
        and     b
        ret     nz
        call    unit_distance
        dec     a
        cp      CHARGE_REACH
        ret     nc
        inc     c
        ret

; The same for fresh cavalry that is formed.
; Changes: F, BC, HL
fresh_count:
        ld      b,1 << STATE_DISORDERED | 1 << STATE_BLOWN
        jr      cavalry_count

; When fresh cavalry beats cavalry that has no fresh reserve within a charge, the blown regiments
; as near may panic. Call a routine for each of those.
; In:      IX = the victor, IY = the beaten; HL = routine, which takes IX = the regiment and IY = the victor
; Changes: AF, BC, DE, HL
panic_each:
        call    charger_is_fresh
        call    z,other_arm
        ret     nz
        ld      (panic_routine),hl
        push    ix
        push    iy
        call    unit_enemy
        push    af
        call    units_swap
        call    fresh_count
        pop     bc
        ld      a,b
        ld      hl,.regiment
        call    z,side_each
        pop     iy
        pop     ix
        ret

.regiment:
        ld      a,(ix+Unit.state)
        and     1 << STATE_BLOWN | 1 << STATE_ROUTED
        cp      1 << STATE_BLOWN
        ret     nz
        call    unit_distance
        cp      CHARGE_REACH + 1
        ret     nc
        ld      hl,(panic_routine)
        jp      (hl)

        buffer  panic_routine, 2

; For `panic_each`.
panic_test:
        ld      a,VERY_HARD_TEST
        call    morale_need_attacked
        ld      b,RULE_PANIC
        call    die_throw
        ret     z
        ld      a,PANIC_LOSS
        call    unit_suffer
        ret     c
        call    unit_rear
        ld      c,a
        jp      unit_rout
