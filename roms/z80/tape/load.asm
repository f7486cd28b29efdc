; LOAD, of a program, CODE or SCREEN$.

        struct  Header
type    db      0
name    ds      10
length  dw      0
start   dw      0                       ; for a program, the line to run from
program dw      0                       ; the length without the variables
        ends

NAME_LENGTH     equ 10
TYPE_PROGRAM    equ 0
TYPE_CODE       equ 3
ANY_NAME        equ 0xFF
SCREEN_LENGTH   equ 6912
FLAG_DATA       equ 0xFF
WANTED          equ -Header             ; from the header that was found to the one asked for

statement_load:
        call    expect_string
        ld      bc,2 * Header
        call    workspace_take
        ld      hl,Header
        add     hl,de
        push    hl
        pop     ix
        call    load_read_name
        call    load_read_kind
        call    load_find_header
        ld      e,(ix+Header.length)
        ld      d,(ix+Header.length+1)
        ld      a,(ix+Header.type)
        cp      TYPE_PROGRAM
        jr      z,.program

        ld      l,(ix+WANTED+Header.length)
        ld      h,(ix+WANTED+Header.length+1)
        ld      a,h
        or      l
        jr      z,.any_length
        sbc     hl,de
        jp      c,tape_error
.any_length:
        ld      c,(ix+WANTED+Header.start)
        ld      b,(ix+WANTED+Header.start+1)
        ld      l,(ix+Header.start)
        ld      h,(ix+Header.start+1)
        call    word_or_default
; A jump, so that the stack is as a block which loads over it expects.
.data:  push    hl
        pop     ix
        jp      LOAD_DATA

.program:
        push    de
        ld      l,(ix+Header.program)
        ld      h,(ix+Header.program+1)
        push    hl
        ld      l,(ix+Header.start)
        ld      h,(ix+Header.start+1)
        ld      a,h
        cp      NOT_A_LINE
        jr      c,.run
        ld      hl,(PPC)
        bit     7,h
        jr      nz,.replace             ; the typed command goes on
        ld      hl,NOT_A_LINE * 256     ; the program that asked is gone: end
.run:   call    jump_to_line
.replace:
        push    de
        ld      de,(PROG)
        ld      hl,(E_LINE)
        dec     hl
        call    memory_reclaim_between
        pop     bc
        call    memory_make_room
        inc     hl
        pop     de
        ex      de,hl
        add     hl,de
        ld      (VARS),hl
        ex      de,hl
        dec     hl
        ld      (DATADD),hl
        inc     hl
        pop     de
        jr      .data

; In:      IX = header; the name is on the calculator stack
; Changes: AF, BC, DE, HL
load_read_name:
        call    stack_pop
        ld      (ix+WANTED+Header.name),ANY_NAME
        ld      a,b
        or      c
        ret     z
        push    bc
        push    ix
        pop     hl
        ld      bc,WANTED + Header.name
        add     hl,bc
        pop     bc
        ex      de,hl
        ld      a,NAME_LENGTH
.copy:  ldi
        jp      po,.pad
        dec     a
        jr      nz,.copy
        ret
.pad:   ex      de,hl
.space: dec     a
        ret     z
        ld      (hl),' '
        inc     hl
        jr      .space

; Read what follows the name. A start or a length of 0 leaves the choice to the tape.
; In:      IX = header
; Changes: everything but IX
load_read_kind:
        ld      (ix+WANTED+Header.type),TYPE_PROGRAM
        call    at_statement_end
        ret     z
        ld      (ix+WANTED+Header.type),TYPE_CODE
        cp      KW_SCREEN
        jr      nz,.code
        rst     RST_NEXT_CHAR
        ld      hl,SCREEN
        ld      bc,SCREEN_LENGTH
        jr      .store
.code:  ld      c,KW_CODE
        call    expect_char
        call    optional_word
        push    bc
        ld      bc,0
        rst     RST_THIS_CHAR
        cp      ','
        call    z,expect_next_word
        pop     hl
.store: ld      (ix+WANTED+Header.start),l
        ld      (ix+WANTED+Header.start+1),h
        ld      (ix+WANTED+Header.length),c
        ld      (ix+WANTED+Header.length+1),b
        ret

; Read headers and show their names, until one has the type and the name asked for.
; In:      IX = room for a header
; Changes: everything but IX
load_find_header:
        ld      de,Header
        push    ix
        ld      a,d                     ; a header's flag is 0
        scf
        call    LOAD_BYTES
        pop     ix
        jr      nc,load_find_header
        ld      a,(ix+Header.type)
        cp      TYPE_CODE + 1
        jr      nc,load_find_header

        ld      a,STREAM_SCREEN
        call    channel_open
        ld      (iy+IY_SCR_CT),3
        ld      a,ENTER
        rst     RST_PRINT
        ld      a,(ix+Header.type)
        ld      de,header_texts
        call    message_print
        push    ix
        pop     de
        ld      hl,WANTED
        add     hl,de
        ld      bc,NAME_LENGTH * 256    ; C gathers the differences
.letter:
        inc     de
        inc     hl
        ld      a,(de)
        xor     (hl)
        or      c
        ld      c,a
        ld      a,(de)
        rst     RST_PRINT
        djnz    .letter

        ld      a,(ix+Header.type)
        cp      (ix+WANTED+Header.type)
        jr      nz,load_find_header
        ld      a,(ix+WANTED+Header.name)
        cp      ANY_NAME
        jr      z,.found
        inc     c
        dec     c
        jr      nz,load_find_header
.found: ld      a,ENTER
        jp      print_char
