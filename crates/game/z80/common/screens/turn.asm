; The round of a turn: each side's orders and its phase, and then any verdict.

; Play on from the orders of Battle.side. It never returns.
turn_begin:
        call    clicks_forget
        call_optional danger_hide
        if      CHOICE_OF_SIDES
        call    turn_hand_over
        endif
        call    turn_is_opening
        call    z,turn_open
        call    turn_play_side
        call    turn_is_opening
        jr      nz,turn_begin
        if      SPEND_HURRY_KEYS
        call    turn_spend_keys
        endif
.ending:
        call    turn_end
        if      exist ENDING_COUNT
        jr      nc,.next
        ld      (ending),a
        ld      a,c
        ld      (beaten_side),a
        call    verdict_declare
        jr      .ending
        else
        call    c,verdict_declare
        endif
.next:  call    turn_next
        jr      turn_begin

; Out:     Z = Battle.side is the one that moves first
; Changes: AF
turn_is_opening:
        ld      a,(battle+Battle.side)
        cp      SIDE_PLAYER
        ret

; Before the first side's orders come a watcher's pause, or the game's own screen.
turn_open:
        if      exist turn_opening
        call    turn_report
        call    players_get
        jp      nz,turn_opening
        else
        call    players_get
        if      exist turn_preface
        jp      nz,turn_preface
        else
        ret     nz
        endif
        call    turn_report
        endif
        if      CHOICE_OF_SIDES
        jp      turn_watch
        else
        ret
        endif

; Take the orders of Battle.side, from a player or the computer, and play its phase.
turn_play_side:
        call    players_get
        ld      hl,battle+Battle.side
        and     (hl)
        jr      nz,.player
        call    notice_is_posted
        push    af
        call    battle_show_phase
        pop     af
        ld      a,NEWS_FRAMES           ; to read it
        call    nz,effect_pause
        jp      battle_computer

.player:
        call    turn_prepare
        if      exist turn_opening
        call    turn_is_opening         ; the first side has had its report
        push    af
        call    nz,turn_report
        pop     af
        if      NOTE_COUNT
        jr      nz,.reported
        call    screen_refresh
        call    notes_show
.reported:
        else
        call    z,screen_refresh
        endif
        else
        call    turn_report
        endif
        if      exist orders_break_off
        ld      (orders_stack),sp
        endif
        if      exist turn_orders
        call    turn_orders
        else
        ld      hl,turn_menu
        call    menu_run_here
        endif
.ordered:
        if      exist orders_break_off
        call    orders_close
        endif
        call_optional danger_hide
        if      FIELD_SCROLLS
        call    view_keep
        endif
        jp      battle_play

        if      exist orders_break_off
        buffer  orders_stack, 2         ; SP at the turn menu; 0 = no shortcut leads there now

; Four keys of the turn menu also work in any menu under it that has no other use for them.
; In:      A = key
; Out:     returns only if it is not one of them
; Changes: F, DE
orders_shortcut:
        ld      de,(orders_stack)
        inc     d
        dec     d
        ret     z
        cp      'S'
        jr      z,.again
        cp      'L'
        jr      z,.again
        cp      'Z'
        jr      z,.again
        cp      '0'
        ret     nz
        ld      de,(keys_held)          ; with Caps Shift it is DELETE, a PC's Backspace
        rr      e
        ret     c
.again: call    key_put_back
        assert  $ == orders_unwind

; Go back to the turn menu from any depth. An order that is half given stands.
orders_unwind:
        ld      sp,(orders_stack)
        call    orders_break_off
        call    undo_record
        ld      hl,turn_play_side.ordered
        push    hl
        ld      hl,turn_menu
        jp      menu_run

; Changes: HL
orders_close:
        ld      hl,0
        ld      (orders_stack),hl
        ret
        endif

; Make ready for a player's orders.
; Changes: AF, BC, DE, HL, IX
turn_prepare:
        ifused  order_undo
        call    undo_begin
        endif
        call_optional orders_prepare
        ret

        if      SPEND_HURRY_KEYS
; A 0, Space, Enter or fire that was pressed during the fighting has hurried it, and does
; no more: it must not end the next turn, or clear its dispatch unread. Any other key
; begins something that the player is typing ahead, and all that follows it is kept.
; Changes: AF
turn_spend_keys:
        call    key_peek
        ret     z
        cp      '0'
        jr      z,.spend
        cp      ' '
        jr      z,.spend
        cp      KEY_ENTER
        jr      z,.spend
        cp      KEY_BACK
        jr      z,.spend
        cp      KEY_FIRE
        ret     nz
.spend: call    key_take
        jr      turn_spend_keys
        endif
