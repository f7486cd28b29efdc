; Runs probes at chosen T-states and prints a byte for each.
;
; The program defines `plan`: `series` lines, then a zero word. The bytes are also kept from
; `results` to (results_end), and the program ends at `finished`.

        include "clock.asm"

FONT            equ     $3C00           ; where character 0 would be in the BASIC ROM
results         equ     $A000
CONTENDED_CODE  equ     $6000

; Where a series counts its T-states from.
FROM_INTERRUPT  equ     0
FROM_PAPER      equ     1               ; the first contended T-state
FROM_LAST_LINE  equ     2               ; the same point of the paper's last line

; Call `meter` for `count` successive T-states. It runs `probe` with `argument` in BC, DE and HL
; and the argument's high byte in A.
        macro   series meter, probe, argument, origin, first, count
        dw      meter, probe, argument, first
        db      origin, count
        endm

results_end:    dw      results
probe_argument: dw      0
probe_time:     dw      0
current_meter:  dw      0
bare_return:    db      0

main:   call    prepare
        call    fill_screen
        call    calibrate
        ld      hl,plan
.series:
        call    next_word
        ld      a,d
        or      e
        jr      z,.report
        ld      (current_meter),de
        call    next_word
        push    de
        pop     iy
        call    next_word
        ld      (probe_argument),de
        call    next_word
        ld      a,(hl)
        inc     hl
        ld      b,(hl)
        inc     hl
        push    hl
        call    run_series
        pop     hl
        jr      .series
.report:
        call    print_results
finished:
        jr      finished

; Out:     DE = the word at HL, HL = after it
next_word:
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ret

; In:      A = origin, DE = first T-state from there, B = count, IY = probe
; Changes: all but IY
run_series:
        push    de
        call    origin_time
        pop     de
        add     hl,de
.next:  ld      (probe_time),hl
        push    bc
        ld      hl,(current_meter)
        call    call_hl
        ld      hl,(results_end)
        ld      (hl),a
        inc     hl
        ld      (results_end),hl
        pop     bc
        ld      hl,(probe_time)
        inc     hl
        djnz    .next
        ret

call_hl:
        jp      (hl)

; In:      A = origin
; Out:     HL = its T-state
; Changes: AF, DE
origin_time:
        ld      hl,0
        or      a
        ret     z
        ld      hl,14335
        ld      de,14361
        dec     a
        jp      z,by_model
        ld      hl,14335 + 191 * 224
        ld      de,14361 + 191 * 228
        jp      by_model

; A meter: start the probe at (probe_time), and return what it leaves in A.
; In:      IY = probe
value_of:
        call    sync
        ld      hl,(probe_time)         ; 16
        ld      de,-(SYNC_T + 16 + 10 + 11 + DELAY_T + 16 + 5 * 4 + 8)
        add     hl,de                   ; 11
        call    delay
        ld      hl,(probe_argument)     ; 16
        ld      b,h
        ld      c,l
        ld      d,h
        ld      e,l
        ld      a,h
        jp      (iy)                    ; 8

; A meter: how much longer than a bare RET the probe takes, modulo 128.
; In:      IY = probe
duration_of:
        call    time_left
        ld      b,a
        ld      a,(bare_return)
        sub     b
        and     $7F
        ret

calibrate:
        ld      hl,1000
        ld      (probe_time),hl
        ld      iy,.probe
        call    time_left
        ld      (bare_return),a
.probe: ret

; Out:     A = (probe_time) + the time from the probe's end to the interrupt + a constant
;
; R counts HALT's fetches, one in four T-states. Four counts, each begun a T-state later than the
; last, add up to the exact time.
time_left:
        ld      a,(probe_time)
        ld      hl,4
.again: push    af
        push    hl
        call    value_of
        pop     hl
        push    hl
        call    delay
        ld      ix,.woken
        xor     a
        ld      r,a
        ei
        halt
.woken: ld      a,r
        ld      b,a
        pop     hl
        pop     af
        add     a,b
        dec     l
        jr      nz,.again
        ret

; Give each screen byte a value that tells where it is: its column, plus $40 in the bitmap's last
; third or $80 in the attributes.
fill_screen:
        ld      hl,SCREEN
.byte:  ld      a,h
        ld      b,0
        cp      high SCREEN + $10
        jr      c,.store
        ld      b,$40
        cp      high ATTRIBUTES
        jr      c,.store
        ld      b,$80
.store: ld      a,l
        and     $1F
        or      b
        ld      (hl),a
        inc     hl
        ld      a,h
        cp      high ATTRIBUTES + 3
        jr      nz,.byte
        ret

; Print the results in hexadecimal, sixteen to a line, in alternating colours.
print_results:
        ld      hl,SCREEN
        ld      de,SCREEN + 1
        ld      bc,6911
        ld      (hl),0
        ldir
        ld      hl,results
        ld      bc,0
.next:  ld      a,(hl)
        rrca
        rrca
        rrca
        rrca
        call    print_digit
        ld      a,(hl)
        call    print_digit
        inc     hl
        ld      de,(results_end)
        ex      de,hl
        or      a
        sbc     hl,de
        ex      de,hl
        jr      nz,.next
        ret

; In:      A's low four bits = digit, BC = cell, counted from the top left
; Out:     BC = the next cell
; Changes: AF, DE
print_digit:
        push    hl
        and     $0F
        cp      10
        jr      c,.glyph
        add     a,'A' - '0' - 10
.glyph: add     a,'0'
        ld      l,a
        ld      h,0
        add     hl,hl
        add     hl,hl
        add     hl,hl
        ld      de,FONT
        add     hl,de
        ld      a,b
        add     a,a
        add     a,a
        add     a,a
        add     a,high SCREEN
        ld      d,a
        ld      e,c
.row:   ld      a,(hl)
        ld      (de),a
        inc     hl
        inc     d
        ld      a,d
        and     7
        jr      nz,.row
        ld      hl,ATTRIBUTES
        add     hl,bc
        ld      (hl),%00111000
        bit     1,c
        jr      z,.done
        set     6,(hl)
.done:  inc     bc
        pop     hl
        ret
