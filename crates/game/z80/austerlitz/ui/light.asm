; Lit ground: a general's span, and the cells to which the unit in hand can march. A tint is part
; of a cell's look, so a refresh draws only what has changed, and the light does not flicker.

REACH_CELLS     equ     WHOLE_MOVE / HORSE_STEP ; the longest march
FOOT_CELLS      equ     3                       ; and the longest on foot
REACH_WIDTH     equ     2 * REACH_CELLS + 1

        buffer  reach_bits, (REACH_WIDTH * REACH_WIDTH + 7) / 8 ; the cells round the unit in hand
        buffer  reach_is_known, 1

; These three light the scene, for `orders_draw_map`.
; Changes: AF, BC, DE, HL, IX, IY
light_pointed_span:
        call    cursor_general
        jr      light_span

light_command_span:
        ld      a,(in_hand)
        call    general_find
light_span:
        ret     c
        push    hl
        pop     iy
        ld      hl,.cell
        jr      view_each

.cell:  ld      c,(iy+General.x)
        ld      b,(iy+General.y)
        call    map_distance
        dec     a
        cp      (iy+General.span)
        ret     nc
        ld      a,LOOK_IN_SPAN
        assert  $ == ground_light

; Tint a cell of the scene, unless a counter is there.
; In:      DE = cell, A = LOOK_IN_SPAN or LOOK_IN_REACH
; Changes: AF
ground_light:
        push    bc
        push    hl
        ld      c,a
        call    look_find
        jr      c,.done
        ld      a,(hl)
        or      c
        bit     LOOK_COUNTER_BIT,a
        jr      nz,.done
        ld      (hl),a
.done:  pop     hl
        pop     bc
        ret

; Call a routine for each cell in view.
; In:      HL = routine, which takes DE = cell
; Changes: AF, BC, DE, and what the routine changes but HL
view_each:
        ld      de,(view_corner)
        ld      c,VIEW_HEIGHT
.row:   push    de
        ld      b,VIEW_WIDTH
.cell:  push    bc
        push    de
        push    hl
        call    call_hl
        pop     hl
        pop     de
        pop     bc
        inc     e
        djnz    .cell
        pop     de
        inc     d
        dec     c
        jr      nz,.row
        ret

; A march is planned to each cell. That is slow, so the answers are kept until the next order.
light_reach:
        call    unit_in_hand
        ld      hl,reach_bits
        ld      c,1
        ld      a,(ix+Unit.y)
        sub     REACH_CELLS
        ld      d,a
.row:   ld      a,(ix+Unit.x)
        sub     REACH_CELLS
        ld      e,a
        ld      b,REACH_WIDTH
.cell:  ld      a,(reach_is_known)
        and     a
        jr      nz,.known
        push    bc
        push    de
        push    hl
        call    unit_reaches
        pop     hl
        pop     de
        pop     bc
        sbc     a,a
        xor     (hl)
        and     c
        xor     (hl)
        ld      (hl),a
.known: ld      a,(hl)
        and     c
        ld      a,LOOK_IN_REACH
        call    nz,ground_light
        rlc     c
        jr      nc,.next
        inc     hl
.next:  inc     e
        djnz    .cell
        inc     d
        ld      a,d
        sub     (ix+Unit.y)
        cp      REACH_CELLS + 1
        jr      nz,.row
        ld      (reach_is_known),a
        ret

; In:      IX = unit, DE = a cell, which may be off the field
; Out:     carry set = an order to march there would get it there
; Changes: AF, BC, DE, HL
unit_reaches:
        call    order_check_cell
        ccf
        ret     nc
        ld      b,d
        ld      c,e
        call    unit_pace
        cp      HORSE_STEP
        jr      z,.plan
        call    unit_cell
        call    map_distance
        cp      FOOT_CELLS + 1
        ret     nc
.plan:  call    unit_plan_march
        call    map_distance
        cp      1
        ret

; `walk_plan` to cell BC, as `order_target` would have it: a garrison first forms column.
; Changes: AF, DE, HL
unit_plan_march:
        ld      l,(ix+Unit.kind)
        ld      h,(ix+Unit.moves)
        push    hl
        ld      a,l
        sub     KIND_GARRISON
        jr      nz,.plan
        ld      (ix+Unit.kind),KIND_COLUMN
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      nz,.formed
        ld      a,h
        sub     CHANGE_COST
        jr      nc,.formed
        xor     a
.formed:
        ld      (ix+Unit.moves),a
.plan:  xor     a
        call    walk_plan
        pop     hl
        ld      (ix+Unit.kind),l
        ld      (ix+Unit.moves),h
        ret

; Give MARK_MASSED to the batteries that would fire as a grand battery if the orders ended now.
; `guns_lay` gives them their targets too, so their aims are put back.
; Changes: AF, BC, DE, HL, IX, IY
guns_foresee:
        ld      hl,.keep
        call    .each
        call    guns_lay
        ld      hl,.restore
        assert  SIDE_SLOTS <= 2 * PICTURE_SIZE
.each:  ld      de,counter_image        ; which is free until the next refresh
        jp      attackers_each

.keep:  ld      a,(ix+Unit.aim)
        ld      (de),a
.restore:
        ld      a,(de)
        ld      (ix+Unit.aim),a
        inc     de
        ret
