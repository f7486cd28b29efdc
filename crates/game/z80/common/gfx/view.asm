; The scrolling view of the battlefield. A cell is D = y, E = x.
;
; Nobody draws a unit. `view_refresh` lays the landscape into `view_wanted`, has the
; screens' `scene_compose` add its pieces with `view_put`, and then draws the cells that
; differ from `view_shown`. Whatever else is drawn over the map marks its cells as
; stale, so the next refresh wipes it off.
;
; A cell's look is two bytes, C and B:
;   landscape   C = tile                      B = 0
;   counter     C = picture * 16 + bar - 1,   B = LOOK_COUNTER + PAPER * colour + number;
;               plus LOOK_WARNING             number 0 shows neither number nor bar
;   flag        C = tile (filled in here)     B = LOOK_FLAG + PAPER * colour + number,
;                                                 plus LOOK_EMBLEM for the second emblem;
;                                              number 0 is an objective's star

VIEW_WIDTH      equ     16
VIEW_HEIGHT     equ     10
VIEW_CELLS      equ     VIEW_WIDTH * VIEW_HEIGHT
VIEW_ROWS       equ     VIEW_HEIGHT * 2

LOOK_COUNTER    equ     %01000000
LOOK_FLAG       equ     %10000000
LOOK_EMBLEM     equ     %01000000
LOOK_NUMBER     equ     %00000111
LOOK_WARNING_BIT equ    3               ; of C: yellow ink, and a broken bar
LOOK_STALE      equ     %00000001       ; as B; nothing looks like this
BAR_LENGTH      equ     8
DIGIT_HEIGHT    equ     5

        buffer  view_corner, 2          ; the top left cell
        screen_buffer view_looks, VIEW_CELLS * 4        ; so `view_forget` follows the opponent

view_wanted     equ     view_looks
view_shown      equ     view_looks + VIEW_CELLS * 2

; Bring the view up to date.
; Time:    under a frame; three after a scroll, and five if every cell has changed
; Changes: AF
view_refresh:
        xor     a
        ld      (window_rows+1),a
        push    bc
        push    de
        push    hl
        push    ix
        push    iy
        if      FIELD_SCROLLS
        call    view_slide
        endif
        call    view_lay_landscape
        call    scene_compose
        call_optional scene_over
        call    view_paint
        pop     iy
        pop     ix
        pop     hl
        pop     de
        pop     bc
        ret

; Changes: AF, BC, DE, HL
view_lay_landscape:
        ld      de,(view_corner)
        ld      a,d
        add     a,a
        add     a,a
        ld      hl,landscape_cells
        call    add_eights
        ld      d,0
        add     hl,de
        ld      de,view_wanted
        ld      a,VIEW_HEIGHT
.row:   push    af
        xor     a
        ld      bc,VIEW_WIDTH / 4 * 256 + 255
.cells: dup     4
        ldi
        ld      (de),a
        inc     de
        edup
        djnz    .cells
        ld      c,MAP_WIDTH - VIEW_WIDTH
        add     hl,bc
        pop     af
        dec     a
        jr      nz,.row
        ret

; A quick test, which spares the scene its work on pieces that will not show.
; In:      DE = cell
; Out:     carry set = it is in view
; Changes: AF, HL
view_covers:
        ifused  overview_show
        ld      a,(overview_open)
        rra
        ret     c
        endif
        ld      hl,(view_corner)
        ld      a,d
        sub     h
        cp      VIEW_HEIGHT
        ret     nc
        ld      a,e
        sub     l
        cp      VIEW_WIDTH
        ret

; Add a counter to the scene.
; In:      DE = cell, A = picture, BC = the rest of its look
; Changes: AF, C, DE, HL
view_put_counter:
        add     a,a
        add     a,a
        add     a,a
        add     a,a
        or      c
        ld      c,a
        assert  $ == view_put

; Add a piece to the scene, over any that is there.
; In:      DE = cell, BC = look
; Changes: AF, DE, HL
view_put:
        ifused  overview_show
        ld      a,(overview_open)
        and     a
        jp      nz,overview_put
        endif
        call    view_locate
        ret     c
        if      FIRST_LETTERED_TILE < 256       ; there is one
        ld      a,(hl)
        cp      FIRST_LETTERED_TILE
        call    nc,lettering_erase
        endif
        bit     7,b
        jr      nz,.flag
        ld      (hl),c
.flag:  inc     hl
        ld      (hl),b
        ret

; In:      DE = cell
; Out:     carry set = out of view; else DE = its position, HL = its look in `view_wanted`
; Changes: AF, DE, HL
view_locate:
        ld      hl,(view_corner)
        ld      a,e
        sub     l
        cp      VIEW_WIDTH
        ccf
        ret     c
        add     a,a
        ld      e,a
        ld      a,d
        sub     h
        cp      VIEW_HEIGHT
        ccf
        ret     c
        add     a,a
        ld      d,a
        assert  $ == view_look

; In:      DE = a cell's position
; Out:     HL = its look in `view_wanted`; carry clear
; Changes: A
view_look:
        push    de
        ld      a,d
        add     a,a
        add     a,a
        add     a,a
        ld      l,a
        ld      h,0
        ld      d,h
        add     hl,hl
        add     hl,de
        ld      de,view_wanted
        add     hl,de
        pop     de
        ret

; Changes: AF, BC, DE, HL, IX
view_paint:
        ld      hl,view_wanted
        ld      de,view_shown
        ld      b,VIEW_CELLS
.cell:  ld      a,(de)
        cp      (hl)
        inc     hl
        inc     de
        jr      nz,.changed
        ld      a,(de)
        cp      (hl)
        jr      nz,.changed
.next:  inc     hl
        inc     de
        djnz    .cell
        ret
.changed:
        push    bc
        push    de
        push    hl
        ld      a,VIEW_CELLS
        sub     b
        ld      b,(hl)
        dec     hl
        ld      c,(hl)
        ex      de,hl
        ld      (hl),b
        dec     hl
        ld      (hl),c
        ld      d,a
        add     a,a
        and     (VIEW_WIDTH - 1) * 2
        ld      e,a
        ld      a,d
        rrca
        rrca
        rrca
        and     %00011110
        ld      d,a
        call    look_draw
        pop     hl
        pop     de
        pop     bc
        jr      .next

; In:      DE = position, on an even row; BC = look
; Changes: AF, BC, DE, HL
look_draw:
        if      exist look_paint
        jp      look_paint
.usual:
        endif
        ld      a,b
        and     a
        jp      z,tile_draw
        if      USUAL_COUNTERS
        jp      p,counter_draw
        endif
        push    bc
        push    de
        call    tile_draw
        pop     de
        pop     bc
        if      GOAL_COUNT
        call    look_colour
        endif
        if      USUAL_COUNTERS
        if      GOAL_COUNT
        ld      a,b
        and     LOOK_NUMBER
        jr      z,flag_number
        endif
        ld      hl,counter_emblems
        bit     6,b
        jr      z,.emblem
        ld      hl,counter_emblems + GLYPH_SIZE
.emblem:
        call    look_colour
        call    glyph_put
        inc     d
        ld      hl,mark_pole
        call    glyph_merge
        dec     d
        inc     e
        endif
        assert  $ == flag_number

; In:      DE = position, B = a flag's look, C = attribute
; Changes: AF, HL
flag_number:
        if      GOAL_COUNT
        ld      a,b
        and     LOOK_NUMBER
        ld      hl,mark_star
        jp      z,glyph_put
        endif
        if      USUAL_COUNTERS
        call    look_mark
        ld      hl,font - ' ' * GLYPH_SIZE
        call    add_eights
        jp      glyph_put
        else
        ret
        endif

; In:      B = a piece's look
; Out:     C = its attribute
; Changes: AF
look_colour:
        ld      a,b
        and     PAPER_MASK
        or      BRIGHT | BLACK
        ld      c,a
        cp      BRIGHT | PAPER * GREEN  ; from here on, paper is pale
        ret     nc
        or      WHITE
        ld      c,a
        ret

        if      USUAL_COUNTERS
; In:      DE = position, BC = a counter's look
; Changes: AF, BC, DE, HL
counter_draw:
        push    bc
        ld      a,c
        rrca
        rrca
        and     %00111100
        ld      hl,counter_pictures
        call    add_eights
        ld      a,c
        push    af
        call    look_colour
        pop     af
        bit     LOOK_WARNING_BIT,a
        jr      z,.picture
        if      exist counter_warning
        call    counter_warning
        else
        assert  YELLOW == WHITE - 1 && BLACK == 0
        res     0,c
        endif
.picture:
        call    picture_put
        inc     d
        call    screen_address
        pop     bc
        ld      a,b
        and     LOOK_NUMBER
        ret     z

        ; The bar starts two pixels in, so its last two fall in the right half.
        push    de
        ld      a,c
        and     BAR_LENGTH - 1
        ld      hl,.bars
        call    table_word
        ld      a,d
        add     a,4
        ld      d,a
        bit     LOOK_WARNING_BIT,c
        call    nz,.break
        call    .bar
        call    .bar
        pop     de

        call    look_mark
        sub     '0'
        if      exist corps_mark        ; it may be a capital
        cp      10
        jr      c,.small
        sub     'A' - '0' - 10
        endif
.small: ld      b,a
        add     a,a
        add     a,a
        add     a,b
        ld      hl,small_marks
        call    table_byte
        inc     e
        ld      b,DIGIT_HEIGHT
.digit: inc     d
        ld      a,(hl)
        add     a,a
        add     a,a
        ex      de,hl
        or      (hl)
        ld      (hl),a
        ex      de,hl
        inc     hl
        djnz    .digit
        ret

.bar:   ld      a,(de)
        or      h
        ld      (de),a
        inc     e
        ld      a,(de)
        or      l
        ld      (de),a
        dec     e
        inc     d
        ret

.break: ld      a,h
        and     %10101010
        ld      h,a
        res     6,l
        ret

.bars:  dw      $2000, $3000, $3800, $3C00, $3E00, $3F00, $3F80, $3FC0
        assert  $ - .bars == BAR_LENGTH * 2
        endif

; Have the next refresh draw everything.
; Changes: AF, BC, DE, HL
view_forget:
        ld      d,0
        ld      b,VIEW_ROWS
        assert  $ == view_spoil

; Have the next refresh draw some character rows.
; In:      D = the first, B = how many (any below the view are passed over)
; Changes: AF, BC, DE, HL
view_spoil:
        ld      e,0
.row:   ld      a,d
        cp      VIEW_ROWS
        ret     nc
        push    de
        res     0,d
        call    view_look
        ld      de,view_shown + 1 - view_wanted
        add     hl,de
        ld      c,VIEW_WIDTH
.cell:  ld      (hl),LOOK_STALE
        inc     hl
        inc     hl
        dec     c
        jr      nz,.cell
        pop     de
        inc     d
        djnz    .row
        ret
