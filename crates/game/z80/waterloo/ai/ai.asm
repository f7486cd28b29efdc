; The computer opponent, for either side of any scenario.

        buffer  ai_goal, 2
        buffer  ai_range, 1

; Give the orders of Battle.side: each unit makes for the nearest enemy that
; its side can see, or the nearest corps flag, and stops where it can fire.
; Changes: everything
ai_give_orders:
        ld      a,(battle+Battle.side)
        call    unit_first
.unit:  ret     c
        call    view_nearest
        call    orders_close_in
        call    unit_next
        jr      .unit

; Find the nearest thing that is known of the enemy.
; In:      IX = unit
; Out:     (ai_goal) = its cell, (ai_range) = its distance; DE = the unit's cell
; Changes: AF, BC, HL, IY
view_nearest:
        call    unit_cell
        ld      (ai_goal),de
        ld      a,255
        ld      (ai_range),a
        call    unit_enemy
        call    other_first
.other: jr      c,.flags
        call    other_cell
        bit     UNIT_LOCATED_BIT,(iy+Unit.flags)
        call    nz,.consider
        call    other_next
        jr      .other
.flags: ld      a,(ai_range)
        cp      GUN_RANGE + 2
        ret     c
        ld      a,(ix+Unit.corps)
        cpl
        and     CORPS_FRENCH
.corps: push    af
        call    corps_hq
        call    nc,.consider
        pop     af
        inc     a
        ld      b,a
        cpl
        and     CORPS_FRENCH - 1
        ld      a,b
        jr      nz,.corps
        ret
.consider:
        call    map_distance
        ld      hl,ai_range
        cp      (hl)
        ret     nc
        ld      (hl),a
        ld      (ai_goal),bc
        ret

; March on (ai_goal): in column from afar, in line for the last stretch.
; In:      IX = unit
; Changes: AF, BC, DE, HL
orders_close_in:
        ld      a,(ai_range)
        cp      LINE_RANGE + 3
        ld      a,KIND_LINE
        jr      c,.form
        ld      a,KIND_COLUMN
.form:  call    order_formation
        ld      a,(ix+Unit.kind)
        ld      b,LINE_RANGE + 1
        cp      KIND_LINE
        jr      z,.halt
        ld      b,GUN_RANGE
        cp      KIND_ARTILLERY
        jr      z,.halt
        ld      b,0
.halt:  call    unit_cell
        ld      a,(ai_range)
        cp      b
        jp      c,order_target
        ld      de,(ai_goal)
        jp      order_target
