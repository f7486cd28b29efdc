; Checks that everything fits, and reports what is left.
; common/sys/memory.asm draws the map.

; The screens borrow the opponent's working space while a player has the keys.
ui_scratch      equ     ai_scratch
        assert  UI_SCRATCH_SIZE <= AI_SCRATCH_SIZE

free_bytes      equ     buffers_start - code_end

        assert  low_buffers_end <= CODE_START
        assert  hot_start >= UNCONTENDED
        assert  code_end <= buffers_start

        display "code and data ", /d, code_end - CODE_START, " bytes, buffers ", /d, IM2_JUMP - buffers_start
        display "free: ", /d, free_bytes, " bytes, and ", /d, CODE_START - low_buffers_end, " of low buffers"
