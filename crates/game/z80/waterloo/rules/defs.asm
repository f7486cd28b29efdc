; What a battle is made of: the contract between the rules, the screens and the
; opponent. No bytes are assembled here. Men are counted in fifties throughout.

        ifndef  RULES_DEFS
        define  RULES_DEFS

        include "../../common/map/defs.asm"
        include "../../common/save/defs.asm"

SIDE_ALLIED     equ     SIDE_FIRST
SIDE_FRENCH     equ     SIDE_SECOND

TERRAIN_CLEAR   equ     0
TERRAIN_STREAM  equ     1
TERRAIN_WOODS   equ     2
TERRAIN_VILLAGE equ     3
TERRAIN_RIDGE   equ     4
TERRAIN_HAMLET  equ     5
TERRAIN_CHATEAU equ     6
TERRAIN_COUNT   equ     7
TERRAIN_OPAQUE  equ     TERRAIN_WOODS   ; this and all later ones block sight

; Arm and formation in one, in the order of the manual's tables.
KIND_LINE       equ     0
KIND_COLUMN     equ     1
KIND_SQUARE     equ     2
KIND_CAVALRY    equ     3
KIND_ARTILLERY  equ     4
KIND_COUNT      equ     5

MORALE_ABYSMAL  equ     0
MORALE_POOR     equ     1
MORALE_LOW      equ     2
MORALE_FAIR     equ     3
MORALE_GOOD     equ     4
MORALE_VERY_GOOD equ    5
MORALE_EXCELLENT equ    6

MEN             equ     50              ; men in one point of strength
MOVE_CELLS      equ     4               ; the most that any unit moves in a phase
COMMAND_RADIUS  equ     4
LINE_RANGE      equ     2
GUN_RANGE       equ     5
GUN_ROUT_LOSS   equ     1000 / MEN
AMALGAMATE_LIMIT equ    2000 / MEN
DISBAND_LIMIT   equ     2500 / MEN
FULL_STRENGTH   equ     4000 / MEN
ARRIVAL_TURN    equ     11              ; the first on which reinforcements can come

SIDE_CORPS      equ     7
CORPS_UNITS     equ     6
SIDE_SLOTS      equ     SIDE_CORPS * CORPS_UNITS + 1    ; at least one ends the list
CORPS_FRENCH    equ     8               ; corps are numbered 0-6 (Allied) and 8-14 (French)
CORPS_SLOTS     equ     2 * CORPS_FRENCH
NAME_LENGTH     equ     16              ; of a unit, a corps or a commander
TITLE_LENGTH    equ     32              ; of a battle
MEMORY_SIZE     equ     64              ; what the opponent remembers, for each side

; A side's units lie together in roster order, corps by corps, and keep their
; slots for the whole battle. Only the rules write to them.
        struct  Unit
x               byte
y               byte
target_x        byte                    ; its own cell if it has no order
target_y        byte
strength        byte                    ; 1-240; 0 once it is gone
morale          byte
kind            byte
corps           byte
flags           byte
moves           byte                    ; MOVES_LEFT and MOVES_RETREAT
turn_loss       byte                    ; men lost in this turn
tally           byte                    ; the rules' own, within a phase
        ends

; Unit.flags of a unit on the map: its side, so `and SIDE_BOTH` tests both, and:
UNIT_IDENTIFIED_BIT equ 5               ; the enemy knows its name, kind and strength
UNIT_LOCATED_BIT equ    4               ; the enemy knows its cell (set with the above too)
UNIT_ORDERED_BIT equ    3               ; it has been given a target
UNIT_BUSY_BIT   equ     1               ; the rules' own, within a phase
UNIT_ADVANCE_BIT equ    0               ; likewise
; Unit.flags of any other slot, as a whole:
UNIT_END        equ     0               ; past the side's last unit
UNIT_GONE       equ     1               ; routed, amalgamated or disbanded
UNIT_WAITING    equ     2               ; a reinforcement; x,y is where it will enter

MOVES_LEFT      equ     %00001111       ; points left from its last move
MOVES_RETREAT   equ     %11110000       ; not 0: its next move is a retreat
MOVES_RETREAT_BIT equ   7               ; ...and bits 4-6 are the direction

        struct  Corps
first           byte                    ; its first unit's slot, for `unit_find`
count           byte                    ; its slots, 1-6; 0 = the side has no more corps
hq_x            byte                    ; NO_HQ if none of it is on the map
hq_y            byte                    ; both sides always know this cell
        ends

NO_HQ           equ     255

; All that a battle is, and the image that is saved.
; After copying into it (undo), call `battle_refresh`.
        struct  Battle
header          block   SaveHeader
level           byte                    ; 1-3
turn            byte                    ; from 1; stays at 255
side            byte                    ; whose orders are being taken, or whose phase it is
flags           byte
players         byte                    ; the screens' own: who commands each side
dice            block   4               ; never all zero
allied_memory   block   MEMORY_SIZE     ; the opponent's own; zero in a new battle
french_memory   block   MEMORY_SIZE
allied_units    block   SIDE_SLOTS * Unit
french_units    block   SIDE_SLOTS * Unit
        ends

BATTLE_BEGUN_BIT equ    0               ; the first move has been made, so there is fog
BATTLE_DECIDED_BIT equ  1               ; `turn_end` has called for the verdict, and will not again

SAVE_GAME       equ     'W'
SAVE_LAYOUT     equ     1
SAVE_SIZE       equ     Battle

; A unit as the scenario gives it.
        struct  Recruit
x               byte
y               byte
strength        byte
traits          byte
        ends

RECRUIT_MORALE  equ     %00000111
RECRUIT_WAITING_BIT equ 3
RECRUIT_KIND    equ     %01110000
NAMES_SIZE      equ     1280

; scenario.bin, at `scenario`. The build also makes map.bin and corps.bin.
        struct  Scenario
width           byte
height          byte
view_x          byte                    ; the top left cell of a 16x10 view of the Allied army
view_y          byte
flags           byte
fingerprint     word
defeat_below    word
allied_men      word                    ; at the start, with the reinforcements
french_men      word
recruits        block   2 * SIDE_CORPS * CORPS_UNITS * Recruit  ; Allied, then French, no gaps
names           block   NAMES_SIZE      ; see names.asm
        ends

SCENARIO_LUCK_BIT equ   0               ; clear: every die in the loss formula shows 128
SCENARIO_HOLD_BIT equ   1               ; the computer gives the French no orders

; Why an order was refused: in A, with carry set.
REFUSED_NOT_YOURS equ   0               ; the unit is not of Battle.side
REFUSED_NOT_ARRIVED equ 1
REFUSED_GONE    equ     2
REFUSED_OFF_MAP equ     3               ; the target is not on the battlefield
REFUSED_NOT_INFANTRY equ 4
REFUSED_IN_CONTACT equ  5               ; no change of formation next to the enemy
REFUSED_WOODS   equ     6               ; no line in woods
REFUSED_ENEMY_NEAR equ  7               ; the HQ is within 3 of the enemy
REFUSED_SCATTERED equ   8               ; a unit is more than 4 from the HQ
REFUSED_ENGAGED equ     9               ; a unit of the corps is next to the enemy
REFUSED_SAME_UNIT equ   10
REFUSED_OTHER_CORPS equ 11
REFUSED_OTHER_TYPE equ  12
REFUSED_TOO_STRONG equ  13              ; over 2,000 to amalgamate, or 2,500 to disband
REFUSED_NO_ROOM equ     14              ; its fellows of the same type cannot take all its men
REFUSED_COUNT   equ     15

; What the rules report to `ui_event`: A = event, IX = unit. The battle and the
; map's CELL_OCCUPIED bits already show the result. Hidden units are reported
; too. The hook may change any register, but nothing in the battle.
EVENT_STEP      equ     0               ; it came from cell DE
EVENT_ADVANCE   equ     1               ; likewise, after combat
EVENT_RETREAT   equ     2               ; likewise
EVENT_RECALL    equ     3               ; it is about to head for its HQ, at DE
EVENT_FIRE      equ     4               ; it fires on IY; IY's EVENT_LOSS follows
EVENT_COMBAT    equ     5               ; it attacks IY; its EVENT_LOSS follows, then IY's
EVENT_LOSS      equ     6               ; it lost E fifties, perhaps 0
EVENT_SHAKEN    equ     7               ; it lost a level of morale
EVENT_ROUT      equ     8               ; it has left its cell, with E fifties; D = its old flags
EVENT_ARRIVAL   equ     9               ; it has come on to the map
EVENT_SIGHT     equ     10              ; no unit: HQs and what each side knows may have changed
EVENT_COUNT     equ     11

MARGIN_DRAW     equ     0
MARGIN_MARGINAL equ     1
MARGIN_SUBSTANTIAL equ  2
MARGIN_DECISIVE equ     3

        endif
