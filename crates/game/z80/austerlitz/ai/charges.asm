; The charges that the opponent might order. It starts from the chance that a player is shown, and
; adds what the charge would win and what might follow it.

MOST_CHARGES    equ     6               ; that it weighs for one regiment of cavalry
FEW_CHARGES     equ     2               ; for infantry, or in a vast army
RESERVE_REGIMENTS equ     2
MARK_CHOSEN     equ     7               ; of Unit.marks: the opponent has ordered a charge on it

; Weigh each charge that a unit could make, and keep any that beats `best_plan`.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
charges_weigh:
        call    army_is_vast
        ld      b,FEW_CHARGES
        jr      c,.limited
        ld      b,MOST_CHARGES
.limited:
        call    unit_arm
        ld      c,CHARGE_REACH
        jr      z,.able
        ret     nc
        ld      bc,FEW_CHARGES * 256 + FOOT_REACH
.able:  call    other_first_enemy
.enemy: ret     c
        call    unit_distance
        dec     a
        cp      c
        jr      nc,.next
        push    bc
        call    charge_odds
        push    af
        call    nc,charge_weigh
        pop     af
        pop     bc
        jr      c,.next
        dec     b
        ret     z
.next:  call    other_next
        jr      .enemy

; In:      IX = unit, IY = enemy; `charge_odds`
; Changes: AF, BC, DE, HL
charge_weigh:
        call    ai_is_rash
        jr      nz,.judge
        call    unit_distance
        cpl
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
        call    reserve_is_early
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
        call    ai_is_desperate
        ret     z
        ld      a,(iy+Unit.flags)
        call    fresh_count
        ld      l,Taste.his_fresh
        call    score_add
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
; Out:     A = 4 if it is of the reserve, and he is fresh or has a fresh friend near; else 0
; Changes: F, BC, HL
reserve_is_early:
        call    unit_is_reserve
        sbc     a,a
        ret     z
        call    other_is_fresh
        jr      z,.early
        ld      a,(iy+Unit.flags)
        call    fresh_count
        ret     z
.early: ld      a,4
        ret

; The reserve is the last of the army's fresh regiments, in the order of its roster.
; In:      IX = unit
; Out:     carry set = it is one of them
; Changes: AF, B
unit_is_reserve:
        call    charger_is_fresh
        scf
        ccf
        ret     nz
        push    ix
        ld      b,RESERVE_REGIMENTS
.later: call    unit_next
        jr      c,.done
        call    charger_is_fresh
        jr      nz,.later
        djnz    .later
        and     a
.done:  pop     ix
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
