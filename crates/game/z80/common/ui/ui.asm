; The menus' shared parts. They are seldom in a hurry, so they may lie in contended memory.

        include "menu.asm"
        include "panel.asm"
        include "settings.asm"
        include "places.asm"
        include "undo.asm"
        include "saves.asm"
        include "effects.asm"
