; The way round a stream, for guns and cavalry. It is found only in a turn when one of them needs it.

FORD_DETOUR     equ     8               ; how far cavalry will go out of its way to keep dry
UNREACHED       equ     255

route           equ     ui_scratch + MAP_SIZE ; for each cell, the dry steps to the nearest enemy

        ai_buffer route_is_taken, 1     ; not 0: the unit in hand follows it

; In:      DE = cell
; Out:     A = how far it is from the goal, or `goal_keep` if that is more
; Changes: F, BC, HL
goal_remoteness:
        ld      a,(route_is_taken)
        and     a
        jr      nz,route_cell
        ld      bc,(goal)
        call    map_distance
        ld      hl,goal_keep
        cp      (hl)
        ret     nc
        ld      a,(hl)
        ret

; In:      DE = cell on the map
; Out:     HL = its byte of `route`, A = that
; Changes: F
route_cell:
        call    chart_cell
        dup     MAP_SIZE / 256
        inc     h
        edup
        ld      a,(hl)
        ret

; Decide whether a unit follows the route, or goes straight for its goal.
; In:      IX = unit; `goal`
; Changes: AF, BC, DE, HL
route_choose:
        xor     a
        ld      (route_is_taken),a
        call    unit_arm
        ret     c                       ; infantry fords
        call    unit_cell
        ld      bc,(goal)
.step:  call    path_step
        call    map_distance
        and     a
        ret     z
        call    map_terrain
        cp      TERRAIN_STREAM
        jr      nz,.step

        ld      hl,ai_turn_state+AiTurn.route_is_drawn
        bit     0,(hl)
        ld      (hl),1
        call    z,route_draw
        call    unit_arm
        ld      a,UNREACHED
        jr      nz,.limit
        ld      a,(foe_distance)
        add     a,FORD_DETOUR
.limit: ld      c,a
        call    unit_cell
        call    route_cell
        cp      c
        sbc     a,a
        ld      (route_is_taken),a
        ret

; Spread outwards from every enemy, a step at a time. The map's last column is left out, so that no
; step runs off one side of it and on to the other.
; Changes: AF, BC, DE, HL
route_draw:
        ld      hl,route
        ld      bc,MAP_SIZE
        ld      a,UNREACHED
        call    memory_fill
        push    ix
        call    unit_enemy
        ld      hl,.source
        call    side_each
        pop     ix
        xor     a
.ring:  ld      hl,route
        ld      bc,MAP_SIZE
        cpir
        ret     nz
.cell:  push    bc
        push    hl
        call    .spread
        pop     hl
        pop     bc
        inc     bc
        cpd                             ; to learn whether any of the map is left
        inc     hl
        jp      po,.wider
        cpir
        jr      z,.cell
.wider: inc     a
        cp      UNREACHED - 1
        jr      c,.ring
        ret

.source:
        call    unit_cell
        call    route_cell
        ld      (hl),0
        ret

; HL is just past a cell whose steps are A, which is kept.
.spread:
        ld      de,(map - route - 1 - MAP_WIDTH - 1) & $FFFF
        add     hl,de
        inc     a
        ld      c,a
        ld      b,3
.row:   call    .reach
        call    .reach
        call    .reach
        ld      de,MAP_WIDTH - 3
        add     hl,de
        djnz    .row
        ld      a,c
        dec     a
        ret

; HL = a cell of the map, or just off it. It moves on.
.reach: ld      a,h
        sub     high map
        cp      MAP_SIZE / 256
        jr      nc,.next
        ld      a,l
        inc     a
        and     MAP_WIDTH - 1
        jr      z,.next
        ld      a,(hl)
        and     CELL_TERRAIN
        cp      TERRAIN_STREAM
        jr      z,.next
        cp      TERRAIN_EDGE
        jr      z,.next
        push    hl
        ld      de,(route - map) & $FFFF
        add     hl,de
        ld      a,c
        cp      (hl)
        jr      nc,.known
        ld      (hl),a
.known: pop     hl
.next:  inc     hl
        ret
