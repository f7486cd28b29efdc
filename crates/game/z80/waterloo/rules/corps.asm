; The corps' HQs.

        assert  Corps.hq_x == 2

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
