; The charges that the opponent might order. It starts from the chance that a player is shown, and
; adds what the charge would win and what might follow it.

MARK_CHOSEN     equ     7               ; of Unit.marks: the opponent has ordered a charge on it

; Weigh each charge that a unit could make, and keep any that beats `best_plan`.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
charges_weigh:
        call    unit_arm
        ld      c,CHARGE_REACH
        jr      z,.able
        ld      c,FOOT_REACH
.able:  call    other_first_enemy
.enemy: ret     c
        call    unit_distance
        dec     a
        cp      c
        push    bc
        call    c,charge_weigh
        pop     bc
        call    other_next
        jr      .enemy

; In:      IX = unit, IY = enemy
; Changes: AF, BC, DE, HL
charge_weigh:
        call    charge_odds
        ret     c
        call    ai_is_rash
        jr      nz,.judge
        bit     MARK_CHOSEN,(iy+Unit.marks)
        ret     nz
        ld      a,(odds)
        ld      l,a
        ld      h,high PLAIN_SCORE
        jr      .scored
.judge: call    score_clear
        call    charge_weigh_gain
        call    charge_weigh_cost
        ld      hl,(score)
.scored:
        ld      (plan+Plan.score),hl
        ld      (plan+Plan.target),iy
        ld      hl,(charge_from)
        ld      (plan+Plan.cell),hl
        ld      a,PLAN_CHARGE
        ld      (plan+Plan.kind),a
        call    plan_is_better
        jp      c,plan_keep
        ret

; Changes: AF, BC, DE, HL
charge_weigh_gain:
        ld      a,(ai_haste)
        ld      l,Taste.boldness
        call    score_add
        bit     MARK_FIRED_ON,(iy+Unit.marks)
        ld      l,Taste.softened
        call    nz,score_note
        ld      a,(odds)
        rrca
        rrca
        rrca
        and     %00011111
        ld      b,a
        bit     STATE_ROUTED,(iy+Unit.state)
        ld      l,Taste.victory
        jr      z,.chance
        ld      l,Taste.rout_victory
.chance:
        call    score_add
        bit     STATE_DISORDERED,(iy+Unit.state)
        ld      a,b
        ld      l,Taste.formed_victory
        call    z,score_add
        call    other_arm
        jr      c,.foot
        ld      a,b
        ld      l,Taste.guns_victory
        jr      nz,.add
        push    bc
        call    panic_count
        ld      l,Taste.panic
        call    score_add
        pop     bc
        ld      a,b
        ld      l,Taste.horse_victory
.add:   call    score_add
.objective:
        push    bc
        ld      e,(iy+Unit.x)
        ld      d,(iy+Unit.y)
        call    cell_objective
        pop     bc
        ret     z
        ld      a,b
        ld      l,Taste.objective_victory
        jp      score_add

; Cavalry that beats infantry in the open from its front destroys it. From a flank it may only rout it.
.foot:  call    unit_arm
        jr      nz,.objective
        call    other_cover
        jr      nc,.objective
        push    bc
        call    units_swap
        call    unit_stake
        call    units_swap
        ld      e,b
        ld      d,0
        call    multiply
        ld      a,(stages+STAGE_FLANK)
        and     a
        ld      a,l
        jr      z,.slaughter
        srl     a
.slaughter:
        srl     a
        ld      l,Taste.slaughter
        call    score_add
        pop     bc
        jr      .objective

; Changes: AF, BC, DE, HL
charge_weigh_cost:
        ld      l,Taste.charge
        ld      a,8
        call    score_add
        bit     MARK_CHOSEN,(iy+Unit.marks)
        ld      l,Taste.second_charge
        ld      a,4
        call    nz,score_add
        bit     STATE_BLOWN,(ix+Unit.state)
        ld      l,Taste.freshness
        call    z,score_note
        call    is_last_reserve
        ld      l,Taste.last_reserve
        call    score_add

        ld      e,(iy+Unit.x)
        ld      d,(iy+Unit.y)
        call    chart_cell
        ld      c,a
        and     CHART_MUSKETS
        ld      l,Taste.muskets_after
        call    score_add
        call    chart_guns
        ld      l,Taste.guns_after
        call    score_add

        ; Whoever has the last reserve will fall on the winner.
        ld      a,(iy+Unit.flags)
        call    horse_count_near
        ld      l,Taste.his_reserve
        call    score_add
        ld      a,(ix+Unit.flags)
        call    horse_count_near
        ld      l,Taste.our_reserve
        call    score_add

        call    reactions_count
        ld      e,a
        ld      d,0
        call    unit_stake
        call    multiply
        ld      a,l
        ld      l,Taste.countercharge
        jp      score_add

; In:      IX = unit, IY = its enemy
; Out:     A = 2 if it is its side's last fresh cavalry near him, and he has more to come; else 0
; Changes: F, BC, HL
is_last_reserve:
        call    charger_is_fresh
        jr      nz,.not
        ld      a,(iy+Unit.flags)
        call    fresh_count
        ret     z
        ld      a,(ix+Unit.flags)
        ld      b,1 << STATE_DISORDERED | 1 << STATE_BLOWN | 1 << STATE_CHARGING
        call    cavalry_count
        dec     a
        ld      a,2
        ret     z
.not:   xor     a
        ret

; In:      IX = cavalry, IY = its enemy; `charge_from`
; Out:     A = the regiments that might panic if it won
; Changes: F, BC, DE, HL
panic_count:
        xor     a
        ld      (counted),a
        call    unit_cell
        push    de
        ld      de,(charge_from)
        call    .put
        ld      hl,count_one
        call    panic_each
        pop     de
        ld      a,(counted)
.put:   ld      (ix+Unit.x),e
        ld      (ix+Unit.y),d
        ret

; Count the regiments on react that could meet a charge. None can wheel beside its enemy, nor get
; far after wheeling.
; In:      IY = the enemy who is charged; `charge_from`
; Out:     A = how many
; Changes: F, BC, DE, HL
reactions_count:
        push    ix
        ld      hl,counted
        ld      (hl),0
        ld      hl,.count
        ld      bc,(charge_from)
        ld      a,(iy+Unit.flags)
        call    side_each
        pop     ix
        ld      a,(counted)
        ret

.count: bit     STATE_REACT,(ix+Unit.state)
        ret     z
        call    unit_faces
        call    unit_cell
        jr      c,.wheels
        call    map_distance
        cp      REACT_REACH + 1
        ret     nc
        jr      count_one
.wheels:
        call    map_distance
        cp      REACT_REACH - WHEEL_CELLS
        ret     nz
        assert  $ == count_one

count_one:
        ld      hl,counted
        inc     (hl)
        ret

        buffer  counted, 1
