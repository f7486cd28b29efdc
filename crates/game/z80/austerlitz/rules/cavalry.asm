; Cavalry: against infantry, after a victory, on react and in reserve. IX charges IY.

STEADY_SQUARE   equ     15              ; the most that is repulsed
LANCERS_BONUS   equ     2
SUPPORT_BONUS   equ     2
UNSTEADY_BONUS  equ     4
REPULSE_LOSS    equ     2
REIN_IN_TEST    equ     -4
PURSUIT_CELLS   equ     2
PURSUIT_LOSS    equ     2
CHARGE_REACH    equ     60 / HORSE_STEP + 1
REACT_MOVE      equ     3 * HORSE_STEP + 1
REACT_REACH     equ     REACT_MOVE / HORSE_STEP + 1
WHEEL_CELLS     equ     2               ; what a quarter turn costs cavalry

; Changes: AF, BC, DE, HL
charge_horse:
        bit     STATE_ROUTED,(iy+Unit.state)
        jr      z,.standing
        call    other_is_in_the_open
        jr      c,ride_down
        ld      a,PURSUIT_LOSS
        call    other_suffer
        ld      hl,unit_flee
        jp      charge_drives

.standing:
        call    charge_flank_test
        jp      c,charge_routs
        call    other_is_in_the_open
        jr      c,.infantry
        call    defender_can_fire
        ld      a,1
        ccf
        call    c,defender_fire
        ret     c
        jp      combat_fight

.infantry:
        ld      a,(iy+Unit.kind)
        cp      KIND_SQUARE
        jr      z,.square
        call    hasty_square_need
        jr      z,ride_down
        ld      b,RULE_HASTY_SQUARE
        call    defender_throw
        jr      nz,ride_down
        ld      (iy+Unit.kind),KIND_SQUARE
        res     STATE_CHARGING,(iy+Unit.state)

.square:
        call    square_need
        ld      b,RULE_SQUARE
        call    die_throw
        cp      2
        jr      z,.broken
        push    af
        call    general_risk
        set     STATE_DISORDERED,(ix+Unit.state)
        ld      a,REPULSE_LOSS
        call    unit_suffer
        pop     af
        jp      charge_fails

.broken:
        ld      hl,unit_destroy
        call    other_call
        jp      unit_disorder           ; that takes the rest of its turn

ride_down:
        ld      hl,.tell
        call    other_call
        ld      hl,unit_destroy
        jp      charge_drives

.tell:  ld      a,RULE_RIDDEN_DOWN
        jp      rule_tell

; Out:     carry set = IY is infantry, and in neither woods nor buildings
; Changes: AF
other_is_in_the_open:
        call    other_arm
        ret     nc
        jp      other_cover

; Out:     A = what he needs to form square; Z = formed enemy infantry is next to him, so he cannot try
; Changes: F, BC, DE, HL
hasty_square_need:
        push    ix
        ld      a,(ix+Unit.flags)
        call    unit_first
.enemy: call    unit_arm
        jr      nc,.next
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      nz,.next
        call    unit_distance
        dec     a
        jr      z,.done
.next:  call    unit_next
        jr      nc,.enemy
        ld      a,(iy+Unit.traits)
        and     NATION_MASK
        ld      hl,.drill
        call    table_byte
        call    defender_need
        and     a
.done:  pop     ix
        ret

.drill: db      HARD_TEST, HARD_TEST, HARD_TEST - 2, HARD_TEST + 2, HARD_TEST + 2, HARD_TEST

; Out:     A = the most that is repulsed. The next two faces rout the cavalry, and the rest break the square
; Changes: F
square_need:
        ld      a,STEADY_SQUARE
        bit     TRAIT_LANCERS,(ix+Unit.traits)
        jr      z,.support
        sub     LANCERS_BONUS
.support:
        bit     MARK_FIRED_ON,(iy+Unit.marks)
        jr      z,.steady
        sub     SUPPORT_BONUS
.steady:
        bit     STATE_DISORDERED,(iy+Unit.state)
        ret     z
        sub     UNSTEADY_BONUS
        ret

; Winning disorders cavalry. It pursues if it is told to, or if it will not be reined in.
; Changes: AF, BC, DE, HL
cavalry_victorious:
        call    unit_disorder.set
        ld      hl,panic_test
        call    panic_each
        call    other_is_gone
        jr      c,.rein
        ld      a,QUESTION_PURSUE
        call    unit_ask
        jr      nz,.pursue
.rein:  ld      a,REIN_IN_TEST
        ld      b,RULE_REIN_IN
        call    morale_test
        ret     z
.pursue:
        ld      a,RULE_PURSUIT
        call    rule_tell
        ld      a,(charge_way)
        ld      c,a
        ld      b,PURSUIT_CELLS
        call    unit_drive
        call    other_is_gone
        ret     c
        call    unit_distance
        dec     a
        ret     nz
        ld      a,PURSUIT_LOSS
        jp      other_suffer

; Let enemy cavalry on react charge a unit that has just moved in its own turn.
; In:      IX = that unit
; Out:     carry set = one has come to blows with it
; Changes: AF, BC, DE, HL, IY
react_offer:
        ld      a,(battle+Battle.side)
        and     (ix+Unit.flags)
        ret     z
        call    other_first_enemy
.enemy: ccf
        ret     nc
        bit     STATE_REACT,(iy+Unit.state)
        jr      z,.next
        ld      hl,.offer
        call    other_call
        ld      (iy+Unit.moves),0
        ccf
        ret     c
.next:  call    other_next
        jr      .enemy

; IX is now the regiment on react.
.offer: call    unit_distance
        cp      REACT_REACH + 1
        ccf
        ret     c
        call    battle_keep_marked
        ld      (ix+Unit.moves),REACT_MOVE
        set     MARK_MOVED,(ix+Unit.marks)
        call    charge_odds
        res     MARK_MOVED,(ix+Unit.marks)
        ret     c
        ld      a,QUESTION_REACT
        call    unit_ask
        scf
        ret     z
        set     MARK_MOVED,(ix+Unit.marks)
        ld      a,RULE_REACT
        call    rule_tell
        call    charge_make
        jp      undo_forget             ; nor can what follows the last die be undone
