; Corps, their members and their HQs.

; In:      A = corps
; Out:     HL = its Corps record, A = Corps.first
; Changes: F
corps_find:
        assert  Corps == 4 && Corps.first == 0 && Corps.count == 1 && Corps.hq_x == 2
        add     a,a
        add     a,a
        ld      hl,corps_table
        jp      table_byte

; All of a corps' slots, with those of units that are gone or yet to come.
; In:      A = corps
; Out:     IX = the first, B = how many; 0 = there is no such corps
; Changes: AF, HL
corps_units:
        call    corps_find
        inc     hl
        ld      b,(hl)
        jp      unit_find

; In:      A = corps
; Out:     BC = its HQ; carry set = none of it is on the map
; Changes: AF, HL
corps_hq:
        call    corps_find
        inc     hl
        inc     hl
        ld      c,(hl)
        inc     hl
        ld      b,(hl)
        ld      a,c
        add     a,256 - NO_HQ
        ret

; In:      A = corps
; Out:     A = its side
; Changes: F
corps_side:
        and     CORPS_FRENCH
        ld      a,SIDE_ALLIED
        ret     z
        add     a,a
        ret

; Step through a corps' units on the map.
; In:      C = corps; for `member_next`, IY = the last one
; Out:     IY = the first, or next; carry set = there is none
; Changes: AF
member_first:
        ld      a,c
        call    corps_side
        call    other_first
        jr      member_next.test
member_next:
        call    other_next
.test:  ret     c
        ld      a,(iy+Unit.corps)
        cp      c
        jr      c,member_next
        ret     z
        scf
        ret

; Put every HQ at the mean of its corps' cells, halves rounded up.
; Changes: AF, BC, DE, HL, IY
corps_place_hqs:
        ld      c,CORPS_SLOTS - 1
.corps: call    .place
        dec     c
        jp      p,.corps
        ret

.place: ld      de,0                    ; the sums
        ld      b,d                     ; the count
        call    member_first
.add:   jr      c,.mean
        ld      l,(iy+Unit.x)
        ld      h,(iy+Unit.y)
        assert  CORPS_UNITS * MAP_WIDTH < 256
        add     hl,de
        ex      de,hl
        inc     b
        call    member_next
        jr      .add
.mean:  ld      a,c
        call    corps_find
        inc     hl
        inc     hl
        ld      (hl),NO_HQ
        inc     b
        dec     b
        ret     z
        ld      a,e
        call    .divide
        inc     hl
        ld      a,d
.divide:
        ld      e,b
        srl     e
        add     a,e
        ld      (hl),-1
.share: inc     (hl)
        sub     b
        jr      nc,.share
        ret
