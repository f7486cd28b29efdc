; The weights, a line for each Taste of tastes.asm. `tune-austerlitz` writes this file.

        db        32,   0,   2, -12,  27,   0,  11, -12 ; liking
        db       -26,  19,   4, -18, -15,   0, -13,  14 ; marching
        db        26,   2,   3,   1,   8,   0,  15,   0 ; fire
        db        -4, -13,  -5,  -8,  -2, -13, -15, -21 ; muskets
        db        -9, -23, -27, -18,  -8, -10,  -3,  -5 ; guns
        db        -9, -17, -28,  -6,   0,  -2, -19, -37 ; horse
        db       -24, -11, -12,   0,   0, -37, -16,  -8 ; turned_away
        db        33,  23,  39                          ; urge
        db        16,  32,  16                          ; haste
        db        10,   4,   3                          ; drift
        db        14,  22,  20                          ; keep
        db        -1,  -1,  -1                          ; stride
        db         6,  18,   7                          ; still
        db       108,  74, 112                          ; rest
        db         7,   4,  26                          ; ridge
        db       -54, -31,  -5                          ; water
        db         7, -22, -12                          ; cover
        db        21, -18, -17                          ; buildings
        db       -63,-123, -46                          ; spoiling
        db        54,  39,  25                          ; taking
        db        25,  13,  11                          ; holding
        db         6,   6,   3                          ; friends
        db       -13,  -5,  -4                          ; adrift
        db       -41, -62, -19                          ; lane
        db       -40, -32, -42                          ; reaction
        db         0, -12                               ; unready
        db       -18, -12                               ; charge
        db         2,   6                               ; boldness
        db        15,  12                               ; victory
        db         5,  11                               ; rout_victory
        db         2,   7                               ; formed_victory
        db         0,   4                               ; horse_victory
        db        14,  11                               ; guns_victory
        db        24,  17                               ; objective_victory
        db         0,  15                               ; slaughter
        db        -5, -14                               ; second_charge
        db         0, -17                               ; freshness
        db       -23, -49                               ; countercharge
        db        61                                    ; commanded
        db        -7                                    ; remote
        db       -39                                    ; alone
        db       -17                                    ; attached
        db        38                                    ; react_odds
        db        22                                    ; meeting_odds
        db        15                                    ; ride_down_odds
        db        34                                    ; reserve_odds
        db        33                                    ; turns_a_roll
        db        14,  15,  17,   0,   0,  25,   0,   0 ; prey
        db        22,  38,  27,  10,   0,   0,  31,  10 ; beside
        db       -26, -24, -24,   0,   0, -40, -24, -23 ; exposed
        db        -6,  -7, -13                          ; foot_near
        db        -5,  -7,  -7                          ; threat
        db        16,  33                               ; flank
        db        42                                    ; pin
        db         0, -29                               ; caught
        db        24,   0,  22                          ; shared_target
        db         8,   0,  26                          ; shaken_target
        db         1,   0,  29                          ; deep_target
        db        17,   0,   9                          ; horse_target
        db        20,   0, -23                          ; guns_target
        db        16,  18                               ; softened
        db       -13, -27                               ; muskets_after
        db       -12, -17                               ; guns_after
        db       -43, -32                               ; his_reserve
        db         7,  11                               ; our_reserve
        db         0, -46                               ; last_reserve
        db         0,  41                               ; panic
        db         5                                    ; steadying
        db        21                                    ; leading_foot
        db         7                                    ; leading_horse
        db        17                                    ; reaction_odds
        db         6                                    ; his_reserve_odds
        db        -6                                    ; our_reserve_odds
        db         9                                    ; last_reserve_odds
        db       -12                                    ; panic_odds
