; What the viewer knows of a unit. Every refresh asks, so this belongs in uncontended memory.

        buffer  viewer, 1               ; the side whose knowledge is shown; both when watching

        if      USUAL_COUNTERS
; In:      IX = unit that the viewer has identified
; Out:     C = the bar of its look, with any warning
; Changes: AF, HL
unit_bar:
        ld      a,(ix+Unit.strength)
        ld      c,BAR_LENGTH - 1
        cp      FULL_STRENGTH
        jr      nc,.morale
        ld      hl,.bars
        call    table_byte
        ld      c,a
.morale:
        call    unit_is_wavering
        ret     nc
        call    unit_is_own
        ret     z
        set     LOOK_WARNING_BIT,c
        ret

.bars:  dup     FULL_STRENGTH
        db      ($ - .bars - 1) * BAR_LENGTH / FULL_STRENGTH
        edup
        endif

; In:      IX = unit
; Out:     carry set = its morale is Low or worse, but it stands
; Changes: AF
unit_is_wavering:
        ld      a,(ix+Unit.morale)
        sub     MORALE_LEAST
        cp      MORALE_FAIR - MORALE_LEAST
        ret

; In:      IX = unit on the map
; Out:     NZ = the viewer commands it; or knows where it is; or has identified it
; Changes: AF
unit_is_own:
        ld      a,(viewer)
        jr      unit_test_knowledge
        if      exist unit_sight
unit_is_seen:
        ld      a,(viewer)
        or      1 << UNIT_LOCATED_BIT
        jr      unit_test_knowledge
unit_is_known:
        ld      a,(viewer)
        or      1 << UNIT_IDENTIFIED_BIT
        else
unit_is_seen:
unit_is_known:
        ld      a,SIDE_BOTH
        endif
unit_test_knowledge:
        and     (ix+Unit.flags)
        ret
