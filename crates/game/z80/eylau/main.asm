; Napoleon at Eylau: the order of everything in the tape's CODE block.
; The first 8K are contended, so text and menus come first, and drawing and thinking last.

        include "../common/sys/memory.asm"
        include "rules/defs.asm"
        include "ui/defs.asm"

        org     CODE_START
start:
        jp      game_start

        include "messages.asm"
        include "rules/cold.asm"
        include "../common/screens/screens.asm"
        include "ui/ui.asm"
        include "../common/ui/ui.asm"

hot_start:
        include "ui/scene.asm"
        include "../common/sys/sys.asm"
        include "../common/gfx/gfx.asm"
        include "../common/army/field.asm"
        include "rules/rules.asm"
        include "ai/ai.asm"
code_end:

        include "layout.asm"
