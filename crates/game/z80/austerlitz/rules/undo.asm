; Taking orders back. Each record is the order's number, an address, and what was there before it.

UNDO_BYTES      equ     Unit            ; a General is less, and takes some of his neighbour with him
UNDO_RECORD     equ     UNDO_BYTES + 3

        buffer  undo_used, 2            ; bytes of `ui_scratch`
        buffer  undo_order, 1
        buffer  undo_is_off, 1          ; not 0: the opponent has `ui_scratch`, and takes nothing back

; Start an empty log for a side's orders.
; Changes: AF, HL
undo_resume:
        xor     a
        ld      (undo_is_off),a
        assert  $ == undo_forget

; Changes: HL
undo_forget:
        ld      hl,0
        ld      (undo_used),hl
        ret

; Note a unit or a general before an order changes it. If the log is full, it starts again.
; In:      HL = its record
; Changes: AF
undo_keep:
        ld      a,(undo_is_off)
        and     a
        ret     nz
        push    bc
        push    de
        push    hl
        ld      hl,(undo_used)
        ld      a,h
        cp      high (UI_SCRATCH_SIZE - UNDO_RECORD)
        call    nc,undo_forget
        ld      de,ui_scratch
        add     hl,de
        ex      de,hl
        pop     hl
        push    hl
        ld      bc,UNDO_BYTES
        ldir
        ex      de,hl
        pop     de
        push    de
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        ld      a,(undo_order)
        ld      (hl),a
        ld      de,(1 - ui_scratch) & $FFFF
        add     hl,de
        ld      (undo_used),hl
        pop     hl
        pop     de
        pop     bc
        ret
