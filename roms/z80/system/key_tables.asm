; What is printed on and around each key.

; By key number. Games index this table with the result of `key_scan`.
main_keys:
        db      "BHY65TGV"
        db      "NJU74RFC"
        db      "MKI83EDX"
        db      CODE_EXTEND, "LO92WSZ"
        db      " ", ENTER, "P01QA"

; From A to Z
extended_letters:
        db      KW_READ, KW_BIN, KW_LPRINT, KW_DATA, KW_TAN, KW_SGN, KW_ABS, KW_SQR, KW_CODE
        db      KW_VAL, KW_LEN, KW_USR, KW_PI, KW_INKEY, KW_PEEK, KW_TAB, KW_SIN, KW_INT
        db      KW_RESTORE, KW_RND, KW_CHR, KW_LLIST, KW_COS, KW_EXP, KW_STR, KW_LN
extended_shifted_letters:
        db      "~", KW_BRIGHT, KW_PAPER, BACKSLASH, KW_ATN, "{}", KW_CIRCLE, KW_IN
        db      KW_VAL_STRING, KW_SCREEN, KW_ATTR, KW_INVERSE, KW_OVER, KW_OUT, COPYRIGHT, KW_ASN
        db      KW_VERIFY, "|", KW_MERGE, "]", KW_FLASH, KW_ACS, KW_INK, "[", KW_BEEP

; From 0 to 9: delete, edit, caps lock, true and inverse video, the four arrows, graphics
caps_digits:
        db      CODE_DELETE, 7, CODE_CAPS_LOCK, 4, 5, CODE_LEFT, 10, 11, CODE_RIGHT, 15

symbol_letters:
        db      KW_STOP, "*?", KW_STEP, KW_AT_LEAST, KW_TO, KW_THEN, "^", KW_AT, "-+=.,"
        db      SEMICOLON, QUOTE, KW_AT_MOST, "<", KW_NOT, ">", KW_OR, "/", KW_UNEQUAL, POUND
        db      KW_AND, ":"
