; The memory map that every game shares, and the way buffers are declared.
;
;   $4000  screen
;   $5B00  low buffers, over what BASIC used while the tape loaded
;   $5E00  the tape's CODE block: cold data and code, then hot code from $8000 up
;          buffers, growing down from the top
;   $FDFD  jump to the interrupt handler
;   $FE00  IM 2 vector table
;   $FF01  stack
;
; The last three are set up after loading, so a fast loader may run there.

SCREEN          equ     $4000
ATTRIBUTES      equ     $5800
LOW_BUFFERS     equ     $5B00
CODE_START      equ     $5E00
UNCONTENDED     equ     $8000
IM2_JUMP        equ     $FDFD
IM2_TABLE       equ     $FE00
STACK_LIMIT     equ     IM2_TABLE + 257
STACK_TOP       equ     $10000

buffers_start   =       IM2_JUMP
low_buffers_end =       LOW_BUFFERS

; Name some uncontended bytes that take no tape. Start-up clears them.
        macro   buffer name?, size?
buffers_start   =       buffers_start - (size?)
name?           equ     buffers_start
        endm

; The same in contended memory, for what is seldom used.
        macro   low_buffer name?, size?
name?           equ     low_buffers_end
low_buffers_end =       low_buffers_end + (size?)
        endm
