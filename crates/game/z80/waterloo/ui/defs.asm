; What the shared screens need to know about this game. No bytes are assembled here.

        include "../../common/ui/defs.asm"

field_size      equ     scenario+Scenario.width

ALLIED_COLOUR   equ     RED
FRENCH_COLOUR   equ     BLUE
LATECOMER_COLOUR equ    BLACK           ; Allied reinforcements: the Prussians
PATH_COLOUR     equ     BRIGHT | PAPER * GREEN | BLACK
SMOKE_COLOUR    equ     PAPER * GREEN | WHITE
CURSOR_COLOUR   equ     BRIGHT | PAPER * YELLOW | BLACK
LOSS_COLOUR     equ     BRIGHT | PAPER * YELLOW | BLACK

DISPATCH_ITEMS  equ     8
MORALE_LEAST    equ     MORALE_POOR     ; of a unit that has not routed
OWN_EVENT_IS_NEWS equ   1
AWAITED_MEN_STAND equ   0               ; the verdict counts them as lost

UI_SCRATCH_SIZE equ     2048
UNDO_SIZE       equ     SIDE_SLOTS * Unit
UNDO_UNIT_BYTES equ     7               ; target, strength, morale, kind, flags, moves
UNDO_ORDER_BYTES equ    CORPS_UNITS * UNDO_UNIT_BYTES
UNDO_TURN_BYTES equ     SIDE_SLOTS * UNDO_UNIT_BYTES

        macro   save_name
        db      "Waterloo  "
        endm
