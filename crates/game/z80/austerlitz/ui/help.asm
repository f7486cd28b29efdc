; The pictures on the page of help about counters.

COUNTERS_PAGE   equ     1

        macro   help_counter row?, column?, colour?, facing?, picture?, extra?
        db      column?, row?, (picture?) * 16 + LOOK_STRENGTH + (extra?), LOOK_COUNTER | (PAPER * (colour?) & ~LOOK_TAG) | (facing?)
        endm

help_pictures:
        cp      COUNTERS_PAGE
        ret     nz
        ld      hl,.pieces
        ld      b,(.end - .pieces) / 4
        jp      pieces_draw

.pieces:
        help_counter 2, 0, BLUE, 0, KIND_LINE, 0
        help_counter 4, 0, RED, 0, KIND_COLUMN, 0
        help_counter 6, 0, BLUE, 0, KIND_SCREENED, 0
        help_counter 8, 0, RED, 0, KIND_SQUARE, 0
        help_counter 10, 0, BLUE, 0, KIND_GARRISON, 0
        help_counter 12, 0, RED, 0, KIND_GUNS, 0
        help_counter 14, 0, BLUE, 0, KIND_LIMBERED, 0
        help_counter 16, 0, YELLOW, 0, PICTURE_FIRE, 0
        help_counter 2, 16, RED, 2, KIND_HORSE, 0
        help_counter 4, 16, BLUE, 2, PICTURE_BLOWN, 0
        help_counter 6, 16, RED, 2, PICTURE_REACT, 0
        help_counter 8, 16, BLUE, 0, KIND_LINE, 1 << LOOK_DISORDER_BIT
        help_counter 10, 16, RED, 0, PICTURE_ROUTED, 0
        help_counter 12, 16, BLUE, 1 << LOOK_GENERAL_BIT, KIND_COLUMN, 0
        help_counter 14, 16, BLUE, 0, PICTURE_GENERAL, 0
        help_counter 16, 16, BLACK, 0, PICTURE_BREACH, 0
.end:
