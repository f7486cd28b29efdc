; The machine: interrupts, keys, tape and sound. It must lie in uncontended memory.

        include "interrupt.asm"
        include "keys.asm"
        include "tape.asm"
        include "sound.asm"
        include "music.asm"
