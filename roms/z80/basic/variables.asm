; Variables, laid out as the manual describes, since tapes carry them. The top three bits of a
; name's first letter give its kind. Arrays are stepped over, and never used.

LETTER_BITS     equ 0x1F
STRING_VARIABLE equ 0x40
SHORT_VARIABLE  equ 0x60
LONG_VARIABLE   equ 0xA0                ; its last letter has bit 7 set
LOOP_VARIABLE   equ 0xE0
NAME_SIZE       equ TEXT - 1            ; where the length of the name in TEXT is kept

; Read the name at CH_ADD into TEXT, in the form in which it is stored.
; Changes: AF, BC, DE, HL
variable_name:
        rst     RST_THIS_CHAR
        call    is_letter
        jp      nc,stop_for_basic
        ld      de,TEXT
        ld      c,0
.letter:
        or      'a' - 'A'
        ld      (de),a
        inc     de
        inc     c
        ld      a,c
        ld      (NAME_SIZE),a
        cp      TEXT_SIZE + 1
        jp      nc,stop_for_basic
        rst     RST_NEXT_CHAR
        call    is_letter
        jr      c,.letter
        call    is_digit
        jr      c,.letter

        dec     c
        jr      z,.short
        ex      de,hl
        dec     hl
        set     7,(hl)
        ld      c,SHORT_VARIABLE ^ LONG_VARIABLE
        jr      .kind
.short: cp      '$'
        jr      nz,.kind
        rst     RST_NEXT_CHAR
        ld      c,SHORT_VARIABLE ^ STRING_VARIABLE
.kind:  cp      '('
        jp      z,stop_for_basic        ; an array, or a slice
        ld      hl,TEXT
        ld      a,(hl)
        xor     c
        ld      (hl),a
        ret

; Step over the name of a variable that is about to be given a value, and remember where it is.
variable_target:
        rst     RST_THIS_CHAR
        ld      (DEST),hl
        jr      variable_name

; Read that name into TEXT again, which an expression has used meanwhile.
; Changes: AF, BC, DE, HL
variable_recall_target:
        ld      hl,(CH_ADD)
        push    hl
        ld      hl,(DEST)
        ld      (CH_ADD),hl
        call    variable_name
        pop     hl
        ld      (CH_ADD),hl
        ret

; Find the variable that TEXT names.
; Out:     carry set = there is none; or HL = variable, DE = its value
; Changes: AF, BC
variable_find:
        ld      hl,(VARS)
.variable:
        ld      de,(E_LINE)
        dec     de
        or      a
        sbc     hl,de
        add     hl,de
        ccf
        ret     c
        push    hl
        ld      de,NAME_SIZE
        ld      a,(de)
        ld      b,a
        ex      de,hl
        ld      a,(de)
        cp      LOOP_VARIABLE
        jr      c,.letter
        sub     LOOP_VARIABLE - SHORT_VARIABLE
.letter:
        inc     hl
        inc     de
        cp      (hl)
        jr      nz,.other
        ld      a,(de)
        djnz    .letter
        pop     hl
        ret
.other: pop     hl
        call    variable_skip
        jr      nc,.variable
        ret

; In:      HL = variable
; Out:     HL = the next; carry set = that is past the end of memory
; Changes: AF, BC
variable_skip:
        ld      a,(hl)
        inc     hl
        and     0xFF - LETTER_BITS
        ld      bc,Loop
        cp      LOOP_VARIABLE
        jr      z,.add
        ld      c,NUMBER_SIZE
        cp      SHORT_VARIABLE
        jr      z,.add
        cp      LONG_VARIABLE
        jr      z,.long
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
.add:   add     hl,bc
        ret
.long:  bit     7,(hl)
        inc     hl
        jr      z,.long
        jr      .add

; In:      HL = variable
; Changes: AF, BC, DE
variable_remove:
        ld      d,h
        ld      e,l
        call    variable_skip
        jp      memory_reclaim_between

; Add the variable that TEXT names, after all the others.
; In:      BC = size of its value
; Out:     DE = room for the value
; Changes: AF, BC, HL
variable_append:
        ld      hl,(NAME_SIZE)
        ld      h,0
        push    hl
        add     hl,bc
        ld      b,h
        ld      c,l
        ld      hl,(E_LINE)
        dec     hl
        call    memory_make_room
        inc     hl
        ex      de,hl
        ld      hl,TEXT
        pop     bc
        ldir
        ret

; Out:     Z = TEXT names a string
; Changes: AF
variable_is_string:
        ld      a,(TEXT)
        and     0xFF - LETTER_BITS
        cp      STRING_VARIABLE
        ret

; Push the value of the variable at CH_ADD.
variable_value:
        call    variable_name
        call    variable_find
        jr      c,no_variable
        ex      de,hl
        call    variable_is_string
        jp      nz,result_from
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        ex      de,hl
        jp      result_string
no_variable:
        report  REPORT_NO_VARIABLE

statement_let:
        call    variable_target
        ld      c,'='
        call    expect_char
        push    hl                      ; only for the depth of the stack: see `function_usr`
        push    hl
        call    expression
        pop     hl
        pop     hl
; Pop a value into the variable that `variable_target` stepped over.
variable_assign:
        call    variable_recall_target
        call    variable_is_string
        jr      z,.string
        call    require_number
        call    variable_find
        ld      bc,NUMBER_SIZE
        call    c,variable_append
        jp      stack_pop_to

; The new value may be part of the old one, which therefore goes last. DEST follows the characters
; if they move.
.string:
        call    require_string
        call    variable_find
        push    af
        push    hl
        call    stack_pop
        ld      (DEST),de
        push    bc
        inc     bc
        inc     bc
        call    variable_append
        pop     bc
        ex      de,hl
        ld      (hl),c
        inc     hl
        ld      (hl),b
        inc     hl
        ld      de,(DEST)
        ex      de,hl
        call    bytes_copy
        pop     hl
        pop     af
        ret     c
        jp      variable_remove
