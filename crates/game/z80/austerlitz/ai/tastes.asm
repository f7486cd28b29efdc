; The signs that the opponent weighs. master.asm has what each is worth to it; a weight of 0 is a
; sign that does not apply. docs/games/austerlitz-opponent.md says how the weights are found.

        struct  Taste
; For each formation: line, column, screened, square, garrison, cavalry, unlimbered and limbered.
liking          block   8               ; in any cell
marching        block   8               ; while it attacks, and the enemy is far off
fire            block   8               ; the value of its best shot
muskets         block   8               ; each half figure that volleys would kill
guns            block   8               ; each battery that bears on the cell
horse           block   8               ; its stake, within a charge of cavalry
turned_away     block   8               ; it cannot face its enemy

; The signs of a cell, for infantry, cavalry and guns.
urge            block   3               ; each step towards its goal, while it attacks
haste           block   3               ; and a sixteenth of this more for each turn
drift           block   3               ; the same step, while the verdict would be its own
keep            block   3               ; in eighths of a cell, how near to the enemy is near enough
stride          block   3               ; each row and column that it moves
still           block   3               ; it stays, so that cavalry is a reserve
rest            block   3               ; it stays, and so re-forms
ridge           block   3
water           block   3               ; a bridge or a ford
cover           block   3
buildings       block   3
spoiling        block   3               ; its march would disorder it
taking          block   3               ; an objective that its side lacks
holding         block   3               ; one that it has, with the enemy near
adrift          block   3               ; each cell beyond its general's span
lane            block   3               ; it would mask a friend's fire or charge
reaction        block   3               ; its stake, if cavalry on react could charge it as it came
unready         block   2               ; cavalry that cannot end on react

; The signs of a charge, for infantry and cavalry. A chance is counted in twelfths.
charge          block   2               ; eight times over, for any charge
boldness        block   2               ; each turn, while it attacks
victory         block   2               ; its chance
rout_victory    block   2               ; in place of that, if he has routed already
formed_victory  block   2               ; its chance again, against the formed
horse_victory   block   2               ; or cavalry
guns_victory    block   2               ; or guns
objective_victory block 2               ; or at an objective
slaughter       block   2               ; half its chance times his stake, if it would destroy him
second_charge   block   2               ; four times over, if a friend charges him too
freshness       block   2               ; it would be blown

; For a general.
commanded       byte                    ; each unit within his span; twice if it is routed
remote          byte                    ; each cell from each unit
alone           byte                    ; he is alone where the enemy could reach him
attached        byte                    ; he is with a unit that does not charge

; For its answers: the chances that it wants of a charge, in per cent.
react_odds      byte
meeting_odds    byte                    ; on react, against an enemy who is next to it
ride_down_odds  byte
reserve_odds    byte
turns_a_roll    byte                    ; in eighths: with a free roll for each so many turns, it spends one lightly

; Only the master heeds the rest. For each formation:
prey            block   8               ; an enemy within a charge that it would like to charge
beside          block   8               ; at the end of a line or a battery: mixed order, or a grand battery
exposed         block   8               ; each enemy who could charge its flank

; For a cell:
threat          block   3               ; each enemy who could charge it
flank           block   2               ; it is on the flank of an enemy that it could charge
pin             byte                    ; it stops a square from forming against its cavalry
caught          block   2               ; cavalry that cannot end on react is within a charge
reserve_threat  block   2               ; twice over, each fresh regiment that could charge its reserve

; What a target adds to the value of a shot, in eighths:
shared_target   block   3               ; a friend fires on him too
shaken_target   block   3               ; he is disordered
deep_target     block   3               ; a column or a square
horse_target    block   3
guns_target     block   3

; For a charge:
softened        block   2               ; he is to be fired on first
muskets_after   block   2               ; the fire that bears on his cell
guns_after      block   2
his_reserve     block   2               ; each formed enemy regiment of cavalry within a charge of him
his_fresh       block   2               ; more for each of those that is fresh
our_reserve     block   2               ; and each of its own
last_reserve    block   2               ; four times over, if it is of the reserve and he has fresh cavalry
panic           block   2               ; each regiment that might panic
countercharge   block   2               ; its stake, times the `reactions_count` that could meet it

; For a general, times 1 more than what he adds in combat:
steadying       byte                    ; he is with a unit that is in danger
leading_foot    byte
leading_horse   byte

; More on the chance that it wants, in an answer:
reaction_odds   byte                    ; times the `reactions_count`
his_reserve_odds byte
our_reserve_odds byte
last_reserve_odds byte
panic_odds      byte
        ends

        assert  Taste < 256

weights:
        include "master.asm"
        assert  $ - weights == Taste

; Where an opponent's weights are, and the last sign that it heeds. The rash take the
; steady's for what little they weigh.
        struct  Temper
weights         word
last_sign      byte
        ends

master_temper:
        Temper  weights, Taste - 1
steady_temper:
        Temper  weights, Taste.prey - 1
