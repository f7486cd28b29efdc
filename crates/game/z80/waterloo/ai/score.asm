; The cost of one move, in sixteenths of an expected loss: the way still to go,
; the fire and the charges that it invites, less what it does to the enemy.
;
; A foe fires once, at its nearest target. So only the nearest unit counts the
; whole of its threat as its own risk, and the army counts only what the move
; adds to the fire that other units already draw.

COST_BASE       equ     $5000           ; keeps every cost above 0
LOSS_LIMIT      equ     127
LINE_REACH      equ     2 + LINE_RANGE  ; a line and a battery each move two cells at most
GUN_REACH       equ     2 + GUN_RANGE

; Get ready to weigh the unit's moves in its present formation.
; In:      IX = unit
; Changes: AF, BC, HL
score_begin:
        ld      a,(ix+Unit.kind)
        ld      (ai+Ai.move+Move.kind),a
        ld      hl,COST_BASE - WORTH_OF_LINE
        ld      b,LINE_REACH + 1        ; B = the range from which no move can gain anything
        assert  KIND_LINE == 0
        or      a
        jr      z,.chosen
        ld      hl,COST_BASE + COST_OF_SQUARE
        ld      b,THREAT_RANGE + 1
        cp      KIND_SQUARE
        jr      z,.chosen
        ld      hl,COST_BASE
        ld      b,GUN_REACH + 1
        cp      KIND_ARTILLERY
        jr      z,.chosen
        ld      b,0                     ; ...but by contact
.chosen:
        ld      (ai+Ai.base_cost),hl
        ld      a,(ai+Ai.range)
        cp      b
        sbc     a,a
        ld      (ai+Ai.may_gain),a
        ret

; Weigh a move of the unit in hand, and keep it if it is the best so far.
; In:      DE = cell
; Changes: AF, BC, DE, HL, IY
score_cell:
        call    chart_cell
        ld      (ai+Ai.ground),a
        call    chart_hazard
        jr      score_step.open

; The same for a cell that `fan_moves` is visiting. Short moves are made first,
; so a cell that a friend is leaving is only free to one who comes from further.
score_step:
        ld      a,(ai+Ai.best+Move.cost+1)
        cp      high (COST_BASE - WORTH_OF_LINE - 4 * WORTH_OF_COVER)
        jr      nc,.hazards
        ld      a,(ai+Ai.ground)        ; only harm to the enemy can better the best
        and     CHART_CONTACT
        ld      hl,ai+Ai.may_gain
        or      (hl)
        ret     z
.hazards:
        ld      hl,(ai+Ai.fan_address)
        assert  MAP_SIZE == 3 * 256
        inc     h
        inc     h
        inc     h
        ld      a,(hl)
        cp      HAZARD_GUNS + 1
        jr      c,.open
        push    af
        ld      bc,(ai+Ai.origin)
        call    sum_range
        pop     bc
        ld      a,b
        and     HAZARD_LEAVING
        rlca
        rlca
        cp      l
        ret     nc
        ld      a,b
.open:  and     HAZARD_GUNS
        ld      (ai+Ai.unit_loss),a
        ld      (ai+Ai.move+Move.cell),de

        ld      bc,(ai+Ai.goal)
        range_in_line
        add     a,a
        add     a,h                     ; the span
        ld      hl,ai+Ai.stance+Stance.span
        sub     (hl)
        jr      nc,.off_station
        neg
.off_station:
        ld      de,(ai+Ai.stance+Stance.pull)
        ld      hl,(ai+Ai.base_cost)
        add_product_in_line
        ld      a,(ai+Ai.ground)
        ld      c,a
        and     CHART_OPAQUE            ; as all cover is
        call    nz,score_cover
        ld      a,(ai+Ai.may_gain)
        bit     CHART_CONTACT_BIT,c
        jr      nz,score_in_full
        or      a
        jr      nz,score_in_full
        ld      de,(ai+Ai.best+Move.cost)
        sbc     hl,de                   ; with nobody to harm, the rest can only add
        ret     nc
        add     hl,de
        assert  $ == score_in_full

; In:      HL = the move's cost so far, C = its chart byte
; Changes: AF, BC, DE, HL, IY
score_in_full:
        ld      a,c
        and     CHART_LANE
        jr      z,.command
        ld      bc,16 * COST_OF_MASKING
        add     hl,bc
.command:
        push    hl
        ld      de,(ai+Ai.move+Move.cell)
        ld      bc,(ai+Ai.hq)
        range_in_line
        pop     hl
        cp      COMMAND_RADIUS
        jr      c,.foes
        ld      bc,16 * COST_AT_RADIUS
        jr      z,.straying
        ld      bc,16 * COST_PAST_RADIUS
.straying:
        add     hl,bc
.foes:  ld      (ai+Ai.move+Move.cost),hl
        ld      a,(ai+Ai.near_count)
        add     a,MOVE_EFFORT
        call    effort_spend
        ld      a,(ai+Ai.move+Move.kind)
        assert  KIND_LINE == 0
        or      a
        call    z,score_is_hopeless
        ret     c
        call    score_foes
        ld      a,(ai+Ai.shot_rank)
        inc     a
        call    nz,score_shot
        ld      a,(ai+Ai.horsemen)
        or      a
        call    nz,score_cavalry
        ld      hl,(ai+Ai.move+Move.cost)
        ld      de,(ai+Ai.best+Move.cost)
        or      a
        sbc     hl,de                   ; its risks can only add
        ret     nc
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

; Cover is worth having with the enemy near.
; In:      HL = cost, C = the cell's chart byte
; Out:     HL = the cost, less that worth
; Changes: AF, DE
score_cover:
        ld      a,(ai+Ai.near_count)
        or      a
        ret     z
        ld      a,(ai+Ai.move+Move.kind)
        ld      d,a
        ld      a,c
        call    melee_cover
        ld      de,-WORTH_OF_COVER
.fifty: sub     1
        ret     c
        add     hl,de
        jr      .fifty

; Go through the near foes: find the one that the unit would fire on, fight
; those that it would touch, and add up their threats. This loop is where most
; of the thinking time goes, so it finds each range in line.
; In:      DE = the move's cell
; Changes: AF, BC, DE, HL, IY
score_foes:
        xor     a
        ld      (ai+Ai.army_loss),a
        ld      (ai+Ai.silenced),a
        ld      (ai+Ai.horsemen),a
        ld      (ai+Ai.move+Move.damage),a
        dec     a
        ld      (ai+Ai.shot_rank),a
        ld      hl,near_foes-2
.skip:  inc     hl
        inc     hl
.foe:   ld      a,(hl)
        cp      FOE_END
        ret     z
        inc     hl
        sub     e
        jr      nc,.columns
        neg
.columns:
        ld      c,a
        ld      a,(hl)
        inc     hl
        sub     d
        jr      nc,.rows
        neg
.rows:  cp      c
        jr      nc,.range
        ld      a,c
.range: cp      THREAT_RANGE + 1
        jr      nc,.skip
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ld      iyl,c
        ld      iyh,b
        push    hl
        ld      l,a
        call    score_foe
        pop     hl
        ld      de,(ai+Ai.move+Move.cell)
        jp      .foe

; In:      IY = foe, DE = the move's cell, L = the range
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
.danger:
        ld      a,l
        dec     a
        jr      z,.contact
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        jr      z,.horsemen
        ret     nc                      ; gunfire is on the chart
        ld      a,l
        cp      THREAT_RANGE
        ret     z
        cp      LINE_RANGE
        call    z,score_musket_range
.musketry:
        ld      b,(iy+Foe.threats+3)
        cp      3
        jr      z,.three
        jr      nc,.volley
        ld      b,(iy+Foe.threats+1)
        cp      2
        jr      z,.volley
        ld      b,(iy+Foe.threats)
        jr      .volley
.three: ld      b,(iy+Foe.threats+2)
.volley:
        cp      (iy+Foe.nearest)
        jr      nc,.screened
        ld      a,b
        sub     (iy+Foe.drawn)
        ld      hl,ai+Ai.army_loss
        call    nc,sum_add_capped
        jr      .suffer
.screened:                              ; a friend will probably take the volley
        ld      a,(ai+Ai.morale)
        cp      NO_CHANCES_MORALE + 1
        jr      c,.suffer
        srl     b
        srl     b
        srl     b
.suffer:
        ld      a,b
        ld      hl,ai+Ai.unit_loss
        add     a,(hl)
        ld      (hl),a
        ret     nc
        ld      (hl),255
        ret

.horsemen:
        ld      hl,ai+Ai.horsemen
        inc     (hl)
        ret

.contact:
        call    melee_score
        ret     c
        ld      a,1
        jr      .musketry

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
        ret     nc
        push    hl
        ld      b,INFANTRY_THREAT_TO_GUNS
        call    .suffer
        pop     hl
        jr      .danger

; A foe two cells off that cannot see the unit must move to fire, as if from three.
; In:      IY = foe, DE = the unit's cell, A = the range
; Out:     A = the range that measures its threat
; Changes: F, BC, DE, HL
score_musket_range:
        cp      LINE_RANGE
        ret     nz
        ld      b,d
        ld      c,e
        ld      e,(iy+Foe.x)
        ld      d,(iy+Foe.y)
        call    path_step
        call    chart_cell
        and     CHART_OPAQUE
        ld      a,LINE_RANGE
        ret     z
        inc     a
        ret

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

; Reckon with the cavalry in reach. If it has no support, a square is the answer.
; In:      A = how many units of it, not 0
; Changes: AF, BC, DE, HL, IY
score_cavalry:
        ld      b,a
        ld      a,(ai+Ai.move+Move.kind)
        cp      KIND_SQUARE
        jr      z,.square
        ld      hl,cavalry_threats
        call    table_byte
        ld      c,a
        ld      hl,ai+Ai.unit_loss
.charge:
        ld      a,c
        call    sum_add_capped
        djnz    .charge
        ret
.square:
        ld      a,(ai+Ai.unit_loss)
        or      a
        ret     nz
        ld      hl,near_foes
.foe:   push    bc
        call    near_next
        pop     bc
        jr      c,.horse_alone
        ld      a,(iy+Foe.kind)
        cp      KIND_CAVALRY
        ret     nz
        jr      .foe
.horse_alone:
        ld      a,(mind+Mind.lull)      ; cavalry that never charges is not to stop the army
        cp      SQUARE_PATIENCE
        ret     nc
.safe:  ld      hl,WORTH_OF_SQUARE
        call    score_credit
        djnz    .safe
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
        ld      de,(ai+Ai.nerve+Nerve.shaking_cost)
        assert  Nerve.shaking_loss == Nerve.shaking_cost + 1
        ld      a,c
        cp      d
        jr      c,.army
        ld      a,16
        call    sum_add_product
.army:  ld      a,(ai+Ai.army_loss)
        or      a
        ret     z
        ld      e,a
        ld      a,(ai+Ai.stance+Stance.army_risk)
        jp      sum_add_product
