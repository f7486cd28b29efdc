; The opponent's judgement, as figures. They are the same at every level.
; A loss is in quarters of a fifty, and a cost in sixteenths of a loss.

; The plan.
PLAN_WHIM               equ     15      ; the most that the dice add to the difficulty of a plan
GUARD_RANGE             equ     3       ; foes this near an objective make it harder
PLAN_FAILURE            equ     40      ; fifties by which a plan may be losing
PLAN_PATIENCE           equ     3       ; turns that it is given in any case
FEINT_CHANCE            equ     96      ; in 256, for a flank attack
LONG_BOMBARDMENT        equ     ARRIVAL_TURN - 3 ; it ends then or a turn later, if the enemy expects help
SHORT_BOMBARDMENT       equ     3       ; or on this turn, if not
DUEL_MORALE             equ     MORALE_FAIR ; with a battery as low as this...
DUEL_IMPATIENCE         equ     72      ; ...the chance in 256, each turn, that it ends early
OWN_HELP_PATIENCE       equ     ARRIVAL_TURN + 5
BOMBARDMENT_LOSSES      equ     200     ; fifties lost that end the wait
BATTLE_JOINED           equ     50      ; or these, in one turn
LULL_LIMIT              equ     10
ALL_OUT_LULL            equ     6

; The corps.
CORPS_FOR_RESERVE       equ     3       ; a smaller army keeps none
RESERVE_LOSSES          equ     140     ; fifties lost that call it in
RESERVE_LULL            equ     2
RESERVE_ALARM           equ     5       ; a foe this near its HQ
MEETING_SPAN            equ     24      ; corps this near the newcomers turn on them
SHAKEN_MORALE           equ     MORALE_LOW
RALLY_MORALE            equ     MORALE_LOW ; a corps pulls out to save a unit as low as this
REST_MORALE             equ     MORALE_POOR ; a unit as low as this keeps out of the fight
AMALGAMATE_MORALE       equ     MORALE_FAIR ; the highest at which a unit seeks a partner

; The highest at which a unit of each arm is disbanded. Room in the firing line
; is scarce, so infantry does better as few units at full strength.
disband_morales:
        db      MORALE_VERY_GOOD, MORALE_FAIR, MORALE_FAIR
        assert  $ - disband_morales == ARM_COUNT

; The enemy.
ASSUMED_POWER           equ     60      ; of a unit that is not identified
WORN_POWER              equ     64      ; infantry below this is probably shaken
FLAG_COMPANY            equ     2       ; a known unit this near a flag stands for it
FLAG_REACHED            equ     3
FLAG_PATIENCE           equ     4       ; a lull after which it makes only for units, if it sees any
VOLLEY_LIMIT            equ     31
SHAKING_FIRE            equ     31      ; fire that will probably cost a level of morale
CONTACT_LOSS            equ     12      ; what a contact is reckoned to cost the enemy

; The odds, in sixteenths, of the units near a goal to the foes round it.
ODDS_WANTED             equ     5
ODDS_FOR_TIME           equ     4       ; less if time is against this side, more if it is with it
ODDS_FOR_LULL           equ     4       ; less for each turn of a lull
ATTACKERS_RANGE         equ     7
DEFENDERS_RANGE         equ     1
WAIT_ALARM              equ     3       ; infantry does not wait with a foe this near; cavalry, one nearer
APPROACH_RANGE          equ     6       ; from this far off, a unit follows the plan
SQUARE_PATIENCE         equ     2       ; turns of a lull that it will stand in square
SCREEN_RANGE            equ     4       ; how far infantry will go to screen guns
GUN_LURE                equ     18      ; the extra span that cavalry will ride for guns

; Added to twice a unit's distance from the enemy, to find its turn for orders.
arm_ranks:
        ;       foot  horse guns
        db      5,    11,   4
        assert  $ - arm_ranks == ARM_COUNT

; A unit pays `pull` for each step of span by which it misses its station, which
; is `span` from its goal; `army` for each loss that it adds to the army's; and
; `unit` for each that it risks itself.
stances:
        ;       pull  span  army  unit
        db      41,   6,    4,    5     ; STANCE_BOLD: infantry
        db      24,   3,    8,    1     ; cavalry
        db      37,   11,   10,   25    ; artillery
        db      12,   10,   12,   8     ; STANCE_WARY
        db      15,   12,   6,    4
        db      28,   11,   20,   16
        db      82,   0,    0,    1     ; STANCE_ALL_OUT
        db      48,   0,    0,    0
        db      74,   6,    0,    6
        db      25,   14,   47,   12    ; STANCE_WAIT
        db      25,   14,   47,   12
        db      28,   11,   20,   16    ; guns never wait
        db      32,   13,   14,   6     ; STANCE_REST
        db      32,   13,   14,   6
        db      32,   13,   14,   6
        db      32,   18,   14,   6     ; STANCE_RESERVE
        db      32,   18,   14,   6
        db      32,   18,   14,   6
        db      41,   0,    40,   5     ; STANCE_SCREEN
        assert  $ - stances == (STANCE_SCREEN * ARM_COUNT + 1) * Stance

; By morale: what multiplies the unit's own risk, in sixteenths; the further loss
; that it counts if it may be shaken; and the loss at which it may.
nerves:
        ;       risk  cost  loss
        db      102,  235,  12    ; abysmal
        db      102,  235,  12    ; poor
        db      58,   88,   26    ; low
        db      26,   12,   40    ; fair
        db      16,   2,    44    ; good
        db      5,    4,    44    ; very good
        db      4,    2,    44    ; excellent
        assert  $ - nerves == (MORALE_EXCELLENT + 1) * Nerve

NO_CHANCES_MORALE       equ     2       ; a unit this low fears even the fire that friends should draw
PULL_FOR_LULL           equ     8       ; more for a bold unit, for each turn of a lull

; The loss to be feared from each cavalry unit in reach.
cavalry_threats:
        ;       line  col.  sq.   horse guns
        db      4,    2,    0,    4,    14
        assert  $ - cavalry_threats == KIND_COUNT
INFANTRY_THREAT_TO_GUNS equ     9

; Counted as losses.
WORTH_OF_SHAKING        equ     57      ; fire that completes a level of morale
WORTH_OF_FIRST_VOLLEY   equ     45      ; fire that begins one
WORTH_OF_WORN_TARGET    equ     11
WORTH_OF_FIRST_ON_GUNS  equ     12
WORTH_OF_SECOND_ON_GUNS equ     47      ; two units overrun a battery
WORTH_OF_TWO_ON_ONE     equ     11
WORTH_OF_SQUARE         equ     32      ; for each cavalry unit, where there is no other danger
COST_OF_CHARGING_SQUARE equ     30
COST_OF_MASKING         equ     55      ; standing in a friend's line of fire
COST_AT_RADIUS          equ     6       ; ending at the edge of the command radius
COST_PAST_RADIUS        equ     55

; Counted as costs.
WORTH_OF_MELEE          equ     14      ; for each loss dealt in contact
COST_OF_MELEE           equ     6       ; for each suffered
WORTH_OF_PINNING        equ     36      ; for each loss in the pinned line's volley
WORTH_OF_COVER          equ     32      ; for each fifty that it would save
WORTH_OF_LINE           equ     16      ; near the enemy
COST_OF_SQUARE          equ     64

; Thinking time. Once a turn's effort is spent, the units still without orders,
; which are the rearmost, look less far.
EFFORT_ALLOWED          equ     16000
EFFORT_OVERDRAFT        equ     3072    ; past this, they look only one step ahead
MUSTER_EFFORT           equ     90      ; set aside for each unit, which needs that even in a hurry
CHANGE_EFFORT           equ     1200    ; to reorganise
UNIT_EFFORT             equ     40      ; to begin on a unit, and 4 more for each foe
ODDS_EFFORT             equ     30      ; to count the odds, and 1 more for each foe
MOVE_EFFORT             equ     5       ; to weigh a move, and 1 more for each near foe
MELEE_EFFORT            equ     7       ; to weigh a contact
GUN_EFFORT              equ     200     ; to chart a battery's fire
NEAR_RANGE              equ     7       ; foes further off are ignored; cavalry looks one further
NEAR_IN_A_HURRY         equ     3
STEPS_IN_A_HURRY        equ     2
CHANGES_A_TURN          equ     3       ; reorganisations

fan_efforts:                            ; to glance at every cell within 1 to 4 steps
        db      25, 70, 130, 210
        assert  $ - fan_efforts == MOVE_CELLS
