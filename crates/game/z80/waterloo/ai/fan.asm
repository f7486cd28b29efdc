; Walking every path out from a cell.
;
; By the path rule, a path is some diagonal steps, then perhaps some straight
; ones with one more diagonal to finish. So the paths from a cell form a tree:
; four diagonal trunks, two straight branches from each cell of a trunk, and
; one diagonal leaf from each cell of a branch. Whatever stops a step cuts off
; all that lies beyond it. Moves and lines of sight both follow the rule.

; Visit cell DE.
; Changes: AF, HL, and what the routine changes but BC and DE
        macro   fan_call
        push    bc
        push    de
        call    fan_visit
        pop     de
        pop     bc
        endm

; Visit each cell that a unit could reach from (Ai.origin) with no detour.
; In:      IX = unit; HL = routine, which takes DE = cell and must keep IX
; Changes: AF, BC, DE, HL, and what the routine changes
fan_moves:
        ld      (ai+Ai.fan_visit),hl
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        ret     z
        ld      hl,move_costs
        call    table_byte
        ld      de,ai+Ai.fan_costs
        ld      b,TERRAIN_EDGE + 1
.cost:  ld      a,(hl)
        cp      1
        sbc     a,0                     ; no entry becomes too dear
        ld      (de),a
        inc     de
        ld      a,KIND_COUNT
        call    table_byte
        djnz    .cost

        ld      de,(ai+Ai.origin)
        call    chart_cell
        and     CHART_CONTACT           ; a move that starts in contact must keep out of it
        ld      hl,ai+Ai.shy
        or      (hl)
        ld      d,a
        ld      a,(ix+Unit.kind)
        cp      KIND_ARTILLERY
        ld      a,CHART_FRIEND | CHART_FOE
        jr      nz,.barred
        or      CHART_CONTACT
.barred:
        or      d
        ld      (ai+Ai.fan_barred),a

        ld      a,(ix+Unit.kind)
        ld      hl,move_points
        call    table_byte
        ld      c,a
        ld      hl,ai+Ai.fan_costs+TERRAIN_CLEAR
        ld      b,0                     ; B = its steps over clear ground
.count: sub     (hl)
        jr      c,.counted
        inc     b
        bit     2,b
        assert  MOVE_CELLS == 4
        jr      z,.count
.counted:
        ld      a,(ai+Ai.effort+1)
        cpl
        bit     7,a
        jr      nz,.walk
        eighth
        assert  EFFORT_OVERDRAFT == 8 * 256
        keep_below STEPS_IN_A_HURRY
        neg
        add     a,STEPS_IN_A_HURRY
        cp      b
        jr      nc,.walk
        ld      b,a
.walk:  ld      a,b
        ld      hl,fan_efforts-1
        call    table_byte
        call    effort_spend
        ld      a,CHART_CONTACT
        jr      fan_walk

; Visit each cell within gun range and sight of (Ai.origin), whoever stands between.
; In:      HL = routine, as for `fan_moves`
; Changes: AF, BC, DE, HL, and what the routine changes
fan_sight:
        ld      (ai+Ai.fan_visit),hl
        ld      hl,ai+Ai.fan_barred
        ld      b,Ai.fan_costs + TERRAIN_EDGE + 1 - Ai.fan_barred
.clear: ld      (hl),0                  ; nothing is barred, and nothing costs
        inc     hl
        djnz    .clear
        ld      b,GUN_RANGE
        ld      a,CHART_OPAQUE
        assert  $ == fan_walk

; In:      B = steps, C = points, A = the chart bits of a cell where a path ends
fan_walk:
        ld      (ai+Ai.fan_halt),a
        push    ix
        ld      ix,fan_compass
.quarter:
        push    bc
        call    .trunk
        ld      bc,2 * FAN_HEADING
        add     ix,bc
        pop     bc
        ld      a,ixl
        cp      low fan_compass.last
        jr      nz,.quarter
        pop     ix
        ret

.trunk: ld      de,(ai+Ai.origin)
        push    bc
        push    de
.axis:  ld      l,(ix+FAN_CLOCKWISE)    ; a straight from the origin is a path in itself
        ld      h,(ix+FAN_CLOCKWISE+1)
        call    fan_step
        jr      c,.axis_done
        fan_call
        call    .leaf
        jr      nz,.axis
.axis_done:
        pop     de
        pop     bc
.fork:  ld      l,(ix+FAN_ANTICLOCKWISE)
        ld      h,(ix+FAN_ANTICLOCKWISE+1)
        call    .branch
        ld      l,(ix+FAN_DIAGONAL)
        ld      h,(ix+FAN_DIAGONAL+1)
        call    fan_step
        ret     c
        fan_call
        inc     b
        dec     b
        ret     z
        ld      l,(ix+FAN_CLOCKWISE)
        ld      h,(ix+FAN_CLOCKWISE+1)
        call    .branch
        jr      .fork

.branch:
        ld      a,b
        cp      2
        ret     c
        push    bc
        push    de
.straight:
        push    hl
        call    fan_step
        jr      c,.branch_done
        call    .leaf
        pop     hl
        ld      a,b
        cp      2
        jr      nc,.straight
        push    hl
.branch_done:
        pop     hl
        pop     de
        pop     bc
        ret

; Z = the branch has no steps left.
.leaf:  inc     b
        dec     b
        ret     z
        push    bc
        push    de
        ld      l,(ix+FAN_DIAGONAL)
        ld      h,(ix+FAN_DIAGONAL+1)
        call    fan_step
        call    nc,fan_visit
        pop     de
        pop     bc
        inc     b
        dec     b
        ret

; Visit cell DE.
; Changes: AF, HL, and what the routine changes
fan_visit:
        ld      hl,(ai+Ai.fan_visit)
        jp      (hl)

; In:      DE = cell, HL = heading, B = steps left (not 0), C = points left
; Out:     DE, B, C = those after the step, with (Ai.fan_address) and (Ai.ground);
;          carry set = it cannot be taken
; Changes: AF, HL
fan_step:
        ld      a,e
        add     a,l
        ld      e,a
        add     a,256 - MAP_WIDTH
        ret     c
        ld      a,d
        add     a,h
        ld      d,a
        add     a,256 - MAP_HEIGHT
        ret     c
        chart_locate
        ld      (ai+Ai.fan_address),hl
        ld      (ai+Ai.ground),a
        or      a
        jr      nz,.marked
        dec     b                       ; most cells are clear and empty
        ld      hl,ai+Ai.fan_costs+TERRAIN_CLEAR
        ld      a,c
        sub     (hl)
        ld      c,a
        ret
.marked:
        ld      l,a
        ld      a,(ai+Ai.fan_barred)
        and     l
        scf
        ret     nz
        dec     b
        ld      a,(ai+Ai.fan_halt)
        and     l
        jr      z,.pay
        ld      b,0
.pay:   ld      a,l
        and     CELL_TERRAIN
        add     a,low (ai+Ai.fan_costs)
        ld      l,a
        adc     a,high (ai+Ai.fan_costs)
        sub     l
        ld      h,a
        ld      a,c
        sub     (hl)
        ld      c,a
        ret

FAN_HEADING     equ     2               ; bytes: x, y
FAN_ANTICLOCKWISE equ   0
FAN_DIAGONAL    equ     FAN_HEADING
FAN_CLOCKWISE   equ     2 * FAN_HEADING

fan_compass:
        db      0, -1,  1, -1
        db      1, 0,   1, 1
        db      0, 1,   -1, 1
        db      -1, 0,  -1, -1
.last:  db      0, -1
