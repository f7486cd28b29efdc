; Napoleon at War: the rules and the opponent, with no screens.

        include "../common/sys/memory.asm"
        include "rules/defs.asm"

        org     CODE_START
start:  di
        ld      sp,STACK_TOP & $FFFF
game_ready:
        jr      game_ready
ui_event:
        ret
        include "rules/cold.asm"
        ds      UNCONTENDED - $
        include "rules/rules.asm"
        include "ai/ai.asm"
code_end:
        display "free: ", /d, buffers_start - code_end
