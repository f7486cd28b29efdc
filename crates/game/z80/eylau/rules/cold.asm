; The part of the rules that can live in contended memory.
; rules.asm includes this file, unless it was placed earlier.

        define  RULES_COLD

        include "defs.asm"

stakes: incbin  "stakes.bin"
        assert  $ - stakes == Stakes

        include "../../common/army/cold.asm"
        include "muster.asm"
        include "endings.asm"
