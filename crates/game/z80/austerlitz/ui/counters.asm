; Drawing a look. A counter is a body, which is turned to the unit's facing, and an upright figure.

counter_smalls  equ     counter_small_line

GENERAL_COLOUR  equ     BRIGHT | PAPER * LIT_COLOUR     ; as is the ground in his span
FIRE_COLOUR     equ     FLASH | BRIGHT | PAPER * RED | YELLOW
TAG_COLOUR      equ     BRIGHT | PAPER * BLACK | YELLOW
SPAN_TINT       equ     BRIGHT | PAPER * (GROUND_COLOUR ^ LIT_COLOUR)
REACH_TINT      equ     PAPER * (GROUND_COLOUR ^ WHITE)
PICTURE_SIZE    equ     4 * GLYPH_SIZE

        buffer  counter_image, 2 * PICTURE_SIZE ; and room to turn it

        macro   counter_parts body?, figure?
        db      (body? - counter_line) / GLYPH_SIZE, (figure? - counter_line) / GLYPH_SIZE
        endm

counter_makings:
        counter_parts counter_line, counter_corners
        counter_parts counter_column, counter_corners
        counter_parts counter_screened, counter_corners
        counter_parts counter_corners, counter_square
        counter_parts counter_corners, counter_garrison
        counter_parts counter_front, counter_fresh
        counter_parts counter_gun, counter_corners
        counter_parts counter_front, counter_limber
        counter_parts counter_front, counter_blown
        counter_parts counter_react, counter_fresh
        counter_parts counter_react, counter_blown
        counter_parts counter_corners, counter_routed

; In:      DE = position, BC = look
; Changes: AF, BC, DE, HL
look_paint:
        bit     LOOK_COUNTER_BIT,b
        jr      nz,.piece
        ld      a,b
        and     LOOK_IN_SPAN | LOOK_IN_REACH
        jp      z,look_draw.usual
        push    af
        push    de
        xor     b
        ld      b,a
        call    look_draw.usual
        pop     de
        pop     af
        cp      LOOK_IN_SPAN
        ld      c,SPAN_TINT
        jr      z,.tint
        ld      c,REACH_TINT
.tint:  jp      ground_tint

.piece: ld      a,c
        rrca
        rrca
        rrca
        rrca
        and     %00001111
        cp      PICTURE_FIRE
        jr      c,.unit
        ld      hl,counter_fire
        ld      c,FIRE_COLOUR
        jr      z,.scar
        ld      hl,counter_breach
        ld      c,PAPER * GROUND_COLOUR | BLACK
        cp      PICTURE_GENERAL
        jr      nz,.scar
        ld      hl,counter_general
        call    look_ink
        or      GENERAL_COLOUR
        ld      c,a
.scar:  call    picture_put
.star:
        if      GOAL_COUNT
        bit     LOOK_STAR_BIT,b
        ld      hl,mark_star
        ld      c,TAG_COLOUR
        jp      nz,glyph_put
        endif
        ret

.unit:  push    af
        push    de
        push    af
        push    bc
        call    counter_compose
        pop     bc
        pop     af
        cp      PICTURE_ROUTED
        call    look_ink
        jr      c,.standing
        or      BRIGHT | PAPER * WHITE
        jr      .paint
.standing:
        add     a,a
        add     a,a
        add     a,a
        or      WHITE
        bit     LOOK_DISORDER_BIT,c
        jr      z,.bright
        dec     a
.bright:
        bit     LOOK_SPENT_BIT,c
        jr      nz,.paint
        or      BRIGHT
.paint: pop     de
        ld      c,a
        ld      hl,counter_image
        call    picture_put
        call    .star
        call    screen_attribute
        bit     LOOK_GENERAL_BIT,b
        jr      z,.tag
        call    look_ink
        or      GENERAL_COLOUR
        ld      (hl),a
.tag:   pop     af
        ld      c,a
        ld      a,b
        and     LOOK_TAG
        ret     z
        cp      TAG_OF_KIND
        jr      z,.of_kind
        jr      c,.adrift
        set     5,l
        ld      (hl),FIRE_COLOUR
        inc     l
        ld      (hl),FIRE_COLOUR
        ret

.of_kind:
        ld      hl,font + ('G' - ' ') * GLYPH_SIZE
        assert  KIND_LINE == 0
        inc     c
        dec     c
        jr      nz,.corner
        ld      hl,font + ('!' - ' ') * GLYPH_SIZE
        jr      .corner
.adrift:
        ld      hl,font + ('?' - ' ') * GLYPH_SIZE
; The tag goes in a rear corner, and leaves the front to be seen.
.corner:
        ld      a,b
        and     LOOK_FACING
        cp      2
        jr      z,.row
        inc     e
.row:   cp      4
        jr      z,.put
        inc     d
.put:   ld      c,TAG_COLOUR
        jp      glyph_put

; In:      B = a piece's look
; Out:     A = the colour of its side, as ink
; Changes: F, but for the carry
look_ink:
        ld      a,FRENCH_COLOUR
        bit     LOOK_FRENCH_BIT,b
        ret     nz
        ld      a,ALLIED_COLOUR
        ret

; Build a unit's picture in `counter_image`.
; In:      A = picture, BC = look
; Changes: AF, BC, DE, HL
counter_compose:
        ld      hl,counter_makings
        call    table_word
        push    hl
        ld      a,l
        ld      hl,counter_line
        call    add_eights
        push    bc
        ld      de,counter_image
        ld      bc,PICTURE_SIZE
        ldir
        pop     bc

        ld      a,c
        and     LOOK_STRENGTH
        ld      hl,.bars
        call    table_word              ; along its rear
        ld      a,(counter_image+2*GLYPH_SIZE+6)
        or      h
        ld      (counter_image+2*GLYPH_SIZE+6),a
        ld      a,(counter_image+3*GLYPH_SIZE+6)
        or      l
        ld      (counter_image+3*GLYPH_SIZE+6),a

        ld      a,b
        and     LOOK_FACING
.turn:  jr      z,.figure
        push    af
        call    counter_turn
        pop     af
        sub     2
        jr      .turn

.figure:
        pop     af
        ld      hl,counter_line
        call    add_eights
        bit     LOOK_DISORDER_BIT,c
        ld      c,%11111111
        jr      z,.merge
        ld      c,%11111110             ; its ranks are ragged
.merge: ld      de,counter_image
        ld      b,PICTURE_SIZE
.row:   ld      a,(de)
        or      (hl)
        and     c
        ld      (de),a
        rrc     c
        rrc     c
        rrc     c
        inc     hl
        inc     de
        djnz    .row
        ret

.bars:  dw      $0180, $03C0, $0FF0, $3FFC

; Give `counter_image` a quarter turn clockwise.
; Changes: AF, DE, HL
counter_turn:
        push    bc
        ld      hl,counter_image
        ld      de,counter_image + PICTURE_SIZE
        push    de
        ld      bc,PICTURE_SIZE
        ldir
        pop     de
        ld      hl,counter_image + GLYPH_SIZE
        call    .glyph
        ld      hl,counter_image + 3 * GLYPH_SIZE
        call    .glyph
        ld      hl,counter_image
        call    .glyph
        ld      hl,counter_image + 2 * GLYPH_SIZE
        call    .glyph
        pop     bc
        ret

.glyph: ld      c,GLYPH_SIZE
.row:   ld      a,(de)
        inc     de
        push    hl
        ld      b,GLYPH_SIZE
.pixel: rla
        rr      (hl)
        inc     hl
        djnz    .pixel
        pop     hl
        dec     c
        jr      nz,.row
        ret
