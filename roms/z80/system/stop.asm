; When a tape needs more than this ROM has: say so, and stop where the host can see why.

STOP_FOR_BASIC          equ 1
STOP_FOR_CALL           equ 2
STOP_FOR_VECTOR         equ 3
STOP_FOR_CALCULATOR     equ 4

; RST 8: a report, unless the byte after it is no report's code. Then it is the filling between our
; routines, or a call to hardware that we lack.
restart_report:
        pop     hl
        ld      a,(hl)
        inc     a
        cp      REPORT_TAPE_ERROR + 2
        ld      de,RST_REPORT
        jr      nc,stop_for_restart
        ld      l,(hl)
; Leave through ERR_SP, which loaders point at code of their own.
; In:      L = report
report_raise:
        ld      a,l
        ld      (ERR_NR),a
        ld      sp,(ERR_SP)
        jp      stack_clear

; RST 0x30, which is nearly always the filling.
restart_filling:
        pop     hl
        ld      de,0x0030
; In:      HL = the address after a restart instruction, DE = the restart's own address
stop_for_restart:
        dec     hl
        ld      a,h
        cp      SCREEN / 256
        jr      c,stop_for_call
        ex      de,hl
; The host's fence leads here too.
; In:      HL = the address that was entered
stop_for_call:
        ld      b,STOP_FOR_CALL
        jr      stop

; The host's fence leads here when an IM 2 vector is read from our code.
; In:      HL = the vector's address
stop_for_vector:
        ld      b,STOP_FOR_VECTOR
        jr      stop

; BASIC that we cannot follow, at CH_ADD. A typed command only gets a report.
stop_for_basic:
        rst     RST_THIS_CHAR
; In:      A = the keyword that we lack, or any other character
stop_for_keyword:
        ld      c,a
        ld      b,STOP_FOR_BASIC
        ld      hl,(PPC)
        ld      de,DIRECT_LINE
        or      a
        sbc     hl,de
        add     hl,de
        jr      nz,stop
        report  REPORT_NOT_UNDERSTOOD

; Trusts nothing that the program left in memory.
; In:      B = STOP_FOR_..., C = keyword, HL = line, address or operation
stop:   di
        ld      sp,KSTATE
        push    hl
        push    bc
        call    system_reset
        ld      a,BLUE * PAPER + WHITE
        ld      (ATTR_P),a
        ld      a,BLUE
        call    border_set
        call    screen_clear
        ld      de,stop_heading
        call    text_print
        pop     bc
        pop     hl
        push    hl
        push    bc
        call    stop_print_reason
        ld      de,stop_advice
        call    text_print
        pop     bc
        pop     hl
; The host watches for this address, and reads B, C and HL.
stopped:
        jr      stopped

; In:      B, C and HL as for `stop`
stop_print_reason:
        djnz    .not_basic
        push    bc
        ld      de,stop_line
        call    text_print
        ld      b,h
        ld      c,l
        call    word_print
        ld      de,stop_uses
        call    text_print
        pop     bc
        ld      a,c
        cp      FIRST_KEYWORD
        jp      nc,print_char
        ld      de,stop_something
        jp      text_print
.not_basic:
        ld      de,stop_call
        dec     b
        jr      z,.address
        ld      de,stop_calculator
        djnz    .operation
        ld      de,stop_vector
.address:
        call    text_print
        ld      a,h
        call    .byte
        jr      .low_byte
.operation:
        call    text_print
.low_byte:
        ld      a,l
.byte:  push    af
        rrca
        rrca
        rrca
        rrca
        call    .digit
        pop     af
.digit: and     0x0F
        cp      10
        jr      c,.decimal
        add     a,'A' - '0' - 10
.decimal:
        jp      digit_print
