; Close combat: one d10, thrown by IX, who attacks IY from `charge_from`.

EVEN_COMBAT     equ     5
NUMBERS_LIMIT   equ     4
LEAST_LOSS      equ     2
GUNS_STRENGTH   equ     12              ; figures that an unlimbered battery counts as

; What makes the number needed. The screens list them, in the order of `text_factors`.
FACTOR_NUMBERS  equ     0
FACTOR_FRESH    equ     1               ; the same, with the charger's doubled
FACTOR_MORALE   equ     2
FACTOR_GENERALS equ     3
FACTOR_FLANK    equ     4
FACTOR_DISORDER equ     5
FACTOR_BLOWN    equ     6
FACTOR_BUILDINGS equ     7
FACTOR_GROUND   equ     8
FACTOR_COUNT    equ     9

        buffer  factors, FACTOR_COUNT

; Out:     A = the most that wins; `factors`
; Changes: F, BC, DE, HL
combat_need:
        ld      hl,factors
        ld      bc,FACTOR_COUNT
        xor     a
        call    memory_fill
        call    combat_numbers

        ld      a,(ix+Unit.morale)
        sub     (iy+Unit.morale)
        adc     a,0
        sra     a
        ld      (factors+FACTOR_MORALE),a

        ld      b,General.defence
        ld      hl,.general
        call    other_call
        ld      c,a
        ld      b,General.attack
        call    .general
        sub     c
        ld      (factors+FACTOR_GENERALS),a

        call    charge_is_on_flank
        sbc     a,a
        and     2
        ld      (factors+FACTOR_FLANK),a

        assert  STATE_DISORDERED == 0
        ld      a,(ix+Unit.state)
        and     1
        ld      c,a
        ld      a,(iy+Unit.state)
        and     1
        sub     c
        add     a,a
        ld      (factors+FACTOR_DISORDER),a

        assert  STATE_BLOWN == 2
        ld      a,(ix+Unit.state)
        and     1 << STATE_BLOWN
        rra
        ld      c,a
        ld      a,(iy+Unit.state)
        and     1 << STATE_BLOWN
        rra
        sub     c
        ld      (factors+FACTOR_BLOWN),a

        call    combat_ground
        ld      (factors+FACTOR_GROUND),a
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        jr      nz,.add
        call    other_cell
        ld      d,b
        ld      e,c
        call    cell_factor
        neg
        ld      (factors+FACTOR_BUILDINGS),a

.add:   ld      hl,factors
        ld      bc,FACTOR_COUNT * 256 + 10
        ld      a,EVEN_COMBAT
.factor:
        add     a,(hl)
        inc     hl
        djnz    .factor
        jp      need_clamp

.general:
        call    general_attached
        ld      a,0
        ret     c
        ld      a,b
        jp      general_field

; In:      IX = unit
; Out:     Z = it is cavalry that has not yet charged
; Changes: AF
charger_is_fresh:
        call    unit_arm
        ret     nz
        bit     STATE_BLOWN,(ix+Unit.state)
        ret

; The same for IY.
other_is_fresh:
        call    other_arm
        ret     nz
        bit     STATE_BLOWN,(iy+Unit.state)
        ret

; Numbers give 8 x (ours - his) / (ours + his). They are no help against a garrison. Fresh cavalry
; counts double if it is charging, even when it is met and so defends.
; Changes: AF, BC, DE, HL
combat_numbers:
        ld      bc,factors+FACTOR_NUMBERS
        ld      l,(ix+Unit.strength)
        ld      h,0
        ld      d,h
        ld      e,(iy+Unit.strength)
        ld      a,(iy+Unit.kind)
        cp      KIND_GUNS
        jr      nz,.met
        ld      e,GUNS_STRENGTH
.met:   bit     STATE_CHARGING,(iy+Unit.state)
        jr      z,.ours
        call    other_is_fresh
        jr      nz,.ours
        sla     e
        rl      d
.ours:  call    charger_is_fresh
        jr      nz,.share
        add     hl,hl
        inc     bc
.share: ex      de,hl
        add     hl,de
        ex      de,hl
        ld      a,32
        push    de
        ex      de,hl
        call    multiply
        pop     de
        add     hl,de
        sla     e
        rl      d
        ld      a,-9
.count: inc     a
        sbc     hl,de
        jr      nc,.count
        and     a
        jp      m,.fewer
        ld      e,a
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        ret     z
        ld      a,e
        cp      NUMBERS_LIMIT
        jr      c,.keep
        ld      a,NUMBERS_LIMIT
        jr      .keep
.fewer: cp      -NUMBERS_LIMIT
        jr      nc,.keep
        ld      a,-NUMBERS_LIMIT
.keep:  ld      (bc),a
        ret

; Out:     A = what the ground takes off: 1 for cover, 2 for a garrison's, or 4 from cavalry;
;          or 1 for a ridge above
; Changes: F, DE, HL
combat_ground:
        call    other_cover
        jr      nc,.cover
        sub     TERRAIN_RIDGE
        ld      a,0
        ret     nz
        ld      de,(charge_from)
        call    map_terrain
        sub     TERRAIN_RIDGE
        ret     z
        ld      a,-1
        ret
.cover: call    unit_arm
        ld      a,-4
        ret     z
        ld      a,(iy+Unit.kind)
        cp      KIND_GARRISON
        ld      a,-1
        ret     nz
        dec     a
        ret

; Fight it out. The loser withdraws or routs, and only here does a winner lose a figure.
; Changes: AF, BC, DE, HL
combat_fight:
        call    combat_need
        ld      b,RULE_COMBAT
        call    die_throw
        push    af
        call    general_risk
        ld      hl,general_risk
        call    other_call
        pop     af
        cp      2
        jr      nc,.lost
        push    af
        call    charger_is_fresh
        call    combat_losses
        pop     af
        and     a
        jp      z,charge_routs
        ld      hl,unit_withdraw
        jp      charge_drives

.lost:  push    af
        or      1
        ld      hl,combat_losses
        call    other_call
        jr      c,.beaten
        call    other_arm
        ld      hl,unit_disorder
        call    z,other_call
.beaten:
        pop     af
        sub     2
        assert  $ == charge_fails

; The charger falls back, if it is still there.
; In:      A = 0 to withdraw, or 1 to rout
; Changes: AF, BC, DE, HL
charge_fails:
        ld      b,a
        ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        ret     c
        ld      a,(charge_way)
        xor     4
        ld      c,a
        dec     b
        jp      z,unit_rout
        jp      unit_withdraw

; In:      IX = the winner, IY = the loser, who loses two figures, and one for each eight of the
;          winner's; Z = those count double
; Out:     carry set = the winner is destroyed too
; Changes: AF, BC, DE, HL
combat_losses:
        set     STATE_DISORDERED,(iy+Unit.state)
        ld      a,(ix+Unit.strength)
        jr      z,.quarter
        srl     a
.quarter:
        srl     a
        srl     a
        add     a,LEAST_LOSS
        call    other_suffer
        ld      a,RULE_WINNERS_LOSS
        call    rule_tell
        ld      a,1
        jp      unit_suffer
