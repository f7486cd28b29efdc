; Checks that everything fits, and reports what is left.
; common/sys/memory.asm draws the map.

; The screens borrow the opponent's working space while a player has the keys.
ui_scratch      equ     ai_scratch
        assert  UI_SCRATCH_SIZE <= AI_SCRATCH_SIZE

        include "../common/sys/fit.asm"
