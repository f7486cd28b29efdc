; What stands on the map, as far as the viewer knows.

        buffer  corps_looks, CORPS_SLOTS        ; each one's colour and number

; Work out each corps' colour and number.
; Changes: AF, BC, DE, HL
scene_start:
        ld      de,corps_looks
        ld      c,0
.corps: ld      b,PAPER * FRENCH_COLOUR
        ld      a,c
        cp      CORPS_FRENCH
        jr      nc,.colour
        ld      b,PAPER * ALLIED_COLOUR
.colour:
        call_optional corps_colour
        inc     c
        ld      a,c
        and     LOOK_NUMBER
        or      b
        ld      (de),a
        inc     de
        ld      a,c
        cp      CORPS_SLOTS
        jr      c,.corps
        ret

; In:      A = corps
; Out:     A = its colour and number
; Changes: F, HL
corps_look:
        ld      hl,corps_looks
        jp      table_byte

        if      USUAL_COUNTERS
; In:      B = a piece's look
; Out:     A = the character on it
; Changes: F, HL
look_mark:
        ld      a,b
        and     LOOK_NUMBER
        if      exist corps_mark
        jp      corps_mark
        else
        or      '0'
        ret
        endif
        endif

; Put the game's own pieces in the scene, and the armies over them.
; Changes: AF, BC, DE, HL, IX
scene_compose:
        if      GOAL_COUNT
        ld      hl,goal_put
        call    goals_each
        endif
        call_optional scene_under
        ld      hl,scene_unit_if_covered
        if      !QUICK_SCENE
        jp      units_each
        else
        ifused  overview_show
        ld      a,(overview_open)
        and     a
        jp      nz,units_each
        endif
        ld      ix,battle+Battle.allied_units
        call    scene_army
        ld      ix,battle+Battle.french_units
        assert  $ == scene_army

; Put in the scene those of a side's units that are in view. This is `side_each` and
; `view_covers` written out, because a scroll has no time for their calls.
; In:      IX = the side's first slot
; Changes: AF, BC, DE, HL, IX
scene_army:
        ld      hl,(view_corner)
        ld      bc,Unit
.slot:  ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        jr      c,.absent
        ld      a,(ix+Unit.x)
        ld      e,a
        sub     l
        cp      VIEW_WIDTH
        jr      nc,.next
        ld      a,(ix+Unit.y)
        ld      d,a
        sub     h
        cp      VIEW_HEIGHT
        jr      nc,.next
        call    scene_unit
        ld      hl,(view_corner)
        ld      bc,Unit
.next:  add     ix,bc
        jp      .slot
.absent:
        assert  UNIT_END == 0
        and     a
        jr      nz,.next
        ret
        endif

; In:      IX = unit on the map
; Changes: AF, BC, DE, HL
scene_unit_if_covered:
        call    unit_cell
        call    view_covers
        ret     nc
        assert  $ == scene_unit

; The same for one that is in view, with DE = its cell.
scene_unit:
        if      exist unit_sight
        ld      a,(viewer)
        or      1 << UNIT_LOCATED_BIT
        and     (ix+Unit.flags)
        ret     z
        endif
        ld      a,(ix+Unit.corps)
        call    corps_look
        or      LOOK_COUNTER
        ld      b,a
        if      exist scene_piece
        jp      scene_piece
        endif
        if      USUAL_COUNTERS
        assert  $ == scene_counter

; Put a unit's usual counter in the scene: that of its kind, with a bar.
; In:      IX = unit, DE = its cell, B = its look
; Changes: AF, C, DE, HL
scene_counter:
        call    unit_bar
        ld      a,(ix+Unit.kind)
        assert  $ == scene_picture

; The same with A = one of its side's pictures, C = the bar.
scene_picture:
        assert  SIDE_FRENCH == 1 << 7
        bit     7,(ix+Unit.flags)
        jr      z,.put
        add     a,SIDE_PICTURES
.put:   jp      view_put_counter
        endif
