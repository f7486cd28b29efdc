; Generals: whom they command, what befalls them, and their return.

generals        equ     battle+Battle.generals
GENERAL_PACE    equ     4               ; cells; a horseman has cavalry's five

; In:      A = corps
; Out:     HL = its General; carry set = he is not on the field
; Changes: AF
general_find:
        assert  General == 8
        ld      hl,generals
        call    add_eights
        assert  $ == general_is_away

; The same, given HL.
general_is_away:
        assert  General.away == 2
        inc     hl
        inc     hl
        xor     a
        cp      (hl)
        dec     hl
        dec     hl
        ret

; In:      HL = General
; Out:     A = his corps
; Changes: F
general_corps:
        ld      a,l
        sub     low generals
        rrca
        rrca
        rrca
        and     CORPS_SLOTS - 1
        ret

; In:      HL = General, A = a field's offset
; Out:     A = that field
; Changes: F
general_field:
        push    hl
        call    table_byte
        pop     hl
        ret

; In:      IX = unit
; Out:     HL = the general who is with it, DE = its cell; carry set = there is none
; Changes: AF
general_attached:
        call    unit_cell
        ld      a,(ix+Unit.flags)
        assert  $ == general_at

; The same for cell DE, and side A.
general_at:
        push    bc
        call    side_generals
.general:
        ld      a,(hl)
        cp      e
        jr      nz,.next
        inc     hl
        ld      a,(hl)
        dec     hl
        cp      d
        jr      nz,.next
        call    general_is_away
        jr      nc,.done
.next:  ld      a,General
        call    table_byte
        djnz    .general
        scf
.done:  pop     bc
        ret

; In:      A = side
; Out:     HL = its first General, B = how many it has room for
; Changes: F
side_generals:
        ld      b,SIDE_CORPS
        ld      hl,generals
        bit     7,a
        ret     z
        ld      hl,generals + CORPS_FRENCH * General
        ret

; Call a routine for each of a side's slots for a general.
; In:      A = side, DE = routine, which takes IY = General, and HL the same
; Changes: AF, B, HL, IY, and what the routine changes but DE
generals_each:
        call    side_generals
.general:
        push    bc
        push    de
        push    hl
        push    hl
        pop     iy
        call    .visit
        pop     hl
        pop     de
        pop     bc
        ld      a,General
        call    table_byte
        djnz    .general
        ret
.visit: push    de
        ret

; Is a unit within the span of its own general, or of its army's chief? In a scenario with no
; generals, everyone is.
; In:      IX = unit, C = the traits that rule a general out
; Out:     carry set = it is not
; Changes: AF, B, DE, HL
unit_is_in_command:
        ld      a,(muster+Muster.has_generals)
        and     a
        ret     z
        ld      a,(ix+Unit.flags)
        call    side_generals
.general:
        call    general_is_away
        jr      c,.next
        ld      a,General.traits
        call    general_field
        ld      e,a
        and     c
        jr      nz,.next
        bit     GENERAL_CHIEF,e
        jr      nz,.measure
        call    general_corps
        cp      (ix+Unit.corps)
        jr      nz,.next
.measure:
        call    general_distance
        ld      e,a
        ld      a,General.span
        call    general_field
        cp      e
        ret     nc
.next:  ld      a,General
        call    table_byte
        djnz    .general
        scf
        ret

; In:      HL = General, IX = unit
; Out:     A = the distance between them
; Changes: F, DE
general_distance:
        push    bc
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        dec     hl
        call    unit_cell
        call    map_distance
        pop     bc
        ret

; In:      HL = General, DE = his new cell
; Changes: AF
general_put:
        call    undo_keep
        ld      (hl),e
        inc     hl
        ld      (hl),d
        dec     hl
        ret

; In:      HL = General, IX = the unit that does it, or that he was with
; Changes: AF, HL
general_overrun:
        ld      a,RULE_OVERRUN
        call    general_tell
        call    undo_keep
        inc     hl
        inc     hl
        ld      (hl),AWAY_OVERRUN
        ret

; Report a rule that befalls a general.
; In:      A = rule, HL = General, IX = a unit beside him
; Changes: AF
general_tell:
        push    af
        call    general_corps
        ld      (throw+Throw.corps),a
        pop     af
        jp      rule_tell

; Throw for any general who is with a unit in a fight. If he dies, a lesser man replaces him.
; In:      IX = unit
; Changes: AF, BC, DE, HL
general_risk:
        call    general_attached
        ret     c
        call    general_corps
        ld      (throw+Throw.corps),a
        push    hl
        ld      b,RULE_GENERAL
        ld      a,1
        call    die_throw
        pop     hl
        cp      2
        ret     z
        inc     hl
        inc     hl
        ld      (hl),AWAY_HURT
        and     a
        ret     nz
        assert  General.traits == General.away + 1 && General.attack == General.traits + 2
        inc     hl
        res     GENERAL_MAY_REACT,(hl)
        res     GENERAL_ON_REACT,(hl)
        inc     hl
        inc     hl
        ld      (hl),a
        inc     hl
        ld      (hl),a
        ret

; Before the rally step: a general comes with his reinforcements.
; In:      IY = HL = General
; Changes: AF, BC, DE, HL, IX
general_arrive:
        ld      a,(iy+General.away)
        cp      AWAY_AWAITED
        ret     nz
        jr      general_resume.return

; After the command step: he has his move, or is a step nearer to his return.
general_resume:
        res     GENERAL_LED,(iy+General.traits)
        ld      a,GENERAL_PACE
        bit     GENERAL_HORSEMAN,(iy+General.traits)
        jr      z,.paced
        inc     a
.paced: ld      (iy+General.moves),a
        ld      a,(iy+General.away)
        dec     a
        jr      z,.return
        dec     a
        ret     nz
        dec     (iy+General.away)
        ret

.return:
        push    iy
        call    general_corps
        ld      c,a
        call    member_first
        call    units_swap
        pop     iy
        ret     c
        call    unit_cell
        call    general_put
        ld      (iy+General.away),0
        ld      a,RULE_RETURNS
        jr      general_tell

; A general on react rides to a friend who is charged, if that is within his move.
; In:      IX = the friend
; Changes: AF, BC, DE, HL
generals_react:
        call    general_attached
        ret     nc
        push    iy
        ld      a,(ix+Unit.flags)
        ld      de,.try
        call    generals_each
        pop     iy
        ret

.try:   call    general_is_away
        ret     c
        bit     GENERAL_ON_REACT,(iy+General.traits)
        ret     z
        call    general_distance
        cp      GENERAL_PACE + 2
        ret     nc
        res     GENERAL_ON_REACT,(iy+General.traits)
        call    general_put
        ld      a,RULE_JOINS
        jp      general_tell
