; Limited intelligence: what each side knows of the other's units.

IDENTIFY_RANGE  equ     3               ; whatever lies between
SIGHT_RANGE     equ     5               ; identified, if in line of sight
LOCATE_RANGE    equ     6               ; its cell alone

; Work out what the enemy knows of a unit now. Nothing is remembered.
; In:      IX = unit on the map
; Changes: AF, BC, DE, IY
unit_sight:
        ld      a,(battle+Battle.flags)
        bit     BATTLE_BEGUN_BIT,a
        jr      z,.identified
        res     UNIT_IDENTIFIED_BIT,(ix+Unit.flags)
        res     UNIT_LOCATED_BIT,(ix+Unit.flags)
        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        call    other_first_enemy
.observer:
        ret     c
        ld      a,(iy+Unit.y)           ; most are ruled out by their row alone
        ld      d,a
        sub     b
        add     a,LOCATE_RANGE
        cp      2 * LOCATE_RANGE + 1
        jr      nc,.next
        ld      e,(iy+Unit.x)
        call    map_distance
        cp      LOCATE_RANGE + 1
        jr      nc,.next
        set     UNIT_LOCATED_BIT,(ix+Unit.flags)
        cp      IDENTIFY_RANGE + 1
        jr      c,.identified
        cp      SIGHT_RANGE + 1
        jr      nc,.next
        call    unit_enemy
        call    sight_line
        jr      nc,.identified
.next:  call    other_next
        jr      .observer
.identified:
        set     UNIT_IDENTIFIED_BIT,(ix+Unit.flags)
        set     UNIT_LOCATED_BIT,(ix+Unit.flags)
        ret
