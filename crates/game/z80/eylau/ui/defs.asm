; What the shared screens need to know about this game. No bytes are assembled here.

        include "../../common/ui/defs.asm"

field_size      equ     scenario+Scenario.width

FRENCH_COLOUR   equ     BLUE
AWAITED_COLOUR  equ     CYAN            ; French units that have yet to arrive
ALLIED_COLOUR   equ     YELLOW
PRUSSIAN_COLOUR equ     WHITE
CURSOR_COLOUR   equ     BRIGHT | PAPER * RED | WHITE
LOSS_COLOUR     equ     BRIGHT | PAPER * RED | WHITE
PATH_COLOUR     equ     BRIGHT | PAPER * WHITE | RED
SMOKE_COLOUR    equ     PAPER * WHITE | BLACK

MORALE_LEAST    equ     MORALE_ABYSMAL  ; of a unit that has not routed
DISPATCH_ITEMS  equ     4               ; the commanders' reports come after them
OWN_EVENT_IS_NEWS equ   0
AWAITED_MEN_STAND equ   1               ; the verdict does not count them as lost

; The slot of the unit that had the last order. It is undone with the order, so that each
; undo can show whose order it was.
last_ordered    equ     battle+Battle.players

UI_SCRATCH_SIZE equ     2816
UNDO_SIZE       equ     Battle - Battle.players
UNDO_UNIT_BYTES equ     7               ; target, strength, morale, flags, traits, fatigue
UNDO_ORDER_BYTES equ    1 + 2 * UNDO_UNIT_BYTES + Command
UNDO_TURN_BYTES equ     1 + SIDE_SLOTS * UNDO_UNIT_BYTES + SIDE_CORPS * Command

        macro   save_name
        db      "Eylau     "
        endm
