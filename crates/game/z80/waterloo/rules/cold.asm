; The part of the rules that can live in contended memory.
; rules.asm includes this file, unless it was placed earlier.

        define  RULES_COLD

        include "defs.asm"

        include "../../common/army/cold.asm"
        include "muster.asm"

verdict_charge  equ     side_losses     ; men who never came count as lost
