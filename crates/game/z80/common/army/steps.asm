; Single steps round obstacles.

        buffer  step_barred, 1                  ; cell bits that turn a step aside
        buffer  step_direction, 1               ; of the last step found

TRY_45          equ     3               ; directions to try: ahead, and 45 degrees each way
TRY_90          equ     5               ; and then 90 degrees each way

; Find the next step towards a goal. Of each pair of detours, the one on the
; goal's side is tried first, or the clockwise one if the goal is dead ahead.
; In:      IX = unit, DE = cell, BC = goal, H = TRY_45 or TRY_90; `step_barred`
; Out:     DE = the next cell, A = its cost; carry set = no step, DE kept
; Changes: AF, HL
step_towards:
        call    map_distance
        cp      1
        ret     c
        push    bc
        push    hl
        call    path_direction
        push    af
        inc     a
        call    .remoteness
        ld      l,a
        pop     af
        push    af
        push    hl
        dec     a
        call    .remoteness
        pop     hl
        cp      l
        ld      hl,step_turns
        jr      nc,.search
        ld      hl,step_turns.anticlockwise
.search:
        pop     af
        pop     bc                      ; B = tries
        call    step_search
        pop     bc
        ret

; A = how far the neighbour in direction A is from the goal. Between the two
; detours, this measure agrees with the distance as the crow flies.
.remoteness:
        push    de
        call    map_step
        inc     b                       ; the neighbour may lie at -1
        inc     c
        inc     d
        inc     e
        call    map_offsets
        call    map_distance
        add     a,h
        add     a,l
        dec     b
        dec     c
        pop     de
        ret

        ifused  step_bar
; In:      A = the control bit of cells to keep out of, or 0
; Changes: AF
step_bar:
        or      CELL_OCCUPIED
        ld      (step_barred),a
        ret
        endif

step_turns:
        db      0, 1, -1, 2, -2
.anticlockwise:
        db      0, -1, 1, -2, 2

; Find the first neighbour that a unit may enter, given `step_barred`.
; In:      IX = unit, DE = cell, A = direction, HL = turns from it, B = how many to try
; Out:     DE = the neighbour, A = its cost, `step_direction`; carry set = none, DE kept
; Changes: AF, BC, HL
step_search:
        ld      c,a
.try:   push    hl
        push    de
        ld      a,(hl)
        add     a,c
        ld      (step_direction),a
        call    map_step
        call    map_cell
        ld      h,a
        ld      a,(step_barred)
        and     h
        jr      nz,.blocked
        ld      a,h
        and     CELL_TERRAIN
        call    move_cost
        jr      c,.blocked
        pop     hl
        pop     hl
        ret
.blocked:
        pop     de
        pop     hl
        inc     hl
        djnz    .try
        scf
        ret
