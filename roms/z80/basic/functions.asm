; Functions, with the conventions of expression.asm. Each starts with CH_ADD on its keyword.

operand_table:
        case    QUOTE, operand_string
        case    '(', operand_brackets
        case    '.', operand_number
        case    KW_BIN, operand_number
        case    '+', operand_plus
        case    '-', function_minus
        case    KW_VAL, function_val
        case    KW_USR, function_usr
        case    KW_PEEK, function_peek
        case    KW_CODE, function_code
        case    KW_NOT, function_not
        case    KW_PI, function_pi
        case    KW_SGN, function_sgn
        case    KW_INT, function_int
        case    KW_ABS, function_abs
        case    KW_IN, function_in
        case    KW_LEN, function_len
        case    KW_RND, function_rnd
        case    KW_CHR, function_chr
        case    KW_STR, function_str
        case    KW_INKEY, function_inkey
        case    KW_POINT, function_point
        case    KW_ATTR, function_attr
        case    KW_SQR, function_sqr
        case    KW_EXP, function_exp
        case    KW_LN, function_ln
        case    KW_SIN, function_sin
        case    KW_COS, function_cos
        case    KW_TAN, function_tan
        db      0

; Step over the keyword, and push a number.
argument_number:
        ld      b,PRIORITY_FUNCTION
.above: rst     RST_NEXT_CHAR
        call    expression_above
        jp      require_number

argument_any:
        ld      b,PRIORITY_FUNCTION
        rst     RST_NEXT_CHAR
        jp      expression_above

; For a function from a string to a number.
; Out:     DE = characters, BC = length
argument_string:
        call    argument_any
        call    require_string
        call    result_is_number
        jp      stack_pop

; Out:     C and B = two numbers in brackets
argument_pair:
        rst     RST_NEXT_CHAR
        ld      c,'('
        call    expect_char
        call    expect_two_numbers
        call    expect_close
        jp      stack_pop_point

function_minus:
        ld      b,PRIORITY_MINUS
        call    argument_number.above
        jp      real_negate

function_not:
        ld      b,PRIORITY_NOT
        call    argument_number.above
number_not:
        call    stack_push_zero
        jp      operator_equal

function_sgn:
        call    argument_number
number_sign:
        call    stack_pop_sign
        jp      nc,stack_push_not_zero
        ld      bc,-1
        ld      e,b
        jp      stack_push_signed

function_int:
        call    argument_number
        jp      real_floor

function_abs:
        call    argument_number
        jp      real_absolute

function_sqr:
        call    argument_number
        jp      real_square_root

function_exp:
        call    argument_number
        jp      real_exponential

function_ln:
        call    argument_number
        jp      real_logarithm

function_sin:
        call    argument_number
        jp      real_sine

function_cos:
        call    argument_number
        jp      real_cosine

function_tan:
        call    argument_number
        jp      real_tangent

function_peek:
        call    argument_number
number_peek:
        call    stack_pop_word
        ld      a,(bc)
        jp      stack_push_byte

function_in:
        call    argument_number
number_in:
        call    stack_pop_word
        in      a,(c)
        jp      stack_push_byte

function_pi:
        rst     RST_NEXT_CHAR
        ld      hl,.pi
        jp      result_from
.pi:    db      0x82, 0x49, 0x0F, 0xDA, 0xA2

; The manual's generator: SEED becomes 75 * (SEED + 1) modulo 65537, less 1.
function_rnd:
        rst     RST_NEXT_CHAR
        ld      de,(SEED)
        ld      hl,75
        ld      b,l
        xor     a
.add:   add     hl,de
        adc     a,0
        djnz    .add
        ld      c,a                     ; each 65536 is -1
        or      a
        sbc     hl,bc
        jr      c,.seed
        dec     hl
.seed:  ld      (SEED),hl
        exx                             ; now the high word of a positive X
        ld      hl,0
        ld      bc,EXPONENT_BIAS * 256
        call    real_push_x
        jp      result_is_number

function_code:
        call    argument_string
        ld      a,b
        or      c
        jp      z,stack_push_byte
        ld      a,(de)
        jp      stack_push_byte

function_len:
        call    argument_string
        jp      stack_push_word

function_val:
        call    argument_string
        ld      hl,(CH_ADD)
        push    hl
        push    de
        inc     bc
        call    workspace_take
        ld      (CH_ADD),de
        dec     bc
        pop     hl
        call    bytes_copy
        ld      a,ENTER
        ld      (de),a
        call    expect_number
        rst     RST_THIS_CHAR
        cp      ENTER
        jp      nz,stop_for_basic
        pop     hl
        ld      (CH_ADD),hl
        ret

function_chr:
        call    argument_number
        call    stack_pop_byte
        jp      result_character

function_str:
        call    argument_number
        call    decimal_write
        push    de
        call    result_room
        pop     hl
        ldir
        ret

function_inkey:
        rst     RST_NEXT_CHAR
        call    key_scan
        jp      nz,result_empty
        call    key_main_code
        jp      nc,result_empty
        ld      e,a
        ld      c,d
        ld      d,1 << LETTER_MODE
        call    key_decode
        jp      result_character

function_point:
        call    argument_pair
        jp      pixel_test

function_attr:
        call    argument_pair
        ld      e,b
        ld      a,TOP_LINE
        sub     c
        ld      b,a
        call    line_address
        call    attribute_address
        ld      d,0
        add     hl,de
        ld      a,(hl)
        jp      stack_push_byte

; Machine code finds what it would under Sinclair's ROM: its address in BC, USR_RETURN on the stack,
; the usual HL', and in the usual statements the same stack pointer.
USR_HL_ALTERNATE        equ 0x2758

function_usr:
        call    argument_any
        bit     IS_NUMBER,(iy+IY_FLAGS)
        jr      z,.graphic
        call    stack_pop_word
        push    ix
        push    iy
        exx
        ld      hl,USR_HL_ALTERNATE
        exx
        call    .call
        pop     iy
        pop     ix
        jp      result_is_number
.call:  ld      hl,USR_RETURN
        push    hl
        ld      a,b
        cp      SCREEN / 256
        jr      c,.into_rom
        ld      a,c
        push    bc
        ret
; By way of a jump in RAM, so that the host's fence sees it like any other call into the ROM.
.into_rom:
        push    hl                      ; no stale word may make it look like a return
        pop     hl
        ld      (TEXT + 1),bc
        ld      hl,TEXT
        ld      (hl),OPCODE_JP
        ld      a,c
        jp      (hl)

; USR "a" is the address of a user-defined graphic.
.graphic:
        call    result_is_number
        call    stack_pop
        dec     bc
        ld      a,b
        or      c
        jp      nz,bad_argument
        ld      a,(de)
        call    is_letter
        jr      nc,.by_code
        and     LETTER_BITS
        add     a,FIRST_GRAPHIC - 1
.by_code:
        sub     FIRST_GRAPHIC
        cp      UDG_COUNT
        jp      nc,bad_argument
        ld      de,(UDG)
        call    glyph_address
        ld      b,d
        ld      c,e
        jp      stack_push_word
