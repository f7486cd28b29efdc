; Statements that steer the program. Like all statements, they may change any register but IY, and
; run with STATEMENT_RETURN on the stack, under it the report handler, and under that the GO SUBs.

statement_go_to:
        call    expect_number
        call    stack_pop_word
        ld      h,b
        ld      l,c
; Jump when the statement ends.
; In:      HL = line
; Changes: A
jump_to_line:
        xor     a
; In:      HL = line, A = statement
jump_to_statement:
        ld      (NEWPPC),hl
        ld      (NSPPC),a
        ret

statement_go_sub:
        call    statement_go_to
        pop     hl
        pop     de
        ld      a,(SUBPPC)
        inc     a
        push    af
        inc     sp
        ld      bc,(PPC)
        push    bc
        push    de
        ld      (ERR_SP),sp
        push    hl
        ld      bc,0
        jp      memory_check

statement_return:
        pop     bc
        pop     de
        pop     hl
        ld      a,h
        cp      GOSUB_END
        jr      z,.none
        dec     sp
        pop     af
        push    de
        ld      (ERR_SP),sp
        push    bc
        jr      jump_to_statement
.none:  push    hl
        push    de
        report  REPORT_NO_GOSUB

statement_if:
        call    expect_number
        rst     RST_THIS_CHAR
        cp      KW_THEN
        jp      nz,stop_for_basic
        call    stack_pop_sign
        jr      z,statement_rem
        pop     hl
        jp      run_statement

statement_rem:
        pop     hl
        jp      run_next_line

statement_data:
        call    statement_skip
        ld      (CH_ADD),hl
        ret

statement_stop:
        report  REPORT_STOP

statement_run:
        call    optional_word
        ld      h,b
        ld      l,c
        call    jump_to_line
        ld      bc,0
        jr      statement_clear.to_address

CLEAR_MARGIN    equ 50

statement_clear:
        call    optional_word
.to_address:
        ld      hl,(RAMTOP)
        call    word_or_default
        push    hl
        ld      hl,(E_LINE)
        dec     hl                      ; the variables' end mark stays
        ld      de,(VARS)
        call    memory_reclaim_between
        call    CLS
        ld      hl,(PROG)
        dec     hl
        ld      (DATADD),hl
        pop     de
        ld      hl,(STKEND)
        ld      bc,CLEAR_MARGIN
        add     hl,bc
        sbc     hl,de
        jr      nc,.bad

        ; The new stack holds only its end mark and the report handler.
        ld      (RAMTOP),de
        ld      a,GOSUB_END
        ld      (de),a
        pop     hl
        pop     hl
        ex      de,hl
        ld      sp,hl
        dec     sp
        push    de
        ld      (ERR_SP),sp
        jp      STATEMENT_RETURN
.bad:   report  REPORT_BAD_RAMTOP

; What follows the name of a FOR variable.
        struct  Loop
value   ds      NUMBER_SIZE
limit   ds      NUMBER_SIZE
step    ds      NUMBER_SIZE
line    dw      0
after   db      0                       ; the statement to go back to
        ends

statement_for:
        call    variable_target
        ld      c,'='
        call    expect_char
        call    expect_number
        ld      c,KW_TO
        call    expect_char
        call    expect_number
        rst     RST_THIS_CHAR
        cp      KW_STEP
        ld      a,1
        jr      nz,.by_one
        rst     RST_NEXT_CHAR
        call    expect_number
        jr      .create
.by_one:
        call    stack_push_byte
.create:
        call    variable_recall_target
        call    variable_find
        call    nc,variable_remove
        ld      hl,TEXT
        set     7,(hl)
        ld      bc,Loop
        call    variable_append
        push    de
        ld      hl,(STKEND)
        ld      bc,-Loop.line
        add     hl,bc
        ld      (STKEND),hl
        ld      bc,Loop.line
        ldir
        ld      hl,PPC                  ; SUBPPC follows it
        ld      c,Loop - Loop.line
        ldir
        ex      de,hl
        dec     hl
        inc     (hl)
        pop     hl
        call    loop_test
        ret     nc

        ; The loop runs no times: go on after its NEXT.
        ld      hl,(PPC)
        ld      (NEWPPC),hl
        ld      d,(iy+IY_SUBPPC)
        ld      e,KW_NEXT
        rst     RST_THIS_CHAR
.search:
        call    statement_find
        jr      c,.no_next
        rst     RST_NEXT_CHAR
        xor     (iy+TEXT-ERR_NR)
        and     LETTER_BITS
        push    af
        call    statement_skip
        pop     af
        jr      nz,.search
        inc     d
        ld      (iy+IY_NSPPC),d
        ret
.no_next:
        report  REPORT_NO_NEXT

statement_next:
        call    variable_name
        call    variable_find
        jp      c,no_variable
        ld      a,(hl)
        cp      LOOP_VARIABLE
        jr      c,.no_for
        inc     hl
        push    hl
        call    stack_push_from
        ld      c,Loop.step - Loop.limit
        add     hl,bc
        call    stack_push_from
        call    real_add
        pop     de
        push    de
        call    stack_pop_to
        pop     hl
        call    loop_test
        ret     c
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(hl)
        ex      de,hl
        jp      jump_to_statement
.no_for:
        report  REPORT_NO_FOR

; In:      HL = Loop
; Out:     carry set = it has passed its limit; HL = its line
loop_test:
        call    stack_push_from
        call    stack_push_from
        call    stack_push_from
        push    hl
        call    stack_pop_sign
        call    nc,stack_exchange
        call    real_subtract
        call    stack_pop_sign
        pop     hl
        ret

statement_restore:
        call    optional_word
        ld      h,b
        ld      l,c
        call    line_find
        dec     hl
        ld      (DATADD),hl
        ret

statement_read:
        call    variable_target
        rst     RST_THIS_CHAR
        push    hl
        ld      hl,(DATADD)
        ld      (CH_ADD),hl
        ld      a,(hl)
        cp      ','
        jr      z,.item
        ld      e,KW_DATA
        call    statement_find
        jr      c,.none
.item:  rst     RST_NEXT_CHAR
        call    expression
        rst     RST_THIS_CHAR
        ld      (DATADD),hl
        pop     hl
        ld      (CH_ADD),hl
        call    variable_assign
        rst     RST_THIS_CHAR
        cp      ','
        ret     nz
        rst     RST_NEXT_CHAR
        jr      statement_read
.none:  report  REPORT_NO_DATA
