; A charge, from its order to the moment of contact. IX charges IY throughout, and odds.asm
; follows the same course without the dice.

HALTING_LOSS    equ     3

        buffer  charge_from, 2          ; the cell from which it strikes
        buffer  charge_way, 1           ; the direction from there to the enemy
        buffer  charge_marches, 1       ; not 0: it was not in contact as the turn began

; Plan the march to contact.
; Out:     carry set = it cannot charge him, A = reason; `charge_from`
; Changes: AF, BC, DE, HL
charge_plan:
        bit     STATE_DISORDERED,(ix+Unit.state)
        ld      a,REFUSED_DISORDERED
        scf
        ret     nz
        call    unit_arm
        jr      z,.able
        cp      KIND_SQUARE
        jr      nc,.unable
        call    other_arm
        jr      nz,.able
.unable:
        ld      a,REFUSED_CANNOT_CHARGE
        scf
        ret

.able:  ld      a,(ix+Unit.moves)
        cp      1
        ld      a,REFUSED_SPENT
        ret     c
        call    unit_distance
        cp      60 / HORSE_STEP + 2
        jr      nc,.far
        call    other_cell
        ld      a,1
        call    walk_plan
        ld      a,1
        ld      (charge_from),de
        ld      (charge_marches),a
        jr      nc,.reach
        ld      a,(ix+Unit.marks)
        and     1 << MARK_MOVED
        ld      (charge_marches),a
        call    unit_faces
        ld      a,REFUSED_NOT_AHEAD
        ret     c
        call    unit_cell
.reach: call    map_distance
        cp      2
.far:   ccf
        ld      a,REFUSED_TOO_FAR
        ret

; Carry out a unit's order to charge, if it has one and still can.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
charge_phase:
        bit     STATE_CHARGING,(ix+Unit.state)
        ret     z
        call    battle_keep_marked
        call    unit_aimed_at
        ret     c
        assert  $ == charge_make

; Out:     carry set = it did not come to blows
; Changes: AF, BC, DE, HL
charge_make:
        call    charge_plan
        ret     c
        call    unit_stir
        call    unit_arm
        jr      nz,.go
        xor     a
        ld      b,RULE_CHARGE
        call    morale_test
        scf
        ret     nz
.go:    call    walk_last
        jr      c,.there
        call    walk_take
.there: call    unit_cell
        call    other_cell
        call    unit_faces
        jr      nc,.faced
        call    unit_cell
        call    facing_towards
        ld      (ix+Unit.facing),a      ; the last few yards swing on to him
.faced: ld      a,(charge_marches)
        push    af
        push    iy
        set     STATE_CHARGING,(ix+Unit.state)
        call    react_offer
        res     STATE_CHARGING,(ix+Unit.state)
        pop     iy
        pop     bc
        jr      nc,.unmet
        call    unit_arm
        scf
        ret     nz
        set     STATE_BLOWN,(ix+Unit.state) ; it has made its charge, though he has met it
        ret
.unmet: ld      a,b
        ld      (charge_marches),a

        ld      hl,generals_react
        call    other_call
        call    unit_cell
        ld      (charge_from),de
        call    other_cell
        call    path_direction
        ld      (charge_way),a
        call    unit_arm
        jr      z,.horse
        call    charge_foot
        jr      .over
.horse: call    general_attached
        jr      c,.strike
        ld      a,General.traits
        call    table_byte
        set     GENERAL_LED,(hl)
.strike:
        set     MARK_FOUGHT,(ix+Unit.marks)
        set     MARK_FOUGHT,(iy+Unit.marks)
        call    charge_horse
        set     STATE_BLOWN,(ix+Unit.state)
.over:  call    battle_keep_marked
        and     a
        ret

; `battle_update`, keeping IX and IY.
battle_keep_marked:
        push    ix
        push    iy
        call    battle_update
        pop     iy
        pop     ix
        ret

; Out:     carry set = the charge falls on his flank or rear
; Changes: AF, BC, DE, HL
charge_is_on_flank:
        ld      bc,(charge_from)
        ld      hl,unit_faces
        jp      other_call

; Out:     A = what he needs to stand on his flank
; Changes: F, C, DE, HL
flank_need:
        ld      a,VERY_HARD_TEST
        assert  $ == defender_need

; The same for any test whose modifier is A.
defender_need:
        ld      hl,morale_need_attacked
        jp      other_call

; `die_throw` for the defender.
defender_throw:
        ld      hl,die_throw
        jp      other_call

; Out:     carry set = he has routed, or had already
; Changes: AF, BC, DE, HL
charge_flank_test:
        bit     STATE_ROUTED,(iy+Unit.state)
        scf
        ret     nz
        call    charge_is_on_flank
        ret     nc
        call    flank_need
        ld      b,RULE_FLANK
        call    defender_throw
        ret     z
        scf
        ret

; Out:     Z = the charge is no column's, or he is British, and so he need not test; else A = his need
; Changes: AF, C, DE, HL
column_need:
        call    unit_is_column
        jr      z,.column
        xor     a
        ret
.column:
        ld      hl,unit_nation
        call    other_call
        ret     z
        ld      a,HARD_TEST
        call    defender_need
        and     a
        ret

; Out:     carry set = he cannot fire on the charge
; Changes: AF, BC, DE, HL
defender_can_fire:
        call    charge_is_on_flank
        ret     c
        ld      hl,fire_reach
        jp      other_call

; Out:     A = the range of his first fire: a naked column that has marched is met at 2, and again at 1
; Changes: F, DE, HL
defender_range:
        ld      a,(ix+Unit.kind)
        cp      KIND_COLUMN
        ld      a,1
        ret     nz
        call    other_arm
        ld      a,1
        ret     nc
        assert  MARK_MOVED == 0
        ld      a,(charge_marches)
        inc     a
        ret

; In:      A = range
; Out:     carry set = the charger is destroyed, or guns have hit it and it has failed its test
; Changes: AF, BC, DE, HL
defender_fire:
        ld      (fire_range),a
        call    other_arm
        ld      hl,volley_fire
        jr      c,.fire
        ld      hl,guns_fire
.fire:  call    other_call
        res     MARK_MASSED,(ix+Unit.marks)
        ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        ret     c
        call    cannonade_throw
        ret     z
        call    cannonade_test.failed
        scf
        ret

; Infantry goes in.
; Changes: AF, BC, DE, HL
charge_foot:
        call    charge_flank_test
        jr      c,charge_routs
        call    charge_is_on_flank
        jp      c,combat_fight
        call    column_need
        jr      z,.held
        ld      b,RULE_COLUMN_ATTACK
        call    defender_throw
        jr      z,.held
        dec     a
        jr      nz,charge_routs
        ld      hl,unit_withdraw
        jr      charge_drives

.held:  call    defender_can_fire
        jp      c,combat_fight
        call    defender_range
        dec     a
        jr      z,.short
        ld      a,2
        call    defender_fire
        ret     c
        ld      a,(ix+Unit.hits)
        cp      HALTING_LOSS
        jr      nc,.halted
.short: ld      a,1
        call    defender_fire
        ret     c
        ld      a,(ix+Unit.kind)
        cp      KIND_COLUMN
        jr      z,.naked
        xor     a
        ld      b,RULE_CLOSING
        call    morale_test
        jp      z,combat_fight
        jp      unit_disorder
.naked: ld      a,(ix+Unit.hits)
        cp      HALTING_LOSS
        jp      c,combat_fight
.halted:
        call    unit_disorder.set
        ld      a,RULE_HALTED
        jp      rule_tell

; He routs before the charge, which takes his ground.
; Changes: AF, BC, DE, HL
charge_routs:
        ld      hl,unit_rout
        assert  $ == charge_drives

; The same, with HL = how he leaves. Guns that are driven off are lost.
charge_drives:
        ld      a,(iy+Unit.kind)
        push    af
        cp      KIND_GUNS
        jr      c,.leave
        ld      hl,unit_destroy
.leave: call    other_is_gone
        jr      c,.left
        ld      a,(charge_way)
        ld      c,a
        call    other_call
.left:  ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        pop     bc
        ret     c
        ld      a,(charge_way)
        ld      c,a
        ld      a,b
        call    unit_advance
        call    unit_arm
        ret     nz
        jp      cavalry_victorious
