; Taking back orders, one at a time, as far as the start of the turn.
;
; `undo_shadow` is the side's units as they stood after the last order. `undo_record`
; logs each byte that has changed since, with its old value; `undo_step` plays one order's
; records back. If the log fills, all the orders so far become a single one.
;
; The game supplies UNDO_SIZE bytes to watch, the most of them that one order can change
; (UNDO_ORDER_BYTES) or all of a turn's can (UNDO_TURN_BYTES), and `ui_scratch`.

        struct  Change
value           byte
offset          word                    ; with CHANGE_FIRST_BIT in an order's first
        ends

CHANGE_FIRST_BIT equ    7               ; of the high byte

undo_shadow     equ     ui_scratch
undo_log        equ     undo_shadow + UNDO_SIZE
UNDO_FULL       equ     ui_scratch + UI_SCRATCH_SIZE - UNDO_ORDER_BYTES * Change
        assert  undo_log + UNDO_TURN_BYTES * Change < UNDO_FULL

        buffer  undo_watched, 2
        buffer  undo_top, 2

; In:      HL = the bytes to watch
; Changes: F, BC, DE, HL
undo_begin:
        ld      (undo_watched),hl
        ld      de,undo_shadow
        ld      bc,UNDO_SIZE
        ldir
        ld      (undo_top),de
        ret

; Log what has changed as one order.
; Changes: AF, BC, DE, HL
undo_record:
        ld      hl,(undo_top)
        ld      de,UNDO_FULL
        and     a
        sbc     hl,de
        jr      c,.room
.merge: call    undo_rewind
        jr      nc,.merge
.room:  push    ix
        push    iy
        ld      ix,(undo_top)
        ld      iyl,1 << CHANGE_FIRST_BIT
        ld      de,(undo_watched)
        ld      hl,undo_shadow
        ld      bc,UNDO_SIZE
.byte:  ld      a,(de)
        inc     de
        cpi
        call    nz,.change
        jp      pe,.byte
        ld      (undo_top),ix
        pop     iy
        pop     ix
        ret

.change:
        push    af
        push    de
        push    hl
        dec     hl
        ld      e,(hl)
        ld      (hl),a
        ld      (ix+Change.value),e
        ld      de,-undo_shadow & $FFFF
        add     hl,de
        ld      (ix+Change.offset),l
        ld      a,h
        or      iyl
        ld      (ix+Change.offset+1),a
        ld      iyl,0
        ld      de,Change
        add     ix,de
        pop     hl
        pop     de
        pop     af
        ret

; Take back the last order.
; Out:     carry set = there is none; else HL = the offset of the first byte it changed
; Changes: AF, BC, DE, HL
undo_step:
        call    undo_rewind
        ret     c
        push    de
        ld      hl,undo_shadow
        ld      de,(undo_watched)
        ld      bc,UNDO_SIZE
        ldir
        pop     hl
        ret

; Take the last order out of the log and the shadow.
; Out:     carry set = there is none; else DE = the offset of the first byte it changed
; Changes: AF, BC, DE, HL
undo_rewind:
        ld      hl,undo_log
        ld      de,(undo_top)
        and     a
        sbc     hl,de
        ccf
        ret     c
        ex      de,hl
.change:
        dec     hl
        ld      b,(hl)
        dec     hl
        ld      e,(hl)
        dec     hl
        ld      (undo_top),hl
        ld      a,(hl)
        ld      d,b
        res     CHANGE_FIRST_BIT,d
        push    hl
        ld      hl,undo_shadow
        add     hl,de
        ld      (hl),a
        pop     hl
        bit     CHANGE_FIRST_BIT,b
        jr      z,.change
        ret
