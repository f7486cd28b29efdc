; The fields of messages, and the lines that describe a unit or a general.

text_fields:
        common_text_fields
        text_field TEXT_RARE, print_rare
        text_field TEXT_ENEMY, field_enemy
        text_field TEXT_DIE, field_die
        text_field TEXT_NEED, field_need
        text_field TEXT_NEEDS, field_needs
        text_field TEXT_GENERAL, field_general
        text_field TEXT_ODDS, field_odds

field_enemy:
        ld      hl,field_unit
        jp      other_call

; A unit's name is in its side's colours, so that a player knows whose die it is.
unit_name:
        ld      a,(print_colour)
        push    af
        ld      b,(ix+Unit.corps)
        call    print_in_corps_colours
        call    name_unit
        call    print_name
        pop     af
        ld      (print_colour),a
        ret

DIE_COLOUR      equ     BRIGHT | PAPER * WHITE | BLACK

; The die that was thrown, and its face in a box.
field_die:
        ld      a,'d'
        call    print_char
        ld      a,(throw+Throw.rule)
        call    rule_find
        inc     hl
        ld      a,(hl)
        call    field_byte
        call    print_space
        ld      a,DIE_COLOUR
        ld      (print_colour),a
        call    print_space
        ld      a,(throw+Throw.roll)
        call    field_byte
        call    print_space
        ld      a,BRIGHT | WHITE
        ld      (print_colour),a
        jp      print_space

field_needs:
        ld      a,(throw+Throw.need)
        ld      hl,text_needs
.print: ld      (print_value),a
        jp      print_text

field_need:
        ld      a,(print_value)
        jp      field_byte

; The least that breaks a square.
field_square_need:
        ld      a,(throw+Throw.need)
        add     a,3
        jr      field_volley_need.least

; The least face that makes a volley hit.
field_volley_need:
        ld      b,1
.face:  ld      a,b
        call    volley_hits
        and     a
        jr      nz,.found
        inc     b
        ld      a,b
        cp      6 + 1
        jr      c,.face
        ld      hl,text_cannot_hit
        jp      print_text
.found: ld      a,b
        ld      hl,text_cannot_miss
        dec     b
        jr      z,field_needs.print
.least: ld      hl,text_needs_more
        jr      field_needs.print

; In:      A = a number from -9 to 9
; Changes: AF, BC, DE, HL
print_signed:
        ld      c,a
        and     a
        ld      a,'+'
        jp      p,.sign
        xor     a
        sub     c
        ld      c,a
        ld      a,'-'
.sign:  call    print_char
        ld      a,c
        jp      field_byte

field_odds:
        ld      a,(odds)
        assert  $ == print_per_cent

; In:      A = a chance
; Changes: AF, BC, DE, HL
print_per_cent:
        ld      l,a
        ld      h,0
        ld      b,3
        call    print_number
        ld      a,'%'
        jp      print_char

field_general:
        ld      a,(throw+Throw.corps)
.name:  call    name_commander
        jp      print_name

; The side that is asked a question, and its free rolls; or those of the side giving orders.
field_asked:
        ld      a,(asked_side)
        jp      print_side

field_rolls_left:
        ld      a,(asked_side)
        jr      field_rolls.side

field_rolls:
        ld      a,(battle+Battle.side)
.side:  call    side_free_rolls
        jp      field_byte

; There is no fog, so the enemy's morale is shown too.
unit_figures:
        ld      a,MEN_WIDTH + MORALE_WIDTH - 1
        call    print_field
        ld      l,(ix+Unit.strength)
        ld      h,0
        ld      b,MEN_WIDTH - 1
        call    print_fifties
        call    print_space
        jp      field_morale

; Print a word for each bit that is set.
; In:      C = the bits, HL = a run of words, from bit 0
; Changes: AF, C, HL
print_bits:
        srl     c
        jr      nc,.next
        push    hl
        call    print_space
        call    print_text
        pop     hl
.next:  ld      a,1
        call    text_nth
        inc     c
        dec     c
        jr      nz,print_bits
        ret

; Describe a unit on the status line: its formation, its state, any general, and what sets it apart.
; In:      IX = unit
; Changes: AF, BC, DE, HL
status_describe:
        ld      a,STATUS_ROW
        call    print_at_row
        call    print_cyan
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        jr      c,.kind
        call    unit_calibre
        ld      hl,text_calibres
        call    print_nth
.kind:  call    field_kind
        call    unit_arm
        jr      nz,.state
        bit     STATE_BLOWN,(ix+Unit.state)
        ld      hl,text_fresh
        call    z,print_text
.state:
        call    print_yellow

        ld      a,(ix+Unit.state)
        and     ~(1 << STATE_HALF_HIT) & 255
        ld      c,a
        bit     STATE_ROUTED,c
        jr      z,.adrift
        ld      c,1 << STATE_ROUTED
.adrift:
        bit     MARK_ADRIFT,(ix+Unit.marks)
        jr      z,.exposed
        set     6,c
.exposed:
        call    line_is_exposed
        jr      nc,.states
        set     7,c
.states:
        ld      hl,text_states
        call    print_bits
        call    print_white

        call    general_attached
        jr      c,.traits
        call    print_space
        call    general_corps
        call    field_general.name
.traits:
        call    print_green
        ld      a,(ix+Unit.traits)
        rrca
        rrca
        rrca
        and     %00000111
        ld      c,a
        call    unit_arm
        ld      hl,text_foot_traits
        jr      c,.print
        ld      hl,text_lancers
        jr      z,.print
        ld      hl,text_horse_guns
.print: call    print_bits
        call    print_space
        call    unit_nation
        ld      hl,text_nations
        call    print_nth
        jp      print_line

; Show a general on the bar and the status line.
; In:      A = his corps
; Changes: AF, BC, DE, HL
status_general:
        ld      (chosen_corps),a
        ld      b,a
        ld      a,BAR_ROW
        call    status_begin
        call    field_corps
        call    print_line
        ld      a,(chosen_corps)
        call    general_find
        jr      nc,.present
        ld      hl,text_no_general
        jp      print_text_line

.present:
        ld      a,General.traits
        call    table_byte
        push    af
        assert  General.span == General.traits + 1 && General.defence == General.span + 2
        ld      de,text_general_figures
        ld      b,3
.figure:
        ex      de,hl
        call    print_text
        ex      de,hl
        inc     hl
        ld      a,(hl)
        add     a,'0'
        call    print_char
        djnz    .figure
        pop     af
        and     1 << GENERAL_CHIEF | 1 << GENERAL_ON_REACT | 1 << GENERAL_LED
        ld      c,a
        call    print_yellow
        ld      hl,text_general_traits
        call    print_bits
        jp      print_line

; Show the ground under the cursor on the status line, with the factor of any buildings.
; Changes: AF, BC, DE, HL
status_cell:
        call    status_ground
        ld      de,(cursor)
        call    cell_is_built
        jr      nc,.done
        call    print_space
        call    cell_is_burning
        ld      hl,text_burning
        jr      z,.factor
        jp      print_text_line
.factor:
        call    cell_factor
        call    print_signed
.done:  jp      print_line
