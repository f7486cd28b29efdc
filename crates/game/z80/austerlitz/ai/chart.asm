; The opponent's chart: for each cell, what the enemy could do to a unit there as he now stands.

CHART_MUSKETS   equ     %00000111       ; about the figures that volleys would kill
CHART_GUNS      equ     %00011000
CHART_GUN       equ     %00001000
CHART_LANE_BIT  equ     5               ; a friend means to fire or charge through it
CHART_REACT_BIT equ     6               ; cavalry on react could charge whatever came there
CHART_HORSE_BIT equ     7               ; formed cavalry could charge it

chart           equ     ui_scratch

; In:      DE = cell on the map
; Out:     HL = its byte of the chart, A = that
; Changes: F
chart_cell:
        push    de
        call    map_cell
        ld      de,(chart - map) & $FFFF
        add     hl,de
        pop     de
        ld      a,(hl)
        ret

        ai_buffer chart_bits, 1

; Changes: AF, BC, DE, HL, IX
chart_draw:
        ld      hl,chart
        ld      bc,MAP_SIZE
        xor     a
        call    memory_fill
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        ld      hl,.enemy
        jp      side_each

.enemy: call    unit_arm
        jr      z,.horse
        call    fire_reach
        ret     c
        ld      hl,.fire
        ld      c,a
        ld      a,(ix+Unit.kind)
        sub     KIND_SQUARE
        cp      2
        ld      a,c
        jp      nc,cells_ahead
        call    unit_cell
        ld      hl,.round
        jp      cells_around

.horse: bit     STATE_DISORDERED,(ix+Unit.state)
        ret     nz
        ld      bc,CHARGE_REACH * 256 + (1 << CHART_HORSE_BIT)
        call    chart_charge
        bit     STATE_REACT,(ix+Unit.state)
        ret     z
        ld      bc,REACT_REACH * 256 + (1 << CHART_REACT_BIT)
        jr      chart_charge

.round: ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        call    map_distance
        and     a
        ret     z
.fire:  ld      (fire_range),a
        ld      b,d
        ld      c,e
        call    unit_sees
        ret     c
        ld      d,b
        ld      e,c
        call    chart_cell
        call    unit_arm
        jr      c,.muskets
        ld      bc,CHART_GUN * 256 + CHART_GUNS
        ld      a,(fire_range)
        cp      CANISTER_RANGE + 1
        call    c,.add
        jr      .add

.muskets:
        and     ~KIND_GARRISON & 255
        ld      b,1
        jr      nz,.volley              ; only a line or a garrison fires with all its men
        ld      a,(ix+Unit.strength)
        cp      FULL_STRENGTH / 2
        ld      a,4
        sbc     a,0
        ld      b,a
        ld      a,(fire_range)
        neg
        add     a,b
        ld      b,a
.volley:
        ld      c,CHART_MUSKETS

; Add B to the bits C, as far as they can hold it.
.add:   ld      a,(hl)
        and     c
        add     a,b
        cp      c
        jr      c,.sum
        ld      a,c
.sum:   xor     (hl)
        and     c
        xor     (hl)
        ld      (hl),a
        ret

; Mark the cells that cavalry could charge. If it must wheel first it does not get so far, so those
; are the wedge ahead of it, and a lesser square.
; In:      IX = cavalry, B = its reach, C = the bit
; Changes: AF, BC, DE, HL
chart_charge:
        ld      a,c
        ld      (chart_bits),a
        push    bc
        ld      a,b
        ld      hl,.cell
        call    cells_ahead
        pop     bc
        call    unit_cell
        dup     WHEEL_CELLS
        ld      a,(ix+Unit.facing)
        call    map_step
        dec     b
        edup
        ld      a,b
        ld      hl,.cell
        jp      cells_around

.cell:  call    chart_cell
        ld      a,(chart_bits)
        or      (hl)
        ld      (hl),a
        ret

; Keep friends out of a unit's line of fire.
; In:      IX = unit, BC = its target's cell
; Changes: AF, BC, DE, HL
chart_lane:
        call    unit_fires_overhead
        ret     z
        call    unit_cell
        xor     a
        call    line_begin
        ld      de,(chart - map) & $FFFF
        add     hl,de
.cell:  call    line_step
        set     CHART_LANE_BIT,(hl)
        djnz    .cell
        ret
