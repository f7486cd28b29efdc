; The rash opponent's infantry and cavalry. They charge the nearest enemy in reach, whatever the odds,
; and else march straight at him in naked columns: from anywhere if they must attack, and otherwise once
; he comes near. Its cavalry never stops to re-form.

PROVOKING_DISTANCE equ  5

; In:      IX = infantry or cavalry; `charges_weigh`, `survey_foe`
; Changes: AF, BC, DE, HL, IY
ai_rush:
        ld      a,(best_plan+Plan.score)
        and     a
        jr      nz,plan_carry_out.charge
        ld      a,(ai_haste)
        and     a
        jr      nz,.provoked
        ld      a,(foe_distance)
        cp      PROVOKING_DISTANCE + 1
        ret     nc
.provoked:
        call    unit_arm
        jr      z,.press
        bit     MARK_RESTING,(ix+Unit.marks)
        ret     nz
.press: call    order_check_move
        ret     c
        ld      a,KIND_COLUMN
        call    order_formation
        ld      bc,(goal)
        ld      a,1
        jp      order_approach
