; The chain of command: who leads a corps, who follows him, and what he reports.

; In:      IX = unit
; Out:     HL = its corps' Command, A = the order
; Changes: F
unit_command:
        ld      a,(ix+Unit.corps)
        assert  $ == corps_command

; The same for corps A.
corps_command:
        assert  Command == 9 && Command.order == 0
        ld      l,a
        add     a,a
        add     a,a
        add     a,a
        add     a,l
        ld      hl,battle+Battle.commands
        jp      table_byte

; In:      IX = unit, A = a field of Command
; Out:     HL = the address of that field for its corps, A = the byte there
; Changes: F
command_field:
        push    af
        call    unit_command
        pop     af
        jp      table_byte

; In:      IX = unit
; Out:     BC = its corps' base
; Changes: AF, HL
command_base:
        ld      a,Command.base_x
        assert  $ == command_cell

; The same for the cell at field A.
command_cell:
        call    command_field
        ld      c,a
        inc     hl
        ld      b,(hl)
        ret

; In:      IX = unit, A = a field of Command, DE = the cell to put there
; Changes: AF, HL
command_set_cell:
        call    command_field
        ld      (hl),e
        inc     hl
        ld      (hl),d
        ret

; In:      IX = unit
; Out:     A = how far it is from its corps' base; Z = it is on it
; Changes: F, BC, DE, HL
unit_base_distance:
        call    command_base
        call    unit_cell
        call    map_distance
        or      a
        ret

; Step through a corps' divisions that are on the map and have no unit order.
; In:      C = corps; for `follower_next`, IY = the last one
; Out:     IY = the first, or next; carry set = there is none
; Changes: AF
follower_first:
        call    member_first
        jr      follower_next.test
follower_next:
        call    member_next
.test:  ret     c
        call    other_is_battery
        jr      z,follower_next
        ld      a,(iy+Unit.flags)
        and     1 << UNIT_ORDERED_BIT
        jr      nz,follower_next
        ret

; In:      C = corps
; Out:     IY = its commander; carry set = it has none
; Changes: AF
corps_commander:
        call    follower_first
.test:  ret     c
        bit     UNIT_COMMANDER_BIT,(iy+Unit.flags)
        ret     nz
        call    follower_next
        jr      .test

; Call a routine for each commander of a side.
; In:      A = side, HL = routine, which takes IX = commander and may change AF, BC, DE, HL, IY
; Changes: AF, BC, DE, IX, IY
commanders_each:
        call    unit_first
.unit:  ret     c
        push    hl
        push    ix
        bit     UNIT_COMMANDER_BIT,(ix+Unit.flags)
        call    nz,side_each.visit
        pop     ix
        pop     hl
        call    unit_next
        jr      .unit

; Give a corps without a commander its first division that has no unit order.
; In:      C = corps
; Out:     IY = the new commander; carry set = there is no change
; Changes: AF
corps_appoint:
        call    corps_commander
        ccf
        ret     c
        call    follower_first
        ret     c
        set     UNIT_COMMANDER_BIT,(iy+Unit.flags)
        ret

; The same, and the new commander says so.
; In:      IX = any unit of the corps
; Changes: AF, BC, DE, HL, IY
corps_succeed:
        ld      c,(ix+Unit.corps)
        call    corps_appoint
        ret     c
        call    other_cell
        ld      a,REPORT_SUCCEEDS
        assert  $ == report_post

; Have a corps' commander make a report, unless he has a graver one waiting.
; In:      IX = any unit of the corps, A = REPORT_, BC = the cell that it speaks of
; Changes: AF, BC, DE, HL, IY
report_post:
        push    bc
        ld      e,a
        ld      c,(ix+Unit.corps)
        call    corps_commander
        pop     bc
        ret     c
        ld      a,Command.report
        call    command_field
        cp      e
        ret     nc
        assert  Command.report_x == Command.report + 1
        ld      (hl),e
        inc     hl
        ld      (hl),c
        inc     hl
        ld      (hl),b
        call    units_swap
        ld      a,EVENT_REPORT
        call    rules_event
        jp      units_swap

; The same, about the unit's own cell.
report_here:
        ld      c,(ix+Unit.x)
        ld      b,(ix+Unit.y)
        jr      report_post

; In:      IX = any unit of the corps
; Changes: AF, HL
report_clear:
        ld      a,Command.report
        call    command_field
        ld      (hl),REPORT_NONE
        ret
