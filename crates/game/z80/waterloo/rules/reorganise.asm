; Reorganisation: amalgamating two units, and disbanding one.

REORGANISE_CLEARANCE equ 3              ; the HQ must be further than this from the enemy
DISBAND_LOT     equ     100 / MEN

; May a corps reorganise now?
; In:      A = corps
; Out:     carry set = no, A = reason
; Changes: AF, BC, DE, HL
corps_check_reorganise:
        push    ix
        push    iy
        call    .check
        pop     iy
        pop     ix
        ret

.check: ld      e,a
        call    order_check_side
        ret     c
        ld      a,e
        call    corps_units
        ld      a,e
        call    corps_hq
        ld      a,(ix+Unit.flags)
        jp      c,order_refuse_absent

        ld      h,e                     ; H = corps, BC = its HQ
        ld      a,(battle+Battle.side)
        call    unit_first
.member:
        jr      c,.enemies
        ld      a,(ix+Unit.corps)
        cp      h
        jr      nz,.next_member
        call    unit_in_contact
        ld      a,REFUSED_ENGAGED
        scf
        ret     nz
        call    .from_hq
        add     a,255 - COMMAND_RADIUS
        ld      a,REFUSED_SCATTERED
        ret     c
.next_member:
        call    unit_next
        jr      .member

.enemies:
        ld      a,(battle+Battle.side)
        cpl
        call    unit_first
.enemy: ccf
        ret     nc
        call    .from_hq
        cp      REORGANISE_CLEARANCE + 1
        ld      a,REFUSED_ENEMY_NEAR
        ret     c
        call    unit_next
        jr      .enemy

.from_hq:
        call    unit_cell
        jp      map_distance

; In:      IX = unit, B = the most men it may have
; Out:     carry set = it cannot be reorganised, A = reason
; Changes: AF, DE, HL
reorganise_check_unit:
        call    order_check_unit
        ret     c
        push    bc
        ld      a,(ix+Unit.corps)
        call    corps_check_reorganise
        pop     bc
        ret     c
        ld      a,b
        cp      (ix+Unit.strength)
        ld      a,REFUSED_TOO_STRONG
        ret

; In:      IX, IY = units
; Out:     carry set = they are not two of one type in one corps, A = reason
; Changes: AF, H
reorganise_check_pair:
        ld      a,(ix+Unit.corps)
        cp      (iy+Unit.corps)
        ld      a,REFUSED_OTHER_CORPS
        scf
        ret     nz
        call    unit_distance
        cp      1
        ld      a,REFUSED_SAME_UNIT
        ret     c
        call    unit_type
        ld      h,a
        ld      a,(iy+Unit.kind)
        call    kind_type
        cp      h
        ret     z
        ld      a,REFUSED_OTHER_TYPE
        scf
        ret

; Make one unit of two. The first keeps its name, cell, formation and order.
; In:      IX = the unit kept, IY = the unit absorbed
; Out:     carry set = refused, A = reason
; Changes: AF, BC, DE, HL
order_amalgamate:
        ld      b,AMALGAMATE_LIMIT
        call    reorganise_check_unit
        ret     c
        call    units_swap
        call    reorganise_check_unit
        call    units_swap
        call    nc,reorganise_check_pair
        ret     c
        ld      a,(ix+Unit.strength)
        add     a,(iy+Unit.strength)
        ld      (ix+Unit.strength),a
        ld      a,(ix+Unit.morale)
        add     a,(iy+Unit.morale)
        rra
        cp      MORALE_GOOD
        jr      nc,.morale
        ld      a,MORALE_GOOD
.morale:
        ld      (ix+Unit.morale),a
        call    units_swap
        call    reorganise_remove
        jp      units_swap

; Share a unit's men among the others of its type in its corps: lots of 100 are
; dealt in roster order, round and round, and nobody is filled past 4,000.
; In:      IX = unit
; Out:     carry set = refused, A = reason
; Changes: AF, BC, DE, HL
order_disband:
        ld      b,DISBAND_LIMIT
        call    reorganise_check_unit
        ret     c
        push    iy
        call    .share
        pop     iy
        ret     c
        jr      reorganise_remove

.share: ld      c,(ix+Unit.corps)
        ld      b,(ix+Unit.strength)    ; B = men without a place
        call    member_first
.count: ld      a,REFUSED_NO_ROOM
        ret     c
        call    .room
        sub     b
        jr      nc,.deal
        neg
        ld      b,a
        call    member_next
        jr      .count

.deal:  call    member_first
.fellow:
        jr      c,.deal
        ld      b,DISBAND_LOT
.man:   call    .room
        or      a
        jr      z,.served
        inc     (iy+Unit.strength)
        dec     (ix+Unit.strength)
        ret     z
        djnz    .man
.served:
        call    member_next
        jr      .fellow

; A = the men that IY can take from IX.
.room:  call    reorganise_check_pair
        jr      c,.none
        ld      a,FULL_STRENGTH
        sub     (iy+Unit.strength)
        ret     nc
.none:  xor     a
        ret

; In:      IX = a unit whose men have gone to others
; Out:     carry clear
; Changes: AF, BC, DE, HL
reorganise_remove:
        call    unit_remove
        push    ix
        push    iy
        call    battle_refresh
        pop     iy
        pop     ix
        or      a
        ret
