; The opponent's answers in mid-phase. They may come in the enemy's turn, or in the middle of one of
; its own orders, so they use neither its charts nor its plans.

HOPELESS_NEED   equ     5               ; a morale test that needs less is not worth a free roll
PURSUIT_ROOM    equ     PURSUIT_CELLS + CHARGE_REACH - 2

ai_answer:
        call    .decide
        sbc     a,a
        inc     a
        ret

; Carry set = no.
.decide:
        cp      QUESTION_ADVANCE
        jr      nz,.not_advance
        call    cell_is_built
        ccf
        ret
.not_advance:
        ld      b,a
        call    ai_is_rash
        ld      a,b
        jr      z,.rash
        cp      QUESTION_PURSUE
        jp      z,answer_pursue
        and     a
        jp      z,answer_free_roll
        jr      answer_charge

; The rash think of neither free rolls nor reserves.
        assert  QUESTION_FREE_ROLL == 0 && QUESTION_RESERVE == 2
.rash:  and     ~QUESTION_RESERVE & 255
        cp      1
        ret

; In:      A = a Taste that has one column
; Out:     A = its weight, or 0 if the computer does not heed it
; Changes: F, E, HL
answer_weight:
        ld      e,a
        call    taste_find
        cp      e
        ld      a,0
        ret     c
        ld      a,e
        jp      table_byte

; Cavalry asks less of a charge on infantry that it would destroy, or on cavalry that is upon it.
; In:      B = the question, IX = cavalry, IY = enemy; `odds`
; Out:     carry set = it holds
; Changes: AF, BC, DE, HL
answer_charge:
        ld      c,Taste.reserve_odds
        ld      a,b
        cp      QUESTION_RESERVE
        jr      z,.ask
        ld      c,Taste.ride_down_odds
        call    other_is_in_the_open
        jr      c,.ask
        ld      c,Taste.meeting_odds
        call    unit_distance
        dec     a
        jr      z,.ask
        ld      c,Taste.react_odds
.ask:   ld      a,c
        call    answer_weight
        ld      l,a
        ld      h,0
        ld      (wanted_odds),hl

        ; It asks more for each regiment of his that could answer, and less for each of its own.
        ld      a,(battle+Battle.side)
        and     (ix+Unit.flags)
        call    nz,reactions_count
        ld      c,Taste.reaction_odds
        call    .add
        ld      a,(iy+Unit.flags)
        call    horse_count_near
        ld      c,Taste.his_reserve_odds
        call    .add
        ld      a,(ix+Unit.flags)
        call    horse_count_near
        ld      c,Taste.our_reserve_odds
        call    .add
        call    reserve_is_early
        ld      c,Taste.last_reserve_odds
        call    .add
        call    panic_count
        ld      c,Taste.panic_odds
        call    .add
        ld      a,(odds)
        cpl
        ld      e,a
        ld      d,-1
        add     hl,de
        ld      a,h
        rla
        ccf
        ret

.add:   ld      b,a
        ld      a,c
        call    answer_weight
        ld      e,a
        ld      a,b
        ld      hl,(wanted_odds)
        call    add_product
        ld      (wanted_odds),hl
        ret

        ai_buffer wanted_odds, 2

; It pursues only if no other enemy stands near enough to punish it.
; In:      IX = cavalry, IY = the enemy that it has beaten
; Out:     carry set = it reins in
answer_pursue:
        ld      a,(iy+Unit.flags)
        call    unit_first
.enemy: ccf
        ret     nc
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      nz,.next
        call    unit_distance
        cp      PURSUIT_ROOM
        ret     c
.next:  call    unit_next
        jr      .enemy

; It always throws again to save a unit from destruction. For less it wants rolls to spare.
; In:      C = the side that is asked; `throw`
; Out:     carry set = it keeps the die
answer_free_roll:
        ld      a,(throw+Throw.rule)
        cp      RULE_SQUARE
        jr      nz,.not_square
        ld      a,(throw+Throw.outcome)
        cp      2
        ret     nc
        jr      .spare
.not_square:
        cp      RULE_COUNTER_BATTERY
        ret     z
        cp      RULE_GENERAL
        jr      nc,.spare
        ld      b,a
        ld      a,(throw+Throw.need)
        cp      HOPELESS_NEED
        ret     c
        ld      a,b
        cp      RULE_HASTY_SQUARE
        ret     z
.spare: call    turns_left
        cp      USUAL_TURNS
        jr      c,.turns
        ld      a,USUAL_TURNS
.turns: ld      b,a
        ld      a,Taste.turns_a_roll
        call    answer_weight
        ld      e,a
        ld      d,0
        ld      a,c
        call    side_free_rolls
        call    multiply
        ex      de,hl
        ld      l,b
        ld      h,0
        add     hl,hl
        add     hl,hl
        add     hl,hl
        ex      de,hl
        sbc     hl,de
        ret
