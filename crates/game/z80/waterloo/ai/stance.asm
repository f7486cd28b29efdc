; A unit's goal, and how much it should risk to get there.

; In:      IX = unit, (Ai.range)
; Out:     (Ai.goal), (Ai.stance), (Ai.shy), (Ai.morale), (Ai.nerve), each Foe.range
; Changes: AF, BC, DE, HL, IY
stance_choose:
        call    stance_find_goal
        call    stance_decide
        call    stance_screen_guns
        push    af
        ld      b,a
        cp      STANCE_FIRST_SHY
        ccf
        sbc     a,a
        and     CHART_CONTACT
        ld      (ai+Ai.shy),a
        ld      a,b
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
        push    bc
        ld      de,ai+Ai.stance
        ld      bc,Stance
        ldir
        pop     bc

        ld      a,c
        ld      (ai+Ai.morale),a
        assert  Nerve == 3
        add     a,a
        add     a,c
        ld      hl,nerves
        call    table_byte
        ld      de,ai+Ai.nerve
        ld      bc,Nerve
        ldir
        ld      e,a
        ld      a,(ai+Ai.stance+Stance.unit_risk)
        add     a,a
        add     a,a
        call    sum_sixty_fourths
        cp      LOSS_LIMIT              ; so that no cost overflows
        jr      c,.risk
        ld      a,LOSS_LIMIT
.risk:  ld      (ai+Ai.stance+Stance.unit_risk),a

        pop     af
        assert  STANCE_BOLD == 0
        or      a
        ret     nz
        ld      a,(mind+Mind.lull)      ; each quiet turn urges it on
        ld      e,PULL_FOR_LULL
        ld      hl,(ai+Ai.stance+Stance.pull)
        call    sum_add_product
        ld      a,l
        ld      (ai+Ai.stance+Stance.pull),a
        ret

; The goal is the foe with the least sum of two spans: from the unit, and from
; its corps' aim. Far from the enemy the aim counts the more, and close to, the
; unit's own position. Cavalry will go further for guns.
; In:      IX = unit, (Ai.range)
; Out:     (Ai.goal), (Ai.chosen) = that Foe, (Ai.closest), each Foe.range
; Changes: AF, BC, DE, HL, IY
stance_find_goal:
        ld      a,(ix+Unit.corps)
        call    corps_aim
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      (ai+Ai.goal),de
        call    least_begin
        call    foe_first
.foe:   ld      de,(ai+Ai.origin)
        range_in_line
        add     a,a
        add     a,h                     ; the span
        ld      (iy+Foe.range),l
        ld      d,a
        ld      a,(ai+Ai.range)
        cp      l
        jr      nz,.lure
        ld      (ai+Ai.closest),bc
.lure:  ld      a,(iy+Foe.kind)
        cp      KIND_ARTILLERY
        jr      nz,.no_lure
        ld      a,(ix+Unit.kind)
        cp      KIND_CAVALRY
        ld      a,d
        jr      z,.aim
.no_lure:
        ld      a,d
        add     a,GUN_LURE
.aim:   ld      hl,ai+Ai.least
        cp      (hl)
        jr      nc,.next
        push    af
        ld      de,(ai+Ai.goal)
        call    sum_span
        ld      e,a
        ld      a,(ai+Ai.range)
        cp      APPROACH_RANGE
        ld      a,e
        jr      nc,.far
        srl     a
        jr      .sum
.far:   add     a,a
.sum:   pop     de
        add     a,d
        jr      c,.remote
        cp      255
        jr      c,.offer
.remote:
        ld      a,254
.offer: ld      c,iyl
        ld      b,iyh
        call    least_offer
.next:  call    foe_next
        jp      nc,.foe
        ld      hl,(ai+Ai.chosen)
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      (ai+Ai.goal),de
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
        ld      a,STANCE_RESERVE
        ret     z

        ld      a,(mind+Mind.assault)
        or      a
        jr      nz,stance_by_odds
        call    unit_arm
        cp      ARM_ARTILLERY
        jr      z,stance_by_odds
        ld      hl,ai+Ai.range
        add     a,(hl)
        cp      WAIT_ALARM + 1
        jr      c,stance_by_odds
        ld      a,STANCE_WAIT
        ret

.rest:  ld      hl,(ai+Ai.closest)
        ld      (ai+Ai.goal),hl
        ld      a,STANCE_REST
        ret

; Infantry that is hanging back goes to stand in front of threatened guns, if
; they are near. The cost of masking their fire puts it a little to one side.
; In:      IX = unit, A = its stance
; Out:     A = its stance, (Ai.goal)
; Changes: F, BC, DE, HL
stance_screen_guns:
        cp      STANCE_WARY
        jr      z,.idle
        cp      STANCE_WAIT
        ret     nz
.idle:  push    af
        call    unit_arm
        jr      nz,.no
        ld      de,(ai+Ai.screen)
        ld      bc,(ai+Ai.origin)
        call    sum_range
        cp      SCREEN_RANGE + 1
        jr      nc,.no
        ld      (ai+Ai.goal),de
        ld      a,FOE_END
        ld      (ai+Ai.screen),a
        pop     af
        ld      a,STANCE_SCREEN
        ret
.no:    pop     af
        ret

; Out:     A = STANCE_BOLD or STANCE_WARY, which is worked out once for each goal
; Changes: F, BC, DE, HL, IY
stance_by_odds:
        ld      iy,(ai+Ai.chosen)
        ld      a,(iy+Foe.stance)
        cp      STANCE_COUNT
        ret     c
        call    stance_count_odds
        ld      iy,(ai+Ai.chosen)
        ld      (iy+Foe.stance),a
        ret

; Compare the steady units that could soon reach the goal with the foes round it.
; Out:     A = STANCE_BOLD or STANCE_WARY
; Changes: F, BC, DE, HL, IY
stance_count_odds:
        ld      a,(ai+Ai.foe_count)
        add     a,ODDS_EFFORT
        call    effort_spend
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
