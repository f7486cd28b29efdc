; What a unit is worth in a fight, and who stands next to it.

OUTFLANKED_POINTS equ   3               ; off a defender, for each enemy too many

; In:      IX = unit
; Out:     A = a point for each whole 500 men, and its morale
; Changes: F
unit_points:
        push    bc
        ld      a,(ix+Unit.strength)
        ld      b,(ix+Unit.morale)
.count: inc     b
        sub     POINT_MEN
        jr      nc,.count
        ld      a,b
        dec     a
        pop     bc
        ret

; The same for the unit in IY.
other_points:
        call    units_swap
        call    unit_points
        jp      units_swap

; In:      IY = unit on the map
; Out:     A = its points, with the shelter of its ground
; Changes: F
other_sheltered_points:
        push    hl
        call    units_swap
        call    unit_terrain
        ld      hl,defence_bonus
        call    table_byte
        call    unit_points
        add     a,(hl)
        pop     hl
        jp      units_swap

; An attacker suffers for its ground, and is halved if it faces two enemies alone.
; In:      IX = unit on the map
; Out:     A = its points, at least 1
; Changes: F, BC, DE, HL
attack_points:
        call    unit_neighbours
        call    unit_terrain
        ld      hl,attack_penalty
        call    table_byte
        call    unit_points
        sub     (hl)
        jr      c,points_at_least_one
        dec     c
        jr      z,points_at_least_one
        inc     b
        djnz    points_at_least_one
        srl     a
        assert  $ == points_at_least_one

; In:      A = points, signed
; Out:     A = the same, but at least 1
; Changes: F
points_at_least_one:
        dec     a
        jp      p,.some
        xor     a
.some:  inc     a
        ret

; A defender is outflanked by each enemy, after the first, that no friend beside it offsets.
; In:      IY = unit on the map
; Out:     A = its points, at least 1
; Changes: F, BC, DE, HL
defence_points:
        call    units_swap
        call    unit_neighbours
        call    units_swap
        ld      a,c
        scf
        sbc     a,b
        ld      b,0
        jr      c,.count
        ld      b,a
        add     a,a
        add     a,b
        assert  OUTFLANKED_POINTS == 3
        ld      b,a
.count: call    other_sheltered_points
        sub     b
        jr      points_at_least_one

; In:      IX = unit on the map
; Out:     B = the friends next to it, C = the enemies
; Changes: AF, DE, HL
unit_neighbours:
        call    unit_cell
        assert  $ == cell_neighbours

; The same for the cells round DE. It counts itself if it is in one.
cell_neighbours:
        ld      bc,0
        ld      a,DIRECTION_COUNT
.cell:  push    af
        push    de
        call    map_step
        call    map_cell
        and     CELL_OCCUPIED
        jr      z,.counted
        inc     b
        and     (ix+Unit.flags)
        jr      nz,.counted
        dec     b
        inc     c
.counted:
        pop     de
        pop     af
        dec     a
        jr      nz,.cell
        ret

; Step through the enemies next to a unit.
; In:      IX = unit on the map; for `foe_next`, IY = the last one
; Out:     IY = the first, or next; carry set = there is none
; Changes: AF
foe_first:
        call    other_first_enemy
        jr      foe_next.test
foe_next:
        call    other_next
.test:  ret     c
        ld      a,(iy+Unit.x)
        sub     (ix+Unit.x)
        inc     a
        cp      3
        jr      nc,foe_next
        ld      a,(iy+Unit.y)
        sub     (ix+Unit.y)
        inc     a
        cp      3
        jr      nc,foe_next
        or      a
        ret

; In:      IX = unit
; Out:     Z = it is a battery; carry set = it is a division
; Changes: AF
unit_is_battery:
        ld      a,(ix+Unit.kind)
        cp      KIND_ARTILLERY
        ret

; The same for the unit in IY.
other_is_battery:
        ld      a,(iy+Unit.kind)
        cp      KIND_ARTILLERY
        ret

; In:      A = points
; Out:     HL = their score: the points times a throw of the combat die
; Changes: AF, B, DE
points_throw:
        ld      e,a
        ld      d,0
        ld      hl,combat_die
        call    die_throw
        assert  $ == points_times

; In:      DE = number, A = factor, from 1
; Out:     HL = product
; Changes: F, B
points_times:
        ld      b,a
        ld      hl,0
.add:   add     hl,de
        djnz    .add
        ret

; In:      HL = men
; Out:     A = whole fifties
; Changes: F, DE, HL
men_to_fifties:
        ld      de,-MEN
        ld      a,d
.count: inc     a
        add     hl,de
        jr      c,.count
        ret
