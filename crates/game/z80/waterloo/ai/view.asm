; What this side knows of the enemy, and no more: the cell of each located unit,
; the kind and strength of each identified one, the corps flags, and whether
; reinforcements are still to come. This is the only file that reads the
; enemy's units. It takes nothing from the rules' map but the terrain.

; Fill in the chart and the list of foes.
; Out:     carry set = no enemy is on the map
; Changes: AF, BC, DE, HL, IX, IY
view_build:
        call    view_chart_ground
        ld      hl,foes
        ld      (hl),FOE_END
        ld      (ai+Ai.foe_free),hl
        ld      a,(battle+Battle.side)
        ld      hl,.friend
        call    side_each
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        push    af
        ld      hl,view_add_unit
        call    side_each
        pop     af
        call    side_men
        ld      a,d
        or      e
        ld      (ai+Ai.enemy_awaited),a

        call    view_keep_searching
        ld      a,(ai+Ai.enemy_corps)
        ld      hl,view_add_flag
        call    flags_each
        call    foe_first
        ret     c
        jr      view_chart_gunfire

.friend:
        call    unit_cell
        ld      a,CHART_FRIEND
        jp      chart_mark

; Copy the terrain, and clear the hazards.
; Changes: AF, BC, DE, HL
view_chart_ground:
        ld      hl,map
        ld      de,chart
        ld      bc,((MAP_SIZE / 256) << 8) | CELL_TERRAIN
.cell:  ld      a,(hl)
        and     c
        cp      TERRAIN_OPAQUE
        jr      c,.put
        or      CHART_OPAQUE
.put:   ld      (de),a
        inc     de
        inc     l
        jp      nz,.cell
        inc     h
        djnz    .cell
        ld      h,d
        ld      l,e
        ld      (hl),b
        inc     de
        ld      bc,MAP_SIZE - 1
        ldir
        ret

; Mark every cell that a known battery can see and reach.
; Out:     carry clear
; Changes: AF, BC, DE, HL, IY
view_chart_gunfire:
        call    foe_first
.foe:   ccf
        ret     nc
        ld      a,(iy+Foe.kind)
        cp      KIND_ARTILLERY
        jr      nz,.next
        ld      (ai+Ai.origin),bc
        ld      hl,.mark
        call    fan_sight
        ld      a,GUN_EFFORT
        call    effort_spend
.next:  call    foe_next
        jr      .foe

.mark:  call    chart_cell
        call    chart_hazard
        ld      c,(iy+Foe.volley)
        srl     c                       ; guns have other targets too
        add     a,c
        cp      HAZARD_GUNS + 1
        ret     nc
        ld      (hl),a
        ret

; A unit that is located but not identified is taken for a line of middling strength.
; In:      IX = enemy unit
; Changes: AF, BC, DE, HL, IY
view_add_unit:
        bit     UNIT_LOCATED_BIT,(ix+Unit.flags)
        ret     z
        ld      hl,ai+Ai.foe_count
        inc     (hl)
        call    unit_cell
        ld      bc,(KIND_LINE << 8) | ASSUMED_POWER
        bit     UNIT_IDENTIFIED_BIT,(ix+Unit.flags)
        jr      z,.add
        ld      b,(ix+Unit.kind)
        ld      a,(ix+Unit.strength)
        add     a,2 * MORALE_GOOD       ; its morale is never shown
        ld      c,a
.add:   call    foe_add
        ld      a,CHART_FOE
        call    chart_mark
        ld      b,DIRECTION_COUNT
.side:  push    de
        ld      a,b
        call    map_step
        call    map_terrain
        cp      TERRAIN_EDGE
        ld      a,CHART_CONTACT
        call    nz,chart_mark
        pop     de
        djnz    .side
        ret

; A scattered corps may have nobody near its flag. A side that has reached a
; flag and still sees no enemy goes round the map's corners until it does.
; Changes: AF, BC, DE, HL
view_keep_searching:
        ld      a,(ai+Ai.foe_count)
        or      a
        ld      a,0
        jr      nz,.store
        ld      a,(ai+Ai.enemy_corps)
        ld      hl,.visited
        jr      flags_each
.visited:
        call    chart_cell
        and     CHART_FRIEND
        ret     z
.store: ld      (mind+Mind.searching),a
        ret

; A flag stands in for its corps unless a known unit is near it.
; In:      DE = the flag
; Changes: AF, BC, DE, HL, IY
view_add_flag:
        ld      a,(mind+Mind.searching)
        or      a
        call    nz,.corner
        call    foe_first
.foe:   ld      hl,(KIND_FLAG << 8) | ASSUMED_POWER
        jr      c,.add
        call    sum_range
        cp      FLAG_COMPANY + 1
        ret     c
        call    foe_next
        jr      .foe
.add:   ld      b,h
        ld      c,l
        jr      foe_add

; DE = a corner; eight turns for each, clockwise.
.corner:
        ld      a,(battle+Battle.turn)
        ld      de,0
        bit     4,a
        jr      z,.column
        ld      d,MAP_HEIGHT - 1
.column:
        add     a,8
        and     16
        ret     z
        ld      e,MAP_WIDTH - 1
        ret

; Call a routine for each of a side's corps that is on the map.
; In:      A = the side's first corps; HL = routine, which takes A = corps and DE = its flag
; Changes: AF, BC, DE, and what the routine changes but HL
flags_each:
        push    af
        push    hl
        call    corps_hq
        pop     hl
        jr      c,.next
        pop     af
        push    af
        push    hl
        ld      d,b
        ld      e,c
        call    .visit
        pop     hl
.next:  pop     bc
        inc     b
        ld      a,b
        and     CORPS_FRENCH - 1
        cp      SIDE_CORPS
        ld      a,b
        jr      c,flags_each
        ret
.visit: jp      (hl)

; In:      DE = cell, B = kind, C = power
; Changes: AF, BC, HL, IY
foe_add:
        push    de
        ld      iy,(ai+Ai.foe_free)
        ld      (iy+Foe.x),e
        ld      (iy+Foe.y),d
        ld      (iy+Foe.kind),b
        ld      (iy+Foe.power),c
        ld      (iy+Foe.hit),0
        ld      (iy+Foe.touched),0
        ld      (iy+Foe.nearest),THREAT_RANGE
        ld      (iy+Foe),FOE_END
        ld      e,c
        ld      a,FIRE_RATE
        call    sum_sixty_fourths
        cp      VOLLEY_LIMIT
        jr      c,.volley
        ld      a,VOLLEY_LIMIT
.volley:
        ld      (iy+Foe.volley),a
        ld      hl,(ai+Ai.foe_free)
        ld      de,Foe
        add     hl,de
        ld      (ai+Ai.foe_free),hl
        pop     de
        assert  $ == foe_assess

; Work out the musketry to be feared from a foe next phase, at each range.
; Infantry can form line, walk two cells and fire two more, unless it is held
; in contact.
; In:      IY = foe
; Changes: AF, BC, HL
foe_assess:
        ld      b,(iy+Foe.volley)
        ld      c,(iy+Foe.touched)
        ld      a,(iy+Foe.kind)
        or      a
        jr      z,.line
        cp      KIND_CAVALRY
        jr      nc,.harmless
        bit     FOE_ENGAGED_BIT,c
        jr      z,.ranges
.harmless:
        ld      b,0
.line:  bit     FOE_PINNED_BIT,c
        jr      z,.ranges
        srl     b
        srl     b
.ranges:
        ld      (iy+Foe.threats+1),b
        ld      a,b
        srl     b
        ld      (iy+Foe.threats+3),b    ; a half at four
        srl     b
        sub     b
        ld      (iy+Foe.threats),a      ; three quarters at one and at three
        ld      (iy+Foe.threats+2),a
        ld      a,(iy+Foe.nearest)
        call    foe_threat
        ld      (iy+Foe.drawn),a
        ret

; In:      IY = foe, A = range
; Out:     A = its threat there
; Changes: F
foe_threat:
        sub     3
        jr      z,.three
        jr      nc,.far
        inc     a
        ld      a,(iy+Foe.threats)
        ret     nz
        ld      a,(iy+Foe.threats+1)
        ret
.three: ld      a,(iy+Foe.threats+2)
        ret
.far:   dec     a
        ld      a,0
        ret     nz
        ld      a,(iy+Foe.threats+3)
        ret

; Step through the foes; the flags come last.
; Out:     IY = the first, or next; BC = its cell; carry set = there is none
; Changes: AF
foe_first:
        ld      iy,foes-Foe
foe_next:
        ld      bc,Foe
        add     iy,bc
        ld      c,(iy+Foe.x)
        ld      b,(iy+Foe.y)
        ld      a,c
        add     a,a
        ret

; In:      DE = cell on the map
; Out:     HL = its address in the chart, A = its byte
; Changes: F
chart_cell:
        ld      a,d
        rrca
        rrca
        rrca
        ld      l,a
        and     MAP_WIDTH - 1
        ld      h,a
        xor     l
        or      e
        add     a,low chart
        ld      l,a
        ld      a,h
        adc     a,high chart
        ld      h,a
        ld      a,(hl)
        ret

; In:      HL = an address in the chart
; Out:     HL = that of the cell's hazards, A = their byte
; Changes: F
chart_hazard:
        assert  MAP_SIZE == 3 * 256
        inc     h
        inc     h
        inc     h
        ld      a,(hl)
        ret

; In:      DE = cell on the map, A = CHART_ bits to set there
; Changes: AF, HL
chart_mark:
        push    af
        call    chart_cell
        pop     af
        or      (hl)
        ld      (hl),a
        ret
