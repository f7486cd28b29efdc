; Orders to one unit. The player, the opponent and outside programs all come here.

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

; Send a unit to a cell. The order stands until it is changed, or the unit retreats.
; In:      IX = unit, DE = cell
; Out:     carry set = refused, A = reason
; Changes: AF
order_target:
        call    order_check_unit
        ret     c
        push    hl
        call    map_terrain
        pop     hl
        add     a,256 - TERRAIN_EDGE
        ld      a,REFUSED_OFF_MAP
        ret     c
        jp      unit_order

; Change an infantry unit's formation, at once. The one it has is never refused.
; In:      IX = unit, A = KIND_LINE, KIND_COLUMN or KIND_SQUARE
; Out:     carry set = refused, A = reason
; Changes: AF
order_formation:
        push    bc
        ld      b,a
        call    order_check_unit
        call    nc,.form
        pop     bc
        ret

.form:  call    unit_type
        ld      a,REFUSED_NOT_INFANTRY
        scf
        ret     nz
        ld      a,(ix+Unit.kind)
        cp      b
        ret     z
        call    unit_in_contact
        ld      a,REFUSED_IN_CONTACT
        scf
        ret     nz
        call    unit_terrain
        sub     TERRAIN_WOODS
        assert  KIND_LINE == 0
        or      b
        ld      a,REFUSED_WOODS
        scf
        ret     z
        ld      (ix+Unit.kind),b
        ccf
        ret
