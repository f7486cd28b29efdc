; The opponent's judgement, as figures. They are the same at every level.
; A loss is in quarters of a fifty, and a cost in sixteenths of a loss.

; The plan.
PLAN_WHIM               equ     15      ; the most that the dice add to the difficulty of a plan
GUARD_RANGE             equ     3       ; foes this near an objective make it harder
PLAN_FAILURE            equ     40      ; fifties by which a plan may be losing
FEINT_CHANCE            equ     96      ; in 256, for a flank attack
LONG_BOMBARDMENT        equ     ARRIVAL_TURN - 3 ; it ends then or a turn later, if the enemy expects help
SHORT_BOMBARDMENT       equ     3       ; or on this turn, if not
OWN_HELP_PATIENCE       equ     ARRIVAL_TURN + 5
BOMBARDMENT_LOSSES      equ     80      ; fifties lost that end the wait
LULL_LIMIT              equ     10
ALL_OUT_LULL            equ     6

; The corps.
CORPS_FOR_RESERVE       equ     3       ; a smaller army keeps none
RESERVE_LOSSES          equ     100     ; fifties lost that call it in
RESERVE_LULL            equ     2
RESERVE_ALARM           equ     3       ; a foe this near its HQ
MEETING_SPAN            equ     10      ; corps this near the newcomers turn on them
SHAKEN_MORALE           equ     MORALE_LOW
RALLY_MORALE            equ     MORALE_LOW ; a corps pulls out to save a unit as low as this
REST_MORALE             equ     MORALE_POOR ; a unit as low as this keeps out of the fight
DISBAND_MORALE          equ     MORALE_VERY_GOOD

amalgamate_morales:                     ; the highest at which a unit seeks a partner
        db      MORALE_FAIR, MORALE_FAIR, MORALE_FAIR
        assert  $ - amalgamate_morales == ARM_COUNT

; The enemy.
ASSUMED_POWER           equ     50      ; of a unit that is not identified
WORN_POWER              equ     64      ; infantry below this is probably shaken
FLAG_COMPANY            equ     2       ; a known unit this near a flag stands for it
VOLLEY_LIMIT            equ     31
SHAKING_FIRE            equ     31      ; fire that will probably cost a level of morale
CONTACT_LOSS            equ     12      ; what a contact is reckoned to cost the enemy

; The odds, in sixteenths, of the units near a goal to the foes round it.
ODDS_WANTED             equ     14
ODDS_FOR_TIME           equ     3       ; less if time is against this side, more if it is with it
ODDS_FOR_LULL           equ     2       ; less for each turn of a lull
ATTACKERS_RANGE         equ     6
DEFENDERS_RANGE         equ     2
WAIT_ALARM              equ     5       ; a unit does not wait with a foe this near
GUN_LURE                equ     19      ; the extra span that cavalry will ride for guns

; Added to twice a unit's distance from the enemy, to find its turn for orders.
arm_ranks:
        ;       foot  horse guns
        db      5,    12,   6
        assert  $ - arm_ranks == ARM_COUNT

; A unit pays `pull` for each step of span by which it misses its station, which
; is `span` from its goal; `army` for each loss that it adds to the army's; and
; `unit` for each that it risks itself.
stances:
        ;       pull  span  army  unit
        db      29,   2,    7,    5     ; STANCE_BOLD: infantry
        db      22,   2,    12,   3     ; cavalry
        db      54,   10,   20,   23    ; artillery
        db      16,   9,    26,   8     ; STANCE_WARY
        db      3,    1,    2,    5
        db      21,   29,   18,   9
        db      23,   8,    4,    5     ; STANCE_WAIT
        db      23,   8,    4,    5
        db      21,   29,   18,   9     ; guns never wait
        db      32,   13,   16,   10    ; STANCE_REST
        db      32,   13,   16,   10
        db      32,   13,   16,   10
        db      58,   0,    0,    1     ; STANCE_ALL_OUT
        db      44,   0,    0,    0
        db      108,  6,    0,    5
        assert  $ - stances == STANCE_COUNT * ARM_COUNT * Stance

; By morale: what multiplies the unit's own risk, in sixteenths, and the further
; loss that it counts if it risks SHAKING_RISK or more.
SHAKING_RISK            equ     40
morale_risks:
        db      159,  245   ; abysmal
        db      159,  245   ; poor
        db      29,   75    ; low
        db      40,   12    ; fair
        db      16,   2     ; good
        db      8,    10    ; very good
        db      2,    2     ; excellent
        assert  $ - morale_risks == 2 * (MORALE_EXCELLENT + 1)

; The loss to be feared from each cavalry unit in reach.
cavalry_threats:
        ;       line  col.  sq.   horse guns
        db      1,    2,    0,    4,    7
        assert  $ - cavalry_threats == KIND_COUNT
INFANTRY_THREAT_TO_GUNS equ     1

; Counted as losses.
WORTH_OF_SHAKING        equ     54      ; fire that completes a level of morale
WORTH_OF_FIRST_VOLLEY   equ     38      ; fire that begins one
WORTH_OF_WORN_TARGET    equ     9
WORTH_OF_FIRST_ON_GUNS  equ     4
WORTH_OF_SECOND_ON_GUNS equ     36      ; two units overrun a battery
WORTH_OF_TWO_ON_ONE     equ     3
COST_OF_MASKING         equ     49      ; standing in a friend's line of fire
COST_AT_RADIUS          equ     20      ; ending at the edge of the command radius
COST_PAST_RADIUS        equ     62

; Counted as costs.
WORTH_OF_MELEE          equ     16      ; for each loss dealt in contact
COST_OF_MELEE           equ     16      ; for each suffered
WORTH_OF_PINNING        equ     32      ; for each loss in the pinned line's volley
WORTH_OF_COVER          equ     20      ; for each fifty that it would save
WORTH_OF_LINE           equ     4       ; near the enemy
COST_OF_SQUARE          equ     52

; Thinking time. Once a turn's effort is spent, the units still without orders,
; which are the rearmost, look less far.
EFFORT_ALLOWED          equ     12000
MOVE_EFFORT             equ     7       ; to weigh a move, and 1 more for each near foe
GLANCE_EFFORT           equ     4       ; to dismiss one
GUN_EFFORT              equ     200     ; to chart a battery's fire
NEAR_RANGE              equ     7       ; foes further off are ignored; cavalry looks one further
NEAR_IN_A_HURRY         equ     3
STEPS_IN_A_HURRY        equ     2
CHANGES_A_TURN          equ     3       ; reorganisations
