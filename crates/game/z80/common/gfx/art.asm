; The converted pictures. Drawing reads far fewer bytes of them than of its own code, so
; they belong in contended memory.

font:
        incbin  "font.bin"
        if      USUAL_COUNTERS
small_marks:
        if      exist corps_mark
        incbin  "small_marks.bin"
        else                            ; counters show only their numbers
        incbin  "small_marks.bin", 0, (LOOK_NUMBER + 1) * DIGIT_HEIGHT
        endif
        endif
        ifused  overview_show
overview_terrain:
        incbin  "overview.bin"
        endif
        include "mark_pictures.asm"
        include "counter_pictures.asm"
        tally   "font, marks and counters"

; The first LOW_GLYPH_COUNT glyphs, such as those of lettering, have blank rows at the top
; and bottom, and the attribute LOW_GLYPH_COLOUR. BLANK_GLYPH is the one with no ink.
        include "landscape.asm"
landscape_low_glyphs:                   ; their six other rows
        incbin  "landscape_low_glyphs.bin"
landscape_full_glyphs:                  ; the rest: eight rows and an attribute each
        incbin  "landscape_full_glyphs.bin"
landscape_tiles:                        ; four glyphs each, in reading order
        incbin  "landscape_tiles.bin"
landscape_bare_tiles:                   ; see lettering.asm
        incbin  "landscape_bare_tiles.bin"
landscape_cells:                        ; a tile for each, MAP_WIDTH to a row
        incbin  "landscape_cells.bin"
        tally   "landscape"
