; What each part of a move is worth, in sixteenths of a fifty of enemy dead. They are
; learned from battles by `cargo run --release -p zxw-trainer -- learn`, which writes
; this file. docs/opponent.md gives the method.

worths:

; Ending 0 to 6 cells from the corps' HQ.
command_worths:
        db        2,   2,   4,   3,   0,  -5,  -8  ; infantry
        db        5,   8,   6,   4,  -3, -10, -18  ; cavalry
        db        0,   3,   5,   2,   1,  -4,  -9  ; guns

; Standing in a friend's line of fire.
masking_worths:
        db      -69

; Standing under enemy guns, by eighths of their charted fire, rounded up.
gunfire_worths:
        db       19,  13,   0,  -3, -12  ; line
        db       11,  -2, -15, -23, -12  ; column
        db       16,   8,   0,   2,   3  ; square
        db        8,   0,  -2,  -5,  -1  ; cavalry
        db        5,   3,  -1,  -1,  -4  ; guns

; Ending 1 to 5 cells from a foe: by its class, and the nearest friend that has its order.
pair_worths:
        db        6,   0,   3,   4,   4  ; line, line, friend at 1
        db        7,  -3,   3,   7,  11  ; line, line, friend at 2
        db       -5,  -3,  -1,   3,   8  ; line, line, friend at 3-4
        db      -17, -18,  -8,  -5,   1  ; line, line, no friend
        db       -8,  -2,   6,   4,   1  ; line, column, friend at 1
        db        0,  -3,   1,   8,   5  ; line, column, friend at 2
        db        0,  -5,  -4,   0,   7  ; line, column, friend at 3-4
        db       -8, -19,  -7,  -7,   3  ; line, column, no friend
        db       -3,  -6,   5,   3,   9  ; line, held, friend at 1
        db       -1,  -4,   8,  12,   9  ; line, held, friend at 2
        db        0,   1,   2,  11,   9  ; line, held, friend at 3-4
        db       -4,  -2,   3,   0,   4  ; line, held, no friend
        db        5,   0,   9,  16,   4  ; line, cavalry, friend at 1
        db        9,   6,   9,   9,  10  ; line, cavalry, friend at 2
        db        6,   8,  11,   9,  10  ; line, cavalry, friend at 3-4
        db       -2,   3,   6,   6,   7  ; line, cavalry, no friend
        db       -4,  -5,   0,   3,   3  ; line, guns, friend at 1
        db       -3,   1,   1,   2,   8  ; line, guns, friend at 2
        db        0,  -9,  -2,   2,   9  ; line, guns, friend at 3-4
        db       -4, -18, -10,  -3,   5  ; line, guns, no friend
        db       -1,  -6,   1,   8,   4  ; column, line, friend at 1
        db       -4, -12,  -3,   2,  -1  ; column, line, friend at 2
        db      -16, -23, -18,  -6,  -2  ; column, line, friend at 3-4
        db      -29, -31, -28, -23,  -6  ; column, line, no friend
        db        0,  -3,  -6,   5,   6  ; column, column, friend at 1
        db       -2,  -4,  -8,  -5,   3  ; column, column, friend at 2
        db       -3,  -3,  -8,  -3,   3  ; column, column, friend at 3-4
        db       -7, -13, -13,  -4,   0  ; column, column, no friend
        db       -2,  -1,  -2,  13,  15  ; column, held, friend at 1
        db       -3,  -1,   3,  17,   9  ; column, held, friend at 2
        db       -1,   1,   5,  16,   8  ; column, held, friend at 3-4
        db       -4,  -3,   1,   6,   4  ; column, held, no friend
        db       -2,   0,   3,  13,   6  ; column, cavalry, friend at 1
        db       -1,   0,  -3,   7,   6  ; column, cavalry, friend at 2
        db       -2,  -3,  -3,   4,   0  ; column, cavalry, friend at 3-4
        db       -7, -14,  -4,   1,  -3  ; column, cavalry, no friend
        db        6,   2,  12,  14,  14  ; column, guns, friend at 1
        db        2,   0,   1,   7,   3  ; column, guns, friend at 2
        db        0,  -2,  -1,   3,   2  ; column, guns, friend at 3-4
        db      -11,  -9,  -3,  -3,  -2  ; column, guns, no friend
        db      -10, -13, -12, -15,  -8  ; square, line, friend at 1
        db      -12, -16, -14, -18,  -5  ; square, line, friend at 2
        db      -12, -17, -15, -17,  -6  ; square, line, friend at 3-4
        db      -14, -23, -17, -18,  -6  ; square, line, no friend
        db       -4,  -6,  -6,  -8,  -9  ; square, column, friend at 1
        db       -6,  -8,  -6,  -8,  -6  ; square, column, friend at 2
        db       -6,  -9,  -8,  -8,  -2  ; square, column, friend at 3-4
        db       -7, -12, -11,  -7,  -4  ; square, column, no friend
        db        1,  -1,  -2,  -5,  -2  ; square, held, friend at 1
        db        0,  -2,  -4,  -7,  -3  ; square, held, friend at 2
        db        0,  -2,  -3,  -6,  -3  ; square, held, friend at 3-4
        db        0,  -2,  -4,  -7,  -5  ; square, held, no friend
        db        2,   0,  -1,  -7,   1  ; square, cavalry, friend at 1
        db        0,  -2,  -2,   1,   3  ; square, cavalry, friend at 2
        db        1,  -2,   1,   3,   0  ; square, cavalry, friend at 3-4
        db       -1,  -5,   3,   2,  -4  ; square, cavalry, no friend
        db        3,   1,   3,   1,   1  ; square, guns, friend at 1
        db        2,   0,  -1,  -1,   0  ; square, guns, friend at 2
        db        1,  -1,  -1,  -2,  -2  ; square, guns, friend at 3-4
        db        0,  -2,  -2,  -4,  -4  ; square, guns, no friend
        db       20,  16,  17,  10,  12  ; cavalry, line, friend at 1
        db       13,   9,  -3,  -3,   6  ; cavalry, line, friend at 2
        db       -9,  -6,   0,  -4,   7  ; cavalry, line, friend at 3-4
        db      -24, -26, -22, -24,   0  ; cavalry, line, no friend
        db       16,  14,   6,   0,  15  ; cavalry, column, friend at 1
        db       17,  10,   0,  -9,   7  ; cavalry, column, friend at 2
        db       -1,   0,   1, -15,   1  ; cavalry, column, friend at 3-4
        db      -19, -10, -13, -21,  -5  ; cavalry, column, no friend
        db       -5,  -8,  -4,  -3,   8  ; cavalry, held, friend at 1
        db       -5,  -4,   4,   0,   0  ; cavalry, held, friend at 2
        db       -3,  -2,   6,   2,  -1  ; cavalry, held, friend at 3-4
        db       -6,  -8,  -3,   0,  -4  ; cavalry, held, no friend
        db       12,   9,  10,   8,   7  ; cavalry, cavalry, friend at 1
        db        9,   9,   6,   2,   6  ; cavalry, cavalry, friend at 2
        db        1,   8,   8,   2,   8  ; cavalry, cavalry, friend at 3-4
        db        2,   5,   3,  -1,  -1  ; cavalry, cavalry, no friend
        db        4,   4,  -3,  -5,   6  ; cavalry, guns, friend at 1
        db        2,   2, -11,  -8,  -8  ; cavalry, guns, friend at 2
        db       -6,  -7,  -7,  -7,  -3  ; cavalry, guns, friend at 3-4
        db       -8, -13, -11, -11,  -4  ; cavalry, guns, no friend
        db       -9,  -2,  -1,   2,   4  ; guns, line, friend at 1
        db      -14, -19,  -3,   0,   4  ; guns, line, friend at 2
        db      -14, -19, -18,  -3,   1  ; guns, line, friend at 3-4
        db      -17, -24, -27, -13,  -1  ; guns, line, no friend
        db      -12, -17,  -4,  -9,   6  ; guns, column, friend at 1
        db      -13, -17, -12,  -3,  -2  ; guns, column, friend at 2
        db      -12, -17, -15,  -5,   3  ; guns, column, friend at 3-4
        db      -14, -20, -19, -11,   3  ; guns, column, no friend
        db        5,   9,   0,   2,  -3  ; guns, held, friend at 1
        db        2,   4,   5,  -5,   2  ; guns, held, friend at 2
        db        4,   5,   5,  -7,   4  ; guns, held, friend at 3-4
        db        2,   3,   6,  -7,   2  ; guns, held, no friend
        db       -1,   1,  -2,  -6, -11  ; guns, cavalry, friend at 1
        db       -3,  -4,  -4,  -3,   5  ; guns, cavalry, friend at 2
        db       -3,  -7, -14,  -6,   8  ; guns, cavalry, friend at 3-4
        db       -6, -12, -15,  -9,   4  ; guns, cavalry, no friend
        db        1,   6,  -2,   4,   2  ; guns, guns, friend at 1
        db       -2,   0,  -6,   1,   3  ; guns, guns, friend at 2
        db       -1,  -2,  -9,  -5,   1  ; guns, guns, friend at 3-4
        db       -4,  -8, -14,  -5,  -3  ; guns, guns, no friend

; Ending 1 to 5 cells from the nearest foe, or further: by morale and the local odds.
standoff_worths:
        db       -7,  -2,  -3,   4,   0,  -3  ; line, poor, outnumbered
        db       -5,  -8,   1,   5,   2,   0  ; line, poor, even
        db       -2,  -4,  -2,   7,   2,   2  ; line, poor, better
        db       -2,  -6,  -7,   4,  -1,  -1  ; line, poor, far better
        db       -6,  -4,   0,   3,  -3,  -5  ; line, low, outnumbered
        db       -3,  -2,  -1,   1,  -2,  -2  ; line, low, even
        db        2,   3,  -3,   1,  -2,   1  ; line, low, better
        db        2,   1,  -8,  -6,  -8,  -3  ; line, low, far better
        db        0,   5,   1,  -2,  -2,  -3  ; line, fair, outnumbered
        db        8,   4,   0,  -4,  -5,  -3  ; line, fair, even
        db       16,   7,  -6,   1,  -8,   0  ; line, fair, better
        db        8,   6,  -8,  -9,  -9,  -5  ; line, fair, far better
        db        5,  10,   5,  -6,  -4,  -1  ; line, good, outnumbered
        db       17,  14,   1,  -2,  -6,  -4  ; line, good, even
        db       21,  15,   2,  -2,  -4,  -2  ; line, good, better
        db       23,  14,  -4,  -6,  -6,  -4  ; line, good, far better
        db       -5,  -6,  -2,   3,   8,  10  ; column, poor, outnumbered
        db       -6,  -8,  -4,   2,   8,   7  ; column, poor, even
        db       -8,  -9,  -5,   3,   6,   5  ; column, poor, better
        db       -5,  -8,  -3,   0,  10,  10  ; column, poor, far better
        db       -4,  -6,  -2,  -2,  12,   7  ; column, low, outnumbered
        db       -7,  -7,  -3,   1,   8,   6  ; column, low, even
        db       -8,  -8,  -4,   0,   6,   4  ; column, low, better
        db       -4,  -7,  -1,  -2,  11,  12  ; column, low, far better
        db       -6,  -9,  -7,  -5,   3,   4  ; column, fair, outnumbered
        db       -5,  -9,  -8,  -5,   3,   1  ; column, fair, even
        db       -9, -11,  -8,  -4,   2,   3  ; column, fair, better
        db       -5, -11,  -6,   0,  11,   5  ; column, fair, far better
        db        0,  -6,  -8,  -5,   9,  10  ; column, good, outnumbered
        db        1,  -6,  -5, -12,   9,   4  ; column, good, even
        db        1, -11,  -8,  -9,   8,   4  ; column, good, better
        db       -1, -11,  -9,   0,  11,   5  ; column, good, far better
        db        2,   1,   4,   7,   5,   3  ; square, poor, outnumbered
        db        3,   2,   5,   7,   6,   4  ; square, poor, even
        db        2,   1,   4,   8,   5,   3  ; square, poor, better
        db        3,   2,   5,   9,   7,   3  ; square, poor, far better
        db        0,  -2,   1,   5,   3,   1  ; square, low, outnumbered
        db        1,  -1,   2,   6,   3,   1  ; square, low, even
        db        0,  -2,   2,   5,   3,   1  ; square, low, better
        db        1,  -1,   3,   7,   4,   2  ; square, low, far better
        db        0,  -3,   2,   5,   3,   2  ; square, fair, outnumbered
        db        0,  -2,   2,   5,   3,   2  ; square, fair, even
        db        0,  -3,   2,   5,   2,   0  ; square, fair, better
        db        0,  -2,   3,   6,   4,   1  ; square, fair, far better
        db       -1,  -4,   1,   3,   2,   1  ; square, good, outnumbered
        db       -1,  -3,   0,   3,   2,   1  ; square, good, even
        db       -1,  -4,   2,   3,  -1,  -3  ; square, good, better
        db        0,  -5,   2,   3,   2,  -1  ; square, good, far better
        db       -5,  -2,  -2,   3,   2,   2  ; cavalry, poor, outnumbered
        db       -5,  -3,  -5,   2,  -2,   0  ; cavalry, poor, even
        db       -3,  -3,  -4,   5,  -2,  -2  ; cavalry, poor, better
        db        0,   0,  -3,   3,   1,   0  ; cavalry, poor, far better
        db       -6,  -2,  -1,   4,   5,   3  ; cavalry, low, outnumbered
        db       -5,  -3,  -4,   4,   0,   0  ; cavalry, low, even
        db       -3,  -2,  -1,   5,  -2,  -1  ; cavalry, low, better
        db        3,   2,  -2,   5,  -1,   1  ; cavalry, low, far better
        db      -10,  -3,  -2,   4,   7,   7  ; cavalry, fair, outnumbered
        db       -6,  -4,  -2,   1,  -1,   4  ; cavalry, fair, even
        db       -2,  -1,  -4,   1,  -1,   2  ; cavalry, fair, better
        db        2,   3,  -4,   5,  -1,   5  ; cavalry, fair, far better
        db      -20,  -7,  -7,  -2,   1,  11  ; cavalry, good, outnumbered
        db      -14, -10, -11,  -2,  -5,   7  ; cavalry, good, even
        db      -10,  -8, -11,  -1,  -4,   3  ; cavalry, good, better
        db       -5,  -4,  -6,  -2,  -3,   4  ; cavalry, good, far better
        db       -5,  -3,  -4,  -2,   6,   5  ; guns, poor, outnumbered
        db       -6,  -4,  -4,  -2,   4,   3  ; guns, poor, even
        db       -2,  -2,   1,   4,   8,   7  ; guns, poor, better
        db       -5,  -4,   0,   5,   4,   5  ; guns, poor, far better
        db       -3,   0,  -2,   4,   8,   8  ; guns, low, outnumbered
        db       -3,   0,  -2,   1,   7,   6  ; guns, low, even
        db        0,   3,   3,   7,  10,   9  ; guns, low, better
        db       -2,   0,   2,   8,   7,   6  ; guns, low, far better
        db       -3,  -2,  -3,   6,   6,   9  ; guns, fair, outnumbered
        db       -4,  -1,  -2,   4,   4,   7  ; guns, fair, even
        db        0,   6,   4,   5,   7,   9  ; guns, fair, better
        db       -2,   2,   9,   2,   4,   6  ; guns, fair, far better
        db       -4,  -5,  -2,   6,   4,   9  ; guns, good, outnumbered
        db       -5,  -5,   3,   4,   2,   7  ; guns, good, even
        db       -1,   3,   5,   8,   4,   8  ; guns, good, better
        db       -4,   1,   7,   9,  -2,   6  ; guns, good, far better

; The fire that the unit invites, by hundreds of men, rounded up.
danger_worths:
        db       13,  13,  11,   2,   1,  -1,  -9, -13, -20, -28, -32, -35  ; line, poor
        db        5,   9,  16,  12,  12,   3,  -4, -10, -16, -23, -26, -35  ; line, low
        db       12,   7,   9,   5,   4,   2,  -4,  -4,  -6, -16, -13, -15  ; line, fair
        db       12,   5,   5,   7,   5,   8,   4,   2,  -4,  -2,  -6,  -5  ; line, good
        db       16,  11,   5,   3,   0,  -3,  -4,  -6,  -7,  -5,  -5,  -5  ; column, poor
        db        6,   7,   4,   2,  -2,  -6,  -6,  -8,  -8,  -6,  -5,  -6  ; column, low
        db        3,   2,  -3,  -2,  -4,  -8, -10,  -9,  -8,  -6,  -4,  -5  ; column, fair
        db        1,   2,   5,   2,  -2,  -5,  -6,  -5,   0,   0,   1,   1  ; column, good
        db       14,  11,   7,   4,   1,   0,  -2,  -2,  -2,  -3,  -3,  -4  ; square, poor
        db       10,   8,   4,   2,  -1,  -3,  -4,  -5,  -4,  -5,  -6,  -6  ; square, low
        db        6,   5,   2,   0,  -3,  -5,  -6,  -7,  -6,  -6,  -7,  -8  ; square, fair
        db       -2,   3,   0,   0,  -4,  -7,  -8,  -9,  -8,  -8,  -8,  -8  ; square, good
        db       11,   9,   1,  -4,  -5,  -5,  -5,  -7,  -8, -10, -12, -12  ; cavalry, poor
        db       16,  17,   7,   1,  -2,  -1,  -1,  -4,  -5,  -7,  -7,  -9  ; cavalry, low
        db       10,  11,   4,   0,  -4,  -6,  -6,  -8,  -8,  -9,  -8, -10  ; cavalry, fair
        db       16,   8,   3,  -3,  -6,  -5,  -5,  -8,  -7,  -7,  -9, -10  ; cavalry, good
        db       10,  10,   3,  -3,  -7,  -9, -11, -15, -16, -17, -19, -20  ; guns, poor
        db        9,   5,   4,  -4,  -9, -12, -15, -16, -18, -19, -21, -22  ; guns, low
        db        9,   9,   6,  -4,  -6,  -9, -12, -14, -15, -18, -19, -20  ; guns, fair
        db        9,   6,   3,  -3,  -7, -13, -17, -20, -19, -22, -22, -25  ; guns, good

; Standing on clear, stream, woods, village, ridge, hamlet or chateau.
ground_worths:
        db      -14, -22,  -2,  23,  24,  -3,  17  ; line, in contact
        db       -8, -12,  -3,   9,   3, -13,   8  ; line, apart
        db      -20,  -9,   7,   2,  -8,  -7, -10  ; column, in contact
        db      -11,  -1,  -9,   0,   0,  -5, -12  ; column, apart
        db       -3,  -3,  -3,  -1,  -6,  -1,   0  ; square, in contact
        db       -3,  -3, -10,  -1, -11,  -2,   1  ; square, apart
        db      -14, -29, -13,  -8,  -8, -24, -17  ; cavalry, in contact
        db      -11, -12,  -6, -12, -13, -14, -13  ; cavalry, apart
        db      -14,  -9,  -2,  -1,  -4,  -6,  -3  ; guns, in contact
        db       -7,  -5,  -7,   0,  -3,  -9,  -3  ; guns, apart

; Having this between the unit and the enemy, who is 1 to 5 cells off.
shelter_worths:
        db       -2,   4,  10,   8,   2  ; line, cover
        db       11, -10, -11,  -1,  -5  ; line, friend
        db      -21, -12,   5,   7,   6  ; column, cover
        db      -21,  -9,   1,   6,   0  ; column, friend
        db       -3,  -6,  -8, -14,  -3  ; square, cover
        db        7,   7,  29,  28,   8  ; square, friend
        db        1, -11,   0,   1,   5  ; cavalry, cover
        db        2,   1,  -1,   2,   1  ; cavalry, friend
        db      -12,  -9,  -8,  -9,  -6  ; guns, cover
        db       -2,  -3,  -5,  -9,   0  ; guns, friend

; Contact with a line, column, square, cavalry or guns.
contact_worths:
        db       14,   0, -11, -15,  16  ; line, first
        db       18, -26, -17, -12,  15  ; line, second
        db       17, -11,  19,  10,  12  ; column, first
        db       21,  -5,  14,  -2,  34  ; column, second
        db        6,   5,   3,   1,  10  ; square, first
        db        5,   3,   1,  -1,   8  ; square, second
        db       21,  51,  -1,  20,  43  ; cavalry, first
        db       54,  37,  -2,  31,  41  ; cavalry, second
        db       -7,  -5,   0,   2,   4  ; guns, first
        db       -3,  -2,   3,   0,   6  ; guns, second

; What a contact costs the foe in two phases, by hundreds of men.
dealt_worths:
        db      -29, -12,   3,  15,  16,  21,  19,  23,  33,  40,  50,  52,  56,  60,  58,  58

; What all its contacts cost a foe in a phase, by fifties; for guns, by two hundreds.
maul_worths:
        db       -9, -10,  -4,  -5,   3,   4,   7,  13  ; infantry, fresh
        db      -20,  -5,  -1,  -2,   3,   3,   5,   8  ; infantry, wear 1
        db      -17,  -1,  11,   8,   8,   6,   6,   5  ; infantry, wear 2
        db      -16,  -2,   5,   8,   6,   4,   2,   3  ; infantry, wear 3
        db       -9,  -1,   4,   6,   6,   5,   4,   4  ; infantry, wear 4
        db       -4,  -1,   2,   5,   5,   4,   4,   3  ; infantry, wear 5
        db       -8,  -5,  -3,   7,   9,  11,   5,   2  ; cavalry, fresh
        db       -5,  -1,  -1,   3,   4,   5,   3,   3  ; cavalry, wear 1
        db       -4,  -1,   1,   2,   2,   4,   3,   2  ; cavalry, wear 2
        db        1,   0,   2,   4,   5,   5,   5,   5  ; cavalry, wear 3
        db        0,   0,   2,   2,   3,   4,   4,   5  ; cavalry, wear 4
        db       -2,  -2,  -1,   0,   0,   2,   2,   2  ; cavalry, wear 5
        db      -11, -15,  -7,   2,  11,  12,   6,   1  ; guns, fresh
        db       -8,  -6,   0,   2,   5,   6,   5,   4  ; guns, wear 1
        db       -4,  -3,   0,   1,   3,   4,   3,   3  ; guns, wear 2
        db       -6,  -4,  -3,  -2,  -1,   0,   0,   0  ; guns, wear 3
        db       -1,  -1,   0,   1,   2,   2,   2,   2  ; guns, wear 4
        db       -2,  -1,  -1,   0,   1,   1,   1,   1  ; guns, wear 5

; What contact costs the unit in two phases, by hundreds of men.
hurt_worths:
        db       19,  14,   8,   2,  -2,  -4,  -6,  -7,  -8,  -8,  -8,  -5,  -3,  -1,   1,   3  ; poor
        db       23,  19,  10,   1,  -3,  -6,  -7,  -9, -11, -12, -11,  -9,  -7,  -6,  -5,  -4  ; low
        db       25,  28,  16,   7,   2,  -2, -10, -14, -18, -22, -22, -21, -21, -20, -18, -18  ; fair
        db       28,  22,  12,   6,   9,   9,   7,  -1,  -8, -16, -16, -13, -14, -13,  -9,  -9  ; good

; A shot, by the fifties that it should hit.
volley_worths:
        db       -7,  -1,  13,  34,  50,  60,  73,  87,  91,  83,  79,  79  ; line
        db       26,  28,  31,  34,  34,  31,  30,  24,  22,  19,  19,  18  ; guns

; All the fire on one foe, by fifties.
total_worths:
        db      -32, -30, -28, -21, -17, -13,  -5,   9,  15,  19,  17,  16,  23,  10,  20,  24  ; infantry
        db      -21, -20, -17, -17,  -8,  -4,  -2,   3,   8,  18,  15,  15,   7,  20,  24,  10  ; cavalry
        db      -41, -33, -23, -18, -13,  -6,   0,   8,  12,  22,  25,  21,  18,  26,  26,  28  ; guns

; Fire that begins to shake a foe, when 0, 1 or more of the units still to be ordered could finish.
first_worths:
        db       -3,  12,  17  ; infantry, fresh
        db       -1,  12,  24  ; infantry, wear 1
        db        1,  12,  17  ; infantry, wear 2
        db        1,   9,   9  ; infantry, wear 3
        db       -2,   4,   7  ; infantry, wear 4
        db        3,   6,  11  ; infantry, wear 5
        db       -2,   0,  -1  ; cavalry, fresh
        db       -6,  -2,   1  ; cavalry, wear 1
        db       -2,   1,   2  ; cavalry, wear 2
        db        0,   0,   1  ; cavalry, wear 3
        db        7,   6,   6  ; cavalry, wear 4
        db        2,   2,   1  ; cavalry, wear 5
        db        2,   5,  10  ; guns, fresh
        db        0,   3,   6  ; guns, wear 1
        db        9,  10,  10  ; guns, wear 2
        db       11,   9,   9  ; guns, wear 3
        db       10,   9,   9  ; guns, wear 4
        db       10,  10,  10  ; guns, wear 5

; Fire that costs a weak, middling or strong foe a level of morale.
shake_worths:
        db       24,  25,  29  ; infantry, fresh
        db       21,  29,  34  ; infantry, wear 1
        db       14,  23,  28  ; infantry, wear 2
        db       15,  23,  25  ; infantry, wear 3
        db       20,  24,  25  ; infantry, wear 4
        db       20,  22,  23  ; infantry, wear 5
        db        5,  13,  23  ; cavalry, fresh
        db       13,  18,  21  ; cavalry, wear 1
        db        8,  14,  16  ; cavalry, wear 2
        db        8,  11,  12  ; cavalry, wear 3
        db        9,  11,  11  ; cavalry, wear 4
        db       10,  11,  12  ; cavalry, wear 5
        db       18,  21,  23  ; guns, fresh
        db       16,  16,  20  ; guns, wear 1
        db       17,  15,  17  ; guns, wear 2
        db       18,  15,  17  ; guns, wear 3
        db       14,  12,  14  ; guns, wear 4
        db       18,  16,  17  ; guns, wear 5
