; What is drawn over the map until the next refresh. Each routine takes a cell in DE,
; does nothing if it is out of view, and changes only AF and HL.

CURSOR_COLOUR   equ     BRIGHT | PAPER * YELLOW | BLACK
BADGE_COLOUR    equ     BRIGHT | PAPER * WHITE | BLACK

; Make ready to draw over a cell.
; In:      DE = cell
; Out:     carry set = out of view; else DE = its position, A = B of its look
mark_begin:
        push    hl
        call    view_locate
        jr      c,.done
        inc     hl
        ld      a,(hl)
        push    de
        ld      de,view_shown - view_wanted
        add     hl,de
        ld      (hl),LOOK_STALE
        pop     de
.done:  pop     hl
        ret

; Light a cell up as the cursor.
mark_highlight:
        push    bc
        push    de
        call    mark_begin
        jr      c,mark_end
        ld      hl,mark_cursor
        call    picture_merge
        ld      c,CURSOR_COLOUR
        call    picture_colour
        jr      mark_end

; Cover a cell.
; In:      HL = 16x16 picture, C = attribute
mark_cover:
        push    bc
        push    de
        call    mark_begin
        call    nc,picture_put
        jr      mark_end

; Put a badge in a cell's top left corner.
; In:      HL = glyph, C = attribute
mark_badge:
        push    bc
        push    de
        call    mark_begin
        call    nc,glyph_put
        jr      mark_end

; Mark a cell as a target, in its top right corner.
mark_goal:
        push    bc
        push    de
        call    mark_begin
        inc     e
        ld      hl,mark_target
        ld      c,BADGE_COLOUR
        call    nc,glyph_put
        assert  $ == mark_end

mark_end:
        pop     de
        pop     bc
        ret

; Put a spot in the middle of a cell, unless a counter is there.
; In:      HL = glyph, C = attribute for the cell, or 0 to leave its colours
mark_spot:
        push    bc
        push    de
        call    mark_begin
        jr      c,mark_end
        and     LOOK_FLAG | LOOK_COUNTER
        cp      LOOK_COUNTER
        jr      z,mark_end
        push    hl
        inc     c
        dec     c
        call    nz,picture_colour
        call    screen_address
        set     2,d                     ; four lines down
        pop     hl
        ld      b,GLYPH_SIZE
.line:  ld      a,(hl)
        inc     hl
        rrca
        rrca
        rrca
        rrca
        ld      c,a
        ld      a,(de)
        xor     c
        and     %11110000
        xor     c
        ld      (de),a
        inc     e
        ld      a,(de)
        xor     c
        and     %00001111
        xor     c
        ld      (de),a
        dec     e
        call    screen_down
        djnz    .line
        jr      mark_end
