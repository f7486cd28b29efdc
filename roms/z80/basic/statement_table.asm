; The statements that we have.
statement_table:
        case    KW_POKE, statement_poke
        case    KW_READ, statement_read
        case    KW_NEXT, statement_next
        case    KW_LET, statement_let
        case    KW_IF, statement_if
        case    KW_GO_TO, statement_go_to
        case    KW_GO_SUB, statement_go_sub
        case    KW_RETURN, statement_return
        case    KW_FOR, statement_for
        case    KW_PRINT, statement_print
        case    KW_LOAD, statement_load
        case    KW_RANDOMIZE, statement_randomize
        case    KW_CLEAR, statement_clear
        case    KW_REM, statement_rem
        case    KW_DATA, statement_data
        case    KW_DEF_FN, statement_data
        case    KW_RESTORE, statement_restore
        case    KW_BORDER, statement_border
        case    KW_INK, statement_colour
        case    KW_PAPER, statement_colour
        case    KW_FLASH, statement_colour
        case    KW_BRIGHT, statement_colour
        case    KW_INVERSE, statement_colour
        case    KW_OVER, statement_colour
        case    KW_CLS, CLS
        case    KW_PAUSE, statement_pause
        case    KW_OUT, statement_out
        case    KW_BEEP, statement_beep
        case    KW_PLOT, statement_plot
        case    KW_DRAW, statement_draw
        case    KW_INPUT, statement_input
        case    KW_LPRINT, statement_lprint
        case    KW_RUN, statement_run
        case    KW_STOP, statement_stop
        case    KW_NEW, basic_new
        db      0
