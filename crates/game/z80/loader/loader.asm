; The fast loader: the machine code in a fast tape's BASIC program.
;
; It moves itself out of the way, loads and unpacks the picture, loads and
; unpacks the code, and starts it. The code may fill all memory from a little
; above the system variables to $FFFF, because no part of the loader needs
; its place for longer than the code leaves it free:
;
;   UNPACKER_HOME   the unpacker, over the BASIC program
;   packed_start    packed data, which the code overwrites from the top down
;   reader_start    the tape reader and its stack, at the top of memory, where
;                   the ULA does not disturb its timing; the code overwrites it
;
; The build defines:
;   PICTURE_FLAG, PICTURE_SIZE  the picture's block; a size of 0 for none
;   CODE_FLAG, CODE_SIZE        the code's block
;   ORIGIN, LAST, ENTRY         the code's first and last byte, and where it starts
;   ZERO_PULSE, PILOT_PULSE     in T-states; a 1 bit's pulses are twice a 0 bit's

ULA             equ     $FE
SCREEN_LAST     equ     $5AFF
UNPACKER_HOME   equ     $5CCB
READER_STACK    equ     12              ; five calls deep, and one register
UNPACKER_STACK  equ     $5CB0           ; above the calculator's scratch memory

moved_size      equ     moved_end - moved
moved_to        equ     $10000 - READER_STACK - moved_size
packed_start    equ     UNPACKER_HOME + unpacker_size

        org     0

; Called by USR, from wherever BASIC has put it.
; In:      BC = its own address
boot:
        di
        ld      hl,moved - boot
        add     hl,bc
        ld      de,moved_to
        ld      bc,moved_size
        ldir
        jp      moved_to
moved:
        disp    moved_to
        ld      sp,0
        ld      hl,unpacker_image
        ld      de,UNPACKER_HOME
        ld      bc,unpacker_size
        ldir
        if      PICTURE_SIZE > 0
        ld      a,PICTURE_FLAG
        ld      hl,PICTURE_SIZE
        call    reader_load
        ld      de,SCREEN_LAST
        call    unpack
        endif
        ld      hl,start_code           ; return there, since the block may cover this
        push    hl
        ld      a,CODE_FLAG
        ld      hl,CODE_SIZE
        jp      reader_load
unpacker_image:
        ent

        disp    UNPACKER_HOME
; Unpack the code and start it, with registers and interrupts as USR leaves
; them and the stack just below the code.
; In:      HL = the packed code's last byte
start_code:
        ld      sp,UNPACKER_STACK
        ld      de,LAST
        call    unpack
        ld      sp,ORIGIN
        ld      bc,ENTRY
        ei
        jp      ENTRY

        include "unpack.asm"
unpacker_size   equ     $ - UNPACKER_HOME
        ent

        disp    unpacker_image + unpacker_size
        include "reader.asm"
        assert  $ == $10000 - READER_STACK
        ent
moved_end:
