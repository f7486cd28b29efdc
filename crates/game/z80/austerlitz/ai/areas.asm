; Visiting the cells of an area.

; Call a routine for each cell of the battlefield within some distance of one.
; In:      DE = that one, A = distance, HL = routine, which takes DE = cell
; Changes: AF, BC, DE, and what the routine changes but HL
cells_around:
        ld      b,a
        add     a,a
        inc     a
        ld      c,a
.corner:
        dec     d
        dec     e
        djnz    .corner
        ld      b,c
.row:   push    bc
        push    de
.cell:  push    bc
        push    de
        push    hl
        call    order_check_cell
        call    nc,call_hl
        pop     hl
        pop     de
        pop     bc
        inc     e
        dec     c
        jr      nz,.cell
        pop     de
        pop     bc
        inc     d
        djnz    .row
        ret

; The same for those within 45 degrees of a unit's facing.
; In:      IX = unit, A = distance, HL = routine, which takes DE = cell and A = its distance, and keeps IX
cells_ahead:
        call    unit_cell
        ld      b,a
        ld      c,0
.row:   inc     c
        ld      a,(ix+Unit.facing)
        dec     a
        call    map_step
        push    bc
        push    de
        ld      a,c
        add     a,a
        inc     a
        ld      b,a
.cell:  push    bc
        push    de
        push    hl
        call    order_check_cell
        ld      a,c
        call    nc,call_hl
        pop     hl
        pop     de
        pop     bc
        ld      a,(ix+Unit.facing)
        add     a,2
        call    map_step
        djnz    .cell
        pop     de
        pop     bc
        djnz    .row
        ret
