; Lines of sight. A line runs straight between the middles of two cells. In each row or column that
; it crosses it counts as being in the nearer cell, and where two are as near, either will do.

        buffer  line_along, 2           ; what a step along the line's longer side adds to an address
        buffer  line_aside, 2
        buffer  line_long, 1
        buffer  line_short, 1
        buffer  line_slack, 1
        buffer  sight_blockers, 1

; In:      DE, BC = two cells on the map; A = 0 or 1, for the way that ties go
; Out:     HL = the address of cell DE, B = the steps to cell BC
; Changes: AF, C, DE
line_begin:
        push    af
        call    map_cell
        ex      (sp),hl
        push    hl
        ld      a,b
        sub     d
        ld      hl,MAP_WIDTH
        jr      nc,.rows
        neg
        ld      hl,-MAP_WIDTH
.rows:  ld      b,a
        ld      a,c
        sub     e
        ld      de,1
        jr      nc,.columns
        neg
        ld      de,-1
.columns:
        ld      c,a
        cp      b
        jr      c,.sides
        ex      de,hl
        ld      c,b
        ld      b,a
.sides: ld      (line_along),hl
        ld      (line_aside),de
        ld      a,c
        ld      (line_short),a
        ld      a,b
        ld      (line_long),a
        pop     hl
        sub     h
        srl     a
        ld      (line_slack),a
        pop     hl
        ret

; In:      HL = the address of a cell of the line
; Out:     HL = that of the next
; Changes: AF, DE
line_step:
        ld      de,(line_along)
        add     hl,de
        ld      a,(line_short)
        ld      e,a
        ld      a,(line_slack)
        sub     e
        jr      nc,.stepped
        ld      de,(line_aside)
        add     hl,de
        ld      e,a
        ld      a,(line_long)
        add     a,e
.stepped:
        ld      (line_slack),a
        ret

; Can a unit see a cell? Woods, orchards, buildings and units in between block the view. Guns fire
; over units from a ridge or at one, but a crest hides the cell just behind it from them.
; In:      IX = unit, BC = another cell on the map
; Out:     carry set = it cannot
; Changes: AF, DE, HL
unit_sees:
        call    unit_fires_overhead
        ld      a,0
        jr      z,.blockers
        ld      a,SIDE_BOTH
.blockers:
        ld      (sight_blockers),a
        xor     a
        call    .look
        ret     nc
        ld      a,(line_long)
        rra
        ret     c                       ; a line of odd length has no ties
        ld      a,1
.look:  push    bc
        call    unit_cell
        call    line_begin
        ld      c,TERRAIN_CLEAR
        jr      .next
.cell:  call    line_step
        ld      a,(sight_blockers)
        and     (hl)
        jr      nz,.hidden
        ld      a,(hl)
        and     CELL_TERRAIN
        ld      c,a
        cp      TERRAIN_OPAQUE
        jr      nc,.hidden
.next:  djnz    .cell
        ld      a,c
        xor     TERRAIN_RIDGE
        jr      nz,.seen
        call    line_step
        ld      a,(hl)
        and     CELL_TERRAIN
        xor     c
        jr      z,.seen
        call    unit_arm
        ccf
.seen:  pop     bc
        ret
.hidden:
        pop     bc
        scf
        ret

; In:      IX = unit, BC = its target's cell
; Out:     Z = it is a battery, and it or its target is on a ridge
; Changes: AF, DE, HL
unit_fires_overhead:
        call    unit_arm
        ret     c
        call    unit_terrain
        cp      TERRAIN_RIDGE
        ret     z
        ld      d,b
        ld      e,c
        call    map_terrain
        cp      TERRAIN_RIDGE
        ret
