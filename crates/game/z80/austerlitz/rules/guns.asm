; Artillery: counter-battery fire, cannonades, grand batteries, and what shot does to buildings.

CANISTER_RANGE  equ     2
MIDDLE_RANGE    equ     4
GRAND_BATTERY_GUNS equ     3
GRAND_BATTERY_PENALTY equ     6

; All the guns of Battle.side fire, those on other guns first. Then each unit that they hit tests.
; Changes: AF, BC, DE, HL, IX, IY
guns_phase:
        call    guns_lay
        ld      hl,.counter_battery
        call    attackers_each
        ld      hl,.cannonade
        call    attackers_each
        ld      hl,cannonade_test
        jp      units_each

.counter_battery:
        call    guns_target
        ret     c
        cp      KIND_GUNS
        ret     c
        jr      .fire
.cannonade:
        call    guns_target
        ret     c
        cp      KIND_GUNS
        ret     nc
.fire:  call    fire_check
        ret     c
        assert  $ == guns_fire

; In:      IX = battery, IY = its target; `fire_range`
; Changes: AF, BC, DE, HL
guns_fire:
        call    fire_note
        call    guns_need
        ld      b,RULE_GUNFIRE
        call    die_throw
        ret     nz
        ld      a,(iy+Unit.kind)
        cp      KIND_GUNS
        jp      nc,counter_battery
        set     MARK_SHELLED,(iy+Unit.marks)
        ld      a,(ix+Unit.marks)
        and     1 << MARK_MASSED
        or      (iy+Unit.marks)
        ld      (iy+Unit.marks),a
        call    guns_hits
        call    other_suffer

        call    other_cell
        ld      d,b
        ld      e,c
        call    cell_is_built
        ret     nc
        push    de
        call    guns_breach
        pop     de
        call    cell_is_burning
        ret     nz
        call    unit_calibre
        ld      b,RULE_BLAZE
        push    de
        call    die_throw
        pop     de
        ret     nz                      ; a need of 0 is 1
        call    other_is_gone
        jr      c,.burn
        push    de
        ld      a,5
        ld      b,RULE_QUENCH
        ld      hl,die_throw
        call    other_call
        pop     de
        ret     z
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        jr      nz,.scatter
        ld      (iy+Unit.kind),KIND_COLUMN
.scatter:
        ld      hl,unit_disorder
        call    other_call
.burn:  ld      c,1 << SCAR_BURNING
        jp      scar_add

; In:      IX = battery that has hit the buildings at DE, IY = who is in them
; Changes: AF, BC, DE, HL
guns_breach:
        call    unit_calibre
        cp      CALIBRE_TWELVE
        ret     nz
        call    cell_factor
        ret     z
        push    de
        ld      a,1
        ld      b,RULE_BREACH
        call    die_throw
        pop     de
        ret     nz
        ld      c,1
        jp      scar_add

; In:      IX = battery, IY = its target; `fire_range`
; Out:     A = the most that hits, on a d10
; Changes: F, C
guns_need:
        ld      a,(fire_range)
        ld      c,8
        cp      CANISTER_RANGE + 1
        jr      c,.ranged
        ld      c,6
        cp      MIDDLE_RANGE + 1
        jr      c,.ranged
        ld      c,4
.ranged:
        call    unit_calibre
        cp      CALIBRE_HOWITZER
        jr      z,.order                ; shells search out cover
        add     a,c
        dec     a
        ld      c,a
        call    other_cover
        jr      c,.order
        dec     c
        dec     c
.order: ld      a,c
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      z,.clamp
        sub     2
.clamp: ld      c,10
        jp      need_clamp

; A hit costs a figure, one more from canister, and one more in a column or a square.
; In:      IY = target; `fire_range`
; Out:     A = hits
; Changes: F, C
guns_hits:
        ld      c,1
        ld      a,(fire_range)
        cp      CANISTER_RANGE + 1
        jr      nc,.shot
        inc     c
.shot:  ld      a,(iy+Unit.kind)
        dec     a
        cp      KIND_SQUARE
        ld      a,c
        adc     a,0
        ret

; In:      IX = battery, IY = the battery that it has hit
; Changes: AF, BC, DE, HL
counter_battery:
        ld      hl,.provoke
        call    other_call
        ld      a,10
        ld      b,RULE_COUNTER_BATTERY
        call    die_throw
        ret     z
        dec     a
        ld      hl,unit_withdraw_back
        jr      z,.suffer
        ld      hl,unit_destroy
.suffer:
        jp      other_call

.provoke:
        xor     a
        ld      b,RULE_RETURN_FIRE
        call    morale_test
        ret     z
        call    fire_check
        ret     c                       ; it cannot answer what it cannot reach
        set     STATE_PROVOKED,(ix+Unit.state)
        jp      unit_aim_at

; In:      IX = unit
; Out:     IY = its aim, A = that one's kind; carry set = it is no battery with an aim
; Changes: F
guns_target:
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        scf
        ret     nz
        call    unit_aimed_at
        ld      a,(iy+Unit.kind)
        ret

; Give each battery of Battle.side its target, and mark those that make grand batteries.
; Changes: AF, BC, DE, HL, IX, IY
guns_lay:
        ld      hl,0
        ld      (aim_lead),hl
        ld      hl,.aim
        call    attackers_each
        ld      hl,guns_mass
        jp      attackers_each

.aim:   ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        ret     nz
        res     MARK_MASSED,(ix+Unit.marks)
        call    fire_choose
        ld      (ix+Unit.aim),0
        ret     c
        ld      (aim_lead),iy
        jp      unit_aim_at

; A battery with two more beside it, all firing on its target or a neighbour, is a grand battery.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
guns_mass:
        call    guns_may_mass
        ret     c
        ld      hl,0
        call    .each
        ld      a,h
        cp      GRAND_BATTERY_GUNS
        ret     c
        ld      l,1 << MARK_MASSED

; Count them in H, and give them the marks in L. BC = the target's cell.
.each:  push    ix
        call    unit_cell
        ld      a,(ix+Unit.flags)
        call    unit_first
.friend:
        push    bc
        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        call    map_distance
        pop     bc
        cp      2
        jr      nc,.next
        push    bc
        push    de
        ld      d,b
        ld      e,c
        call    guns_may_mass
        jr      c,.apart
        call    map_distance
        cp      2
        jr      nc,.apart
        inc     h
        ld      a,(ix+Unit.marks)
        or      l
        ld      (ix+Unit.marks),a
.apart: pop     de
        pop     bc
.next:  call    unit_next
        jr      nc,.friend
        pop     ix
        ret

; In:      IX = unit
; Out:     carry clear = it is a battery that may join a grand battery, and BC = its target's cell
; Changes: AF, IY
guns_may_mass:
        call    guns_target
        ret     c
        cp      KIND_GUNS
        ccf
        ret     c
        call    other_cell
        call    unit_nation
        ccf
        ret

; A unit that guns have hit tests once. Failing disorders it, or routs it if it is disordered
; already. A grand battery drives it back even if it is not.
; In:      IX = unit
; Changes: AF, BC, DE, HL
cannonade_test:
        call    cannonade_throw
        ret     z
.failed:
        bit     STATE_DISORDERED,(ix+Unit.state)
        jp      nz,unit_rout_back
        bit     MARK_MASSED,(ix+Unit.marks)
        jp      nz,unit_withdraw_back
        jp      unit_disorder

; The test alone.
; Out:     Z = it has passed, or need not test
cannonade_throw:
        bit     MARK_SHELLED,(ix+Unit.marks)
        ret     z
        res     MARK_SHELLED,(ix+Unit.marks)
        ld      a,(ix+Unit.state)
        cpl
        bit     STATE_ROUTED,a
        ret     z
        and     1 << STATE_DISORDERED
        ld      (throw_is_light),a
        xor     a
        ld      b,RULE_CANNONADE
        bit     MARK_MASSED,(ix+Unit.marks)
        jr      z,.test
        ld      a,-GRAND_BATTERY_PENALTY
        inc     b
        assert  RULE_GRAND_BATTERY == RULE_CANNONADE + 1
.test:  jp      morale_test
