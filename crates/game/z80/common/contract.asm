; The contract between the engine and a game: everything that common/ takes from one.
; No bytes are assembled here.
;
;   NAME = value            An option. The game may set it again, also with `=`.
;   required kind, name     The assembler stops, naming it, unless the game defines it.
;                           Under a condition, only a game that has that feature must.
;   optional kind, name     The engine does without it, and then assembles nothing for it.
;
; A `message` text_name is the line `name:` of the game's text.txt, and a `run` is several
; in a row. A `screen` is a routine that may wait for keys, and change every register.

; Nothing is required of a program that defines NO_BATTLE: it takes only the keys, drawing and menus.
        macro   required kind?, name?
        if      !exist NO_BATTLE
        assert  exist name?, the game must define the kind? name? (see common/contract.asm)
        endif
        endm

        macro   optional kind?, name?
        endm

; ---- The battle

        required constant, SIDE_PLAYER          ; moves first, and is the player's by default
        required constant, KIND_COUNT           ; of kinds of unit
        optional constant, KIND_ARTILLERY       ; the kind that fires shot, not volleys
        optional constant, KIND_CAVALRY         ; the kind that charges
        required constant, FULL_STRENGTH        ; in fifties: what fills a counter's bar
        required constant, TERRAIN_OPAQUE       ; this terrain and all later ones block sight
        optional constant, MANY_TERRAINS        ; if it has more than 7; it may then have 15
MORALE_LEAST    =       MORALE_ABYSMAL          ; of a unit that has not routed

; A unit. Each field is a byte, and the game may add its own.
        required structure, Unit
        required field, Unit.x
        required field, Unit.y
        required field, Unit.target_x           ; of its standing order; else its own cell
        required field, Unit.target_y
        required field, Unit.strength           ; in fifties; 0 once it is gone
        required field, Unit.morale             ; MORALE_
        required field, Unit.kind               ; below KIND_COUNT
        required field, Unit.corps
        required field, Unit.flags              ; see army/defs.asm; bits 0-2 are the game's

; A corps: four bytes of corps.bin, of which the last two are the game's.
        required structure, Corps
        required field, Corps.first             ; at 0: its first unit's slot
        required field, Corps.count             ; at 1: its slots; 0 = the side has no more corps

; All that a battle is, and the image that is saved. It begins with a SaveHeader.
        required structure, Battle
        required field, Battle.level            ; 1-3
        required field, Battle.turn             ; from 1
        required field, Battle.side             ; straight after the turn: whose phase it is
        required field, Battle.dice             ; four bytes
        required field, Battle.allied_units     ; SIDE_SLOTS units
        required field, Battle.french_units     ; as many, straight after them
        optional field, Battle.opponent         ; OPPONENT_, if the computer has three ways to fight
        optional field, Battle.history          ; HISTORY_SIZE bytes, for the verdict's chart
        optional field, Battle.cell_states      ; CELL_STATES_SIZE bytes, for map/states.asm

        required constant, SAVE_GAME            ; a letter that no other game's saves have
        required constant, SAVE_LAYOUT          ; the version of Battle, from 1
        required constant, SAVE_SIZE            ; the size of Battle
        required table, save_header             ; a `save_file` line

; Layout 2 is layout 1 with fields appended, which a save of layout 1 gets as zeros.
        optional constant, SAVE_FIRST_SIZE      ; the size of layout 1

; Give those fields other values, in a battle that has been loaded from layout 1.
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, save_upgrade

        if      CAMPAIGN                ; see campaign/battle.asm
        required routine, campaign_settle
        required routine, campaign_go_on
        required routine, save_take
        endif

; ---- The rules. They never draw or read keys, but report to `rules_event`.

; Play the phase of Battle.side, whose orders have been given. It ends with `turn_pass`.
; Changes: AF, BC, DE, HL, IX, IY
        required routine, turn_phase

; Close a turn, after both phases. It asks `night_has_fallen`, and usually `side_is_beaten`.
; Out:     carry set = the verdict is due. The player may then fight on
; Changes: AF, BC, DE, HL, IX, IY
        required routine, turn_end

; How many ways a battle can end. With it, `turn_end` also gives A = which, and C = the beaten
; side, and is called again until it gives no more. `field_ending` and `field_beaten` print them.
        optional constant, ENDING_COUNT
        if      exist ENDING_COUNT
        required run, text_endings              ; each ending, then the player's own call
        endif

; Begin the next turn, with `turn_count`, which brings on the corps that have a `corps_arrival`.
; Changes: AF, BC, DE, HL, IX, IY
        required routine, turn_next

; Rebuild the map's marks from where the units stand, with `map_clear` and `map_place`.
; Changes: AF, BC, DE, HL, IX, IY
        required routine, battle_mark

; What the verdict holds against a side. `side_losses` does for a game that adds nothing.
; In:      A = side, HL = its men at the start
; Out:     HL = those lost on the field, DE = all that it is charged with; carry clear
; Changes: AF, BC, IX
        ifused  verdict_charge
        required routine, verdict_charge
        endif
AWAITED_MEN_STAND =     0                       ; 1: it does not charge men who are yet to come

; Change the verdict that the difference in men has given.
; In, out: B = MARGIN_, C = the winning side or 0
; Changes: AF, DE, HL, IX
        optional routine, verdict_review
        ifused  text_verdict_reviewed
        required message, text_verdict_reviewed ; a line on why it has made a win a draw
        endif

; Fill in the game's own fields of a new unit.
; In:      IX = unit, A = its kind
; Changes: AF, HL
        optional routine, muster_finish

; Finish a new battle, whose units have been set out but not yet marked on the map.
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, muster_own

; Bring a waiting unit on, in place of `muster_find_cell` and `muster_enter` alone.
; In:      IX = unit
; Changes: AF, BC, DE, HL, IY
        optional routine, muster_arrive

; Do what comes before a new battle's first orders, once its armies are on the map.
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, turn_first

; What the level adds to the morale of an enemy unit. Without it, that is level - 1.
; In:      IX = unit, C = its corps, A = level - 1
; Out:     A
; Changes: F
        optional routine, muster_cheer

; Set a unit's UNIT_LOCATED_BIT and UNIT_IDENTIFIED_BIT. Without it there is no fog.
; In:      IX = unit on the map
; Changes: AF, BC, DE, IY
        optional routine, unit_sight
        if      exist unit_sight
        required message, text_unknown_unit     ; in place of its name
        endif

; With this, army/steps.asm finds steps round obstacles.
; In:      IX = unit, A = terrain
; Out:     A = the cost of entering it; carry set = the unit cannot
; Changes: F
        optional routine, move_cost

; With this, army/walk.asm plans and makes walks.
; In:      IX = unit, DE = cell, BC = goal
; Out:     DE = the next cell, A = its cost; carry set = no step, DE kept
; Changes: AF, HL
        optional routine, walk_step
        if      exist walk_step
        required constant, MOVE_CELLS           ; the most steps in a walk
        endif

; A stack of this many bytes among the buffers, for a game that needs more than the usual one.
        optional constant, STACK_SIZE

; ---- The opponent

; Give the orders of Battle.side.
; Changes: every register
        required routine, ai_give_orders

; ---- Events and questions of the game's own

OWN_EVENT_COUNT =       0                       ; they are numbered from EVENT_OWN
USUAL_FIGHTS    =       1                       ; 0: of the engine's events, it has only steps, routs and arrivals
OWN_EVENT_IS_NEWS =     0                       ; a bit for each that the dispatch tells of

; A word for each: the screen that shows it, given IX, IY, BC and DE as the rules left them.
        ifused  own_events
        required table, own_events
        endif

        optional constant, QUESTION_COUNT       ; with it, the rules may call `rules_ask`
        if      exist QUESTION_COUNT
        required table, questions               ; a `question` line for each

; Answer a question for the computer.
; In:      as `rules_ask`
; Out:     A = the answer
; Changes: every register
        required routine, ai_answer
        endif

; ---- The map as it is seen

ALLIED_COLOUR   =       RED                     ; the paper of counters
FRENCH_COLOUR   =       BLUE
CURSOR_COLOUR   =       BRIGHT | PAPER * YELLOW | BLACK
LOSS_COLOUR     =       BRIGHT | PAPER * YELLOW | BLACK
PATH_COLOUR     =       BRIGHT | PAPER * WHITE | BLACK
SMOKE_COLOUR    =       PAPER * GREEN | WHITE
GROUND_COLOUR   =       GREEN                   ; the paper of open ground
LIT_COLOUR      =       CYAN                    ; and of a field of fire, which is bright
FIELD_SCROLLS   =       1                       ; 0: every battlefield fits on one screen
QUICK_SCENE     =       0                       ; 1: spend 60 bytes on a quicker refresh
USUAL_COUNTERS  =       1                       ; 0: `scene_piece` and `look_paint` do all but ground and stars

; Where each of these begins among the pictures of the game's counters.txt.
        ifused  counter_pictures
        required table, counter_pictures        ; 16x16: SIDE_PICTURES Allied, as many French
        required constant, SIDE_PICTURES        ; the first of a side's are its kinds
        required table, counter_emblems         ; 8x8: the one or two on flags
        endif
        ifused  overview_show
        required table, counter_smalls          ; 8x8: one for each of `counter_pictures`
        endif

OVERVIEW_LEGEND =       0                       ; 1: it names each kind and terrain, in nine letters
        ifused  text_legend
        required run, text_legend               ; the key K: while the legend shows, and while not
        endif

; Give a corps a colour other than its side's.
; In:      C = corps, B = PAPER * its side's colour
; Out:     B
; Changes: AF, HL
        optional routine, corps_colour

; The character on a corps' counters. Without it, that is its number.
; In:      B = a piece's look, A = its number
; Out:     A = a digit or a capital
; Changes: F, HL
        optional routine, corps_mark

; The ink of a counter that has LOOK_WARNING. Without it, white turns yellow.
; In:      A = the C of its look, C = its attribute
; Out:     C
; Changes: AF
        optional routine, counter_warning

; Draw every look, in place of `look_draw`. It may pass one on to `look_draw.usual`.
; In:      DE = position, BC = look
; Changes: AF, BC, DE, HL
        optional routine, look_paint

; Put in the scene, with `view_put`, whatever lies under the units.
; Changes: AF, BC, DE, HL, IX
        optional routine, scene_under

; Change the looks of the view once every piece is in it. The overview does not call this.
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, scene_over

; A battle is new, or has just been loaded.
; Changes: AF, BC, DE, HL, IX
        optional routine, game_settled

; An event is not shown, because the player is in a hurry. It must change no register or flag.
; In:      A = not 0
        optional routine, event_missed

; Put a unit in the scene, in place of `scene_counter`.
; In:      IX = unit that is seen, DE = its cell, B = its look
; Changes: AF, BC, DE, HL
        optional routine, scene_piece

; Move a side's first view away from the scenario's, as with `view_centre`.
; In:      A = side
; Changes: AF, BC, DE, HL
        optional routine, view_first

; With this, the cursor shows paths. Mark the steps that a unit would take in this turn.
; In:      IX = unit, BC = its target
; Out:     DE = where it would stop
; Changes: AF, BC, HL, IY
        optional routine, path_show_move

        ifused  fire_show
; Mark a cell of a field of fire if it holds a target.
; In:      IX = unit, DE = a cell that it can hit
; Changes: AF, BC, DE, HL, IY
        required routine, fire_show_target
        endif

; ---- For a game that does not reckon in men

; Print a known unit's figures after its name, in place of its men and morale.
; In:      IX = unit
; Changes: AF, BC, DE, HL
        optional routine, unit_figures

; The number that the bar gives for an army, in place of its men.
; In:      A = side
; Out:     HL
; Changes: AF, BC, DE, IX
        optional routine, army_figure

; Print the rest of an army's half of the bar, in place of any number.
; In:      A = side, C = the columns to leave after it
; Changes: AF, BC, DE, HL, IX
        optional routine, army_print

; Print a unit's name, in place of the scenario's.
; In:      IX = unit
; Changes: AF, BC, DE, HL
        optional routine, unit_name

; Draw all of the verdict but its keys, with `verdict_result`.
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, verdict_page

; Judge the battle as it stands, in place of the difference in men.
; Out:     A = MARGIN_, C = the winning side or 0, HL = Allied and DE = French losses
; Changes: F, B, IX
        optional routine, verdict_judge

; Print up to four lines under an army's name in the verdict.
; In:      C = side, HL = its losses
; Changes: AF, BC, DE, HL, IX
        optional routine, verdict_figures

; ---- Words and music

        required table, text_fields             ; `common_text_fields`, then its own `text_field`s
        optional table, rare_fields             ; the build makes it, if a message has a {+field}
        required message, text_level_prompt     ; four lines, with the keys 1, 2, 3, X and J
        optional screen, title_key              ; for any other key there, which is in A
        optional constant, OPPONENT_POSITION    ; of a choice of Battle.opponent: 256 * row + column
        if      exist OPPONENT_POSITION
        required run, text_opponents            ; with the key O: by level, rash, steady, master
        endif
        required message, text_title            ; three lines, over the armies of a new battle
        required run, text_kinds
        required run, text_terrains
        required message, text_routs            ; two lines about the unit
        required message, text_verdict_head     ; three lines
        ifused  text_verdict_charged
        required message, text_verdict_charged  ; what is charged beyond the losses, in 18 letters
        endif
        required table, tune_allied             ; for the title, and any verdict but a French one
        ifused  order_refused
        required run, text_refusals             ; one for each REFUSED_
        endif

; ---- The turn

        optional screen, turn_orders            ; takes a player's orders, in place of `turn_menu`
        if      !exist turn_orders
        required menu, turn_menu                ; a player's orders; `menu_leave` ends them
        endif
        optional variable, fire_is_enter        ; not 0: until the next prompt, fire lights no key
        optional screen, turn_opening           ; between each turn's report and its first orders
        optional routine, turn_preface          ; or else, before those orders; A = the players' sides
SPEND_HURRY_KEYS =      1                       ; 0: a key that hurried the fighting also acts after

; Make ready for a player's orders, also after a load.
; Changes: AF, BC, DE, HL, IX
        optional routine, orders_prepare

; With 1, a new battle asks who plays: either side, two people or nobody.
CHOICE_OF_SIDES =       0
SIDES_ON_TITLE  =       0                       ; 1: the title's key P chooses, with `field_players`
        ifused  players_choose
        required field, Battle.players          ; a byte, for the screens
        ifused  text_players
        required run, text_players              ; for each value of its top two bits
        endif
        ifused  text_sides_prompt
        required message, text_sides_prompt     ; with the keys A, F, T, W and L
        endif
        required menu, paused_menu              ; a watcher's; `menu_leave` goes on
        endif

LOAD_UNASKED_TURN =     1                       ; when `game_load` needs no yes; 0: never

; May the viewer call for the verdict now? Without this, he always may.
; Out:     carry set = no, and `notice_refuse` has been told why
; Changes: AF, HL
        optional routine, game_check_verdict
REPLAY          =       0                       ; 1: on a 128K, the verdict can replay the battle
ENTER_LEAVES_VERDICT =  0                       ; 1: Enter there starts a new battle

; With this, 0, S, L and Z, which `turn_menu` must have, also work in the menus under it.
; Take off the map whatever those menus may have left there.
; Changes: AF
        optional routine, orders_break_off

; With this, a menu may have `on_picking`. Order what is under the cursor, which may be nothing.
        optional screen, pick_order
        if      exist pick_order
; Draw the map, the bar and the status line for the unit under the cursor.
; Changes: AF, BC, DE, HL, IX, IY
        required routine, pick_draw
        endif

; ---- Undo, for a game that names `order_undo`

; The first byte to watch, in which the game keeps the slot of the unit that had the last order.
; No order may then move a unit. Without it, the units of Battle.side are watched.
        optional variable, last_ordered
UNDO_SIZE       =       SIDE_SLOTS * Unit       ; bytes to watch
UNDO_LEAD       =       0                       ; if a trial copies just so many more before them, it shares their copy
UNDO_ORDER_BYTES =      2 * Unit                ; the most of them that one order can change
UNDO_TURN_BYTES =       SIDE_SLOTS * Unit       ; and that all of a turn's can

; The room for the log of orders, and for a save as it loads.
UI_SCRATCH_SIZE =       SAVE_SIZE >? (UNDO_SIZE + 4 * (UNDO_TURN_BYTES + UNDO_ORDER_BYTES))

; ---- Reports

; A game with a dispatch gives the cause of each retreat, rout and lost level of morale
; through army/causes.asm. Its menus may name `dispatch_tour`, under TOUR_KEY.
DISPATCH_ITEMS  =       0                       ; the most news in a turn's dispatch; 0: no dispatch
NEWS_LIMIT      =       40                      ; the most that is kept for the tour
        ifused  dispatch_show
        required run, text_news                 ; one for each NEWS_, up to NEWS_ROUT
        endif

; Is a reinforcement with no order of its own idle? Without this, it always is.
; In:      IX = unit
; Out:     NZ = it is idle
; Changes: AF
        optional routine, unit_is_idle

; How many lines the game adds to the dispatch.
; Out:     B
; Changes: AF, HL, IX
        optional routine, reports_count
        if      exist reports_count
; Print them.
; Changes: AF, BC, DE, HL, IX
        required routine, reports_list
        endif

BRIEFING_LINES  =       0                       ; after the aim, before the first move; 0: neither
        ifused  text_briefing
        required message, text_briefing
        endif

; Out:     NZ = the scenario's briefing and messages are not of this battle
; Changes: AF
        optional routine, story_is_off

; Set any fields of the briefing.
; Out:     Z = it does not suit this battlefield
; Changes: AF, BC, DE, HL, IX
        optional routine, briefing_check

; ---- The cursor

        ifused  details_show
        required menu, details_menu             ; a cursor menu, whose head is `details_draw`
        required message, text_details_keys     ; two lines
        required table, kind_widths             ; a byte for each of `text_kinds`: its length + 1
        endif

; Fill the bar when no unit is under the cursor. Without it, the bar shows the armies.
; Changes: AF, BC, DE, HL
        optional routine, details_no_unit

        ifused  terrain_show
        required message, text_ground           ; a line about the ground under the cursor
        endif

        ifused  aim_cell
        required message, text_aim_keys         ; a line, with the keys T and E
        endif

; Mark an order on the map as it is being aimed, in place of `aim_mark_unit`.
; In:      IX = unit; `cursor`
; Changes: AF, BC, DE, HL, IX, IY
        optional routine, aim_marks
AIM_IN_CORPS_COLOURS =  1                       ; 0: a unit that is aimed at is named in cyan
AIM_HINT_WIDTH  =       0                       ; of a hint beside ground that has no name; 0: none
        ifused  text_order_hint
        required run, text_order_hint           ; for the keys, and for the mouse
        endif

; ---- Forecasts, danger and hints

; With 1, aiming shows a forecast, and menus may name `danger_toggle` and `hint_give`. The game
; must have fog, paths, fields of fire and artillery.
FORESIGHT       =       0
FIRE_DANGER_COLOUR =    MAGENTA                 ; the paper of ground that the enemy can fire on
CHARGE_DANGER_COLOUR =  YELLOW                  ; and of that which he can attack
HINT_MARGIN     =       2                       ; fifties that a hint gives for cover, or asks of a risk

        ifused  trial_run
        required constant, TRIAL_FIRST          ; the offset in Battle of all that a phase changes,
        required constant, TRIAL_SIZE           ; but for Battle.side and the byte after it
        required constant, EVEN_THROW           ; the die of a battle without luck
        required constant, KIND_CAVALRY
        required constant, HINT_MARCH_TURN      ; from which no fresh unit should hang back

; Put the map's marks back as they were during the orders. A key may be waiting, so be quick.
; Changes: AF, BC, DE, HL, IX, IY
        required routine, trial_mark

; Replace all that is secret of an enemy, but for the morale, which has been done.
; In:      IX = any enemy slot, HL = its Recruit.traits, C = its corps
; Changes: AF, DE, HL
        required routine, trial_guess

; In:      IX = the unit in hand
; Out:     NZ = its order is for its whole corps
; Changes: AF
        required routine, order_is_for_corps

; Give that order, in a trial.
; In:      IX = the unit in hand, DE = target
; Changes: every register
        required routine, forecast_order

; Play the enemy's phase without its movement, in a trial.
; Changes: every register
        required routine, forecast_reply

; In:      IX = unit
; Out:     carry set = it cannot fire; else L = its least range, H = its most
; Changes: AF, BC, DE, IY
        required routine, fire_reach

; In:      IX = unit, BC = goal
; Out:     DE = where it would stop in this turn
; Changes: AF, HL
        required routine, move_plan

        required run, text_hints                ; one for each HINT_, then the game's own
        required message, text_danger_on        ; a line that explains the two colours
        endif

        ifused  details_forecast
; Call `forecast_request` for a unit's standing order.
; In:      IX = unit
; Changes: AF, BC, DE, HL
        required routine, details_forecast
        endif

; Make an enemy ready to go as far as it can, in a trial.
; In:      IX = unit
; Changes: AF
        optional routine, charge_prepare

; Give a hint of the game's own, and perhaps move the cursor for it.
; In:      IX = unit, B = how far off the nearest enemy that is seen is, or 255;
;          `forecast`, for staying where it is
; Out:     carry set = A is the hint, from HINT_OWN
; Changes: F, BC, DE, HL, IY
        optional routine, hint_own

; ---- Help

        ifused  help_show
        required constant, HELP_PAGES
        required run, text_help_pages
        endif
        ifused  help_terrain
        required constant, TERRAIN_COUNT
        endif
        ifused  legend_draw
        required constant, TERRAIN_COUNT
        endif

; Draw on a page of help.
; In:      A = page
; Changes: AF, BC, DE, HL, IX
        optional routine, help_pictures
