; Statements that reach memory, ports, the screen and the speaker.

statement_poke:
        call    expect_address_and_byte
        ld      (bc),a
        ; 128 BASIC pages by BANKM between statements, and its loaders rely on that.
        ld      hl,BANKM
        or      a
        sbc     hl,bc
        ret     nz
        or      PAGE_BASIC_ROM
        ld      bc,PAGING_PORT
        out     (c),a
        ret

statement_out:
        call    expect_address_and_byte
        out     (c),a
        ret

; Out:     BC = address, A = byte, which may have been written as a negative number
expect_address_and_byte:
        call    expect_two_numbers
        call    stack_pop_rounded_byte
        jp      c,out_of_range
        jr      z,.positive
        neg
.positive:
        push    af
        call    stack_pop_word
        pop     af
        ret

statement_randomize:
        call    optional_word
        ld      hl,(FRAMES)
        call    word_or_default
        ld      (SEED),hl
        ret

; Where an argument of 0 stands for none.
; In:      BC = argument, HL = default
; Out:     HL = the one that counts
; Changes: AF
word_or_default:
        ld      a,c
        or      b
        ret     z
        ld      h,b
        ld      l,c
        ret

statement_pause:
        call    expect_word
        jp      pause

statement_border:
        call    expect_number
        jp      BORDER

; In:      C = KW_INK to KW_OVER
statement_colour:
        res     LOWER_SCREEN,(iy+IY_TV_FLAG)
        call    colours_reset
        call    colour_item.keyword_in_c
        jp      colours_keep

; Obey a colour item, if one stands at CH_ADD.
; Out:     carry set = none does
colour_item:
        rst     RST_THIS_CHAR
        ld      c,a
        sub     KW_INK
        cp      KW_OVER + 1 - KW_INK
        ccf
        ret     c
        rst     RST_NEXT_CHAR
.keyword_in_c:
        push    bc
        call    expect_byte
        ld      d,a
        pop     bc
        ld      a,c
        sub     KW_INK - CODE_INK
        call    colour_set
        or      a
        ret

statement_plot:
        call    expect_colours_and_point
plot_from_stack:
        call    stack_pop_point
        call    plot
        jp      colours_reset

statement_draw:
        call    expect_colours_and_point
        rst     RST_THIS_CHAR
        cp      ','
        jp      z,stop_for_basic        ; an arc
draw_from_stack:
        call    stack_pop_offsets
        call    line_draw
        jp      colours_reset

; Drawing changes only the ink, unless the statement says otherwise.
expect_colours_and_point:
        res     LOWER_SCREEN,(iy+IY_TV_FLAG)
        call    colours_reset
        ld      a,(MASK_T)
        or      0xFF - WHITE
        ld      (MASK_T),a
        res     PAPER_9_BIT,(iy+IY_P_FLAG)
.item:  call    colour_item
        jp      c,expect_two_numbers
        rst     RST_NEXT_CHAR
        jr      .item

; Loaders clear the lower screen with INPUT "". An INPUT that asks for something is beyond us.
statement_input:
        call    lower_clear
.item:  call    at_statement_end
        jp      z,lower_clear
        call    print_separator
        jr      z,.item
        call    is_letter
        jr      c,.lacking
        cp      KW_LINE
        jr      z,.lacking
        call    print_item
        jr      .item
.lacking:
        ld      a,KW_INPUT
        jp      stop_for_keyword

statement_lprint:
        ld      a,3
        jr      statement_print.to_stream

statement_print:
        ld      a,2
.to_stream:
        call    channel_open
        call    at_statement_end
        jr      z,.new_line
.item:  call    print_separator
        jr      z,.separated
        call    print_item
        call    print_separator
        jr      z,.separated
        call    at_statement_end
        ret     nz                      ; which `statement_done` will not accept
.new_line:
        ld      a,ENTER
        jp      print_char
.separated:
        call    at_statement_end
        jr      nz,.item
        ret

; Obey and step over a semicolon, comma or apostrophe.
; Out:     NZ = there is none, and A = the current character
print_separator:
        rst     RST_THIS_CHAR
        cp      SEMICOLON
        jr      z,.step
        ld      c,CODE_COMMA
        cp      ','
        jr      z,.print
        ld      c,ENTER
        cp      APOSTROPHE
        ret     nz
.print: ld      a,c
        rst     RST_PRINT
.step:  rst     RST_NEXT_CHAR
        cp      a
        ret

print_item:
        call    colour_item
        ret     nc
        ld      a,c
        cp      KW_AT
        jr      z,.at
        cp      KW_TAB
        jr      z,.tab
        cp      '#'
        jr      z,.stream
        push    hl                      ; only for the depth of the stack: see `function_usr`
        call    expression
        pop     hl
        bit     IS_NUMBER,(iy+IY_FLAGS)
        jp      nz,number_print
        call    stack_pop
        jp      string_print
.stream:
        rst     RST_NEXT_CHAR
        call    expect_byte
        jp      channel_open
.tab:   call    expect_next_word
        ld      a,CODE_TAB
        jr      .control
.at:    rst     RST_NEXT_CHAR
        call    expect_two_numbers
        call    stack_pop_offsets
        ld      a,CODE_AT
.control:
        rst     RST_PRINT
        ld      a,c
        rst     RST_PRINT
        ld      a,b
        jp      print_char
