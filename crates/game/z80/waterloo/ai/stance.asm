; A unit's goal, and how much it should risk to get there.

; In:      IX = unit
; Out:     (Ai.goal), (Ai.stance), (Ai.shaking_cost), (Ai.range), each Foe.range
; Changes: AF, BC, DE, HL, IY
stance_choose:
        call    stance_find_goal
        call    stance_decide
        ld      c,(ix+Unit.morale)
        cp      STANCE_ALL_OUT
        jr      nz,.row
        ld      c,MORALE_EXCELLENT      ; it no longer spares itself
.row:   ld      b,a
        add     a,a
        add     a,b
        ld      b,a
        call    unit_arm
        add     a,b
        assert  ARM_COUNT == 3 && Stance == 4
        add     a,a
        add     a,a
        ld      hl,stances
        call    table_byte
        ld      a,c
        ld      de,ai+Ai.stance
        ld      bc,Stance
        ldir

        add     a,a
        ld      hl,morale_risks
        call    table_byte
        ld      e,a
        inc     hl
        ld      a,(hl)
        ld      (ai+Ai.shaking_cost),a
        ld      a,(ai+Ai.stance+Stance.unit_risk)
        add     a,a
        add     a,a
        call    sum_sixty_fourths
        cp      LOSS_LIMIT              ; so that no cost overflows
        jr      c,.risk
        ld      a,LOSS_LIMIT
.risk:  ld      (ai+Ai.stance+Stance.unit_risk),a
        ret

; The goal is the foe that is nearest, counting also how near it is to the
; corps' aim. Cavalry will go further for guns.
; In:      IX = unit
; Out:     (Ai.goal), (Ai.closest), (Ai.range), each Foe.range
; Changes: AF, BC, DE, HL, IY
stance_find_goal:
        ld      a,(ix+Unit.corps)
        call    corps_aim
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      (ai+Ai.goal),de
        call    least_begin
        ld      (ai+Ai.range),a
        call    foe_first
.foe:   ld      de,(ai+Ai.origin)
        call    sum_span
        ld      (iy+Foe.range),l
        ld      d,a
        ld      a,(ai+Ai.range)
        scf
        sbc     a,l
        jr      c,.measure
        ld      a,l
        ld      (ai+Ai.range),a
        ld      (ai+Ai.closest),bc
.measure:
        ld      a,(iy+Foe.kind)
        cp      KIND_ARTILLERY
        ld      a,d
        jr      nz,.no_lure
        ld      a,(ix+Unit.kind)
        cp      KIND_CAVALRY
        ld      a,d
        jr      z,.aim
.no_lure:
        add     a,GUN_LURE
.aim:   push    af
        ld      de,(ai+Ai.goal)
        call    sum_span
        pop     de
        srl     a
        add     a,d
        call    least_offer
        call    foe_next
        jr      nc,.foe
        ld      hl,(ai+Ai.chosen)
        ld      (ai+Ai.goal),hl
        ret

; In:      IX = unit
; Out:     A = its stance; a unit at rest keeps its distance from the closest foe instead
; Changes: F, BC, DE, HL, IY
stance_decide:
        ld      a,(mind+Mind.lull)
        cp      ALL_OUT_LULL
        ld      a,STANCE_ALL_OUT
        ret     nc
        ld      a,(ix+Unit.morale)
        cp      REST_MORALE + 1
        jr      c,.rest
        ld      a,(ix+Unit.corps)
        call    corps_task
        cp      TASK_RALLY
        jr      z,.rest
        cp      TASK_RESERVE
        ld      a,STANCE_REST
        ret     z

        ld      a,(mind+Mind.assault)
        or      a
        jr      nz,stance_by_odds
        ld      a,(ix+Unit.kind)
        cp      KIND_ARTILLERY
        jr      z,stance_by_odds
        ld      a,(ai+Ai.range)
        cp      WAIT_ALARM + 1
        jr      c,stance_by_odds
        ld      a,STANCE_WAIT
        ret

.rest:  ld      hl,(ai+Ai.closest)
        ld      (ai+Ai.goal),hl
        ld      a,STANCE_REST
        ret

; Compare the steady units that could soon reach the goal with the foes round it.
; Out:     A = STANCE_BOLD or STANCE_WARY
; Changes: F, BC, DE, HL, IY
stance_by_odds:
        ld      de,(ai+Ai.goal)
        ld      hl,0
        call    foe_first
.foe:   ld      a,(iy+Foe.kind)
        cp      KIND_FLAG
        jr      z,.wanted
        push    hl
        call    sum_range
        pop     hl
        cp      DEFENDERS_RANGE + 1
        jr      nc,.next_foe
        ld      a,(ai+Ai.odds_wanted)
        ld      e,(iy+Foe.power)
        srl     e
        srl     e
        call    sum_add_product
        ld      de,(ai+Ai.goal)
.next_foe:
        call    foe_next
        jr      nc,.foe

.wanted:                                ; HL = the power wanted, in quarters
        ld      a,(battle+Battle.side)
        call    other_first
.friend:
        ld      a,STANCE_WARY
        ret     c
        ld      a,(iy+Unit.morale)
        cp      MORALE_POOR + 1
        jr      c,.next_friend
        call    other_cell
        push    hl
        call    sum_range
        pop     hl
        cp      ATTACKERS_RANGE + 1
        jr      nc,.next_friend
        ld      a,(iy+Unit.morale)
        add     a,a
        add     a,(iy+Unit.strength)
        ld      c,a
        ld      b,0
        sla     c
        rl      b
        sla     c
        rl      b
        sbc     hl,bc
        jr      c,.bold
.next_friend:
        ld      a,h
        or      l
        jr      z,.bold
        call    other_next
        jr      .friend
.bold:  ld      a,STANCE_BOLD
        ret
