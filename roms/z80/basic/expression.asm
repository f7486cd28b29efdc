; Expressions. Each routine leaves its value on the calculator stack and its kind in IS_NUMBER, and
; may change any register but IX and IY.

PRIORITY_OR             equ 2
PRIORITY_AND            equ 3
PRIORITY_NOT            equ 4
PRIORITY_COMPARISON     equ 5
PRIORITY_SUM            equ 6
PRIORITY_PRODUCT        equ 8
PRIORITY_MINUS          equ 9
PRIORITY_POWER          equ 10
PRIORITY_FUNCTION       equ 16

expression:
        ld      b,0
; Read an operand, and go on for as long as the operators bind more tightly than B.
expression_above:
        push    bc
        call    operand
.operator:
        rst     RST_THIS_CHAR
        ld      hl,operator_table
        call    table_find
        pop     bc
        ret     c
        ld      a,b
        cp      (hl)
        ret     nc
        push    bc
        push    hl
        ld      b,(hl)
        ld      a,(FLAGS)
        push    af
        rst     RST_NEXT_CHAR
        call    expression_above
        pop     af
        pop     hl
        call    operator_apply
        jr      .operator

; In:      HL = an operator's priority, which its code follows; A = FLAGS of its left operand
operator_apply:
        ld      b,(hl)
        inc     hl
        bit     IS_NUMBER,a
        jr      z,.string
        call    require_number
        jp      (hl)
.string:
        ld      a,b
        cp      PRIORITY_AND
        jp      z,string_and
        call    require_string
        cp      PRIORITY_COMPARISON
        jr      nz,.join
        jp      (hl)
.join:  ld      de,operator_table.plus + 1
        or      a
        sbc     hl,de
        jp      z,string_join
        jp      stop_for_basic

        macro   operator priority, routine
        db      priority
        jp      routine
        endm

operator_table:
        case    '+', .plus
        case    '-', .minus
        case    '*', .times
        case    '/', .over
        case    '^', .power
        case    '=', .equal
        case    '<', .less
        case    '>', .greater
        case    KW_AT_MOST, .at_most
        case    KW_AT_LEAST, .at_least
        case    KW_UNEQUAL, .unequal
        case    KW_AND, .both
        case    KW_OR, .either
        db      0
.plus:          operator PRIORITY_SUM, real_add
.minus:         operator PRIORITY_SUM, real_subtract
.times:         operator PRIORITY_PRODUCT, real_multiply
.over:          operator PRIORITY_PRODUCT, real_divide
.power:         operator PRIORITY_POWER, real_power
.equal:         operator PRIORITY_COMPARISON, operator_equal
.less:          operator PRIORITY_COMPARISON, operator_less
.greater:       operator PRIORITY_COMPARISON, operator_greater
.at_most:       operator PRIORITY_COMPARISON, operator_at_most
.at_least:      operator PRIORITY_COMPARISON, operator_at_least
.unequal:       operator PRIORITY_COMPARISON, operator_unequal
.both:          operator PRIORITY_AND, operator_and
.either:        operator PRIORITY_OR, operator_or

operator_and:
        call    stack_pop_sign
        ret     nz
        call    stack_pop
        jp      stack_push_zero

operator_or:
        call    stack_pop_sign
        ret     z
        call    stack_pop
        jp      stack_push_not_zero

IS_LESS         equ 1
IS_EQUAL        equ 2
IS_GREATER      equ 4

operator_less:
        ld      a,IS_LESS
        jr      comparison
operator_greater:
        ld      a,IS_GREATER
        jr      comparison
operator_at_most:
        ld      a,IS_LESS | IS_EQUAL
        jr      comparison
operator_at_least:
        ld      a,IS_GREATER | IS_EQUAL
        jr      comparison
operator_unequal:
        ld      a,IS_LESS | IS_GREATER
        jr      comparison
operator_equal:
        ld      a,IS_EQUAL
; In:      A = the outcomes that make it true
comparison:
        push    af
        call    .order
        ld      a,IS_EQUAL
        jr      z,.judge
        ld      a,IS_LESS
        jr      c,.judge
        ld      a,IS_GREATER
.judge: pop     bc
        and     b
        set     IS_NUMBER,(iy+IY_FLAGS)
        jp      stack_push_not_zero
.order: bit     IS_NUMBER,(iy+IY_FLAGS)
        jp      z,string_compare
        call    real_subtract
        jp      stack_pop_sign

operand:
        rst     RST_THIS_CHAR
        call    is_digit
        jr      c,operand_number
        call    is_letter
        jp      c,variable_value
        ld      hl,operand_table
        call    table_find
        jp      c,stop_for_basic
        jp      (hl)

; In a program the digits are only for show, and often lie: the value is in the five bytes after
; them. A typed command and the argument of VAL have only the digits.
operand_number:
        ld      hl,(CH_ADD)
        ld      de,(E_LINE)
        or      a
        sbc     hl,de
        jr      c,.hidden
        call    decimal_read
        rst     RST_THIS_CHAR
        cp      CODE_NUMBER
        jr      nz,result_is_number
        call    stack_pop
.hidden:
        ld      hl,(CH_ADD)
        ld      a,CODE_NUMBER
        ld      bc,0
        cpir
        call    stack_push_from
        ld      (CH_ADD),hl
        jr      result_is_number

; In:      HL = the number that is the result
result_from:
        call    stack_push_from
result_is_number:
        set     IS_NUMBER,(iy+IY_FLAGS)
        ret

operand_plus:
        rst     RST_NEXT_CHAR
        jr      operand

operand_brackets:
        rst     RST_NEXT_CHAR
        call    expression
expect_close:
        ld      c,')'
        jp      expect_char
