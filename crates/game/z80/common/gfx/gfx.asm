; Drawing, with its art. It ends on a page boundary.

        include "screen.asm"
        include "print.asm"
        include "view.asm"
        include "scroll.asm"
        include "slide.asm"
        include "marks.asm"
        include "overview.asm"

font:
        incbin  "font.bin"
small_marks:
        incbin  "small_marks.bin"
overview_terrain:
        incbin  "overview.bin"
        include "mark_pictures.asm"
        include "counter_pictures.asm"

        align   256
landscape:
        incbin  "landscape.bin"
