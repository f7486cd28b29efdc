; The tape reader. Blocks are encoded as the ROM encodes them, but faster: a
; pilot tone, two sync pulses, a flag byte, the data and a checksum. The spare
; byte after that is not read.
;
; Each bit is timed over both of its pulses, so that a lopsided wave and the
; polarity do not matter. Throughout, C holds the level of EAR, in that bit,
; and what is sent to the ULA.

EAR             equ     %01000000
MIC             equ     %00001000
STRIPE          equ     %00000001       ; black and blue
FAILED          equ     %00000010       ; red and magenta

; T-states. A look at EAR takes 43, and the ULA adds 1 or 2 on average.
LOOK            equ     44
PULSE_OVERHEAD  equ     90
BIT_OVERHEAD    equ     146
BYTE_OVERHEAD   equ     132

; A bit's cycle is 2 or 4 times ZERO_PULSE. A wrong speed moves the longer one
; further, so the line between them is a little below 3.
ZERO_LOOKS      equ     (ZERO_PULSE * 29 / 10 - BIT_OVERHEAD) / LOOK
SYNC_LOOKS      equ     (PILOT_PULSE * 2 / 3 - PULSE_OVERHEAD) / LOOK

; Load a block at packed_start. If it goes wrong the border turns red, and the
; reader waits for the tape to be wound back.
; In:      A = the block's flag, HL = its size
; Out:     HL = its last byte
; Changes: AF, BC, DE, IX
reader_load:
        ld      (reader_start.flag),a
        ld      c,MIC
; The block may cover everything below here.
reader_start:
        push    hl
        ex      de,hl
        ld      ix,packed_start
        call    .attempt
        pop     hl
        jr      nz,reader_start
        ld      de,packed_start - 1
        add     hl,de
        xor     a
        out     (ULA),a
        ret

; Out:     Z = loaded
.attempt:
        ld      h,0                     ; 256 pulses make a pilot
.pilot:
        call    reader_pulse
        jr      c,.attempt
        dec     h
        jr      nz,.pilot
.sync:
        call    reader_pulse
        jr      nc,.sync
        call    reader_edge
        call    reader_byte
        ld      a,l
        cp      0                       ; patched: the flag
.flag   equ     $ - 1
        ret     nz
.data:
        call    reader_byte
        jr      c,.failed
        ld      a,d
        or      e
        jr      z,.checksum
        ld      (ix+0),l
        inc     ix
        dec     de
        jr      .data
.checksum:
        or      h
        ret     z
.failed:
        ld      a,c
        or      FAILED
        ld      c,a
        out     (ULA),a
        ret

; Wait for an edge, and judge the pulse that it ends.
; Out:     carry set = too short for a pilot's, or it never ended
; Changes: AF, B, C
reader_pulse:
        ld      b,0
        call    reader_edge
        ld      a,b
        cp      SYNC_LOOKS
        ret

; Read a byte, and fold it into the checksum.
; In:      H = the checksum so far
; Out:     L = the byte, H updated; carry set = the signal has stopped
; Changes: AF, B, C
reader_byte:
        ld      l,1                     ; a marker, which leaves after eight bits
        ld      b,BYTE_OVERHEAD / LOOK
.bit:
        call    reader_cycle
        jr      z,.silence
        ld      a,ZERO_LOOKS
        cp      b
        rl      l
        ld      b,0
        jr      nc,.bit
        ld      a,h
        xor     l
        ld      h,a
        ret
.silence:
        scf
        ret

; Wait for two edges. In, Out and Changes are as for reader_edge.
reader_cycle:
        call    reader_edge
        ret     z
        assert  $ == reader_edge

; Wait for an edge, and show it in the border.
; In:      B = looks so far
; Out:     B = looks in all; Z = B ran round to 0 first
; Changes: AF, C
reader_edge:
        inc     b
        ret     z
        in      a,(ULA)
        xor     c
        and     EAR
        jr      z,reader_edge
        ld      a,c
        xor     EAR | STRIPE
        ld      c,a
        out     (ULA),a
        ret
