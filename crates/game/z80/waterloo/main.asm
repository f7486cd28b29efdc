; Wellington at Waterloo: the order of everything in the tape's CODE block.

        include "../common/sys/memory.asm"

        org     CODE_START
start:
        jp      start_up

        include "ui/ui.asm"
hot_start:
        include "rules/rules.asm"
        include "ai/ai.asm"
code_end:
        include "../common/sys/start_up.asm"
image_end:

        include "layout.asm"
