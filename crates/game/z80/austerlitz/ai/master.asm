; The weights, a line for each Taste of tastes.asm. `tune-austerlitz` writes this file.

        db        39,   0,  16, -13,  22,   0,   6,  -9 ; liking
        db       -59,  24,   2, -15, -17,   0,  -7,  21 ; marching
        db        52,   2,  16,   3,   9,   0,  48,   0 ; fire
        db        -2, -11,  -2, -13,  -2, -32,  -8, -18 ; muskets
        db        -6, -14, -14, -12,  -8,  -5,  -1,  -5 ; guns
        db       -20, -28, -28,  -2,   0,  -1,  -8, -23 ; horse: fixed, so that it forms square in time
        db       -18, -11,  -2,   0,   0, -18, -23,  -9 ; turned_away
        db        28,  28,  99                          ; urge
        db        23,  53,  18                          ; haste
        db         4,  22,   2                          ; drift: fixed, so that a defender keeps his ground
        db        15,  27,  25                          ; keep
        db        -1,  -2,  -1                          ; stride
        db         6,  10,   4                          ; still
        db       101, 121, 108                          ; rest
        db         7,   1,  36                          ; ridge
        db       -56, -33,  -3                          ; water
        db        13,  -7,  -8                          ; cover
        db        13,  -8, -18                          ; buildings
        db       -55,-114, -33                          ; spoiling
        db        48,  12,  11                          ; taking
        db        47,   6,  11                          ; holding
        db       -47,  -1,  -2                          ; adrift
        db       -50, -27, -26                          ; lane
        db      -122,-109, -14                          ; reaction
        db         0,  -7                               ; unready
        db       -19,  -6                               ; charge
        db         2,   8                               ; boldness
        db        42,  12                               ; victory: fixed, so that they go in
        db         6,  11                               ; rout_victory
        db         3,  10                               ; formed_victory
        db         0,   1                               ; horse_victory
        db        21,   3                               ; guns_victory
        db        23,  22                               ; objective_victory
        db         0,  27                               ; slaughter
        db        -3, -30                               ; second_charge
        db         0, -36                               ; freshness
        db        38                                    ; commanded
        db        -7                                    ; remote
        db       -33                                    ; alone
        db        -4                                    ; attached
        db        26                                    ; react_odds
        db        12                                    ; meeting_odds
        db        13                                    ; ride_down_odds
        db        50                                    ; reserve_odds
        db        68                                    ; turns_a_roll
        db        14,  50,  70,   0,   0,  23,   0,   0 ; prey: fixed, so that columns form up to attack
        db        14,  32,  56,   6,   0,   0,  36,  45 ; beside: fixed, for mixed order
        db       -13, -16, -34,   0,   0, -45, -48, -24 ; exposed
        db       -10,  -2,  -5                          ; threat
        db        19,  30                               ; flank
        db        24                                    ; pin
        db         0, -58                               ; caught
        db         0, -10                               ; reserve_threat
        db        10,   0,  11                          ; shared_target
        db         2,   0,  10                          ; shaken_target
        db         3,   0,  47                          ; deep_target
        db        12,   0,   6                          ; horse_target
        db        16,   0, -23                          ; guns_target
        db        23,  19                               ; softened
        db        -4, -17                               ; muskets_after
        db       -25,  -9                               ; guns_after
        db       -60, -30                               ; his_reserve
        db       -40, -70                               ; his_fresh
        db         9,   8                               ; our_reserve
        db         0, -71                               ; last_reserve
        db         0,  81                               ; panic
        db        -4, -15                               ; countercharge
        db        23                                    ; steadying
        db        29                                    ; leading_foot
        db         4                                    ; leading_horse
        db        11                                    ; reaction_odds
        db         4                                    ; his_reserve_odds
        db       -10                                    ; our_reserve_odds
        db        24                                    ; last_reserve_odds
        db       -13                                    ; panic_odds
