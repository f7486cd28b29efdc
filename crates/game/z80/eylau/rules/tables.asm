; The manual's tables, and ours.

LIMBER_COST     equ     2               ; to limber, and again to unlimber

move_points:
        ;       infantry cavalry artillery
        db      6,       10,     6
        assert  $ - move_points == KIND_COUNT

        ;       clear stream lake rough woods town hill edge
move_costs:
        db      2,    3,     3,   2,    3,    2,   3,   0
        assert  $ - move_costs == TERRAIN_EDGE + 1
defence_bonus:
        db      0,    0,     0,   0,    2,    2,   2
        assert  $ - defence_bonus == TERRAIN_COUNT
attack_penalty:
        db      0,    1,     2,   0,    0,    0,   0
        assert  $ - attack_penalty == TERRAIN_COUNT

; The eight faces of each die. Without luck, both show face EVEN_FACE.
combat_die:
        db      4, 5, 5, 6, 6, 7, 7, 8
exposure_die:
        db      2, 2, 3, 4, 5, 6, 7, 8

EVEN_FACE       equ     4

; In:      HL = a die's faces
; Out:     A = the one thrown
; Changes: F, HL
die_throw:
        ld      a,(scenario+Scenario.flags)
        bit     SCENARIO_LUCK_BIT,a
        ld      a,EVEN_FACE
        call    nz,dice_roll
        and     7
        jp      table_byte

; In:      A = terrain
; Out:     A = the points to enter it; carry set = no unit can
; Changes: F
move_cost:
        push    hl
        ld      hl,move_costs
        call    table_byte
        pop     hl
        cp      1
        ret
