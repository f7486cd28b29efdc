; The part of the rules that can live in contended memory.
; rules.asm includes this file, unless it was placed earlier.

        define  RULES_COLD

        include "defs.asm"

scenario:
        incbin  "scenario.bin"
        assert  $ - scenario == Scenario

scenario_fingerprint equ scenario+Scenario.fingerprint

        include "names.asm"
        include "muster.asm"
        include "verdict.asm"
        include "../../common/save/image.asm"
