; Asking about a unit, and hurting it.

; In:      IX = unit
; Out:     Z = it marches in column, as cavalry and limbered guns also do
; Changes: AF
unit_is_in_column:
        ld      a,(ix+Unit.kind)
        cp      KIND_HORSE
        ret     z
        cp      KIND_LIMBERED
        ret     z
        assert  $ == unit_is_column

; The same for infantry alone.
unit_is_column:
        ld      a,(ix+Unit.kind)
.kind:  cp      KIND_COLUMN
        ret     z
        cp      KIND_SCREENED
        ret

; In:      IX = unit
; Out:     Z = it is cavalry; carry set = infantry; A = its kind
unit_arm:
        ld      a,(ix+Unit.kind)
        cp      KIND_HORSE
        ret

; The same for IY.
other_arm:
        ld      a,(iy+Unit.kind)
        cp      KIND_HORSE
        ret

; In:      IX = battery
; Out:     A = CALIBRE_
; Changes: F
unit_calibre:
        ld      a,(ix+Unit.traits)
        rlca
        rlca
        and     %11
        ret

; In:      IX = unit
; Out:     A = its nation; Z = British; carry set = it may form grand batteries
unit_nation:
        ld      a,(ix+Unit.traits)
        and     NATION_MASK
        cp      NATION_BRITISH
        ret

; In:      IY = unit
; Out:     A = the terrain under it; carry clear = that is cover
other_cover:
        call    units_swap
        call    unit_terrain
        call    units_swap
        cp      TERRAIN_OPAQUE
        ret

; Is a cell within 45 degrees of where a unit faces? A square or a garrison faces every way.
; In:      IX = unit, BC = another cell
; Out:     carry set = it is on the flank or in the rear
; Changes: AF, DE, HL
unit_faces:
        ld      a,(ix+Unit.kind)
        sub     KIND_SQUARE
        cp      2
        ccf
        ret     nc
        ld      a,c
        sub     (ix+Unit.x)
        ld      l,a                     ; eastward
        ld      a,(ix+Unit.y)
        sub     b                       ; northward
        bit     1,(ix+Unit.facing)
        jr      z,.along
        ld      h,a
        ld      a,l
        ld      l,h
        bit     2,(ix+Unit.facing)
        jr      .sense
.along: bit     2,(ix+Unit.facing)
.sense: jr      z,.ahead
        neg
.ahead: ld      h,a
        rla
        ret     c
        ld      a,l
        and     a
        jp      p,.aside
        neg
.aside: ld      l,a
        ld      a,h
        cp      l
        ret

; In:      DE, BC = two cells
; Out:     A = the facing that looks most nearly from the first to the second
; Changes: F, HL
facing_towards:
        call    map_offsets
        cp      h
        jr      c,.upright
        jr      z,.upright
        ld      a,e
        cp      c
        ld      a,2
        ret     c
        ld      a,6
        ret
.upright:
        ld      a,d
        cp      b
        ld      a,4
        ret     c
        xor     a
        ret

; In:      IX = unit
; Out:     IY = its aim; carry set = it has none, or that has gone
; Changes: AF
unit_aimed_at:
        ld      a,(ix+Unit.aim)
        sub     1
        ret     c
        push    ix
        call    unit_find
        ex      (sp),ix
        pop     iy
        assert  $ == other_is_gone

; In:      IY = unit
; Out:     carry set = it is not on the map
; Changes: AF
other_is_gone:
        ld      a,(iy+Unit.flags)
        cp      SIDE_ALLIED
        ret

; In:      IX = unit, IY = its new aim
; Changes: AF
unit_aim_at:
        call    units_swap
        call    unit_slot
        call    units_swap
        inc     a
        ld      (ix+Unit.aim),a
        ret

; Call a routine with IX and IY exchanged. Its flags and A come back.
; In:      HL = routine
other_call:
        call    units_swap
        call    call_hl
        jp      units_swap

; `unit_suffer` for IY.
other_suffer:
        ld      hl,unit_suffer
        jr      other_call

; Take hits from a unit. It is disordered once they reach its disorder number in one phase.
; In:      IX = unit on the map, A = hits
; Out:     carry set = it is destroyed
; Changes: AF, BC, DE, HL
unit_suffer:
        ld      e,a
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        jr      nz,.lose
        bit     STATE_HALF_HIT,(ix+Unit.state)
        jr      z,.halve
        inc     e
.halve: res     STATE_HALF_HIT,(ix+Unit.state)
        srl     e
        jr      nc,.lose
        set     STATE_HALF_HIT,(ix+Unit.state)
.lose:  ld      a,e
        and     a
        ret     z
        xor     a
        ld      (quiet_phases),a
        ld      a,(ix+Unit.strength)
        sub     e
        jr      c,unit_destroy
        jr      z,unit_destroy
        ld      (ix+Unit.strength),a
        ld      a,(ix+Unit.hits)
        add     a,e
        ld      (ix+Unit.hits),a
        ld      a,EVENT_CASUALTIES
        call    rules_event
        call    unit_is_reeling
        call    nc,unit_disorder
        and     a
        ret

; In:      IX = unit
; Out:     carry clear = its losses in this phase have reached its disorder number
; Changes: AF, HL
unit_is_reeling:
        ld      a,(ix+Unit.morale)
        ld      hl,.numbers
        call    table_byte
        ld      l,a
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        jr      nz,.compare
        inc     l
.compare:
        ld      a,(ix+Unit.hits)
        cp      l
        ret

.numbers:
        db      2, 2, 2, 3, 3, 4, 4

; In:      IX = unit
; Changes: AF
unit_disorder:
        bit     STATE_DISORDERED,(ix+Unit.state)
        call    .set
        ret     nz
        ld      a,RULE_DISORDER
        jp      rule_tell

; Without a word, or a change to the flags.
.set:   set     STATE_DISORDERED,(ix+Unit.state)
        res     STATE_REACT,(ix+Unit.state)
        res     MARK_RESTING,(ix+Unit.marks)
        ret

; Take a unit off the field with all its men. A general who is with it is overrun.
; In:      IX = unit
; Out:     carry set
; Changes: AF, BC, DE, HL
unit_destroy:
        xor     a
        ld      (quiet_phases),a
        call    general_attached
        call    nc,general_overrun
        ld      a,(ix+Unit.strength)
        ld      h,(ix+Unit.flags)
        ld      l,a
        push    hl
        call    unit_remove
        pop     de
        ld      a,EVENT_ROUT
        call    rules_event
        scf
        ret

; Begin a phase: nobody has lost anybody in it.
; Changes: AF, HL, IX
phase_begin:
        ld      hl,.clear
        jp      units_each

.clear: ld      (ix+Unit.hits),0
        ret
