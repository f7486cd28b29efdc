; The cost of one move, in sixteenths of an expected loss: the way still to go,
; the fire and the charges that it invites, less what it does to the enemy.
;
; A foe fires once, at its nearest target. So only the nearest unit counts the
; whole of its threat as its own risk, and the army counts only what the move
; adds to the fire that other units already draw.

COST_BASE       equ     $5000           ; keeps every cost above 0
LOSS_LIMIT      equ     127

; As `score_move`, for a cell other than the unit's own. Short moves are made
; first, so a cell that a friend is leaving is only free to one who comes as far.
score_step:
        call    chart_cell
        call    chart_hazard
        and     HAZARD_LEAVING
        jr      z,score_move
        rlca
        rlca
        push    af
        ld      bc,(ai+Ai.origin)
        call    sum_range
        pop     bc
        cp      b
        ret     c
        assert  $ == score_move

; Weigh a move of the unit in hand, and keep it if it is the best so far.
; In:      DE = cell, (Ai.move + Move.kind) = formation
; Changes: AF, BC, DE, HL, IY
score_move:
        ld      (ai+Ai.move+Move.cell),de
        call    score_position
        ld      (ai+Ai.move+Move.cost),hl
        ld      a,(ai+Ai.ground)
        and     CHART_CONTACT
        jr      nz,.weigh
        ld      a,(ai+Ai.near_count)
        or      a
        jr      z,.can_only_lose
        ld      a,(ai+Ai.move+Move.kind)
        and     255 - KIND_ARTILLERY
        assert  KIND_LINE == 0 && KIND_ARTILLERY == 4
        jr      z,.weigh
.can_only_lose:                         ; with nobody to harm, the rest can only add
        ld      de,(ai+Ai.best+Move.cost)
        sbc     hl,de
        ld      a,GLANCE_EFFORT
        jp      nc,effort_spend

.weigh: ld      a,(ai+Ai.near_count)
        add     a,MOVE_EFFORT
        call    effort_spend
        call    score_foes
        call    score_shot
        call    score_risk
        ld      (ai+Ai.move+Move.cost),hl
        ld      de,(ai+Ai.best+Move.cost)
        or      a
        sbc     hl,de
        ret     nc
        ld      hl,ai+Ai.move
        ld      de,ai+Ai.best
        ld      bc,Move
        ldir
        ret

; What the cell itself is worth.
; In:      DE = cell
; Out:     HL = cost, (Ai.ground), (Ai.unit_loss) = the gunfire there
; Changes: AF, BC, DE
score_position:
        call    chart_cell
        ld      (ai+Ai.ground),a
        call    chart_hazard
        and     HAZARD_GUNS
        ld      (ai+Ai.unit_loss),a

        ld      bc,(ai+Ai.goal)
        call    sum_span
        ld      hl,ai+Ai.stance+Stance.span
        sub     (hl)
        jr      nc,.off_station
        neg
.off_station:
        push    af

        ld      bc,(ai+Ai.hq)
        call    sum_range
        ld      hl,COST_BASE
        cp      COMMAND_RADIUS
        jr      c,.lane
        ld      hl,COST_BASE + 16 * COST_AT_RADIUS
        jr      z,.lane
        ld      hl,COST_BASE + 16 * COST_PAST_RADIUS
.lane:  ld      a,(ai+Ai.ground)
        ld      e,a
        and     CHART_LANE
        jr      z,.formation
        ld      bc,16 * COST_OF_MASKING
        add     hl,bc

.formation:
        ld      a,(ai+Ai.move+Move.kind)
        ld      d,a
        cp      KIND_SQUARE
        jr      nz,.near
        ld      bc,COST_OF_SQUARE
        add     hl,bc
.near:  ld      a,(ai+Ai.near_count)
        or      a
        jr      z,.pull
        ld      a,d
        or      a
        jr      nz,.cover
        ld      bc,-WORTH_OF_LINE
        add     hl,bc
.cover: ld      a,e
        and     CHART_OPAQUE            ; all cover is
        jr      z,.pull
        ld      a,e
        call    melee_cover
        ld      bc,-WORTH_OF_COVER
        jr      .test
.shelter:
        add     hl,bc
.test:  sub     1
        jr      nc,.shelter

.pull:  ld      a,(ai+Ai.stance+Stance.pull)
        ld      e,a
        pop     af
        jp      sum_add_product

; Go through the near foes: find the one that the unit would fire on, fight
; those that it would touch, and add up their threats.
; Changes: AF, BC, DE, HL, IY
score_foes:
        xor     a
        ld      (ai+Ai.army_loss),a
        ld      (ai+Ai.silenced),a
        ld      (ai+Ai.move+Move.damage),a
        dec     a
        ld      (ai+Ai.shot_rank),a
        ld      hl,near_foes
.foe:   call    near_next
        ret     c
        push    hl
        ld      de,(ai+Ai.move+Move.cell)
        call    sum_range
        cp      THREAT_RANGE + 1
        call    c,score_foe
        pop     hl
        jp      .foe

; In:      IY = foe, BC = its cell, DE = the move's cell, A = L = the range
; Changes: AF, BC, DE, HL
score_foe:
        ld      a,(ai+Ai.move+Move.kind)
        cp      KIND_ARTILLERY
        jr      z,.gunner
        or      a
        jr      nz,.danger
        ld      a,LINE_RANGE
        cp      l
        ld      a,0
        call    nc,score_target
        jr      .danger
.gunner:
        ld      a,l
        dec     a
        jr      z,.contact
        call    score_target
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        jr      nc,.danger
        ld      a,l
        cp      THREAT_RANGE
        jr      nc,.danger
        push    hl
        ld      a,INFANTRY_THREAT_TO_GUNS
        ld      hl,ai+Ai.unit_loss
        call    sum_add_capped
        pop     hl

.danger:
        ld      a,l
        dec     a
        jr      z,.contact
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        jr      z,.horsemen
        ret     nc                      ; gunfire is on the chart
        ld      a,l
        call    score_musket_range
        jr      .musketry
.horsemen:
        ld      a,(ai+Ai.move+Move.kind)
        ld      hl,cavalry_threats
        call    table_byte
        jr      .suffer
.contact:
        call    melee_score
        ret     c
        ld      a,1

.musketry:
        ld      c,a
        call    foe_threat
        ld      b,a
        ld      a,c
        cp      (iy+Foe.nearest)
        ld      a,b
        jr      nc,.screened
        sub     (iy+Foe.drawn)
        ld      hl,ai+Ai.army_loss
        call    nc,sum_add_capped
        ld      a,b
        jr      .suffer
.screened:                              ; a friend will probably take the volley
        rrca
        rrca
        rrca
        and     %00011111
.suffer:
        ld      hl,ai+Ai.unit_loss
        jp      sum_add_capped

; A foe two cells off that cannot see the unit must move to fire, as if from three.
; In:      BC = foe's cell, DE = the unit's, A = the range
; Out:     A = the range that measures its threat
; Changes: F, BC, DE, HL
score_musket_range:
        cp      LINE_RANGE
        ret     nz
        push    de
        ld      d,b
        ld      e,c
        pop     bc
        call    path_step
        call    chart_cell
        and     CHART_OPAQUE
        ld      a,LINE_RANGE
        ret     z
        inc     a
        ret

; Make a foe the target if the rules would prefer it, and it can be seen.
; In:      IY = foe, BC = its cell, DE = the move's cell, L = the range,
;          A = the row of `fire_table`
; Changes: AF, H
score_target:
        ld      h,a
        add     a,a
        add     a,a
        add     a,h
        add     a,(iy+Foe.kind)
        push    hl
        ld      hl,fire_table
        call    table_byte
        pop     hl
        xor     7
        ld      h,a
        ld      a,l
        add     a,a
        add     a,a
        add     a,a
        add     a,h
        ld      h,a
        ld      a,(ai+Ai.shot_rank)
        cp      h
        ret     c
        ret     z
        push    de
        push    hl
.look:  dec     l
        jr      z,.seen
        push    hl
        call    path_step
        ld      a,1
        call    effort_spend
        call    chart_cell
        pop     hl
        and     CHART_OPAQUE | CHART_FRIEND
        jr      z,.look
        jr      .done
.seen:  ld      a,h
        ld      (ai+Ai.shot_rank),a
        ld      (ai+Ai.move+Move.victim),iy
.done:  pop     hl
        pop     de
        ret

; Credit the move with its fire. Fire that adds up to a level of the victim's
; morale is worth far more than the men, and fire beyond that no more than they.
; Changes: AF, BC, DE, HL, IY
score_shot:
        ld      a,(ai+Ai.silenced)
        or      a
        ret     nz
        ld      a,(ai+Ai.shot_rank)
        inc     a
        ret     z
        neg
        and     7                       ; the percentage, in fives
        add     a,FIRE_RATE
        ld      hl,ai+Ai.power
        ld      e,(hl)
        call    sum_sixty_fourths
        ld      (ai+Ai.move+Move.damage),a
        ld      l,a
        ld      h,0
        ld      iy,(ai+Ai.move+Move.victim)
        ld      c,a
        ld      a,(iy+Foe.hit)
        cp      SHAKING_FIRE
        jr      nc,score_credit
        add     a,c
        cp      SHAKING_FIRE
        ld      bc,WORTH_OF_SHAKING
        jr      nc,.shaking
        ld      c,WORTH_OF_FIRST_VOLLEY
.shaking:
        add     hl,bc
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        jr      nc,score_credit
        ld      a,(iy+Foe.power)
        cp      WORN_POWER
        jr      nc,score_credit
        ld      c,WORTH_OF_WORN_TARGET
        add     hl,bc
        assert  $ == score_credit

; In:      HL = a gain, as a loss to the enemy
; Changes: F, DE, HL
score_credit:
        add     hl,hl
        add     hl,hl
        add     hl,hl
        add     hl,hl
        assert  $ == score_reduce

; In:      HL = cost to take off the move
; Changes: F, DE, HL
score_reduce:
        ex      de,hl
        ld      hl,(ai+Ai.move+Move.cost)
        or      a
        sbc     hl,de
        ld      (ai+Ai.move+Move.cost),hl
        ret

; Out:     HL = the move's whole cost, with the losses that it risks
; Changes: AF, BC, DE
score_risk:
        ld      hl,ai+Ai.unit_loss
        ld      a,(ai+Ai.move+Move.kind)
        and     255 - KIND_ARTILLERY
        jr      z,.exposed
        ld      a,(hl)                  ; columns, squares and horses suffer a quarter more
        rrca
        rrca
        and     %00111111
.exposed:
        call    sum_add_capped
        cp      LOSS_LIMIT
        jr      c,.own
        ld      a,LOSS_LIMIT
.own:   ld      hl,(ai+Ai.move+Move.cost)
        ld      c,a
        or      a
        jr      z,.army
        ld      e,a
        ld      a,(ai+Ai.stance+Stance.unit_risk)
        call    sum_add_product
        ld      a,c
        cp      SHAKING_RISK
        jr      c,.army
        ld      a,(ai+Ai.shaking_cost)
        ld      e,a
        ld      a,16
        call    sum_add_product
.army:  ld      a,(ai+Ai.army_loss)
        or      a
        ret     z
        ld      e,a
        ld      a,(ai+Ai.stance+Stance.army_risk)
        jp      sum_add_product
