; Where the view is. These only choose; `view_refresh` draws.

; Put a cell in the middle, as nearly as the map's edges allow.
; In:      DE = cell
; Changes: AF, HL
view_centre:
        ld      a,e
        sub     VIEW_WIDTH / 2
        ld      l,a
        ld      a,d
        sub     VIEW_HEIGHT / 2
        ld      h,a
        assert  $ == view_set

; In:      HL = the top left cell, which may be off the map
; Changes: AF, HL
view_set:
        push    de
        ld      de,(field_size)
        ld      a,e
        sub     VIEW_WIDTH - 1
        ld      e,a
        ld      a,d
        sub     VIEW_HEIGHT - 1
        ld      d,a
        ex      de,hl
        call    cell_clamp_to
        ld      (view_corner),de
        pop     de
        ret

; Bring a cell on to the map.
; In:      DE = cell, signed
; Out:     DE
; Changes: AF, HL
cell_clamp:
        ld      hl,(field_size)
        assert  $ == cell_clamp_to

; The same for a map of L by H.
cell_clamp_to:
        ld      a,e
        call    .clamp
        ld      e,a
        ld      a,d
        ld      l,h
        call    .clamp
        ld      d,a
        ret
.clamp: cp      l
        ret     c
        rla
        ld      a,0
        ret     c
        ld      a,l
        dec     a
        ret

; In:      A = arrow key, DE = cell
; Out:     DE = its neighbour that way, which may be off the map
; Changes: AF
cell_nudge:
        sub     KEY_RIGHT
        jr      c,.left
        jr      z,.right
        dec     a
        jr      z,.down
        dec     d
        ret
.down:  inc     d
        ret
.left:  dec     e
        ret
.right: inc     e
        ret

; In:      A = arrow key
; Changes: AF, DE, HL
view_scroll:
        ld      de,(view_corner)
        call    cell_nudge
        ex      de,hl
        jr      view_set

; Scroll no further than it takes to show a cell and its neighbours.
; In:      DE = cell
; Changes: AF, HL
view_follow:
        push    bc
        ld      hl,(view_corner)
        ld      a,e
        ld      b,l
        ld      c,VIEW_WIDTH - 3
        call    .axis
        ld      l,a
        ld      a,d
        ld      b,h
        ld      c,VIEW_HEIGHT - 3
        call    .axis
        ld      h,a
        pop     bc
        jr      view_set
.axis:  dec     a
        cp      b
        ret     m
        sub     c
        cp      b
        ret     p
        ld      a,b
        ret

; Centre on a cell, unless it and its neighbours are in view already.
; In:      DE = cell
; Changes: AF, BC, HL
view_reveal:
        ld      b,d
        ld      c,e
        assert  $ == view_reveal_both

; The same for two cells, which must fit in the view together.
; In:      DE, BC = cells
; Changes: AF, HL
view_reveal_both:
        push    de
        ld      hl,(view_corner)
        push    hl
        call    view_follow
        push    de
        ld      d,b
        ld      e,c
        call    view_follow
        pop     de
        ld      a,d
        add     a,b
        rra
        ld      d,a
        ld      a,e
        add     a,c
        rra
        ld      e,a
        ld      hl,(view_corner)
        ex      de,hl
        ex      (sp),hl
        and     a
        sbc     hl,de
        pop     de
        call    nz,view_centre
        pop     de
        ret
