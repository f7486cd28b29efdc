; RST 0x28: the bytes after the restart name steps on the calculator stack. We have the arithmetic,
; logic, jumps, constants and memories, but not the series or the strings.

STEP_JUMP_IF    equ 0x00
STEP_JUMP       equ 0x33
STEP_NUMBER     equ 0x34
STEP_END        equ 0x38
STEP_CONSTANT   equ 0xA0
STEP_STORE      equ 0xC0
STEP_RECALL     equ 0xE0
CONSTANT_COUNT  equ 5

; Out:     HL = the top entry, DE = STKEND
; Changes: everything but HL', IX and IY
calculator:
        exx
        ex      (sp),hl
        push    hl
        exx
.step:  pop     hl
        ld      a,(hl)
        inc     hl
        cp      STEP_END
        jr      z,.end
        cp      STEP_JUMP
        jr      z,.jump
        cp      STEP_NUMBER
        jr      z,.number
        push    hl
        cp      STEP_JUMP_IF
        jr      z,.jump_if
        call    .perform
        jr      .step
.end:   ex      (sp),hl
        push    hl
        exx
        pop     hl
        exx
        jp      stack_top

.jump_if:
        call    stack_pop_sign
        pop     hl
        jr      nz,.jump
        inc     hl
        jr      .go_on
.jump:  ld      a,(hl)
        ld      e,a
        rla
        sbc     a,a
        ld      d,a
        add     hl,de
.go_on: push    hl
        jr      .step

; The first byte holds the count of mantissa bytes, less one, above six bits of exponent. If those
; are 0, the exponent has a byte of its own.
.number:
        ld      a,(hl)
        rlca
        rlca
        and     3
        inc     a
        ld      c,a
        ld      a,(hl)
        and     0x3F
        jr      nz,.exponent
        inc     hl
        ld      a,(hl)
.exponent:
        inc     hl
        add     a,0x50
        push    af
        push    bc
        push    hl
        call    stack_push_zero
        call    stack_top
        ex      de,hl
        pop     hl
        pop     bc
        pop     af
        ld      (de),a
        inc     de
        ld      b,0
        ldir
        jr      .go_on

.perform:
        set     IS_NUMBER,(iy+IY_FLAGS)
        cp      STEP_RECALL
        jr      nc,.recall
        cp      STEP_STORE
        jr      nc,.store
        ld      hl,.steps
        call    table_find
        jr      c,.constant
        jp      (hl)
.constant:
        ld      l,a
        sub     STEP_CONSTANT
        cp      CONSTANT_COUNT
        ld      b,STOP_FOR_CALCULATOR
        jp      nc,stop
        ld      hl,.constants
        call    .index
        jp      stack_push_from
.recall:
        call    .memory
        jp      stack_push_from
.store: call    .memory
        push    hl
        call    stack_duplicate
        pop     de
        jp      stack_pop_to
.memory:
        and     0x1F
        ld      hl,(MEM)
.index: ld      e,a
        add     a,a
        add     a,a
        add     a,e
        ld      e,a
        ld      d,0
        add     hl,de
        ret

.below_zero:
        call    stack_push_zero
        jp      operator_less
.above_zero:
        call    stack_push_zero
        jp      operator_greater

; From n and m, leave the remainder and the quotient. The quotient stays in memory 0 too.
.modulus:
        rst     0x28
        db      STEP_STORE, 0x02, 0x31, STEP_RECALL, 0x05, 0x27         ; n, INT (n / m)
        db      STEP_RECALL, 0x01, STEP_STORE, 0x04, 0x03, STEP_RECALL, STEP_END
        ret

.steps: case    0x01, stack_exchange
        case    0x02, stack_pop
        case    0x03, real_subtract
        case    0x04, real_multiply
        case    0x05, real_divide
        case    0x07, operator_or
        case    0x08, operator_and
        case    0x09, operator_at_most
        case    0x0A, operator_at_least
        case    0x0B, operator_unequal
        case    0x0C, operator_greater
        case    0x0D, operator_less
        case    0x0E, operator_equal
        case    0x0F, real_add
        case    0x1B, real_negate
        case    0x27, real_floor
        case    0x29, number_sign
        case    0x2A, real_absolute
        case    0x2B, number_peek
        case    0x2C, number_in
        case    0x30, number_not
        case    0x31, stack_duplicate
        case    0x32, .modulus
        case    0x36, .below_zero
        case    0x37, .above_zero
        case    0x3A, real_truncate
        db      0

.constants:
        db      0, 0, 0, 0, 0
        db      0, 0, 1, 0, 0
        db      0x80, 0, 0, 0, 0                ; 0.5
        db      0x81, 0x49, 0x0F, 0xDA, 0xA2    ; PI / 2
        db      0, 0, 10, 0, 0
        assert  $ - .constants == CONSTANT_COUNT * NUMBER_SIZE
