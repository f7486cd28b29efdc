; Austerlitz: the order of everything in the tape's CODE block.

        include "../common/defs.asm"
        include "rules/defs.asm"
        include "ui/defs.asm"

        include "../common/cold.asm"
        include "ui/ui.asm"
        tally   "screens"

        include "../common/hot.asm"
        include "ui/scene.asm"
        include "ui/counters.asm"
        tally   "scene"
        include "rules/rules.asm"
        tally   "rules"
        include "ai/ai.asm"
        tally   "opponent"

        include "../common/sys/fit.asm"
