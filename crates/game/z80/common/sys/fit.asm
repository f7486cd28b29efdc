; The last lines of a game: checks that it fits the memory map, and reports what is left.

free_bytes      equ     buffers_start - code_end

        assert  low_buffers_end <= CODE_START
        assert  hot_start >= UNCONTENDED
        assert  code_end <= buffers_start

        display "code and data ", /d, code_end - CODE_START, " bytes, buffers ", /d, IM2_JUMP - buffers_start
        display "free: ", /d, free_bytes, " bytes, and ", /d, CODE_START - low_buffers_end, " of low buffers"
