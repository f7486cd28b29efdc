; The checks that orders pass in every game.

; Is this a unit to which the side giving orders can give one?
; In:      IX = unit
; Out:     carry set = refused, A = reason
; Changes: AF
order_check_unit:
        ld      a,(ix+Unit.corps)
        call    order_check_side
        ret     c
        ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        ret     nc
        assert  $ == order_refuse_absent

; In:      A = the flags of a unit that is not on the map
; Out:     carry set, A = reason
order_refuse_absent:
        cp      UNIT_WAITING
        scf
        ld      a,REFUSED_NOT_ARRIVED
        ret     z
        ld      a,REFUSED_GONE
        ret

; In:      A = corps
; Out:     carry set = it is not of the side giving orders, A = reason
; Changes: AF
order_check_side:
        push    hl
        call    corps_side
        ld      hl,battle+Battle.side
        cp      (hl)
        pop     hl
        ret     z
        ld      a,REFUSED_NOT_YOURS
        scf
        ret

; In:      DE = cell
; Out:     carry set = it is not on the battlefield, A = reason
; Changes: AF
order_check_cell:
        push    hl
        call    map_terrain
        pop     hl
        add     a,256 - TERRAIN_EDGE
        ld      a,REFUSED_OFF_MAP
        ret
