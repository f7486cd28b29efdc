; Choosing a corps from a list, and the list of its units.

LIST_ROW        equ     4

        buffer  listed_corps, 1         ; the first of the side that is listed
        buffer  list_tint, 2            ; a routine that may colour a corps' name, or 0
        buffer  member_count, 1
        buffer  members, CORPS_UNITS * 2

; Ask for one of the corps of the side that is giving orders.
corps_choose_own:
        ld      a,(battle+Battle.side)
        assert  $ == corps_choose

; Ask for a corps that is on the field, and gather its units.
; In:      A = side, HL = prompt, DE = a routine that is given A = corps, or 0
; Out:     carry set = the player left; else `chosen_corps` and `members`, and DE = its HQ
corps_choose:
        ld      (list_tint),de
        add     a,a
        sbc     a,a
        and     CORPS_FRENCH
        ld      (listed_corps),a
        push    hl
        call    corps_count
        ld      de,LIST_ROW * 256
        call    window_open
.prompt:
        pop     hl
        push    hl
        call    panel_prompt
        call    choice_is_usual
        call    corps_list
.key:   call    key_wait
        cp      'E'
        scf
        jr      z,.done
        sub     '1'
        ld      c,a
        call    corps_count
        ld      a,c
        cp      b
        jr      nc,.key
        ld      a,(listed_corps)
        add     a,c
        ld      (chosen_corps),a
        call    members_gather
        jr      nc,.done
        call    corps_absence
        call    order_refused
        jr      .prompt
.done:  pop     hl
        ret

; Out:     B = how many corps the listed side has
; Changes: AF, HL
corps_count:
        ld      b,-1
.corps: inc     b
        ld      a,(listed_corps)
        add     a,b
        call    corps_find
        inc     hl
        ld      a,(hl)
        and     a
        jr      nz,.corps
        ret

; Why the chosen corps is not on the field.
; Out:     A = REFUSED_NOT_ARRIVED or REFUSED_GONE
; Changes: F, B, HL, IX
corps_absence:
        ld      a,(chosen_corps)
        call    corps_units
        ld      a,(ix+Unit.flags)
        jp      order_refuse_absent

; Changes: everything
corps_list:
        ld      de,(LIST_ROW + 1) * 256 + 1
        call    print_at
        call    corps_count
        ld      a,(listed_corps)
.corps: ld      (chosen_corps),a
        push    bc
        call    .line
        call    print_line
        pop     bc
        ld      a,(chosen_corps)
        inc     a
        djnz    .corps
        ret

.line:  and     CORPS_FRENCH - 1
        add     a,'1'
        push    af
        call    print_key
        pop     af
        call    print_char
        call    print_space
        call    print_white
        ld      hl,(list_tint)
        ld      a,h
        or      l
        ld      a,(chosen_corps)
        call    nz,call_hl
        call    field_corps
        call    print_cyan
        call    members_gather
        jr      nc,.present
        ld      a,MEN_WIDTH + 1
        call    print_tab
        call    corps_absence
        assert  REFUSED_GONE == REFUSED_NOT_ARRIVED + 1
        sub     REFUSED_NOT_ARRIVED
        ld      hl,text_absences
        jp      print_nth

.present:                               ; an enemy corps' strength is not known
        xor     a
        call    member_get
        call    unit_is_own
        ret     z
        ld      a,(member_count)
        ld      b,a
        ld      hl,0
        ld      d,h
.add:   ld      a,b
        dec     a
        call    member_get
        ld      e,(ix+Unit.strength)
        add     hl,de
        djnz    .add
        xor     a
        jp      print_men_right

; List the chosen corps' units that are on the map.
; Out:     carry set = there are none; else DE = its HQ
; Changes: AF, BC, DE, HL, IY
members_gather:
        ld      a,(chosen_corps)
        ld      c,a
        ld      b,0
        ld      hl,members
        call    member_first
.unit:  jr      c,.done
        push    iy
        pop     de
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        inc     b
        call    member_next
        jr      .unit
.done:  ld      a,b
        ld      (member_count),a
        ld      a,c
        call    corps_hq
        ld      d,b
        ld      e,c
        ret

; In:      A = place in `members`
; Out:     IX = unit
; Changes: AF
member_get:
        push    hl
        ld      hl,members
        call    table_word
        ex      (sp),hl
        pop     ix
        ret

; In:      IX = unit
; Out:     carry set = it is not in `members`; else A = its place
; Changes: AF, BC, DE, HL
member_place:
        push    ix
        pop     de
        ld      a,(member_count)
.unit:  sub     1
        ret     c
        ld      b,a
        ld      hl,members
        call    table_word
        and     a
        sbc     hl,de
        ld      a,b
        ret     z
        jr      .unit

; Call a routine for each of `members`.
; In:      HL = routine, which takes IX = unit and A = its place
; Changes: AF, IX, and what the routine changes but HL
members_each:
        xor     a
.unit:  push    hl
        push    af
        call    member_get
        pop     af
        push    af
        call    call_hl
        pop     af
        inc     a
        ld      hl,member_count
        cp      (hl)
        pop     hl
        jr      c,.unit
        ret
