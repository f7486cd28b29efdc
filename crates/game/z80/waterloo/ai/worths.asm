; What each part of a move is worth, in quarters of a fifty of enemy dead. They are
; learned from battles by `cargo run --release -p zxw-trainer -- learn`, which writes
; this file. docs/opponent.md gives the method.

worths:

; Ending 0 to 6 cells from the corps' HQ.
command_worths:
        db      127, 127, 127, 127, 127, 127, 127  ; infantry
        db      127, 127, 127, 127, 127, 127, 127  ; cavalry
        db      127, 127, 127, 127, 127, 127, 127  ; guns

; Standing in a friend's line of fire.
masking_worths:
        db      -16

; Standing under enemy guns, by eighths of their charted fire, rounded up.
gunfire_worths:
        db      127, 127, 127, 127, 127  ; line
        db      127, 127, 127, 127, 127  ; column
        db      127, 127, 127, 127, 127  ; square
        db       24,  20,  17,  17,  -8  ; cavalry
        db       31,  30,  29,  37,  37  ; guns

; Ending 1 to 5 cells from a foe: by its class, and the nearest friend that has its order.
pair_worths:
        db       46,  14,  14,  15,   8  ; line, line, friend at 1
        db       45,   8,   6,   6,   5  ; line, line, friend at 2
        db       38,   9,   2,   1,   1  ; line, line, friend at 3-4
        db       34,   4,   2,  -3,  -1  ; line, line, no friend
        db       18,   8,  10,  -3,  -5  ; line, column, friend at 1
        db       18,   1,  -2,   3,   3  ; line, column, friend at 2
        db        0,  17,   1,   4,   1  ; line, column, friend at 3-4
        db       -4,   2,   5,  -1,   5  ; line, column, no friend
        db        4,  14,  21,  -3,  26  ; line, held, friend at 1
        db        8,  -9,   8,   4,  27  ; line, held, friend at 2
        db       15,  22,  15,  17,  16  ; line, held, friend at 3-4
        db       20,  27,  18,  17,   5  ; line, held, no friend
        db       15,  -7,  15,   7,  20  ; line, cavalry, friend at 1
        db       15,  13,  17,  10,  15  ; line, cavalry, friend at 2
        db       11,  10,   5,  13,   7  ; line, cavalry, friend at 3-4
        db       10,   8,   9,   4,   3  ; line, cavalry, no friend
        db        0,  20,  11,  13,  -4  ; line, guns, friend at 1
        db        2,  18,   0,   2,   0  ; line, guns, friend at 2
        db       10,   0,  10,   7,   2  ; line, guns, friend at 3-4
        db        5,  -6,   1,  -4,   4  ; line, guns, no friend
        db       44,  19,  14,   7,   3  ; column, line, friend at 1
        db       43,  -3,   5,   3,   3  ; column, line, friend at 2
        db       33,   7,  -2,   5,   2  ; column, line, friend at 3-4
        db       34,   2,  -4,  -8,  -2  ; column, line, no friend
        db       22,   4,   6,   0,  -3  ; column, column, friend at 1
        db       20,   6,   2,   1,  -1  ; column, column, friend at 2
        db       20,   8,   4,   2,   6  ; column, column, friend at 3-4
        db       11,   5,   5,   1,   6  ; column, column, no friend
        db        4,  -2,  16,   7,  18  ; column, held, friend at 1
        db        8,  -3,  15,   7,  14  ; column, held, friend at 2
        db       14,  -4,   0,   8,   5  ; column, held, friend at 3-4
        db       17,   8,  -7,  -4,  25  ; column, held, no friend
        db       28,   3,  -7,  10,  13  ; column, cavalry, friend at 1
        db       26,  22,  15,  17,  12  ; column, cavalry, friend at 2
        db       20,   9,  15,   4,   9  ; column, cavalry, friend at 3-4
        db       13,  -1,  10,   0,   6  ; column, cavalry, no friend
        db       25,   9,  -4,  13,  17  ; column, guns, friend at 1
        db       23,   8,   9,   3,   7  ; column, guns, friend at 2
        db       23,   1,  -2,   0,   4  ; column, guns, friend at 3-4
        db       16,  -9,   6,   8,  -2  ; column, guns, no friend
        db        0,  14,  19,  15,   0  ; square, line, friend at 1
        db        0,  11,  -7,  11,  -7  ; square, line, friend at 2
        db        0,   4, -17,   5, -12  ; square, line, friend at 3-4
        db        0, -14,  -5,  -5, -14  ; square, line, no friend
        db        0,  19,   2,  11,  36  ; square, column, friend at 1
        db        0,   6,  -3,   9,  14  ; square, column, friend at 2
        db        0,   3,   2,  -3,   4  ; square, column, friend at 3-4
        db        0,  -3,   4,   7,   8  ; square, column, no friend
        db        0, -15,  -2,  -2, -20  ; square, held, friend at 1
        db        0, -17,  -4,   4, -12  ; square, held, friend at 2
        db        0, -17,  -7,  -2,  -1  ; square, held, friend at 3-4
        db        0, -19,  -6,  -6,   5  ; square, held, no friend
        db        0,  -8,  12,   6,   7  ; square, cavalry, friend at 1
        db        0,  15,  11,   6,  26  ; square, cavalry, friend at 2
        db        0,  16,  -3,  10,   6  ; square, cavalry, friend at 3-4
        db        0,  18,   8,   9,   2  ; square, cavalry, no friend
        db        0,  38,  32,  -1,  36  ; square, guns, friend at 1
        db        0,  37,  32,   3,  27  ; square, guns, friend at 2
        db        0,  40,  24,  15,  26  ; square, guns, friend at 3-4
        db        0,  39,  10,  29,  18  ; square, guns, no friend
        db       13,   7,   3,   8,   6  ; cavalry, line, friend at 1
        db       12,   5,   4,   2,   2  ; cavalry, line, friend at 2
        db       11, -10,  -6,  -1,   2  ; cavalry, line, friend at 3-4
        db       12, -13, -17, -11,  -2  ; cavalry, line, no friend
        db       31,   6,   8,  13,   1  ; cavalry, column, friend at 1
        db       18,  10,   1,   2,   5  ; cavalry, column, friend at 2
        db       11, -12,  -6,  -5,  -6  ; cavalry, column, friend at 3-4
        db       10, -18, -18,  -7,  -2  ; cavalry, column, no friend
        db       10,   3,   6,   6,  -2  ; cavalry, held, friend at 1
        db       13,  23,   8,  -5, -10  ; cavalry, held, friend at 2
        db        9,   9,   4,  13, -20  ; cavalry, held, friend at 3-4
        db        7,  13,  -1,  14, -14  ; cavalry, held, no friend
        db        7,  -5,  -1,   1,   0  ; cavalry, cavalry, friend at 1
        db        3,   4,  -2,   2,   0  ; cavalry, cavalry, friend at 2
        db       -6,   5,  -2,   3,   2  ; cavalry, cavalry, friend at 3-4
        db       -6,   1,   0,   2,   3  ; cavalry, cavalry, no friend
        db       13,  -2,  11,  -6,   4  ; cavalry, guns, friend at 1
        db       14,   3,  10,  -1,  -2  ; cavalry, guns, friend at 2
        db        6,   2,   3,   3,   0  ; cavalry, guns, friend at 3-4
        db        9,  -4,   2,  -2,  -3  ; cavalry, guns, no friend
        db       -3,   8,   5,   7,  -2  ; guns, line, friend at 1
        db       -2, -13,   0,   0,  -3  ; guns, line, friend at 2
        db       -4,  -1,  -4,   2,  -1  ; guns, line, friend at 3-4
        db       -7,   0,   4,   4,   6  ; guns, line, no friend
        db      -18,  21,  12,   5,  14  ; guns, column, friend at 1
        db      -16,  17,   3,   9,  -3  ; guns, column, friend at 2
        db      -16,  10,   7,   4,   2  ; guns, column, friend at 3-4
        db      -15,  -3,  11,   8,  11  ; guns, column, no friend
        db        1,  10,   2,  21,  25  ; guns, held, friend at 1
        db        1,  12,   2,  18,  15  ; guns, held, friend at 2
        db        0,  19,  -5,  17,   9  ; guns, held, friend at 3-4
        db        2,  23,  -2,  -3,  12  ; guns, held, no friend
        db       -1,  -8,   8,   5,   1  ; guns, cavalry, friend at 1
        db       -1,  -8,  -7,   1,   5  ; guns, cavalry, friend at 2
        db       -1,  -9,  -1,   2,   2  ; guns, cavalry, friend at 3-4
        db        1,   5,  -7,  -7,  -8  ; guns, cavalry, no friend
        db        0,  29,  19,   5,   4  ; guns, guns, friend at 1
        db        0,  14,   9,  17,  12  ; guns, guns, friend at 2
        db        0,  -2,   0,  -2,   2  ; guns, guns, friend at 3-4
        db        0,   3,  -7,   2,  11  ; guns, guns, no friend

; Ending 1 to 5 cells from the nearest foe, or further: by morale and the local odds.
standoff_worths:
        db        8,  58,  52,  45,  51, 127  ; line, poor, outnumbered
        db        2,  69,  57,  52,  60, 127  ; line, poor, even
        db       16,  68,  72,  65,  62, 127  ; line, poor, better
        db       20,  82,  80,  74,  71, 127  ; line, poor, far better
        db        8,  53,  54,  56,  55, 127  ; line, low, outnumbered
        db        0,  77,  64,  61,  61, 127  ; line, low, even
        db       17,  88,  68,  70,  70, 127  ; line, low, better
        db       24,  97,  92,  81,  82, 127  ; line, low, far better
        db       -6,  66,  54,  52,  61, 127  ; line, fair, outnumbered
        db        7,  80,  71,  64,  60, 127  ; line, fair, even
        db       24,  91,  89,  84,  83, 127  ; line, fair, better
        db       44, 109, 110, 109, 109, 127  ; line, fair, far better
        db      -23,  75,  58,  55,  54, 127  ; line, good, outnumbered
        db        9,  91,  73,  71,  63, 127  ; line, good, even
        db       34, 115, 104, 109, 113, 127  ; line, good, better
        db       59, 127, 127, 127, 127, 127  ; line, good, far better
        db        3,  22,  37,  37,  42, 127  ; column, poor, outnumbered
        db       12,  25,  48,  44,  46, 127  ; column, poor, even
        db       18,  41,  56,  50,  59, 127  ; column, poor, better
        db       24,  41,  54,  59,  66, 127  ; column, poor, far better
        db       -1,  34,  39,  36,  40, 127  ; column, low, outnumbered
        db       10,  37,  47,  52,  44, 127  ; column, low, even
        db       22,  55,  63,  67,  59, 127  ; column, low, better
        db       31,  61,  64,  75,  70, 127  ; column, low, far better
        db       10,  38,  37,  39,  44, 127  ; column, fair, outnumbered
        db       19,  48,  51,  54,  50, 127  ; column, fair, even
        db       36,  72,  77,  79,  71, 127  ; column, fair, better
        db       50,  82,  93,  89,  90, 127  ; column, fair, far better
        db        3,  36,  43,  47,  39, 127  ; column, good, outnumbered
        db       19,  54,  63,  60,  66, 127  ; column, good, even
        db       54,  92,  95,  95,  99, 127  ; column, good, better
        db       87, 127, 127, 127, 127, 127  ; column, good, far better
        db        0, -15,   6,  -8,   1,  45  ; square, poor, outnumbered
        db        0, -13,   7,  -4,   4,  45  ; square, poor, even
        db        0, -10,  10,  -3,   9,  44  ; square, poor, better
        db        0,  -3,  12,  -2,  11,  45  ; square, poor, far better
        db        0, -14,   8,  -6,   1,  50  ; square, low, outnumbered
        db        0, -11,   9,  -2,   4,  49  ; square, low, even
        db        0,  -6,  11,   1,  11,  50  ; square, low, better
        db        0,   3,  11,   3,  15,  48  ; square, low, far better
        db        0, -12,   7,  -5,   0,  62  ; square, fair, outnumbered
        db        0,  -1,   7,  -1,   5,  61  ; square, fair, even
        db        0,   7,  12,   8,  15,  59  ; square, fair, better
        db        0,  19,  19,  14,  26,  58  ; square, fair, far better
        db        0,  -5,   9,  -8,  -4,  79  ; square, good, outnumbered
        db        0,   1,  11,   2,   0,  78  ; square, good, even
        db        0,  21,  19,  20,  23,  75  ; square, good, better
        db        0,  48,  39,  38,  39,  70  ; square, good, far better
        db      -17,   7,   3,   6,  14,  42  ; cavalry, poor, outnumbered
        db      -10,   5,  18,  12,  16,  47  ; cavalry, poor, even
        db        4,  13,  23,  21,  18,  55  ; cavalry, poor, better
        db       13,  25,  23,  27,  21,  58  ; cavalry, poor, far better
        db      -22,   6,   0,   4,  10,  55  ; cavalry, low, outnumbered
        db      -10,   1,  16,  12,  20,  59  ; cavalry, low, even
        db       13,  17,  20,  25,  28,  63  ; cavalry, low, better
        db       21,  28,  28,  38,  35,  70  ; cavalry, low, far better
        db      -19,   0,   3,  12,   4,  52  ; cavalry, fair, outnumbered
        db      -10,   7,  21,  21,  20,  60  ; cavalry, fair, even
        db       18,  31,  40,  32,  41,  79  ; cavalry, fair, better
        db       35,  46,  55,  61,  55,  98  ; cavalry, fair, far better
        db      -23,  -3,   3,   8,   2,  60  ; cavalry, good, outnumbered
        db       -9,  12,  23,  22,  22,  74  ; cavalry, good, even
        db       28,  54,  55,  55,  62, 104  ; cavalry, good, better
        db       60,  90,  95,  93, 100, 127  ; cavalry, good, far better
        db       -5,  14,  13,  39,  42,  35  ; guns, poor, outnumbered
        db       -6,  15,  18,  42,  38,  38  ; guns, poor, even
        db       -7,  17,  26,  44,  35,  42  ; guns, poor, better
        db       -8,  25,  25,  44,  33,  44  ; guns, poor, far better
        db       -6,  16,  19,  36,  41,  40  ; guns, low, outnumbered
        db       -6,  18,  24,  43,  37,  43  ; guns, low, even
        db       -8,  25,  33,  44,  37,  47  ; guns, low, better
        db       -9,  30,  40,  44,  38,  48  ; guns, low, far better
        db       -8,  17,  36,  36,  34,  47  ; guns, fair, outnumbered
        db       -8,  19,  41,  36,  42,  54  ; guns, fair, even
        db       -7,  33,  40,  47,  47,  60  ; guns, fair, better
        db       -8,  48,  40,  45,  52,  66  ; guns, fair, far better
        db       -9,  19,  44,  37,  34,  52  ; guns, good, outnumbered
        db       -8,  19,  41,  43,  45,  73  ; guns, good, even
        db       -8,  50,  52,  55,  54,  81  ; guns, good, better
        db       -8,  61,  65,  61,  58,  90  ; guns, good, far better

; The fire that the unit invites, by hundreds of men, rounded up.
danger_worths:
        db       73,  74,  75,  62,  55,  52,  40,  42,  34,  33,  35,  28  ; line, poor
        db       82,  80,  82,  84,  68,  59,  57,  57,  52,  38,  40,  39  ; line, low
        db      100, 100,  91,  88,  91,  90,  81,  78,  72,  71,  59,  57  ; line, fair
        db      122, 127, 127, 123, 126, 118, 112, 116, 100,  89,  95,  75  ; line, good
        db        5,   5,   7,  -6,  -4, -12,  -6,  -7,  -7,  -7, -13, -15  ; column, poor
        db       12,  13,  11,   4,   4,   1,  -5,   4,   0,   1,  -7, -16  ; column, low
        db       21,  17,  12,  25,  15,  10,   8,  20,  22,   8,   9,   2  ; column, fair
        db       44,  42,  43,  46,  40,  45,  38,  45,  33,  24,  13,  18  ; column, good
        db        3,   4,   4,   5,   3,   0,  -3,  -3,  -3,  -3,  -3,  -2  ; square, poor
        db       11,  14,  14,   9,   4,   2,  -2,  -1,  -1,  -3,  -4,  -4  ; square, low
        db       30,  27,  21,  18,  15,  11,   8,   2,  -4,  -4,   0,  -2  ; square, fair
        db       48,  43,  35,  31,  32,  27,  21,  11,  -2,  -2,   2,   1  ; square, good
        db      -48, -60, -54, -56, -52, -46, -27, -28, -36, -34, -33, -36  ; cavalry, poor
        db      -48, -63, -58, -58, -50, -40, -31, -30, -38, -33, -34, -39  ; cavalry, low
        db      -49, -54, -55, -45, -46, -35, -25, -30, -32, -31, -31, -28  ; cavalry, fair
        db      -41, -34, -37, -32, -31, -30, -29, -25, -21, -16, -33, -23  ; cavalry, good
        db       50,  34,  36,  26,  26,  26,  22,  17,  14,  10,   9,  10  ; guns, poor
        db       51,  52,  41,  32,  29,  24,  24,  20,  19,  11,  10,  10  ; guns, low
        db       60,  55,  48,  46,  38,  32,  33,  29,  16,  10,  11,  13  ; guns, fair
        db       71,  63,  66,  62,  55,  38,  43,  30,  21,  14,  19,  10  ; guns, good

; Standing on clear, stream, woods, village, ridge, hamlet or chateau.
ground_worths:
        db       60,  26,   0,  14,  83,  -1,  92  ; line, in contact
        db       17,  42,   0,  28,  27,  10,  18  ; line, apart
        db       90,  44, 103,  37, 103, 127,  62  ; column, in contact
        db       99, 100, 102, 109, 109, 103,  71  ; column, apart
        db        0,   0,   0,   0,   0,   0,   0  ; square, in contact
        db       88,  86,  58,  41, 115,  53,  61  ; square, apart
        db       53,  17,  50,  69,  56,  70,  25  ; cavalry, in contact
        db       82,  85,  85,  78,  80,  86,  49  ; cavalry, apart
        db      -20,  -2, -21, -24, -59,   3,   1  ; guns, in contact
        db      -52, -51, -51, -26, -33, -52, -52  ; guns, apart

; Having this between the unit and the enemy, who is 1 to 5 cells off.
shelter_worths:
        db        3,   6,   7, -10,   6  ; line, cover
        db       12,   7,   6,   5,   2  ; line, friend
        db        1,  10,   2,   0,   5  ; column, cover
        db       13,  22,   7, -18,  -1  ; column, friend
        db        0, -17, -17, -13, -11  ; square, cover
        db        0,  27, -25, -18,  16  ; square, friend
        db        5,  -2,   8,  -4,  -3  ; cavalry, cover
        db      -19,   4,   2,  -3,  -1  ; cavalry, friend
        db      -39,  -8,  21,  -5, -22  ; guns, cover
        db        0,  -7,  13,   6,   7  ; guns, friend

; Contact with a line, column, square, cavalry or guns.
contact_worths:
        db        5,  31,  52,  26,  25  ; line, first
        db       27,   9, -10,  19, -12  ; line, second
        db       19,  30,  44,  20,   3  ; column, first
        db       28,  30,  33,  23,  53  ; column, second
        db        0,   0,   0,   0,   0  ; square, first
        db        0,   0,   0,   0,   0  ; square, second
        db       45,  51, -34,  54,  38  ; cavalry, first
        db       63,  32,  25,  41,  -5  ; cavalry, second
        db        1, -22,   0, -12,   0  ; guns, first
        db      -21, -37,   0,   7,   0  ; guns, second

; What a contact costs the foe in two phases, by hundreds of men.
dealt_worths:
        db      -47, -36, -35, -23, -29, -15,   1,  12,  12,  13,  23,  27,  22,   9,  13,  22

; What all its contacts cost a foe in a phase, by fifties; for guns, by two hundreds.
maul_worths:
        db       31,  26,  22,  18,  16,  24,  29,  24  ; infantry, fresh
        db       23,  25,  24,  21,  20,  27,  22,  20  ; infantry, wear 1
        db       12,  24,  15,  13,  33,  27,  23,   8  ; infantry, wear 2
        db       11,  16,  13,  11,  20,  24,  19,   7  ; infantry, wear 3
        db        9,  10,  14,  12,  15,  17,  14,   9  ; infantry, wear 4
        db        9,   9,  12,  12,  13,  13,  12,  11  ; infantry, wear 5
        db       -5,  -8,   2,   0,   7,   9,  12,   0  ; cavalry, fresh
        db        1,   4,   1,  -4,   4,   4,   2,   1  ; cavalry, wear 1
        db        2,   1,  -1,   1,   4,   1,  -1,   2  ; cavalry, wear 2
        db       -5,   1,   2,   2,   4,   2,   0,   0  ; cavalry, wear 3
        db        2,   0,  -2,   1,   3,   2,   1,   1  ; cavalry, wear 4
        db        1,   0,   0,   0,   1,   1,   1,   1  ; cavalry, wear 5
        db       -2,  -8,  -5,  12,  12,   2,  11,   1  ; guns, fresh
        db        5,   3,  -2,   3,   5,   3,   0,   0  ; guns, wear 1
        db        2,   2,   2,   2,   3,   2,   1,   0  ; guns, wear 2
        db        1,   1,   2,   2,   2,   1,   1,  -1  ; guns, wear 3
        db        1,   1,   2,   2,   1,   1,   0,   0  ; guns, wear 4
        db        1,   1,   1,   1,   1,   1,   1,   1  ; guns, wear 5

; What contact costs the unit in two phases, by hundreds of men.
hurt_worths:
        db       30,  29,  22,  14,   2,   0,   1,   2,   1,  -2,  -4,  -3,  -4,  -4,  -3,  -1  ; poor
        db       33,  40,  23,  16,   5,  -1,   1,   2,   1,  -3,  -3,  -3,  -4,  -3,  -3,  -1  ; low
        db       39,  43,  39,  38,  29,  17,  11,   6,   5,   2,  -6,  -7,  -3,  -5,  -5,  -1  ; fair
        db       53,  51,  47,  44,  45,  37,  21,  14,  25,  12,   3,  -7,  -1,  -6,  -5,  -8  ; good

; A shot, by the fifties that it should hit.
volley_worths:
        db       -9, -12,   5,  11,  20,  25,  28,  38,  34,  35,  30,  28  ; line
        db        4,  10,  17,  17,  20,  26,  25,  24,  18,  14,  12,  11  ; guns

; All the fire on one foe, by fifties.
total_worths:
        db        1,   3,   9,  10,  -6,  -4,  -4,  12,  22,  20,  14,   8,   5,  11,  10,  10  ; infantry
        db        4,  13,  17,   3,  -4,   9,   4,   9,  -2,   9,  11,  -4,  -2,  -2,  -1,  -5  ; cavalry
        db       -3, -12, -12,  -2,  -6,  -2,   8,  -6,  -4,   5,  15,  15,   7,  -4,   6,  12  ; guns

; Fire that begins to shake a foe, when 0, 1 or more of the units still to be ordered could finish.
first_worths:
        db       -1,   9,   8  ; infantry, fresh
        db       -3,   1,   9  ; infantry, wear 1
        db       -6,  -5,  -1  ; infantry, wear 2
        db       -6,  -5,   0  ; infantry, wear 3
        db       -7, -10,  -4  ; infantry, wear 4
        db       -7,  -8,  -5  ; infantry, wear 5
        db       -8,   0,   2  ; cavalry, fresh
        db      -12,  -2,  14  ; cavalry, wear 1
        db       -5,   0,   4  ; cavalry, wear 2
        db        3,   0,  -2  ; cavalry, wear 3
        db       -1,  -1,  -3  ; cavalry, wear 4
        db        0,  -1,  -2  ; cavalry, wear 5
        db        1,  18,   3  ; guns, fresh
        db       -6,   3,   0  ; guns, wear 1
        db       -2,  -1,   1  ; guns, wear 2
        db       -1,   0,   0  ; guns, wear 3
        db       -1,  -1,   0  ; guns, wear 4
        db       -1,  -1,   0  ; guns, wear 5

; Fire that costs a weak, middling or strong foe a level of morale.
shake_worths:
        db       -3,   4,  10  ; infantry, fresh
        db       -6,   1,  12  ; infantry, wear 1
        db       -3, -17,   8  ; infantry, wear 2
        db        2,  -2,   2  ; infantry, wear 3
        db        5,   4,   2  ; infantry, wear 4
        db        4,   4,   3  ; infantry, wear 5
        db       15,  15,  22  ; cavalry, fresh
        db        6,  22,  28  ; cavalry, wear 1
        db        5,  29,  23  ; cavalry, wear 2
        db       12,  22,  20  ; cavalry, wear 3
        db       15,  17,  18  ; cavalry, wear 4
        db       14,  15,  16  ; cavalry, wear 5
        db       20,  16,  11  ; guns, fresh
        db        6,   8,   8  ; guns, wear 1
        db        6,   6,   6  ; guns, wear 2
        db        6,   6,   6  ; guns, wear 3
        db        5,   5,   5  ; guns, wear 4
        db        5,   5,   5  ; guns, wear 5
