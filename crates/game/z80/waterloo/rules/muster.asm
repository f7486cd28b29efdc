; Bringing units on to the field: a new battle, and reinforcements.

; Start a battle from the scenario.
; In:      A = level, 1-3; DEHL = any seed for the dice
; Changes: AF, BC, DE, HL, IX, IY
battle_new:
        push    hl
        push    de
        ld      hl,battle
        ld      de,battle+1
        ld      bc,Battle-1
        ld      (hl),0
        ldir
        pop     de
        pop     hl
        ld      (battle+Battle.level),a
        call    dice_seed
        assert  Battle.side == Battle.turn + 1
        ld      hl,(SIDE_ALLIED << 8) | 1
        ld      (battle+Battle.turn),hl

        ld      de,scenario+Scenario.recruits
        ld      c,0
.corps: ld      a,c
        call    corps_units
        inc     b
        jr      .counted
.unit:  call    muster_unit
        call    unit_skip
.counted:
        djnz    .unit
        inc     c
        ld      a,c
        cp      CORPS_SLOTS
        jr      c,.corps
        jp      battle_refresh

; In:      IX = empty slot, C = corps, DE = Recruit
; Out:     DE = the next Recruit
; Changes: AF, HL
muster_unit:
        ex      de,hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      (ix+Unit.x),e
        ld      (ix+Unit.y),d
        call    unit_aim
        ld      a,(hl)
        inc     hl
        ld      (ix+Unit.strength),a
        ld      (ix+Unit.corps),c
        ld      e,(hl)                  ; E = traits

        ld      a,c
        call    corps_side
        ld      d,a
        bit     RECRUIT_WAITING_BIT,e
        jr      z,.flags
        ld      a,UNIT_WAITING
.flags: ld      (ix+Unit.flags),a

        ld      a,e
        and     RECRUIT_MORALE
        sla     d                       ; each level above the first cheers the French
        jr      nc,.morale
        ld      d,a
        ld      a,(battle+Battle.level)
        dec     a
        add     a,d
        cp      MORALE_EXCELLENT
        jr      c,.morale
        ld      a,MORALE_EXCELLENT
.morale:
        ld      (ix+Unit.morale),a

        ld      a,e
        rrca
        rrca
        rrca
        rrca
        and     RECRUIT_KIND >> 4
        ld      (ix+Unit.kind),a
        inc     hl
        ex      de,hl
        ld      hl,move_points          ; it has spent none yet
        call    table_byte
        ld      (ix+Unit.moves),a
        ret

; Begin the next turn. From ARRIVAL_TURN on, each waiting corps throws a die.
; Changes: AF, BC, DE, HL, IX, IY
turn_next:
        ld      hl,battle+Battle.turn
        inc     (hl)
        jr      nz,.numbered
        dec     (hl)
.numbered:
        ld      a,(hl)
        cp      ARRIVAL_TURN
        ret     c
        xor     a
.corps: push    af
        call    corps_units
        inc     b
        dec     b
        call    nz,.try_to_arrive
        pop     af
        inc     a
        cp      CORPS_SLOTS
        jr      c,.corps
        jp      battle_update

.try_to_arrive:
        ld      a,(ix+Unit.flags)
        cp      UNIT_WAITING
        ret     nz
        ld      a,(battle+Battle.level)
        ld      hl,arrival_chances-1
        call    table_byte
        call    dice_roll
        cp      (hl)
        ret     nc
.unit:  push    bc
        call    muster_arrive
        pop     bc
        call    unit_skip
        djnz    .unit
        ret

; Bring a unit on at the free cell nearest its entry. Ever larger squares are
; read like a page; the smallest map has more cells than there can be units.
; In:      IX = waiting unit
; Changes: AF, BC, DE, HL, IY
muster_arrive:
        call    unit_cell
        ld      h,1                     ; H = the square's side, DE = its top left
.square:
        push    de
        ld      c,h
.row:   push    de
        ld      b,h
.cell:  push    hl
        call    map_cell
        pop     hl
        and     CELL_OCCUPIED | CELL_TERRAIN
        cp      TERRAIN_EDGE
        jr      c,.found
        inc     e
        djnz    .cell
        pop     de
        inc     d
        dec     c
        jr      nz,.row
        pop     de
        dec     d
        dec     e
        inc     h
        inc     h
        jr      .square

.found: pop     hl
        pop     hl
        sub     TERRAIN_WOODS           ; a line comes into woods as a column
        assert  KIND_LINE == 0
        or      (ix+Unit.kind)
        jr      nz,.enter
        ld      (ix+Unit.kind),KIND_COLUMN
.enter: ld      a,(ix+Unit.corps)
        call    corps_side
        ld      (ix+Unit.flags),a
        call    unit_put
        ld      a,EVENT_ARRIVAL
        jp      rules_event
