; The scenario, and the code that reads it or is seldom run.

scenario:
        incbin  "scenario.bin"
        assert  $ - scenario == Scenario

scenario_fingerprint equ scenario+Scenario.fingerprint

        include "names.asm"
        include "muster.asm"
        include "verdict.asm"
        include "../save/image.asm"
