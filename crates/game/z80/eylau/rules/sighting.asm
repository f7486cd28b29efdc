; Hidden movement. Each turn every unit throws for its exposure, and is reported
; while an enemy is no farther off than that.

IDENTIFY_RANGE  equ     3               ; the strength of a reported unit is known this near

; Work out what the enemy knows of a unit now.
; In:      IX = unit on the map
; Changes: AF, BC, DE, IY
unit_sight:
        res     UNIT_IDENTIFIED_BIT,(ix+Unit.flags)
        set     UNIT_LOCATED_BIT,(ix+Unit.flags)
        call    unit_enemy_distance
        ld      b,a
        ld      a,(battle+Battle.flags)
        bit     BATTLE_BEGUN_BIT,a
        jr      z,.located
        ld      a,(ix+Unit.exposure)
        cp      b
        jr      nc,.located
        res     UNIT_LOCATED_BIT,(ix+Unit.flags)
        ret
.located:
        ld      a,IDENTIFY_RANGE
        cp      b
        ret     c
        set     UNIT_IDENTIFIED_BIT,(ix+Unit.flags)
        ret

; In:      IX = unit on the map
; Out:     A = how far off the nearest enemy is; 255 if there is none
; Changes: F, BC, DE, IY
unit_enemy_distance:
        push    hl
        call    unit_cell
        ld      l,255
        call    other_first_enemy
.enemy: jr      c,.done
        ld      a,(iy+Unit.x)           ; most are ruled out by their column alone
        ld      c,a
        sub     e
        jr      nc,.across
        neg
.across:
        cp      l
        jr      nc,.next
        ld      b,(iy+Unit.y)
        call    map_distance
        cp      l
        jr      nc,.next
        ld      l,a
.next:  call    other_next
        jr      .enemy
.done:  ld      a,l
        pop     hl
        ret

; A battery that fired in the last turn stays in view of all that it could hit.
; In:      IX = unit
; Changes: AF, HL
exposure_throw:
        ld      hl,exposure_die
        call    die_throw
        ld      (ix+Unit.exposure),a
        bit     TRAIT_FIRED_BIT,(ix+Unit.traits)
        res     TRAIT_FIRED_BIT,(ix+Unit.traits)
        ret     z
        cp      GUN_RANGE
        ret     nc
        ld      (ix+Unit.exposure),GUN_RANGE
        ret

; A unit that fires, is hit, or is named by a commander cannot hide for the rest of the turn.
; In:      IY = unit on the map, within GUN_RANGE of an enemy
; Changes: AF
other_expose:
        set     UNIT_LOCATED_BIT,(iy+Unit.flags)
        ld      a,GUN_RANGE
        ld      (battle_stale),a
        cp      (iy+Unit.exposure)
        ret     c
        ld      (iy+Unit.exposure),a
        ret
