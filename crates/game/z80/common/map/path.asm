; Distance, directions, the path between two cells, and line of sight.

; In:      DE, BC = two cells
; Out:     A = the steps between them, a diagonal counting as one
; Changes: F
map_distance:
        push    hl
        call    map_offsets
        cp      h
        jr      nc,.done
        ld      a,h
.done:  pop     hl
        ret

; In:      DE, BC = two cells
; Out:     H = the rows between them, A = L = the columns
; Changes: F
map_offsets:
        ld      a,d
        sub     b
        jr      nc,.rows
        neg
.rows:  ld      h,a
        ld      a,e
        sub     c
        jr      nc,.columns
        neg
.columns:
        ld      l,a
        ret

; Take one step along a path. It runs diagonally until it is one row or column
; from its goal, then straight, and ends on the diagonal.
; In:      DE = cell, BC = goal
; Out:     DE = the next cell; the same one at the goal
; Changes: AF, HL
path_step:
        call    map_offsets
        cp      h
        jr      c,.tall
        jr      z,.diagonal
        ld      a,h
        cp      2
.diagonal:
        call    nc,.change_row
.change_column:
        ld      a,c
        cp      e
        ret     z
        inc     e
        ret     nc
        dec     e
        dec     e
        ret
.tall:  cp      2
        call    nc,.change_column
.change_row:
        ld      a,b
        cp      d
        ret     z
        inc     d
        ret     nc
        dec     d
        dec     d
        ret

; In:      DE = cell, BC = goal, another cell
; Out:     A = the direction of the path's first step
; Changes: F, HL
path_direction:
        push    de
        call    path_step
        ex      de,hl
        pop     de
        ld      a,h
        sub     d
        ld      h,a
        add     a,a
        add     a,h
        add     a,l
        sub     e
        add     a,4                     ; 3 * dy + dx, from the table's middle
        ld      hl,.compass
        jp      table_byte
.compass:
        db      7, 0, 1
        db      6, 0, 2
        db      5, 4, 3

; In:      DE = cell, A = direction; only its low three bits count
; Out:     DE = the neighbour that way
; Changes: AF
map_step:
        push    hl
        and     DIRECTION_MASK
        ld      hl,.offsets
        call    table_byte
        add     a,d
        ld      d,a
        inc     hl                      ; dx is the dy of a quarter turn later
        inc     hl
        ld      a,(hl)
        add     a,e
        ld      e,a
        pop     hl
        ret
.offsets:
        db      -1, -1, 0, 1, 1, 1, 0, -1, -1, -1

        ifused  sight_line
; Look along the path between two cells. Only the cells in between can block it.
; In:      DE = the viewer's cell, BC = the cell looked at, A = the side whose units block
; Out:     carry set = blocked
; Changes: AF
sight_line:
        push    hl
        push    de
        push    af
.next:  call    path_step
        ld      h,d
        ld      l,e
        or      a
        sbc     hl,bc
        jr      z,.done
        call    map_cell
        pop     hl                      ; H = side
        push    hl
        ld      l,a
        and     h
        scf
        jr      nz,.done
        ld      a,l
        and     CELL_TERRAIN
        cp      TERRAIN_OPAQUE
        ccf
        jr      nc,.next
.done:  pop     de
        pop     de
        pop     hl
        ret
        endif
