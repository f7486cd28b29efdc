; A corps commander's own mind: what he sees near him, whether he dares attack it, and
; what he has to say. He sees every enemy within COMMAND_RANGE, reported or not.

SUPPORT_RANGE   equ     6               ; how far off he hears a neighbour's fight
NO_SCORE        equ     255

        buffer  best_score, 1
        buffer  best_unit, 2
        buffer  corps_points, 1         ; of the divisions that follow the commander
        buffer  corps_weakest, 1        ; the points of the weakest of them

; Begin a search for the unit with the lowest score.
; Changes: A
best_begin:
        ld      a,NO_SCORE
        ld      (best_score),a
        ret

; In:      IY = unit, A = its score
; Changes: F, HL
best_offer:
        ld      hl,best_score
        cp      (hl)
        ret     nc
        ld      (hl),a
        ld      (best_unit),iy
        ret

; Out:     IY = the first unit offered with the lowest score, BC = its cell; carry set = none
; Changes: AF
best_take:
        ld      a,(best_score)
        add     a,256 - NO_SCORE
        ret     c
        ld      iy,(best_unit)
        jp      other_cell

; Look for an enemy division: the nearest, and of those the weakest. Never a battery.
; In:      IX = unit on the map, A = range, up to COMMAND_RANGE
; Out:     IY = the enemy, BC = its cell; carry set = there is none
; Changes: AF, DE, HL
quarry_find:
        ld      e,a
        inc     e
        call    best_begin
        call    other_first_enemy
.enemy: jr      c,best_take
        call    other_is_battery
        jr      z,.next
        call    unit_distance
        cp      e
        jr      nc,.next
        rrca                            ; 64 for each cell
        rrca
        ld      d,a
        call    other_sheltered_points
        add     a,d
        call    best_offer
.next:  call    other_next
        jr      .enemy

; Work out `corps_points` and `corps_weakest`.
; In:      IX = commander
; Out:     carry set = the corps is shaken: its morale is low or worse, on average
; Changes: AF, BC, DE, HL
corps_review:
        push    iy
        ld      c,(ix+Unit.corps)
        ld      de,255                  ; D = points, E = the weakest
        ld      b,d                     ; B = their morale above low, in all
        call    follower_first
.add:   jr      c,.done
        call    other_points
        cp      e
        jr      nc,.sum
        ld      e,a
.sum:   add     a,d
        ld      d,a
        ld      a,(iy+Unit.morale)
        sub     MORALE_LOW
        add     a,b
        ld      b,a
        call    follower_next
        jr      .add
.done:  pop     iy
        ld      a,d
        ld      (corps_points),a
        ld      a,e
        ld      (corps_weakest),a
        dec     b
        rl      b
        ret

; Weigh an attack. It is hopeless if the enemy has twice the points of one of the corps'
; divisions, or, with half those of his neighbours, more than the whole corps.
; In:      IX = commander, IY = enemy
; Out:     carry set = hopeless; else E = the enemy's points with those of his neighbours
; Changes: AF, BC, DE, HL
attack_weigh:
        call    corps_review
        call    other_sheltered_points
        ld      e,a
        ld      a,(corps_weakest)
        add     a,a
        scf
        sbc     a,e
        ret     c
        push    ix
        push    iy
        call    unit_enemy
        call    unit_first
.friend:
        jr      c,.weighed
        call    unit_distance
        dec     a
        jr      nz,.next
        call    unit_points
        srl     a
        add     a,e
        ld      e,a
.next:  call    unit_next
        jr      .friend
.weighed:
        pop     iy
        pop     ix
        ld      a,(corps_points)
        cp      e
        ret

; Have a commander take stock, and speak if his opinion has changed. He repeats
; himself on every fourth turn.
; In:      IX = commander
; Changes: AF, BC, DE, HL, IY
commander_reflect:
        call    commander_opinion
        ld      e,a
        ld      a,Command.opinion
        call    command_field
        ld      (hl),e
        cp      e
        jr      nz,.speak
        ld      a,(battle+Battle.turn)
        and     3
        ret     nz
.speak: ld      a,e
        or      a
        ret     z
        cp      REPORT_SUPPORT
        call    nz,other_expose
        ld      a,e
        jp      report_post

; In:      IX = commander
; Out:     A = REPORT_, BC = the cell that it speaks of; IY = the enemy that he has in mind
; Changes: F, DE, HL
commander_opinion:
        call    unit_command
        cp      ORDER_WITHDRAW
        ld      a,REPORT_NONE
        ret     nc
        ld      a,COMMAND_RANGE
        call    quarry_find
        jr      c,commander_listen

        call    corps_review
        jr      c,.beaten
        call    unit_in_contact
        jr      z,.steady
        call    attack_weigh
        jr      nc,.steady
.beaten:
        call    unit_base_distance
        cp      2
        ld      a,REPORT_RETREAT
        ret     nc

.steady:
        call    .judge
        jp      other_cell

.judge: call    unit_in_contact
        ld      a,REPORT_ENGAGED
        ret     nz
        call    attack_weigh
        jr      c,.hopeless
        srl     a                       ; he wants two to one before he volunteers
        cp      e
        jr      c,.sighted
        call    unit_command
        cp      ORDER_ENGAGE
        ld      a,REPORT_ATTACK
        ret     c
.sighted:
        ld      a,REPORT_SIGHTED
        ret
.hopeless:
        call    unit_command
        cp      ORDER_ENGAGE
        jr      c,.sighted
        cp      ORDER_FULL              ; then it is for him to decline
        jr      z,.sighted
        ld      a,REPORT_HALT
        ret

; With no enemy near and nowhere to go, a commander offers to march to the nearest fight.
; In, out: as `commander_opinion`
commander_listen:
        call    unit_command
        cp      ORDER_MOVE
        jr      nc,.silent
        call    corps_review
        jr      c,.silent
        call    best_begin
        ld      a,(ix+Unit.flags)
        and     SIDE_BOTH
        call    other_first
.friend:
        jr      c,.heard
        call    units_swap
        call    unit_in_contact
        call    units_swap
        jr      z,.next
        ld      a,(iy+Unit.corps)
        cp      (ix+Unit.corps)
        jr      z,.next
        call    unit_distance
        cp      SUPPORT_RANGE + 1
        call    c,best_offer
.next:  call    other_next
        jr      .friend
.heard: call    best_take
        ld      a,REPORT_SUPPORT
        ret     nc
.silent:
        xor     a
        assert  REPORT_NONE == 0
        ret
