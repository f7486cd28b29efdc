; What the fighting has cost since the last orders. The totals are always told. A player who has
; hurried it is also given a list of the units that suffered, his own first.

REPORT_COLUMNS  equ     MEN_WIDTH + 10  ; after the name: the loss, and a word of `text_unit_fates`
FATE_LOST       equ     2
FATE_ROUTED     equ     3

        buffer  strengths_before, 2 * SIDE_SLOTS
        buffer  report_is_due, 1        ; not 0: something went unseen
        buffer  men_lost, 4             ; the player's, and his enemy's

game_settled    equ     strengths_note

; Changes: AF, B, DE, IX
strengths_note:
        xor     a
        call    unit_find
        ld      de,strengths_before
        ld      b,2 * SIDE_SLOTS
.slot:  ld      a,(ix+Unit.strength)
        ld      (de),a
        inc     de
        call    unit_skip
        djnz    .slot
        xor     a
event_missed:
        ld      (report_is_due),a
        ret

; The list covers the top of the map, until the next key or click.
; Changes: AF, BC, DE, HL, IX
report_show:
        ld      a,1
        call    print_at_row
        ld      a,(battle+Battle.side)
        push    af
        call    .side
        ld      (men_lost),de
        pop     af
        cpl
        push    de
        call    .side
        ld      (men_lost+2),de
        ld      a,(print_row)
        ld      b,a
        dec     a
        jr      z,.totals
        xor     a
        ld      c,a
        ld      (window_rows),bc
        call    print_at_row
        ld      hl,text_report
        call    print_text_line
        push    de
        ld      d,c
        call    view_spoil
        pop     de
.totals:
        pop     hl
        add     hl,de
        ld      a,h
        or      l
        ret     z
        ld      hl,text_losses
        call    notice_post
        jp      notice_show

; Gives DE = the figures that side A has lost.
.side:  add     a,a
        sbc     a,a
        and     SIDE_SLOTS
        push    af
        ld      hl,strengths_before
        call    table_byte
        pop     af
        call    unit_find
        ld      de,0
        ld      b,SIDE_SLOTS
.slot:  push    bc
        push    hl
        ld      a,(hl)
        sub     (ix+Unit.strength)
        ld      l,a
        ld      h,0
        ex      de,hl
        add     hl,de
        push    hl
        ld      a,(report_is_due)
        and     a
        call    nz,.line
        pop     de
        pop     hl
        pop     bc
        inc     hl
        call    unit_skip
        djnz    .slot
        ret

; DE = the unit's loss. One that is running is listed even if it has none.
.line:  ld      a,(print_row)
        cp      VIEW_ROWS
        ret     nc
        ld      a,(ix+Unit.state)
        and     1 << STATE_DISORDERED | 1 << STATE_ROUTED
        ld      c,a
        ld      a,(ix+Unit.strength)
        and     a
        jr      nz,.stands
        ld      c,FATE_LOST
.stands:
        ld      a,c
        cp      FATE_ROUTED
        sbc     a,a
        inc     a
        or      e
        ret     z
        push    bc
        push    de
        call    field_unit
        ld      a,REPORT_COLUMNS
        call    print_tab
        pop     hl
        ld      b,MEN_WIDTH - 1
        call    print_fifties
        call    print_space
        call    print_yellow
        pop     bc
        ld      a,c
        ld      hl,text_unit_fates
        call    print_nth
        jp      print_line

field_own_loss:
        ld      hl,(men_lost)
        jr      field_his_loss.print

field_his_loss:
        ld      hl,(men_lost+2)
.print: ld      b,0
        jp      print_fifties
