; The opponent's picture of the field: its list of foes, and its chart.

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
        ld      (iy+Foe.stance),STANCE_COUNT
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

; In:      DE = cell
; Out:     A = the distance to the nearest foe or flag
; Changes: F, BC, HL, IY
foes_range:
        ld      hl,foes
        ld      iyl,255                 ; the least so far
        ld      b,0
.foe:   ld      a,(hl)
        inc     hl
        cp      FOE_END
        jr      z,.done
        sub     e
        jr      nc,.columns
        neg
.columns:
        ld      c,a
        ld      a,(hl)
        sub     d
        jr      nc,.rows
        neg
.rows:  cp      c
        jr      nc,.range
        ld      a,c
.range: ld      c,Foe - 1
        add     hl,bc
        cp      iyl
        jp      nc,.foe
        ld      iyl,a
        jp      .foe
.done:  ld      a,iyl
        ret

; The body of `chart_cell`, for the one loop that cannot afford the call.
        macro   chart_locate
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
        endm

; In:      DE = cell on the map
; Out:     HL = its address in the chart, A = its byte
; Changes: F
chart_cell:
        chart_locate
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
