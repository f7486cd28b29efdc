; Prints READY, then each key that the ROM's scan decodes. A control code shows as ^ and a letter.
LAST_K          equ     23560
FLAGS           equ     23611
NEW_KEY         equ     5
PRINT_A         equ     $10

        org     $8000
        call    $0D6B                   ; CLS
        ld      a,2
        call    $1601                   ; print to the upper screen
        ld      hl,FLAGS
        set     3,(hl)                  ; letters, not keywords
        res     NEW_KEY,(hl)
        ld      hl,greeting
.greet: ld      a,(hl)
        inc     hl
        or      a
        jr      z,next_key
        rst     PRINT_A
        jr      .greet

next_key:
        ei
        halt
        ld      hl,FLAGS
        bit     NEW_KEY,(hl)
        jr      z,next_key
        res     NEW_KEY,(hl)
        ld      a,(LAST_K)
        cp      ' '
        jr      nc,.print
        push    af
        ld      a,'^'
        rst     PRINT_A
        pop     af
        add     a,'@'
.print: rst     PRINT_A
        jr      next_key

greeting:
        db      "READY", 13, 0
