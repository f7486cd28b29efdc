; What stands on the map, as far as the viewer knows.

; The counters' pictures: the kinds, then the flag of a unit that is not identified;
; Allied first, then French.
PICTURE_UNKNOWN equ     KIND_COUNT
SIDE_PICTURES   equ     KIND_COUNT + 1

counter_pictures equ    counter_allied_line
counter_smalls  equ     counter_small_allied_line
counter_emblems equ     counter_allied_emblem

        buffer  lifted_corps, 1         ; 1 + the corps that is left off the map, or 0
        buffer  corps_looks, CORPS_SLOTS        ; each one's colour and number

; Work out each corps' colour and number.
; Changes: AF, BC, DE, HL
scene_start:
        ld      de,corps_looks
        ld      c,0
.corps: ld      b,PAPER * FRENCH_COLOUR
        ld      a,c
        cp      CORPS_FRENCH
        jr      nc,.colour
        call    corps_find
        assert  Recruit == 4
        add     a,a
        add     a,a
        ld      hl,scenario+Scenario.recruits+Recruit.traits
        call    table_byte
        ld      b,PAPER * ALLIED_COLOUR
        bit     RECRUIT_WAITING_BIT,a
        jr      z,.colour
        ld      b,PAPER * LATECOMER_COLOUR
.colour:
        inc     c
        ld      a,c
        and     LOOK_NUMBER
        or      b
        ld      (de),a
        inc     de
        ld      a,c
        cp      CORPS_SLOTS
        jr      c,.corps
        ret

; Put the HQs in the scene, and the units over them.
; Changes: AF, BC, DE, HL, IX
scene_compose:
        xor     a
.corps: push    af
        call    scene_flag
        pop     af
        inc     a
        cp      CORPS_SLOTS
        jr      c,.corps
        ld      hl,scene_unit
        jp      units_each

; In:      A = corps
; Changes: AF, BC, DE, HL
scene_flag:
        ld      e,a
        call    corps_hq
        ret     c
        ld      a,e
        call    corps_look
        ret     z
        or      LOOK_FLAG
        bit     3,e
        assert  CORPS_FRENCH == 1 << 3
        jr      z,.put
        or      LOOK_EMBLEM
.put:   ld      d,b
        ld      e,c
        ld      b,a
        jp      view_put

; In:      A = corps
; Out:     A = its colour and number; Z = it is lifted off the map
; Changes: F, HL
corps_look:
        ld      hl,lifted_corps
        inc     a
        cp      (hl)
        ret     z
        ld      hl,corps_looks - 1
        call    table_byte
        and     a
        ret

; In:      IX = unit on the map
; Changes: AF, BC, DE, HL
scene_unit:
        call    unit_cell
        call    view_covers
        ret     nc
        call    unit_is_seen
        ret     z
        ld      a,(ix+Unit.corps)
        call    corps_look
        ret     z
        or      LOOK_COUNTER
        ld      b,a
        call    unit_is_known
        jr      nz,.known
        ld      a,(lifted_corps)        ; all of a side's unknown units are lifted with
        dec     a                       ; any of its corps, which would else betray its own
        xor     (ix+Unit.corps)
        cp      CORPS_FRENCH
        ret     c
        ld      a,b
        and     LOOK_COUNTER | PAPER_MASK
        ld      b,a
        ld      a,PICTURE_UNKNOWN
        ld      c,0
        jr      .picture
.known: call    unit_bar
        ld      a,(ix+Unit.kind)
.picture:
        bit     7,(ix+Unit.flags)
        jr      z,.put
        add     a,SIDE_PICTURES
.put:   jp      view_put_counter

; In:      B = a piece's look
; Out:     A = the character on it
; Changes: F
look_mark:
        ld      a,b
        and     LOOK_NUMBER
        or      '0'
        ret

        include "../../common/screens/knowledge.asm"
