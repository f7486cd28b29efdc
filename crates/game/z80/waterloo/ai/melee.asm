; What contact with a foe would bring, over this phase and the enemy's, by the
; rules' own tables.

; Weigh the move's contact with one foe.
; In:      IY = foe
; Out:     carry set = the move pins it, so that its fire is not to be feared
; Changes: AF, BC, DE, HL
melee_score:
        ld      e,(iy+Foe.x)
        ld      d,(iy+Foe.y)
        call    chart_cell
        ld      d,(iy+Foe.kind)
        call    melee_cover
        ld      b,d
        ld      hl,ai+Ai.move+Move.kind
        ld      c,(hl)
        ld      d,(iy+Foe.power)
        ld      hl,ai+Ai.power
        ld      e,(hl)
        call    melee_loss
        push    de
        ld      e,a
        ld      a,MELEE_EFFORT
        call    effort_spend
        ld      a,WORTH_OF_MELEE
        call    sum_product
        call    score_reduce

        ld      d,c
        ld      c,b
        ld      b,d
        ld      a,(ai+Ai.ground)
        and     CELL_TERRAIN
        cp      TERRAIN_STREAM
        ld      e,a
        ld      a,-STREAM_LOSS
        jr      z,.suffer
        ld      a,e
        call    melee_cover
.suffer:
        pop     hl
        ld      d,l
        ld      e,h
        call    melee_loss
        ld      e,a
        ld      hl,ai+Ai.unit_loss
        call    sum_add_capped
        ld      hl,(ai+Ai.move+Move.cost)
        ld      a,COST_OF_MELEE
        call    sum_add_product
        ld      (ai+Ai.move+Move.cost),hl

        ld      a,b                     ; B = the unit's kind, C = the foe's
        cp      KIND_ARTILLERY
        jr      z,.silenced
        ld      a,c
        cp      KIND_CAVALRY
        jr      nz,.bonus
.silenced:
        ld      (ai+Ai.silenced),a
.bonus: ld      a,c
        cp      KIND_ARTILLERY
        ld      hl,(WORTH_OF_SECOND_ON_GUNS << 8) | WORTH_OF_FIRST_ON_GUNS
        jr      z,.together
        ld      hl,WORTH_OF_TWO_ON_ONE << 8
.together:
        bit     FOE_ENGAGED_BIT,(iy+Foe.touched)
        jr      z,.credit
        ld      l,h
.credit:
        ld      h,0
        call    score_credit

        ld      hl,(KIND_CAVALRY << 8) | KIND_SQUARE
        or      a
        sbc     hl,bc
        ld      hl,-COST_OF_CHARGING_SQUARE
        call    z,score_credit

        ld      a,b
        call    melee_would_pin
        ret     nz
        bit     FOE_PINNED_BIT,(iy+Foe.touched)
        ret     nz
        ld      e,(iy+Foe.volley)
        ld      a,WORTH_OF_PINNING
        call    sum_product
        call    score_reduce
        scf
        ret

; A line in contact with cavalry cannot fire.
; In:      A = the unit's kind, IY = foe
; Out:     Z = they are cavalry and a line; carry clear
; Changes: AF
melee_would_pin:
        xor     KIND_CAVALRY
        assert  KIND_LINE == 0
        or      (iy+Foe.kind)
        ret

; In:      A = a cell's chart byte, D = the kind that defends it
; Out:     A = the fifties that it saves
; Changes: F
melee_cover:
        push    hl
        and     CELL_TERRAIN
        ld      hl,cover_table
        cp      TERRAIN_CHATEAU
        jr      nz,.read
        ld      a,d
        cp      KIND_CAVALRY
        ld      a,TERRAIN_CHATEAU
        jr      c,.read
        ld      a,TERRAIN_CLEAR
.read:  call    table_byte
        pop     hl
        ret

; One side's loss from attacking once and defending once.
; In:      B = its kind, C = its enemy's; D = its power, E = its enemy's;
;          A = the fifties that the ground saves it, or costs it if negative
; Out:     A = the loss, 0 to LOSS_LIMIT
; Changes: F, HL
melee_loss:
        push    de
        push    bc
        push    af
        ld      l,e
        ld      h,0
        add     hl,hl
        ld      e,d
        ld      d,0
        sbc     hl,de                   ; twice the enemy's power, less its own
        jr      nc,.scale
        ld      h,d
        ld      l,d
.scale: srl     h
        rr      l
        ld      a,b
        or      c
        and     KIND_ARTILLERY
        jr      nz,.extra
        srl     l
        srl     l
.extra: ld      e,l

        ld      a,b
        add     a,a
        add     a,a
        add     a,b
        add     a,c
        ld      c,a
        ld      hl,attack_table
        call    table_byte
        ld      b,a
        ld      a,c
        ld      hl,defence_table
        call    table_byte
        add     a,b
        pop     bc
        sub     b
        add     a,a
        add     a,a
        ld      l,a
        add     a,a
        sbc     a,a
        ld      h,a
        add     hl,de
        pop     bc
        pop     de
        ld      a,h
        or      a
        ld      a,0
        ret     m
        ld      a,LOSS_LIMIT
        ret     nz
        cp      l
        ret     c
        ld      a,l
        ret
