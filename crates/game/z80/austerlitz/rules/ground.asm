; What the ground costs, and what has become of the buildings.

; In:      IX = unit
; Out:     A = what a cell of open ground costs it
; Changes: F
unit_pace:
        push    hl
        ld      a,(ix+Unit.kind)
        cp      KIND_LIMBERED
        jr      nz,.look
        bit     TRAIT_HORSE_GUNS,(ix+Unit.traits)
        ld      a,KIND_HORSE
        jr      nz,.look
        call    unit_calibre
        sub     CALIBRE_TWELVE
        jr      z,.look                 ; as slow as a line
        ld      a,KIND_COLUMN
.look:  ld      hl,.paces
        call    table_byte
        pop     hl
        ret

.paces: db      60 / 2, 60 / 3, 60 / 2, 60, 60, HORSE_STEP, 60

; In:      IX = unit, A = terrain, DE = its cell, which holds no enemy
; Out:     A = the cost of entering it; carry set = the unit cannot
; Changes: F
move_cost:
        push    hl
        call    .find
        pop     hl
        ret

.find:  cp      TERRAIN_BRIDGE
        jr      c,.open
        cp      TERRAIN_ORCHARD
        jr      c,.water
        cp      TERRAIN_VILLAGE
        jr      c,.rough
        cp      TERRAIN_EDGE
        ccf
        ret     c
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        scf
        ret     z                       ; guns cannot deploy in buildings
        push    ix
        call    unit_at
        ld      a,(ix+Unit.kind)
        pop     ix
        jr      c,.empty
        cp      KIND_GARRISON
        scf
        ret     z
.empty: call    cell_is_burning
        jr      nz,.rough
.open:  call    unit_pace
        and     a
        ret

.water: ld      h,a
        call    unit_is_in_column
        scf
        ret     nz
        ld      a,h
        cp      TERRAIN_BRIDGE
        jr      z,.open
        ld      a,(ix+Unit.kind)
        cp      KIND_LIMBERED
        scf
        ret     z
.rough: call    unit_pace
        add     a,a
        ret

; In:      DE = cell
; Out:     carry set = it has buildings that can hold a unit
; Changes: AF, HL
cell_is_built:
        call    map_terrain
        sub     TERRAIN_VILLAGE
        cp      TERRAIN_COUNT - TERRAIN_VILLAGE
        ret

; In:      DE = cell
; Out:     HL = the Scar.state that is its own, or else a free one; A = that;
;          carry set = there is neither, and A = 0
; Changes: F
scar_find:
        push    bc
        ld      hl,battle+Battle.scars
        ld      b,SCAR_LIMIT
.scar:  ld      a,(hl)
        inc     hl
        ld      c,(hl)
        inc     hl
        cp      e
        jr      nz,.other
        ld      a,c
        cp      d
        jr      z,.found
.other: ld      a,(hl)
        and     a
        jr      z,.found
        inc     hl
        djnz    .scar
        xor     a
        scf
        pop     bc
        ret
.found: ld      a,(hl)
        pop     bc
        ret

; Add to a cell's scar, if there is room to remember it.
; In:      DE = cell, C = what to add
; Changes: AF, HL
scar_add:
        call    scar_find
        ret     c
        add     a,c
        ld      (hl),a
        dec     hl
        ld      (hl),d
        dec     hl
        ld      (hl),e
        ret

; In:      DE = cell
; Out:     NZ = it is on fire
; Changes: AF, HL
cell_is_burning:
        call    scar_find
        and     1 << SCAR_BURNING
        ret

; In:      DE = a cell of buildings
; Out:     A = their factor; Z = it is 0
; Changes: F, C, HL
cell_factor:
        call    map_terrain
        sub     TERRAIN_VILLAGE - 1
        ld      c,a
        call    scar_find
        res     SCAR_BURNING,a
        neg
        add     a,c
        ret

; Disorder a unit if the ground under it does that.
; In:      IX = unit, C = not 0 if it is changing formation
; Changes: AF, DE, HL
ground_disorder:
        call    unit_cell
        call    ground_spoils
        jp      c,unit_disorder
        ret

; The same, to learn whether cell DE would.
; Out:     carry set = it would
ground_spoils:
        call    cell_is_burning
        scf
        ret     nz
        call    map_terrain
        ld      h,a
        call    unit_arm
        ld      a,h
        jr      nz,.foot
        cp      TERRAIN_STREAM
        scf
        ret     z
        xor     TERRAIN_WOODS
        sub     1
        ret
.foot:  xor     TERRAIN_WOODS
        ret     nz
        inc     c
        dec     c
        call    z,unit_is_in_column
        ret     z
        scf
        ret
