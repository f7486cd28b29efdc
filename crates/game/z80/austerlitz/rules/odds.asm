; The chances of a charge by IX on IY, in per cent, for the screens and the opponent. They come from
; the routines that set the real dice. Losses on the way in are not reckoned, and reactions only counted.

; The steps of a charge, in their order and that of `text_stages`.
STAGE_CHARGE    equ     0               ; cavalry goes in
STAGE_FLANK     equ     1               ; he stands on his flank
STAGE_COLUMN    equ     2               ; he stands before a column
STAGE_HASTY     equ     3               ; he forms square
STAGE_FIRE      equ     4               ; the charge gets through his fire
STAGE_SQUARE    equ     5               ; the square breaks
STAGE_COMBAT    equ     6
STAGE_COUNT     equ     7

        buffer  stages, STAGE_COUNT     ; 1 + the chance of each; 0 = it does not arise
        buffer  odds, 1                 ; of beating him
        buffer  odds_open, 1            ; that nothing is settled yet

; Out:     A = `odds`; `stages`, and `factors` if it may come to combat;
;          carry set = it cannot charge him, A = reason
; Changes: F, BC, DE, HL
charge_odds:
        call    charge_plan
        ret     c
        ld      hl,stages
        ld      bc,STAGE_COUNT
        xor     a
        ld      (odds),a
        call    memory_fill
        ld      a,100
        ld      (odds_open),a
        call    .follow
        ld      a,(odds_open)
        ld      hl,odds
        add     a,(hl)
        ld      (hl),a
        ret

; Whatever is still open when this returns is a win.
.follow:
        call    unit_arm
        jr      nz,.gone_in
        xor     a
        call    morale_need
        ld      b,STAGE_CHARGE
        call    odds_must_twentieths
.gone_in:
        bit     STATE_ROUTED,(iy+Unit.state)
        ret     nz
        call    charge_is_on_flank
        jr      nc,.front
        call    flank_need
        ld      b,STAGE_FLANK
        call    odds_stands
        call    unit_arm
        jr      nz,.combat
.front: call    unit_arm
        jr      nz,.foot
        call    other_is_in_the_open
        jr      nc,.fire
        ld      a,(iy+Unit.kind)
        cp      KIND_SQUARE
        jr      z,.square
        call    hasty_square_need
        ld      b,STAGE_HASTY
        call    odds_stands
.square:
        call    square_need
        cpl
        add     a,20 - 1
        ld      b,STAGE_SQUARE
        jr      odds_must_twentieths

.foot:  call    column_need
        ld      b,STAGE_COLUMN
        call    nz,odds_stands
.fire:  call    defender_can_fire
        jr      c,.combat
        call    odds_of_closing
        ld      b,STAGE_FIRE
        cp      100
        call    nz,odds_must
.combat:
        call    combat_need
        add     a,a
        ld      b,STAGE_COMBAT
        assert  $ == odds_must_twentieths

; A step that the charger must get through.
; In:      B = stage, A = its chance in twentieths; or for `odds_must`, in per cent
; Out:     A = `odds_open`
; Changes: F, BC, DE, HL
odds_must_twentieths:
        ld      c,a
        add     a,a
        add     a,a
        add     a,c
odds_must:
        ld      e,a
        ld      a,b
        ld      hl,stages
        call    table_byte
        ld      (hl),e
        inc     (hl)
        ld      d,0
        ld      a,(odds_open)
        call    multiply
        ld      de,50
        add     hl,de
        ld      c,100
        call    divide
        ld      a,l
        ld      (odds_open),a
        ret

; The same for a test of the defender's, whose failure beats him.
odds_stands:
        ld      hl,(odds_open)
        push    hl
        call    odds_must_twentieths
        pop     hl
        neg
        add     a,l
        ld      hl,odds
        add     a,(hl)
        ld      (hl),a
        ret

        buffer  odds_short_hits, 6

; Out:     A = the chance that the charger is not stopped by his fire
; Changes: F, BC, DE, HL
odds_of_closing:
        ld      a,1
        ld      (fire_range),a
        ld      a,(ix+Unit.kind)
        cp      KIND_COLUMN
        jr      z,.naked
        xor     a
        call    morale_need
        ld      c,a
        ld      b,20
        call    unit_arm
        jr      z,.closes
        ld      b,c
.closes:
        call    other_arm
        ld      a,c
        jr      nc,.guns
        ld      a,b
        add     a,a
        add     a,a
        add     a,b
        ret

.naked: call    other_arm
        jr      c,.muskets
        ld      b,20
        xor     a                       ; any hit with canister halts it

; B = the twentieths in which it would close, and A those in which it stands a hit.
.guns:  neg
        add     a,20
        ld      e,a
        ld      d,0
        push    de
        ld      hl,guns_need
        call    other_call
        pop     de
        call    multiply
        ld      a,200
        sub     l
        ld      e,a
        ld      d,h
        ld      a,b
        call    multiply
        ld      c,200 * 20 / 100
        call    divide
        ld      a,l
        ret

; Count the pairs of dice that leave it with fewer than three hits.
.muskets:
        ld      hl,odds_short_hits
        ld      b,6
.short: push    hl
        call    .hits
        pop     hl
        ld      (hl),a
        inc     hl
        djnz    .short
        call    defender_range
        ld      (fire_range),a
        ld      b,6
        ld      e,0
.first: push    de
        ld      a,(fire_range)
        dec     a
        call    nz,.hits
        pop     de
        ld      d,a
        ld      hl,odds_short_hits
        ld      c,6
.pair:  ld      a,(hl)
        inc     hl
        add     a,d
        cp      HALTING_LOSS
        jr      nc,.halts
        inc     e
.halts: dec     c
        jr      nz,.pair
        djnz    .first
        ld      d,b
        ld      a,100
        call    multiply
        ld      c,36
        call    divide
        ld      a,l
        ret

.hits:  ld      a,b
        ld      hl,volley_hits
        jp      other_call

; Count the regiments on react that could meet a charge. None can wheel beside its enemy, nor get
; far after wheeling.
; In:      IX = the charger; `charge_from`
; Out:     A = 3 for each that is fresh, and 1 for each that is blown
; Changes: F, BC, DE, HL
reactions_count:
        ld      bc,(charge_from)

; The same for a march to cell BC.
.cell:  push    ix
        ld      hl,counted
        ld      (hl),0
        ld      hl,.count
        call    unit_enemy
        call    side_each
        pop     ix
        ld      a,(counted)
        ret

.count: bit     STATE_REACT,(ix+Unit.state)
        ret     z
        call    unit_faces
        call    unit_cell
        jr      c,.wheels
        call    map_distance
        cp      REACT_REACH + 1
        ret     nc
        jr      .meets
.wheels:
        call    map_distance
        cp      REACT_REACH - WHEEL_CELLS
        ret     nz
.meets: bit     STATE_BLOWN,(ix+Unit.state)
        jr      nz,count_one
        call    count_one
        call    count_one
        assert  $ == count_one

count_one:
        ld      hl,counted
        inc     (hl)
        ret

        buffer  counted, 1
