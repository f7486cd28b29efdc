; What makes the number that a die needs: where it starts, and each thing that adds or takes away.
; The forecasts and the dice both list them, three to a line. IX throws the die, against IY.

; After the factors of close combat, in the order of `text_reasons`.
REASON_HARD     equ     FACTOR_COUNT
REASON_COLUMN   equ     FACTOR_COUNT + 1
REASON_OPEN_FLANK equ   FACTOR_COUNT + 2
REASON_ALONE    equ     FACTOR_COUNT + 3
REASON_LANCERS  equ     FACTOR_COUNT + 4
REASON_FIRED_ON equ     FACTOR_COUNT + 5
REASON_RANGE    equ     FACTOR_COUNT + 6
REASON_CALIBRE  equ     FACTOR_COUNT + 7
REASON_COVER    equ     FACTOR_COUNT + 8 ; the rest are a volley's, and it fills them in turn
REASON_UNTRAINED equ    FACTOR_COUNT + 12 ; from here on, the words have any figure in them
REASON_COUNT    equ     FACTOR_COUNT + 18
REASONS_A_LINE  equ     3

; In the order of `text_bases`.
BASE_RESPONSE   equ     0
BASE_MORALE     equ     1
BASE_SQUARE     equ     2
BASE_COMBAT     equ     3
BASE_GUNNERY    equ     4
BASE_RANGE      equ     5

        buffer  reasons, REASON_COUNT
        buffer  reason_base, 2          ; BASE_, and its number

; In:      A = rule; `factors` or `fire_range`, if it has them
; Out:     B = the lines that its reasons take; carry set = it has none
; Changes: AF, C, DE, HL
reasons_find:
        push    af
        ld      hl,reasons
        ld      bc,REASON_COUNT
        xor     a
        call    memory_fill
        pop     af
        call    .fill
        ret     c
        ld      (reason_base),bc
        ld      hl,reasons
        ld      bc,REASON_COUNT * 256 + REASONS_A_LINE
        call    bytes_count
        ld      a,c
.line:  sub     REASONS_A_LINE
        ccf
        ret     nc
        inc     b
        jr      .line

; Each of these gives BC for `reason_base`, and carry clear.
.fill:  cp      RULE_CHARGE
        jr      c,reasons_response
        cp      RULE_BLAZE
        jr      c,reasons_morale
        sub     RULE_SQUARE
        ret     c
        jr      z,reasons_square
        sub     RULE_GUNFIRE - RULE_SQUARE
        jp      z,reasons_gunfire
        jp      nc,reasons_volley
        ld      hl,factors
        ld      de,reasons
        ld      bc,FACTOR_COUNT
        ldir
        ld      bc,EVEN_COMBAT * 256 + BASE_COMBAT
        and     a
        ret

reasons_response:
        call    unit_rating
        inc     a
        srl     a
        ld      b,a
        ld      a,(throw+Throw.need)
        sub     b
        ld      (reasons+REASON_ALONE),a
        xor     a
        assert  BASE_RESPONSE == 0
        ld      c,a
        ret

reasons_morale:
        ld      b,a
        ld      hl,.tests - RULE_CHARGE
        call    table_byte
        sra     a
        ld      c,a
        call    c,reason_disorder
        ld      a,b
        cp      RULE_HASTY_SQUARE
        jr      nz,.hard
        call    unit_nation
        ld      hl,hasty_square_need.drill
        call    table_byte
        ld      c,a
.hard:  ld      a,c
        ld      (reasons+REASON_HARD),a
        call    general_attached
        ccf
        sbc     a,a
        and     GENERAL_BONUS
        ld      (reasons+FACTOR_GENERALS),a
        call    morale_need.bonus
        ld      hl,reasons+REASON_COLUMN
        cp      GARRISON_BONUS
        jr      c,.formation
        inc     hl
        jr      nz,.formation
        ld      hl,reasons+FACTOR_BUILDINGS
.formation:
        ld      (hl),a
        call    unit_rating
        and     a
        ld      b,a
        ld      c,BASE_MORALE
        ret

; For each test from RULE_CHARGE on, twice its modifier, and 1 more if disorder tells.
.tests: db      0, 2 * VERY_HARD_TEST + 1, 1, 2 * REIN_IN_TEST, 2 * VERY_HARD_TEST + 1
        db      0, -2 * GRAND_BATTERY_PENALTY, 0, 0, 0, 2 * HARD_TEST + 1
        assert  $ - .tests == RULE_BLAZE - RULE_CHARGE

reasons_square:
        ld      a,(iy+Unit.state)
        ld      l,-UNSTEADY_BONUS
        call    reason_disorder.state
        ld      hl,reasons+REASON_LANCERS
        bit     TRAIT_LANCERS,(ix+Unit.traits)
        jr      z,.support
        ld      (hl),-LANCERS_BONUS
.support:
        inc     hl
        ld      bc,(STEADY_SQUARE + 3) * 256 + BASE_SQUARE
        bit     MARK_FIRED_ON,(iy+Unit.marks)
        ret     z
        ld      (hl),-SUPPORT_BONUS
        ret

; Out:     carry clear
; Changes: AF, L
reason_disorder:
        ld      l,-DISORDER_PENALTY
.own:   ld      a,(ix+Unit.state)
        assert  STATE_DISORDERED == 0
.state: rra
        sbc     a,a
        and     l
        ld      (reasons+FACTOR_DISORDER),a
        ret

reasons_gunfire:
        ld      l,-2
        call    reason_disorder.own
        ld      hl,reasons+REASON_RANGE
        ld      a,(fire_range)
        cp      CANISTER_RANGE + 1
        jr      c,.calibre
        ld      (hl),-2
        cp      MIDDLE_RANGE + 1
        jr      c,.calibre
        ld      (hl),-4
.calibre:
        ld      bc,8 * 256 + BASE_GUNNERY
        call    unit_calibre
        cp      CALIBRE_HOWITZER
        ret     z
        inc     hl
        dec     a
        ld      (hl),a
        inc     hl
        call    other_cover
        ccf
        ret     nc
        ld      (hl),-2
        and     a
        ret

reasons_volley:
        ld      hl,reasons+REASON_COVER
        call    other_cover
        jr      c,.open
        dec     (hl)
.open:  call    unit_nation
        call    .if_equal               ; British
        ld      a,(ix+Unit.traits)
        assert  TRAIT_ELITE == 3 && TRAIT_RIFLES == 4 && TRAIT_UNTRAINED == 5
        rrca
        rrca
        rrca
        ld      b,3
.trait: inc     hl
        rrca
        rl      (hl)
        djnz    .trait
        ld      a,(ix+Unit.kind)
        ld      b,KIND_SQUARE           ; a column, a screened column or a square
.kind:  dec     a
        call    .if_equal
        djnz    .kind
        ld      a,(ix+Unit.state)
        rrca
        inc     hl
        rl      (hl)                    ; disordered
        ld      a,(fire_range)
        ld      b,a
        ld      c,BASE_RANGE
        ld      a,(iy+Unit.kind)
        xor     KIND_GARRISON
.if_equal:
        inc     hl
        ret     nz
        inc     (hl)
        ret

; In:      HL = some bytes, B = how many, C = a count so far
; Out:     C = that, and one for each that is not 0; B = 0
; Changes: AF, HL
bytes_count:
        ld      a,(hl)
        inc     hl
        and     a
        jr      z,.next
        inc     c
.next:  djnz    bytes_count
        ret

; Print what `reasons_find` found, from the start of a line.
; Changes: AF, BC, DE, HL
reasons_print:
        call    print_cyan
        ld      a,(reason_base)
        ld      hl,text_bases
        call    print_nth
        call    print_white
        ld      a,(reason_base+1)
        call    field_byte
        ld      de,reasons
        ld      bc,REASONS_A_LINE
.reason:
        ld      a,(de)
        inc     de
        and     a
        call    nz,.print
        inc     b
        ld      a,b
        cp      REASON_COUNT
        jr      c,.reason
        jp      print_line

; A = its value, B = which it is, C = 1 + the room left on the line.
.print: push    de
        ld      e,a
        call    print_space
        dec     c
        jr      nz,.room
        ld      c,REASONS_A_LINE
        call    print_line
.room:  push    bc
        call    print_cyan
        ld      a,b
        ld      hl,text_reasons
        call    print_nth
        call    print_white
        ld      a,b
        cp      REASON_UNTRAINED
        ld      a,e
        call    c,print_signed
        pop     bc
        pop     de
        ret
