; Scrolling by one cell. Moving the picture takes the same two frames whatever is in it,
; where drawing a crowded view afresh takes four. `view_shown` moves with it, so the
; refresh is left with one edge to draw.

        struct  Slide
shift           word                    ; of the corner
to              word                    ; the positions at which the first row is copied
from            word
step            byte                    ; to the next row
rows            byte
copy            word                    ; the routine for one line
        ends

SLIDE_COUNT     equ     4
LAST_COLUMN     equ     SCREEN_COLUMNS - 1

        buffer  view_shown_corner, 2

        macro   slide shift?, to_row?, to_column?, from_row?, from_column?, step?, rows?, copy?
        dw      shift?
        db      to_column?, to_row?, from_column?, from_row?, step?, rows?
        dw      copy?
        endm

slides: slide   1, 0, 0, 0, 2, 1, VIEW_ROWS, slide_left
        slide   -1, 0, LAST_COLUMN, 0, LAST_COLUMN - 2, 1, VIEW_ROWS, slide_right
        slide   256, 0, 0, 2, 0, 1, VIEW_ROWS - 2, slide_whole
        slide   -256, VIEW_ROWS - 1, 0, VIEW_ROWS - 3, 0, -1, VIEW_ROWS - 2, slide_whole
        assert  $ - slides == SLIDE_COUNT * Slide

; If the view has moved by one cell since it was drawn, move the picture after it.
; Changes: AF, BC, DE, HL, IX, IY
view_slide:
        ld      de,(view_shown_corner)
        ld      hl,(view_corner)
        ld      (view_shown_corner),hl
        and     a
        sbc     hl,de
        ret     z
        ld      iy,slides
        ld      de,Slide
        ld      b,SLIDE_COUNT
.find:  ld      a,(iy+Slide.shift)
        cp      l
        jr      nz,.other
        ld      a,(iy+Slide.shift+1)
        cp      h
        jr      z,.found
.other: add     iy,de
        djnz    .find
        ret

.found: ld      l,(iy+Slide.copy)
        ld      h,(iy+Slide.copy+1)
        push    hl
        pop     ix
        ld      e,(iy+Slide.to)
        ld      d,(iy+Slide.to+1)
        ld      l,(iy+Slide.from)
        ld      h,(iy+Slide.from+1)
        ld      b,(iy+Slide.rows)
.row:   push    bc
        call    .pixels
        bit     0,d
        call    z,.looks
        ld      a,d
        add     a,(iy+Slide.step)
        ld      d,a
        ld      a,h
        add     a,(iy+Slide.step)
        ld      h,a
        pop     bc
        djnz    .row
        ret

; Copy a character row from position HL to position DE.
.pixels:
        push    de
        push    hl
        call    screen_address
        ld      c,b
        ex      de,hl
        call    screen_address
        ex      de,hl
        push    bc
        ld      a,GLYPH_SIZE
.line:  push    de
        push    hl
        call    .copy
        pop     hl
        pop     de
        inc     d
        inc     h
        dec     a
        jp      nz,.line
        pop     bc
        ld      d,c
        ld      h,b
        jr      .last

; The same in `view_shown`, where a row of cells is also 32 bytes.
.looks: push    de
        push    hl
        push    hl
        ld      bc,view_shown - view_wanted
        call    view_look
        add     hl,bc
        pop     de
        push    hl
        call    view_look
        add     hl,bc
        pop     de
.last:  call    .copy
        pop     hl
        pop     de
        ret

.copy:  jp      (ix)

; Copy a line from HL to DE.
; Changes: F, BC, DE, HL
slide_whole:
        ldi
        ldi
slide_left:
        dup     SCREEN_COLUMNS - 2
        ldi
        edup
        ret
slide_right:
        dup     SCREEN_COLUMNS - 2
        ldd
        edup
        ret
