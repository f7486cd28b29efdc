; Finding units, asking about them, and putting them on and off the map.

        buffer  battle_stale, 1         ; not 0: a unit has moved or gone since the last refresh

        assert  SIDE_FRENCH == %10000000 && UNIT_END == 0

; Step a register through a side's units on the map, in roster order.
        macro   roster_walk reg?, first?, next?
first?: ld      reg?,battle+Battle.allied_units-Unit
        add     a,a
        jr      nc,next?
        ld      reg?,battle+Battle.french_units-Unit
next?:  push    de
        ld      de,Unit
.skip:  add     reg?,de
        ld      a,(reg?+Unit.flags)
        cp      SIDE_ALLIED
        jr      nc,.done
        or      a
        jr      nz,.skip
        scf
.done:  pop     de
        ret
        endm

; unit_first: In:  A = side
; unit_next:  In:  IX = unit
; Out:     IX = the side's first, or next, unit on the map; carry set = there is none
; Changes: AF
        roster_walk ix, unit_first, unit_next

; The same in IY.
        roster_walk iy, other_first, other_next

; The first of a unit's enemies.
; In:      IX = unit on the map
; Out:     IY = enemy, for `other_next`; carry set = there is none
; Changes: AF
other_first_enemy:
        call    unit_enemy
        jr      other_first

; Call a routine for every unit on the map, Allied then French.
; In:      HL = routine, which takes IX = unit and must keep IX. BC and DE pass through
; Changes: AF, IX, and what the routine changes but HL
units_each:
        ld      a,SIDE_ALLIED
        call    side_each
        ld      a,SIDE_FRENCH
        jr      side_each

; The same for the side whose phase it is.
attackers_each:
        ld      a,(battle+Battle.side)
        assert  $ == side_each

; The same for side A.
side_each:
        call    unit_first
.unit:  ret     c
        push    hl
        call    .visit
        pop     hl
        call    unit_next
        jr      .unit
.visit: jp      (hl)

; In:      A = slot: from 0 for the Allies, from SIDE_SLOTS for the French
; Out:     IX = unit
; Changes: AF
unit_find:
        ld      ix,battle+Battle.allied_units
        or      a
        ret     z
.skip:  call    unit_skip
        dec     a
        jr      nz,.skip
        ret

; In:      IX = unit
; Out:     IX = the next slot, whatever is in it
; Changes: F
unit_skip:
        push    de
        ld      de,Unit
        add     ix,de
        pop     de
        ret

; In:      IX = unit
; Out:     A = its slot
; Changes: F
unit_slot:
        push    hl
        push    de
        push    ix
        pop     hl
        ld      de,-(battle+Battle.allied_units) & $FFFF
        add     hl,de
        ld      de,-Unit
        ld      a,-1
.count: inc     a
        add     hl,de
        jr      c,.count
        pop     de
        pop     hl
        ret

; In:      DE = cell
; Out:     IX = the unit there; carry set = it is empty, IX kept
; Changes: AF
unit_at:
        push    hl
        call    map_cell
        pop     hl
        and     CELL_OCCUPIED
        scf
        ret     z
        call    unit_first
.search:
        ret     c
        ld      a,(ix+Unit.x)
        cp      e
        jr      nz,.next
        ld      a,(ix+Unit.y)
        cp      d
        ret     z
.next:  call    unit_next
        jr      .search

; In:      IX = unit
; Out:     DE = its cell
unit_cell:
        ld      e,(ix+Unit.x)
        ld      d,(ix+Unit.y)
        ret

; In:      IY = unit
; Out:     BC = its cell
other_cell:
        ld      c,(iy+Unit.x)
        ld      b,(iy+Unit.y)
        ret

; In:      IX = unit
; Out:     BC = its target
unit_target:
        ld      c,(ix+Unit.target_x)
        ld      b,(ix+Unit.target_y)
        ret

; In:      IX, IY = units
; Out:     A = the distance between them
; Changes: F
unit_distance:
        push    bc
        push    de
        call    unit_cell
        call    other_cell
        call    map_distance
        pop     de
        pop     bc
        ret

; Exchange IX and IY.
units_swap:
        push    ix
        ex      (sp),iy
        pop     ix
        ret

; In:      IX = unit on the map
; Out:     A = the other side
; Changes: F
unit_enemy:
        ld      a,(ix+Unit.flags)
        cpl
        and     SIDE_BOTH
        ret

; In:      IX = unit on the map
; Out:     A = the cell bit that shows its enemy's control
; Changes: F
unit_enemy_control:
        call    unit_enemy
        rrca
        rrca
        ret

; In:      IX = unit on the map
; Out:     NZ = it is next to an enemy; carry clear
; Changes: AF
unit_in_contact:
        push    hl
        call    unit_map_cell
        call    unit_enemy_control
        and     (hl)
        pop     hl
        ret

; In:      IX = unit
; Out:     A = the terrain under it
; Changes: F
unit_terrain:
        push    hl
        call    unit_map_cell
        pop     hl
        and     CELL_TERRAIN
        ret

; In:      IX = unit
; Out:     HL = the address of its cell, A = the byte there
; Changes: F
unit_map_cell:
        push    de
        call    unit_cell
        call    map_cell
        pop     de
        ret

        ifused  unit_relocate
; Move a unit to a free cell, and report it.
; In:      IX = unit, DE = cell, A = event
; Changes: AF, BC, DE, HL, IY
unit_relocate:
        push    af
        push    de
        call    unit_lift
        ex      de,hl
        ex      (sp),hl                 ; keep the old cell for the report
        ex      de,hl
        call    unit_put
        pop     de
        pop     af
        jp      rules_event
        endif

; Put a unit in a free cell.
; In:      IX = unit, with its side in its flags; DE = cell
; Changes: AF, BC, DE, HL, IY
unit_put:
        ld      (ix+Unit.x),e
        ld      (ix+Unit.y),d
        bit     UNIT_ORDERED_BIT,(ix+Unit.flags)
        call    z,unit_aim
        ld      a,(ix+Unit.flags)
        ld      (battle_stale),a
        call    map_occupy
        assert  $ == unit_report_sight

; Work out what the enemy knows of a unit. In a trial, nobody learns anything.
; Changes: AF, BC, DE, IY
unit_report_sight:
        if      exist unit_sight
        if      FORESIGHT
        ld      a,(trial_stack+1)
        and     a
        ret     nz
        endif
        jp      unit_sight
        else
        ret
        endif

; Give a unit a standing order.
; In:      IX = unit, DE = target
unit_order:
        set     UNIT_ORDERED_BIT,(ix+Unit.flags)
unit_aim:
        ld      (ix+Unit.target_x),e
        ld      (ix+Unit.target_y),d
        ret

; Take a unit out of the battle for good.
; In:      IX = unit
; Changes: AF, DE, HL
unit_remove:
        ld      (ix+Unit.strength),0
        ld      a,UNIT_GONE
        ld      (ix+Unit.flags),a
        ld      (battle_stale),a
        assert  $ == unit_lift

; Empty a unit's cell.
; In:      IX = unit
; Out:     DE = the cell
; Changes: AF, HL
unit_lift:
        call    unit_cell
        xor     a
        jp      map_occupy
