; Every die, and every rule that is reported.

        buffer  throw, Throw
        buffer  throw_is_light, 1       ; not 0: little hangs on the next die, so no free roll is offered
        buffer  asked_side, 1

; A roll of `need` or less is outcome 0. Each `gap` beyond that is one more, up to `last`.
        struct  Rule
last            byte
sides           byte
gap             byte
bad             byte                    ; a bit for each outcome worth a free roll to IX's side; from bit 4, to IY's
        ends

        macro   rule name?, last?, sides?, gap?, bad?
name?           equ     ($ - rules) / Rule
        db      last?, sides?, gap?, bad?
        endm

COMBAT_GAP      equ     4

rules:
        rule    RULE_SELF_COMMAND, 1, 10, 1, 0
        rule    RULE_RALLY, 1, 10, 1, 0
        rule    RULE_CHARGE, 1, 20, 1, 0
        rule    RULE_FLANK, 1, 20, 1, %00000010
        rule    RULE_HASTY_SQUARE, 1, 20, 1, %00000010
        rule    RULE_REIN_IN, 1, 20, 1, 0
        rule    RULE_PANIC, 1, 20, 1, 0
        rule    RULE_CANNONADE, 1, 20, 1, %00000010
        rule    RULE_GRAND_BATTERY, 1, 20, 1, %00000010
        rule    RULE_RETURN_FIRE, 1, 20, 1, 0
        rule    RULE_SHAKEN, 1, 20, 1, %00000010
        rule    RULE_CLOSING, 1, 20, 1, 0
        rule    RULE_COLUMN_ATTACK, 2, 20, 6, %00000100 ; holds, withdraws, routs
        rule    RULE_BLAZE, 1, 10, 1, 0
        rule    RULE_QUENCH, 1, 10, 1, %00000010
        rule    RULE_BREACH, 1, 10, 1, 0
        rule    RULE_GENERAL, 2, 10, 1, %00000001 ; killed, hurt, unhurt
        rule    RULE_COUNTER_BATTERY, 2, 12, 1, %01000000 ; unharmed, withdrawn, destroyed
        rule    RULE_SQUARE, 2, 20, 2, %01000010 ; repulsed, routed, broken
        rule    RULE_COMBAT, 3, 10, COMBAT_GAP, %00011100 ; routs him, wins, loses, is routed
        rule    RULE_GUNFIRE, 1, 10, 1, 0
        rule    RULE_VOLLEY, 1, 6, 1, 0

; These have no die.
RULE_PLAIN      equ     ($ - rules) / Rule
RULE_FREE_ROLL  equ     RULE_PLAIN
RULE_WITHDRAW   equ     RULE_PLAIN + 1
RULE_WINNERS_LOSS equ     RULE_PLAIN + 2
RULE_REACT      equ     RULE_PLAIN + 3
RULE_RESERVE    equ     RULE_PLAIN + 4
RULE_RIDDEN_DOWN equ     RULE_PLAIN + 5
RULE_PURSUIT    equ     RULE_PLAIN + 6
RULE_HALTED     equ     RULE_PLAIN + 7
RULE_DEPLOYED   equ     RULE_PLAIN + 8
RULE_STORMED    equ     RULE_PLAIN + 9
RULE_DISORDER   equ     RULE_PLAIN + 10
RULE_ROUT       equ     RULE_PLAIN + 11
RULE_OVERRUN    equ     RULE_PLAIN + 12
RULE_RETURNS    equ     RULE_PLAIN + 13
RULE_JOINS      equ     RULE_PLAIN + 14

; In:      A = rule with a die
; Out:     HL = its Rule, A = Rule.last
; Changes: F
rule_find:
        assert  Rule == 4
        add     a,a
        add     a,a
        ld      hl,rules
        jp      table_byte

; Throw a die. No order before it can then be undone.
; In:      C = its sides, up to 32
; Out:     A = its face, from 1
; Changes: F, HL
die_face:
        call    undo_forget
        ld      a,(scenario+Scenario.flags)
        assert  SCENARIO_LUCK_BIT == 0
        rra
        ld      a,c
        jr      c,.cast
        srl     a                       ; without luck, each die shows half its sides
        ret
.cast:  call    dice_roll
        and     31
        cp      c
        jr      nc,.cast
        inc     a
        ret

; No die is a foregone conclusion.
; In:      A = a number to throw, signed; C = the die's sides
; Out:     A, from 1 to C - 1
; Changes: F
need_clamp:
        dec     a
        jp      p,.positive
        xor     a
.positive:
        inc     a
        cp      c
        ret     c
        ld      a,c
        dec     a
        ret

; Throw a rule's die and report it. A side for which it goes badly may throw it once more.
; In:      B = rule, A = the number needed, IX = the unit that throws, IY = any other
; Out:     A = the outcome, Z = it is 0
; Changes: F, BC, DE, HL
die_throw:
        ld      e,a
        ld      a,b
        ld      (throw+Throw.rule),a
        call    rule_find
        inc     hl
        ld      c,(hl)
        ld      a,e
        call    need_clamp
        ld      (throw+Throw.need),a
        call    .cast
        ld      a,(throw_is_light)
        and     a
        call    z,.offer
        xor     a
        ld      (throw_is_light),a
        ld      a,(throw+Throw.outcome)
        and     a
        ret

; A = Rule.bad.
.offer: ld      a,(hl)
        inc     d
.shift: rrca
        dec     d
        jr      nz,.shift
        ld      c,(ix+Unit.flags)
        jr      c,.ask
        and     %00001000
        ret     z
        ld      c,(iy+Unit.flags)
.ask:   ld      a,c
        call    side_free_rolls
        ret     z
        ld      a,QUESTION_FREE_ROLL
        call    side_ask
        ret     z
        dec     (hl)
        ld      a,RULE_FREE_ROLL
        call    rule_tell
        ld      a,b
        ld      (throw+Throw.rule),a

; Gives D = the outcome, and HL at Rule.bad.
.cast:  ld      a,b
        call    rule_find
        ld      e,a
        inc     hl
        ld      c,(hl)
        inc     hl
        push    hl
        call    die_face
        ld      (throw+Throw.roll),a
        ld      hl,throw+Throw.need
        sub     (hl)
        pop     hl
        ld      c,a
        ld      a,b
        cp      RULE_COMBAT
        ld      a,c
        jr      nz,.grade
        add     a,COMBAT_GAP            ; its need parts the second outcome from the third
.grade: ld      d,0
        dec     a
.worse: and     a
        jp      m,.graded
        sub     (hl)
        inc     d
        dec     e
        jr      nz,.worse
.graded:
        inc     hl
        ld      a,d
        ld      (throw+Throw.outcome),a
        jr      rule_tell.report

; Report a rule that has no die.
; In:      A = rule, IX = the unit that it befalls, IY = any other
; Changes: AF
rule_tell:
        ld      (throw+Throw.rule),a
        xor     a
        ld      (throw+Throw.roll),a
        ld      (throw+Throw.outcome),a
.report:
        ld      a,EVENT_RULE
        jp      rules_event

; In:      A = side, or a unit's flags
; Out:     HL = its count of free rolls, A = that; Z = none
; Changes: F
side_free_rolls:
        ld      hl,battle+Battle.free_rolls
        assert  $ == side_byte

; The same for any pair of bytes at HL, the Allies' first.
side_byte:
        rlca
        and     1
        call    table_byte
        and     a
        ret

; Put a question to a unit's side.
; In:      A = question, IX = unit
; Out:     NZ = yes
; Changes: AF, C
unit_ask:
        ld      c,(ix+Unit.flags)
        assert  $ == side_ask

; The same for side C.
side_ask:
        push    af
        ld      a,c
        and     SIDE_BOTH
        ld      c,a
        ld      (asked_side),a
        pop     af
        call    rules_ask
        and     a
        ret

; In:      DE, A = two numbers
; Out:     HL = their product
; Changes: AF, DE
multiply:
        ld      hl,0
.bit:   and     a
        ret     z
        rra
        jr      nc,.next
        add     hl,de
.next:  sla     e
        rl      d
        jr      .bit
