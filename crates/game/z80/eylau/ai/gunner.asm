; The general's orders to his batteries.

GUN_STAND_OFF   equ     3               ; a battery comes no nearer than this to the enemy

; Fire at troops if any are in view, or else at guns. With nothing to fire at, follow the attack.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
gunner_direct:
        call    unit_is_battery
        ret     nz
        call    best_begin
        call    known_first
.enemy: jr      c,.looked
        ld      a,(battle+Battle.side)
        call    fire_sees
        ld      a,(iy+Unit.kind)
        call    nc,best_offer
        call    known_next
        jr      .enemy
.looked:
        call    best_take
        ld      a,(best_score)
        jp      nc,order_fire

        ld      a,1                     ; the infantry goes first
        call    ai_is_before
        jr      c,.stay
        call    unit_cell
        ld      bc,(mind+Mind.goal)
        call    path_step
        call    map_distance
        cp      GUN_STAND_OFF
        jr      c,.stay
        call    known_nearest
        cp      GUN_STAND_OFF
        jp      nc,order_target
.stay:  ld      a,KIND_INFANTRY
        jp      order_fire
