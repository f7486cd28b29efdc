; Wellington at Waterloo: the order of everything in the tape's CODE block.
; What comes first lies in contended memory, so it is what can best afford to be slow.

        include "../common/sys/memory.asm"
        include "rules/defs.asm"
        include "ui/defs.asm"

        org     CODE_START
start:
        jp      game_start

        include "messages.asm"
        include "rules/cold.asm"
        include "../common/ui/ui.asm"
        include "ui/ui.asm"

hot_start:
        include "ui/scene.asm"
        include "../common/sys/sys.asm"
        include "../common/gfx/gfx.asm"
        include "../common/army/field.asm"
        include "rules/rules.asm"
        include "ai/ai.asm"
code_end:

        include "layout.asm"
