; Asking for a key.
;
; Every key that a prompt prints is noted as a choice, so a joystick can work any menu:
; fire lights the usual one, the stick moves the light, and fire presses that key.

CHOICE_LIMIT    equ     16
CHOICE_LIGHT    equ     PAPER * YELLOW | YELLOW ; xor this into a key's attribute

        struct  Choice
position        word
key             byte
        ends

        buffer  choice_count, 1
        buffer  choice_usual, 1
        buffer  choices, CHOICE_LIMIT * Choice

; Changes: AF
choices_forget:
        xor     a
        ld      (choice_count),a
        assert  $ == choice_is_usual

; Make the next key to be printed the usual choice.
; Changes: A
choice_is_usual:
        ld      a,(choice_count)
        ld      (choice_usual),a
        ret

; In:      C = key, DE = where it is printed
; Changes: AF, HL
choice_add:
        xor     a
        ld      (print_key_next),a
        ld      hl,choice_count
        ld      a,(hl)
        cp      CHOICE_LIMIT
        ret     nc
        inc     (hl)
        call    choice_find
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ld      (hl),c
        ret

; In:      A = choice
; Out:     HL = Choice
; Changes: AF
choice_find:
        assert  Choice == 3
        ld      l,a
        add     a,a
        add     a,l
        ld      hl,choices
        jp      table_byte

; Wait for a key, or for the joystick to choose one.
; Out:     A = key
; Changes: F
key_wait:
        push    bc
        push    de
        push    hl
        call    key_take
        cp      KEY_FIRE
        call    z,choice_make
        push    af
        ld      hl,sound_key
        call    sound_play
        pop     af
        pop     hl
        pop     de
        pop     bc
        ret

; Out:     A = key; Enter if the prompt names none
; Changes: F, BC, DE, HL
choice_make:
        ld      a,(choice_count)
        and     a
        ld      a,KEY_ENTER
        ret     z
        ld      a,(choice_usual)
        ld      b,a
.light: call    .toggle
        call    key_take
        push    af
        call    .toggle
        pop     af
        cp      KEY_FIRE
        jr      z,.chosen
        call    key_is_arrow
        ret     c
        ld      hl,choice_count
        call    pointer_move
        jr      .light
.chosen:
        ld      a,c
        ret

; B = choice; gives C = its key.
.toggle:
        ld      a,b
        call    choice_find
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      c,(hl)
        call    screen_attribute
        ld      a,(hl)
        xor     CHOICE_LIGHT
        ld      (hl),a
        ret

; Move through a list, and round from its end to its start.
; In:      A = arrow key, B = place, (HL) = length
; Out:     B
; Changes: AF
pointer_move:
        cp      KEY_LEFT
        jr      z,.back
        cp      KEY_UP
        jr      z,.back
        inc     b
        ld      a,b
        cp      (hl)
        ret     c
        ld      b,0
        ret
.back:  dec     b
        ret     p
        ld      b,(hl)
        dec     b
        ret

; In:      A = key, HL = a table of `on_key`
; Out:     carry set = it is not there; else HL = its routine
; Changes: F, HL
menu_find:
        push    bc
        ld      b,a
.entry: ld      a,(hl)
        inc     hl
        cp      1
        jr      c,.done
        cp      b
        jr      z,.found
        inc     hl
        inc     hl
        jr      .entry
.found: xor     a
        call    table_word
        and     a
.done:  ld      a,b
        pop     bc
        ret

; Wait for one of a table's keys, and jump to its routine with A = key.
; In:      HL = table
menu_choose:
        push    hl
        call    key_wait
        call    menu_find
        pop     de
        ex      de,hl
        jr      c,menu_choose
        ex      de,hl
        jp      (hl)

; The same, while the arrows scroll the map.
menu_choose_scrolling:
        push    hl
        call    key_wait_scrolling
        call    menu_find
        pop     de
        ex      de,hl
        jr      c,menu_choose_scrolling
        ex      de,hl
        jp      (hl)

; A menu that pushes its own address to come back to is left through this.
menu_leave:
        pop     hl
        ret

; Scroll the map until some key other than an arrow is pressed.
; Out:     A = key
; Changes: F, DE
key_wait_scrolling:
        call    key_wait
        call    key_as_arrow
        ret     c
        push    hl
        call    view_scroll
        pop     hl
        call    view_refresh
        jr      key_wait_scrolling

        buffer  cursor, 2

; Wait for a key. An arrow moves the cursor, and the view after it.
; Out:     carry set = it was some other key, in A
; Changes: AF, DE, HL
cursor_key:
        call    key_wait
        call    key_as_arrow
        ret     c
        ld      de,(cursor)
        call    cell_nudge
        call    cell_clamp
        assert  $ == cursor_set

; In:      DE = cell
; Out:     carry clear
; Changes: AF, HL
cursor_set:
        ld      (cursor),de
        call    view_follow
        and     a
        ret

; Out:     DE = the cursor's cell
; Changes: AF, HL
cursor_draw:
        ld      de,(cursor)
        jp      mark_highlight
