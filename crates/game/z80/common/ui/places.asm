; The names of places. Each record is x, width, y, height and a name; 255 ends them.

; In:      DE = cell
; Out:     carry set = it has no name; else HL = name
; Changes: AF, HL
place_find:
        ld      hl,places
.place: ld      a,(hl)
        add     a,1
        ret     c
        ld      a,e
        call    .within
        jr      nc,.other_column
        ld      a,d
        call    .within
        ccf
        ret     nc
        jr      .name
.other_column:
        inc     hl
        inc     hl
.name:  bit     7,(hl)
        inc     hl
        jr      z,.name
        jr      .place

; Carry set = A is within the start and length at HL, which moves past them.
.within:
        sub     (hl)
        inc     hl
        cp      (hl)
        inc     hl
        ret

places:
        incbin  "places.bin"
