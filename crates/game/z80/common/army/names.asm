; The scenario's names. They follow one another in Scenario.names: the battle's,
; one for each corps slot, one for each commander, then one for each unit slot.
; Each has bit 7 set on its last character; an empty one is that bit alone.
;
; Every routine here:
; Out:     HL = the name
; Changes: AF

NAME_CORPS      equ     1
NAME_COMMANDER  equ     NAME_CORPS + CORPS_SLOTS
NAME_UNIT       equ     NAME_COMMANDER + CORPS_SLOTS

name_battle:
        ld      hl,scenario+Scenario.names
        ret

; In:      IX = unit
name_unit:
        call    unit_slot
        add     a,NAME_UNIT - NAME_COMMANDER

; In:      A = corps
name_commander:
        add     a,NAME_COMMANDER - NAME_CORPS

; In:      A = corps
name_corps:
        assert  NAME_CORPS == 1
        inc     a
        call    name_battle
.skip:  bit     7,(hl)
        inc     hl
        jr      z,.skip
        dec     a
        jr      nz,.skip
        ret
