; RST 0x28: the bytes after the restart name steps on the calculator stack. We lack those for
; strings, the inverse angles, and the counted loop and series that use BREG.

STEP_JUMP_IF    equ 0x00
STEP_EXCHANGE   equ 0x01
STEP_DELETE     equ 0x02
STEP_SUBTRACT   equ 0x03
STEP_MULTIPLY   equ 0x04
STEP_DIVIDE     equ 0x05
STEP_POWER      equ 0x06
STEP_ADD        equ 0x0F
STEP_NEGATE     equ 0x1B
STEP_SINE       equ 0x1F
STEP_COSINE     equ 0x20
STEP_FLOOR      equ 0x27
STEP_ABSOLUTE   equ 0x2A
STEP_DUPLICATE  equ 0x31
STEP_MODULUS    equ 0x32
STEP_JUMP       equ 0x33
STEP_NUMBER     equ 0x34
STEP_END        equ 0x38
STEP_ZERO       equ 0xA0
STEP_ONE        equ 0xA1
STEP_HALF       equ 0xA2
STEP_HALF_PI    equ 0xA3
STEP_STORE      equ 0xC0                ; plus the memory's number
STEP_RECALL     equ 0xE0                ; plus the memory's number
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
        sub     STEP_ZERO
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
        rst     RST_CALCULATOR
        db      STEP_EXCHANGE, STEP_STORE, STEP_EXCHANGE, STEP_DUPLICATE, STEP_RECALL   ; n m m n
        db      STEP_EXCHANGE, STEP_DIVIDE, STEP_FLOOR, STEP_STORE                      ; n m q
        db      STEP_MULTIPLY, STEP_SUBTRACT, STEP_RECALL, STEP_END
        ret

.steps: case    STEP_EXCHANGE, stack_exchange
        case    STEP_DELETE, stack_pop
        case    STEP_SUBTRACT, real_subtract
        case    STEP_MULTIPLY, real_multiply
        case    STEP_DIVIDE, real_divide
        case    STEP_POWER, real_power
        case    0x07, operator_or
        case    0x08, operator_and
        case    0x09, operator_at_most
        case    0x0A, operator_at_least
        case    0x0B, operator_unequal
        case    0x0C, operator_greater
        case    0x0D, operator_less
        case    0x0E, operator_equal
        case    STEP_ADD, real_add
        case    STEP_NEGATE, real_negate
        case    STEP_SINE, real_sine
        case    STEP_COSINE, real_cosine
        case    0x21, real_tangent
        case    0x25, real_logarithm
        case    0x26, real_exponential
        case    STEP_FLOOR, real_floor
        case    0x28, real_square_root
        case    0x29, number_sign
        case    STEP_ABSOLUTE, real_absolute
        case    0x2B, number_peek
        case    0x2C, number_in
        case    0x30, number_not
        case    STEP_DUPLICATE, stack_duplicate
        case    STEP_MODULUS, .modulus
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
