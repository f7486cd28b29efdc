; Orders to one unit. The player, the opponent and outside programs all come here.

; Send a unit to a cell. The order stands until it is changed, or the unit retreats.
; In:      IX = unit, DE = cell
; Out:     carry set = refused, A = reason
; Changes: AF
order_target:
        call    order_check_unit
        call    nc,order_check_cell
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

; In:      IX = unit
; Out:     A = its kind, but KIND_LINE for all infantry; Z = infantry
; Changes: F
unit_type:
        ld      a,(ix+Unit.kind)
        assert  $ == kind_type

; The same for kind A.
kind_type:
        assert  KIND_LINE == 0
        cp      KIND_CAVALRY
        jr      nc,.done
        xor     a
.done:  or      a
        ret
