; A still picture of border changes at every point of a line, some of them held up by contention.
; They stop short of Fuse's last line, on which it shows no changes.

        include "clock.asm"

main:   call    sync
        ld      ix,frame
wait:   ei
        halt

frame:  ld      hl,5000
        call    delay
        ld      de,960
        ld      c,0
.stripe:
        inc     c
        ld      a,c
        and     7
        out     (ULA),a
        dec     de
        ld      a,d
        or      e
        xor     0
        jp      nz,.stripe
        ld      a,1
        out     (ULA),a
        jr      wait
