; Typing a command, with keywords on single keys, and the report when it ends. Characters are added
; and deleted at the end of the line only, and there are no numbered lines.

; The handler that ERR_SP leads to.
report_show:
        ld      iy,ERR_NR
        im      1
        ei
        halt                            ; take in the key that broke in, to drop it below
        call    edit_line_clear
        call    lower_clear
        ld      a,(ERR_NR)
        inc     a
        push    af
        cp      10
        jr      c,.code
        add     a,'A' - '0' - 10
.code:  call    digit_print
        ld      a,' '
        rst     RST_PRINT
        pop     af
        ld      de,report_texts
        cp      REPORT_TAPE_ERROR + 2
        call    c,message_print
        ld      a,','
        rst     RST_PRINT
        ld      a,' '
        rst     RST_PRINT
        ld      bc,(PPC)
        bit     7,b
        jr      z,.line
        ld      bc,0
.line:  call    word_print
        ld      a,':'
        rst     RST_PRINT
        ld      c,(iy+IY_SUBPPC)
        ld      b,0
        call    word_print
        res     NEW_KEY,(iy+IY_FLAGS)
        jr      editor

editor_start:
        call    edit_line_clear
        call    editor_show
editor: ld      hl,REPORT_HANDLER
        push    hl
        ld      (ERR_SP),sp
        ld      a,REPORT_OK
        ld      (ERR_NR),a
        res     RUNNING,(iy+IY_FLAGS)
.key:   call    editor_choose_mode
        call    key_wait
.got_key:                               ; the host looks for this on the stack
        cp      ENTER
        jr      z,.run
        call    editor_take_key
        call    editor_show
        jr      .key

.run:   bit     NEEDS_CLEARING,(iy+IY_FLAGS2)
        call    nz,screen_clear
        call    lower_clear
        xor     a
        ld      (MODE),a
        ld      hl,FLAGS
        ld      a,(hl)
        or      (1 << RUNNING) | (1 << LETTER_MODE) | (1 << 2)
        ld      (hl),a
        ld      c,1
        jp      run_edit_line

; In:      A = key
; Changes: AF, BC, DE, HL
editor_take_key:
        ld      hl,MODE
        ld      c,(hl)
        ld      (hl),0
        cp      CODE_EXTEND
        jr      z,.extend
        cp      CODE_CAPS_LOCK
        jr      z,.caps_lock
        cp      CODE_DELETE
        jr      z,.delete
        cp      ' '
        ret     c
        push    af
        ld      hl,(K_CUR)
        ld      bc,1
        call    memory_make_room
        pop     af
        ld      (de),a
        inc     de
        ld      (K_CUR),de
        ret
.extend:
        ld      a,c
        xor     1
        ld      (hl),a
        ret
.caps_lock:
        ld      hl,FLAGS2
        ld      a,(hl)
        xor     1 << CAPS_LOCK
        ld      (hl),a
        ret
.delete:
        ld      hl,(K_CUR)
        ld      de,(E_LINE)
        sbc     hl,de
        ret     z
        add     hl,de
        dec     hl
        ld      bc,1
        jp      memory_reclaim

; A letter gives a keyword at the start of a statement.
; Changes: AF, C, HL
editor_choose_mode:
        ld      hl,(E_LINE)
.statement:
        ld      c,(hl)
        call    statement_skip
        inc     hl
        cp      ENTER
        jr      nz,.statement
        cp      c
        ld      hl,FLAGS
        jr      z,.keyword
        set     LETTER_MODE,(hl)
        ret
.keyword:
        res     LETTER_MODE,(hl)
        ret

; Show the line, and a cursor that names the mode.
; Changes: AF, BC, DE, HL, BC', DE'
editor_show:
        call    lower_clear
        set     AFTER_SPACE,(iy+IY_FLAGS)
        ld      hl,(E_LINE)
.character:
        ld      a,(hl)
        cp      ENTER
        jr      z,.cursor
        rst     RST_PRINT
        inc     hl
        jr      .character
.cursor:
        ld      hl,ATTR_T
        set     7,(hl)
        call    editor_choose_mode
        ld      a,(MODE)
        or      a
        ld      a,'E'
        jr      nz,.print
        ld      a,'K'
        bit     LETTER_MODE,(hl)
        jr      z,.print
        ld      a,'L'
        bit     CAPS_LOCK,(iy+IY_FLAGS2)
        jr      z,.print
        ld      a,'C'
.print: jp      print_char
