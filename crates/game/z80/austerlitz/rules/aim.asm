; What a unit can fire on, and what it fires on if it is not told.

MUSKET_RANGE    equ     3

        buffer  fire_range, 1
        buffer  aim_best, 1             ; the lowest score so far
        buffer  aim_lead, 2             ; the target of the battery before

; In:      IX = unit
; Out:     A = its longest range; carry set = it cannot fire
; Changes: F, HL
fire_reach:
        bit     STATE_ROUTED,(ix+Unit.state)
        scf
        ret     nz
        call    unit_arm
        ccf
        ld      a,MUSKET_RANGE
        ret     nc
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        scf
        ret     nz
.guns:  call    unit_calibre
        ld      hl,.ranges
        call    table_byte
        and     a
        ret

.ranges:
        db      6, 7, 8, 7

; In:      IX = unit, IY = enemy
; Out:     carry set = it cannot fire on him, A = reason; `fire_range`
; Changes: AF, BC, DE, HL
fire_check:
        call    other_cell
        call    fire_check_cell
        ret     c
        assert  $ == fire_check_screen

; Only the part of that which skirmishers decide, given `fire_range`. It changes AF.
fire_check_screen:
        ld      a,(iy+Unit.kind)
        cp      KIND_SCREENED
        jr      nz,.clear
        call    unit_arm
        ret     nc
        ld      a,(fire_range)
        cp      2
        ccf
        ld      a,REFUSED_SCREENED
        ret
.clear: and     a
        ret

; The same for cell BC, which is kept.
fire_check_cell:
        call    fire_reach
        ld      l,a
        ld      a,REFUSED_CANNOT_FIRE
        ret     c
        call    unit_cell
        call    map_distance
        ld      (fire_range),a
        dec     a
        cp      l
        ccf
        ld      a,REFUSED_TOO_FAR
        ret     c
        call    unit_faces
        ld      a,REFUSED_NOT_AHEAD
        ret     c
        call    unit_sees
        ld      a,REFUSED_UNSEEN
        ret

; Find what a unit fires on: its aim if it can, and else the nearest enemy that stands. Guns leave
; other guns and garrisons till last, and favour the target of the battery before.
; In:      IX = unit
; Out:     IY = target, `fire_range`; carry set = there is none
; Changes: AF, BC, DE, HL
fire_choose:
        bit     STATE_CHARGING,(ix+Unit.state)
        scf
        ret     nz
        call    fire_reach
        ret     c
        call    unit_aimed_at
        call    nc,fire_check
        ret     nc
        ld      a,255
        ld      (aim_best),a
        push    ix
        call    other_first_enemy
.enemy: jr      c,.chosen
        call    unit_distance
        cp      9
        call    c,.consider
        call    other_next
        jr      .enemy
.chosen:
        pop     iy
        ld      a,(aim_best)
        add     a,1
        ret     c
        jr      fire_check

; Keeps the best under its return address.
.consider:
        add     a,a
        add     a,8
        bit     STATE_ROUTED,(iy+Unit.state)
        jr      z,.standing
        add     a,64
.standing:
        ld      c,a
        call    unit_arm
        jr      c,.scored
        ld      a,(iy+Unit.kind)
        cp      KIND_GUNS
        jr      c,.troops
        set     5,c
.troops:
        cp      KIND_GARRISON
        ld      a,c
        jr      nz,.led
        add     a,6
.led:   push    iy
        pop     hl
        ld      de,(aim_lead)
        and     a
        sbc     hl,de
        jr      nz,.own
        sub     7
.own:   ld      c,a
.scored:
        ld      a,c
        ld      hl,aim_best
        cp      (hl)
        ret     nc
        push    af
        call    fire_check
        pop     bc
        ret     c
        ld      a,b
        ld      (aim_best),a
        pop     hl
        pop     de
        push    iy
        jp      (hl)
