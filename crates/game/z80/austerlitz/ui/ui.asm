; Austerlitz's own screens. scene.asm and counters.asm run at every refresh, so they are included
; with the hot code.

        include "fields.asm"
        include "field_menu.asm"
        include "unit_menu.asm"
        include "command_menu.asm"
        include "marks.asm"
        include "light.asm"
        include "reasons.asm"
        include "forecast.asm"
        include "report.asm"
        include "events.asm"
        include "help.asm"
        include "tunes.asm"

save_header:
        save_file "Austerlitz"
