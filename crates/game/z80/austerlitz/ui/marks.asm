; What is drawn over the map while orders are given.

; Refresh the map, and mark each charge and target that has been ordered.
; In:      HL = the routine that lights the ground
; Changes: AF, BC, DE, HL, IX, IY
orders_draw_map:
        ld      (scene_light),hl
        call    view_refresh
        xor     a
        ld      (scene_light+1),a
        ld      hl,.mark
        jp      attackers_each

.mark:  call    unit_aimed_at
        ret     c
        call    other_cell
        ld      d,b
        ld      e,c
        call    mark_goal
        ld      hl,mark_ball
        bit     STATE_CHARGING,(ix+Unit.state)
        jr      z,.badge
        ld      hl,counter_charge
.badge: call    unit_cell
        ld      c,BADGE_COLOUR
        jp      mark_badge

; Draw the cursor.
; Changes: AF, DE, HL
cursor_show:
        ld      de,(cursor)
        assert  $ == cell_highlight

; `mark_highlight`, but a counter keeps its picture clean, and its side's colour.
; In:      DE = cell
; Changes: AF, HL
cell_highlight:
        call    look_find
        ret     c
        bit     LOOK_COUNTER_BIT,(hl)
        jp      z,mark_highlight
        push    bc
        push    de
        call    mark_begin
        ld      b,a
        call    look_ink
        or      CURSOR_COLOUR
        ld      c,a
        call    picture_colour
        jp      mark_end

; `mark_path`, which takes a counter with a star for ground.
; In:      DE = cell, HL = picture
; Changes: AF, C, HL
path_mark:
        ld      c,PATH_COLOUR
.faint: push    hl
        call    look_find
        bit     LOOK_COUNTER_BIT,(hl)
        pop     hl
        jp      z,mark_path
        ret
