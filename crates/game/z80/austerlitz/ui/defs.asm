; What the shared screens need to know about this game. No bytes are assembled here.

CHOICE_OF_SIDES =       1
BRIEFING_LINES  =       1
QUICK_SCENE     =       1
USUAL_COUNTERS  =       0
USUAL_FIGHTS    =       0
LOAD_UNASKED_TURN =       0             ; L may have been meant for Line
OPPONENT_POSITION equ     21 * 256
STACK_SIZE      equ     198             ; a reaction is fought and shown from deep inside an order
UI_SCRATCH_SIZE =       SAVE_SIZE >? 2 * MAP_SIZE ; the opponent draws two charts in it

HELP_PAGES      equ     8

; A counter's look has its picture and colour where the engine's has, and the rest is ours.
LOOK_FACING     equ     %00000110       ; of B
LOOK_GENERAL_BIT equ     0
LOOK_FRENCH_BIT equ     3
LOOK_TAG        equ     %00110000       ; one of the next three; in the overview, the side's colour
TAG_ADRIFT      equ     %00010000
TAG_OF_KIND     equ     %00100000       ; a line's flank is open, or guns are in a grand battery
TAG_BURNING     equ     %00110000
LOOK_COUNTER_BIT equ    6
LOOK_STAR_BIT   equ     7               ; it stands on an objective
LOOK_STRENGTH   equ     %00000011       ; of C
LOOK_SPENT_BIT  equ     2
LOOK_DISORDER_BIT equ     3

; Lit ground has one of these in its B.
LOOK_IN_SPAN    equ     %00000010
LOOK_IN_REACH   equ     %00000100

; The first pictures are the kinds, with cavalry fresh.
PICTURE_BLOWN   equ     KIND_COUNT
PICTURE_REACT   equ     KIND_COUNT + 1  ; fresh; and the next, blown
PICTURE_ROUTED  equ     KIND_COUNT + 3
PICTURE_FIRE    equ     KIND_COUNT + 4
PICTURE_BREACH  equ     KIND_COUNT + 5
PICTURE_GENERAL equ     KIND_COUNT + 6
