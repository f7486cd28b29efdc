; The rules of Wellington at Waterloo, for either side. They never draw or read
; keys: what happens is reported to `ui_event`. They leave the alternate
; registers alone. docs/rules.md gives them in words.

        include "defs.asm"

        buffer  battle, Battle
        buffer  rules_quiet, 1          ; not 0: report no events

dice            equ     battle+Battle.dice

        include "../../common/map/cells.asm"
        include "../../common/map/path.asm"
        include "../../common/map/dice.asm"
        include "tables.asm"
        include "units.asm"
        include "corps.asm"
        include "sighting.asm"
        include "orders.asm"
        include "reorganise.asm"
        include "movement.asm"
        include "fire.asm"
        include "combat.asm"
        include "morale.asm"
        include "turn.asm"

        ifndef  RULES_COLD
        include "cold.asm"
        endif
        ifndef  RULES_FIELD
        include "field.asm"
        endif
