; Scores. The opponent notes the signs of a plan, and adds up each one's amount times its weight in
; tastes.asm.

PLAIN_SCORE     equ     $4000           ; so that scores compare as unsigned numbers
STANCE_LIMIT    equ     KIND_HORSE      ; infantry has the most formations

ARM_FOOT        equ     0
ARM_HORSE       equ     1
ARM_GUNS        equ     2

        ai_buffer arm_taste, 2          ; the column of weights for the unit in hand
        ai_buffer stance_taste, 2       ; that of its arm's first formation
        ai_buffer last_sign, 1
        ai_buffer first_stance, 1
        ai_buffer stance_count, 1
        ai_buffer score, 2
        ai_buffer stance_scores, 2 * STANCE_LIMIT

; Out:     HL = the computer's weights, A = the last sign that it heeds
; Changes: F
taste_find:
        assert  OPPONENT_MASTER == 0
        ld      a,(battle+Battle.opponent)
        and     a
        ld      hl,(master_temper+Temper.weights)
        ld      a,(master_temper+Temper.last_sign)
        ret     z
        ld      hl,(steady_temper+Temper.weights)
        ld      a,(steady_temper+Temper.last_sign)
        ret

; Take up the weights for a unit's arm.
; In:      IX = unit
; Changes: AF, BC, HL
taste_choose:
        ld      bc,STANCE_LIMIT * 256 + KIND_LINE
        call    unit_arm
        ld      a,ARM_FOOT
        jr      c,.chosen
        ld      bc,1 * 256 + KIND_HORSE
        ld      a,ARM_HORSE
        jr      z,.chosen
        ld      bc,2 * 256 + KIND_GUNS
        ld      a,ARM_GUNS
.chosen:
        push    af
        ld      a,c
        ld      (first_stance),a
        ld      a,b
        ld      (stance_count),a
        call    taste_find
        ld      (last_sign),a
        pop     af
        push    hl
        call    table_byte
        ld      (arm_taste),hl
        pop     hl
        ld      a,c
        call    table_byte
        ld      (stance_taste),hl
        ret

; In:      L = a Taste that has a column for each arm
; Out:     A = its weight
; Changes: F, HL
taste_weight:
        ld      a,l
        ld      hl,(arm_taste)
        jp      table_byte

; Changes: HL
score_clear:
        ld      hl,PLAIN_SCORE
        ld      (score),hl
        ret

; `score_add` for a sign that is there or not.
score_note:
        ld      a,1
        assert  $ == score_add

; In:      L = a Taste that has a column for each arm, A = its amount, signed
; Changes: AF, HL
score_add:
        and     a
        ret     z
        ld      h,a
        ld      a,(last_sign)
        cp      l
        ret     c
        ld      a,h
        push    de
        ld      h,0
        ld      de,(arm_taste)
        add     hl,de
        ld      e,(hl)
        ld      hl,(score)
        call    add_product
        ld      (score),hl
        pop     de
        ret

; The same two for a Taste that has a column for each formation.
stances_note:
        ld      a,1
stances_add:
        and     a
        ret     z
        ld      h,a
        ld      a,(last_sign)
        cp      l
        ret     c
        ld      a,h
        push    bc
        push    de
        push    iy
        ld      c,a
        ld      h,0
        ld      de,(stance_taste)
        add     hl,de
        ld      a,(stance_count)
        ld      b,a
        ld      iy,stance_scores
.stance:
        ld      e,(hl)
        inc     hl
        push    hl
        ld      l,(iy+0)
        ld      h,(iy+1)
        ld      a,c
        call    add_product
        ld      (iy+0),l
        ld      (iy+1),h
        inc     iy
        inc     iy
        pop     hl
        djnz    .stance
        pop     iy
        pop     de
        pop     bc
        ret

; In:      HL = a sum; A, E = two signed numbers
; Out:     HL = the sum with their product
; Changes: AF, DE
add_product:
        and     a
        jp      p,.positive
        ld      d,a
        xor     a
        sub     e
        ld      e,a
        xor     a
        sub     d
.positive:
        ld      d,0
        bit     7,e
        jr      z,.bit
        dec     d
.bit:   srl     a
        jr      nc,.next
        add     hl,de
.next:  ret     z
        sla     e
        rl      d
        jr      .bit
