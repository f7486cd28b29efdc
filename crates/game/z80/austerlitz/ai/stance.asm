; How a unit would stand at the end of its march: which way it could face, and in what formation.

; A bit for each kind.
FIELD_STANCES   equ     ~(1 << KIND_GARRISON) & 255
WATER_STANCES   equ     1 << KIND_COLUMN | 1 << KIND_SCREENED | 1 << KIND_HORSE | 1 << KIND_LIMBERED
HOUSE_STANCES   equ     WATER_STANCES | 1 << KIND_GARRISON
ROUND_STANCES   equ     1 << KIND_SQUARE | 1 << KIND_GARRISON ; which face every way

        ai_buffer plain_stances, 2 * STANCE_LIMIT ; what each scores in any cell
        ai_buffer stances_allowed, 1

; In:      IX = unit; `survey_foe`
; Changes: AF, BC, DE, HL
stances_prepare:
        ld      hl,stance_scores
        ld      bc,2 * STANCE_LIMIT
        xor     a
        call    memory_fill
        ld      l,Taste.liking
        call    stances_note
        ld      a,(ai_haste)
        and     a
        jr      z,.keep
        ld      a,(foe_distance)
        cp      MARCHING_DISTANCE
        ld      l,Taste.marching
        call    nc,stances_note
.keep:  ld      hl,stance_scores
        ld      de,plain_stances
        ld      bc,2 * STANCE_LIMIT
        ldir
        ret

; Allow the formations that the unit could take on `cell_ground`. In woods it would be disordered.
; In:      IX = unit
; Changes: AF, HL
stances_allow:
        ld      a,(cell_ground)
        ld      hl,.by_ground
        call    table_byte
        bit     TRAIT_SKIRMISHERS,(ix+Unit.traits)
        jr      nz,.order
        res     KIND_SCREENED,a
.order: bit     STATE_DISORDERED,(ix+Unit.state)
        jr      z,.allow
        xor     a
.allow: ld      (stances_allowed),a
        ret

.by_ground:
        db      FIELD_STANCES, FIELD_STANCES, FIELD_STANCES, WATER_STANCES, WATER_STANCES
        db      FIELD_STANCES, 0, HOUSE_STANCES, HOUSE_STANCES
        assert  $ - .by_ground == TERRAIN_COUNT

; Choose the best of the formations that are allowed, and the one that it is in.
; In:      IX = unit
; Out:     Plan.kind and Plan.score; carry set = that beats `best_plan`
; Changes: AF, BC, HL, IY
stances_choose:
        push    de
        ld      hl,0
        ld      (plan+Plan.score),hl
        ld      iy,stance_scores
        ld      a,(first_stance)
        ld      c,a
        ld      b,a
        inc     b
        ld      a,(stances_allowed)
        rlca
.first: rrca
        djnz    .first
        ld      hl,stance_count
        ld      b,(hl)
.stance:
        rrca
        push    af
        jr      c,.weigh
        ld      a,c
        cp      (ix+Unit.kind)
        jr      nz,.next
.weigh: ld      e,(iy+0)
        ld      d,(iy+1)
        ld      hl,(score)
        add     hl,de
        ex      de,hl
        ld      hl,(plan+Plan.score)
        and     a
        sbc     hl,de
        jr      nc,.next
        ld      (plan+Plan.score),de
        ld      a,c
        ld      (plan+Plan.kind),a
.next:  pop     af
        inc     iy
        inc     iy
        inc     c
        djnz    .stance
        pop     de
        jp      plan_is_better

; Add what follows from the march that was last planned: what it crosses, what may react to it,
; and what is left of the move to turn and to form with.
; In:      IX = unit, DE = the cell where it ends, HL = its last Stride.facing
; Out:     Plan.facing
; Changes: AF, BC, DE, HL, IY
stance_weigh:
        ld      b,(hl)
        inc     hl
        ld      c,(hl)
        push    bc
        push    de
        call    march_weigh
        pop     de
        pop     bc
        push    ix
        pop     hl
        push    hl
        push    de
        push    bc
        ld      de,stand_in
        ld      bc,Unit
        ldir
        pop     bc
        ld      ix,stand_in
        pop     hl
        ld      (stand_in+Unit.x),hl
        ld      (ix+Unit.facing),b
        ld      (ix+Unit.moves),c
        call    stance_turn
        ld      a,(ix+Unit.facing)
        ld      (plan+Plan.facing),a
        ld      hl,.threat
        call    near_each
        call    .readiness
        pop     ix
        ret

.threat:
        dec     a
        cp      (iy+Near.reach)
        ret     nc
        ld      l,Taste.threat
        call    score_note
        bit     NEAR_FRESH,(iy+Near.traits)
        ld      l,Taste.reserve_threat
        ld      a,2
        call    nz,score_add
        call    unit_faces
        ret     nc
        ld      l,Taste.exposed
        jp      stances_note

.readiness:
        call    unit_arm
        ret     nz
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      nz,.unready
        ld      a,(ix+Unit.moves)
        cp      HORSE_STEP
        ret     nc
.unready:
        ld      l,Taste.unready
        call    score_note
        ld      a,(cell_dangers)
        assert  CHART_HORSE_BIT == 7
        rla
        ret     nc
        ld      a,2
        ld      l,Taste.caught
        jp      score_add

        ai_buffer stand_in, Unit        ; the unit as it would be after the march

; Turn it to its enemy if it can, and forbid the formations that it could then not afford.
; In:      IX = `stand_in`
; Changes: AF, BC, DE, HL, IY
stance_turn:
        ld      a,(ix+Unit.moves)
        call    .can_form
        ld      iy,(cell_faced)
        ld      a,iyh
        and     a
        ret     z
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        jr      nz,.look
        ld      (ix+Unit.kind),KIND_LINE ; which has the square's old front, and it cannot turn
        ld      (ix+Unit.moves),0
.look:  call    other_cell
        call    unit_faces
        ret     nc
        call    unit_cell
        call    facing_towards
        ld      b,a
        call    turn_cost
        jr      c,.turned_away
        ld      a,b
        xor     (ix+Unit.facing)
        cp      4
        jr      nz,.pay
        sla     l
.pay:   ld      a,(ix+Unit.moves)
        call    walk_pay
        jr      c,.turned_away
        ld      (ix+Unit.facing),b
        ld      (ix+Unit.moves),a
        ld      c,ROUND_STANCES
        jr      .forbid

.turned_away:
        ld      a,(cell_fire)
        neg
        ld      l,Taste.fire
        call    stances_add
        ld      l,Taste.turned_away
        jp      stances_note

.can_form:
        ld      c,0
.forbid:
        cp      CHANGE_COST
        ret     nc
        ld      hl,stances_allowed
        ld      a,(hl)
        and     c
        ld      (hl),a
        ret

; In:      IX = unit; `strides`
; Changes: AF, BC, DE, HL
march_weigh:
        call    walk_last
        ret     c
        ld      a,(cell_dangers)
        bit     CHART_REACT_BIT,a
        jr      z,.ground
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        call    nz,ai_is_desperate
        call    nz,unit_stake
        ld      l,Taste.reaction
        call    nz,score_add
.ground:
        bit     STATE_DISORDERED,(ix+Unit.state)
        ret     nz
        ld      hl,strides
.stride:
        push    hl
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      c,0
        call    ground_spoils
        pop     de
        ld      l,Taste.spoiling
        jp      c,score_note
        ld      a,(walk_end)
        cp      e
        ret     z
        ld      hl,Stride
        add     hl,de
        jr      .stride
