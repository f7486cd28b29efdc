; The keywords of the Spectrum's character set, as a table for `message_find`.

FIRST_KEYWORD   equ 0xA5

keyword_table:
        db      END_MARK
        dc      "RND"
        dc      "INKEY$"
        dc      "PI"
        dc      "FN"
        dc      "POINT"
        dc      "SCREEN$"
        dc      "ATTR"
        dc      "AT"
        dc      "TAB"
        dc      "VAL$"
        dc      "CODE"
        dc      "VAL"
        dc      "LEN"
        dc      "SIN"
        dc      "COS"
        dc      "TAN"
        dc      "ASN"
        dc      "ACS"
        dc      "ATN"
        dc      "LN"
        dc      "EXP"
        dc      "INT"
        dc      "SQR"
        dc      "SGN"
        dc      "ABS"
        dc      "PEEK"
        dc      "IN"
        dc      "USR"
        dc      "STR$"
        dc      "CHR$"
        dc      "NOT"
        dc      "BIN"
        dc      "OR"
        dc      "AND"
        dc      "<="
        dc      ">="
        dc      "<>"
        dc      "LINE"
        dc      "THEN"
        dc      "TO"
        dc      "STEP"
        dc      "DEF FN"
        dc      "CAT"
        dc      "FORMAT"
        dc      "MOVE"
        dc      "ERASE"
        dc      "OPEN #"
        dc      "CLOSE #"
        dc      "MERGE"
        dc      "VERIFY"
        dc      "BEEP"
        dc      "CIRCLE"
        dc      "INK"
        dc      "PAPER"
        dc      "FLASH"
        dc      "BRIGHT"
        dc      "INVERSE"
        dc      "OVER"
        dc      "OUT"
        dc      "LPRINT"
        dc      "LLIST"
        dc      "STOP"
        dc      "READ"
        dc      "DATA"
        dc      "RESTORE"
        dc      "NEW"
        dc      "BORDER"
        dc      "CONTINUE"
        dc      "DIM"
        dc      "REM"
        dc      "FOR"
        dc      "GO TO"
        dc      "GO SUB"
        dc      "INPUT"
        dc      "LOAD"
        dc      "LIST"
        dc      "LET"
        dc      "PAUSE"
        dc      "NEXT"
        dc      "POKE"
        dc      "PRINT"
        dc      "PLOT"
        dc      "RUN"
        dc      "SAVE"
        dc      "RANDOMIZE"
        dc      "IF"
        dc      "CLS"
        dc      "DRAW"
        dc      "CLEAR"
        dc      "RETURN"
        dc      "COPY"

KW_RND          equ 0xA5
KW_INKEY        equ 0xA6
KW_PI           equ 0xA7
KW_FN           equ 0xA8
KW_POINT        equ 0xA9
KW_SCREEN       equ 0xAA
KW_ATTR         equ 0xAB
KW_AT           equ 0xAC
KW_TAB          equ 0xAD
KW_VAL_STRING   equ 0xAE
KW_CODE         equ 0xAF
KW_VAL          equ 0xB0
KW_LEN          equ 0xB1
KW_SIN          equ 0xB2
KW_COS          equ 0xB3
KW_TAN          equ 0xB4
KW_ASN          equ 0xB5
KW_ACS          equ 0xB6
KW_ATN          equ 0xB7
KW_LN           equ 0xB8
KW_EXP          equ 0xB9
KW_INT          equ 0xBA
KW_SQR          equ 0xBB
KW_SGN          equ 0xBC
KW_ABS          equ 0xBD
KW_PEEK         equ 0xBE
KW_IN           equ 0xBF
KW_USR          equ 0xC0
KW_STR          equ 0xC1
KW_CHR          equ 0xC2
KW_NOT          equ 0xC3
KW_BIN          equ 0xC4
KW_OR           equ 0xC5
KW_AND          equ 0xC6
KW_AT_MOST      equ 0xC7
KW_AT_LEAST     equ 0xC8
KW_UNEQUAL      equ 0xC9
KW_LINE         equ 0xCA
KW_THEN         equ 0xCB
KW_TO           equ 0xCC
KW_STEP         equ 0xCD
KW_DEF_FN       equ 0xCE
KW_CAT          equ 0xCF
KW_FORMAT       equ 0xD0
KW_MOVE         equ 0xD1
KW_ERASE        equ 0xD2
KW_OPEN         equ 0xD3
KW_CLOSE        equ 0xD4
KW_MERGE        equ 0xD5
KW_VERIFY       equ 0xD6
KW_BEEP         equ 0xD7
KW_CIRCLE       equ 0xD8
KW_INK          equ 0xD9
KW_PAPER        equ 0xDA
KW_FLASH        equ 0xDB
KW_BRIGHT       equ 0xDC
KW_INVERSE      equ 0xDD
KW_OVER         equ 0xDE
KW_OUT          equ 0xDF
KW_LPRINT       equ 0xE0
KW_LLIST        equ 0xE1
KW_STOP         equ 0xE2
KW_READ         equ 0xE3
KW_DATA         equ 0xE4
KW_RESTORE      equ 0xE5
KW_NEW          equ 0xE6
KW_BORDER       equ 0xE7
KW_CONTINUE     equ 0xE8
KW_DIM          equ 0xE9
KW_REM          equ 0xEA
KW_FOR          equ 0xEB
KW_GO_TO        equ 0xEC
KW_GO_SUB       equ 0xED
KW_INPUT        equ 0xEE
KW_LOAD         equ 0xEF
KW_LIST         equ 0xF0
KW_LET          equ 0xF1
KW_PAUSE        equ 0xF2
KW_NEXT         equ 0xF3
KW_POKE         equ 0xF4
KW_PRINT        equ 0xF5
KW_PLOT         equ 0xF6
KW_RUN          equ 0xF7
KW_SAVE         equ 0xF8
KW_RANDOMIZE    equ 0xF9
KW_IF           equ 0xFA
KW_CLS          equ 0xFB
KW_DRAW         equ 0xFC
KW_CLEAR        equ 0xFD
KW_RETURN       equ 0xFE
KW_COPY         equ 0xFF
