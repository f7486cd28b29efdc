; The opponent. It gives the same orders as a player, one unit at a time: guns first, so that the
; rest keep out of their way; then infantry; then cavalry, which can use what those have done.
; docs/games/austerlitz-opponent.md says how it thinks.

; This game's stack is elsewhere, so the opponent's variables have the usual one's room. Nothing
; clears them.
ai_buffers_end  =       key_queue + KEY_QUEUE_SIZE

        macro   ai_buffer name?, size?
name?           equ     ai_buffers_end
ai_buffers_end  =       ai_buffers_end + (size?)
        assert  ai_buffers_end <= MEMORY_END
        endm

        include "tastes.asm"
        include "score.asm"
        include "areas.asm"
        include "survey.asm"
        include "chart.asm"
        include "route.asm"
        include "cell.asm"
        include "stance.asm"
        include "charges.asm"
        include "plan.asm"
        include "rash.asm"
        include "generals.asm"
        include "answers.asm"

VAST_ARMY       equ     26              ; units
VASTEST_ARMY    equ     36
MOST_HASTE      equ     24
DESPERATE_HASTE equ     40              ; it no longer fears his reserves, or cavalry on react
CLOSING_TURNS   equ     3               ; an attacker is desperate in the last turns of the day,
QUIET_PHASES    equ     10              ; and when nobody has fallen for so long

        ai_buffer ai_haste, 1           ; 0: the verdict would be its own. Else it must attack, ever harder

ai_give_orders:
        ld      a,1
        ld      (undo_is_off),a
        call    ai_find_haste
        ld      (ai_haste),a
        ld      hl,ai_turn_state
        ld      bc,AiTurn
        xor     a
        call    memory_fill
        dec     a                       ; no cell is a post yet
        ld      (ai_turn_state+AiTurn.posts),a
        ld      (ai_turn_state+AiTurn.posts+2),a
        ld      hl,.count
        call    attackers_each
        call    chart_draw
        ld      hl,.guns
        call    attackers_each
        ld      hl,.foot
        call    attackers_each
        ld      hl,.horse
        call    attackers_each
        ld      a,(battle+Battle.side)
        ld      de,ai_general
        call    generals_each
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        ld      hl,.forget
        jp      side_each

.count: ld      hl,ai_turn_state+AiTurn.units
        inc     (hl)
        ret
.guns:  call    unit_arm
        ret     c
        ret     z
        jp      ai_unit
.foot:  call    unit_arm
        jp      c,ai_unit
        ret
.horse: call    unit_arm
        jp      z,ai_unit
        ret

; The fire that it has planned is yet to happen.
.forget:
        res     MARK_FIRED_ON,(ix+Unit.marks)
        ret

; With no night to wait for, nobody sits on a lead for long.
; Out:     A = `ai_haste`
; Changes: F, BC, DE, HL, IX
ai_find_haste:
        call    battle_verdict
        ld      a,(battle+Battle.turn)
        cp      MOST_HASTE
        jr      c,.turn
        ld      a,MOST_HASTE
.turn:  ld      b,a
        ld      a,(battle+Battle.side)
        cp      c
        jr      nz,.attacks
        call    turns_left
        inc     a
        ld      a,0
        ret     nz
        ld      a,b
        sub     USUAL_TURNS / 2
        ret     nc
        xor     a
        ret

.attacks:
        call    turns_left
        cp      CLOSING_TURNS + 1
        jr      c,.desperate
        ld      a,(quiet_phases)
        cp      QUIET_PHASES
        ld      a,b
        ret     c
.desperate:
        ld      a,DESPERATE_HASTE
        ret

; With a vast army it looks less far, so as not to keep a player waiting.
; Out:     carry set = it has one
; Changes: AF
army_is_vast:
        ld      a,(ai_turn_state+AiTurn.units)
        add     a,256 - VAST_ARMY
        ret

; Out:     Z = it is desperate
; Changes: AF
ai_is_desperate:
        ld      a,(ai_haste)
        cp      DESPERATE_HASTE
        ret

; Out:     Z = the computer is rash
; Changes: AF
ai_is_rash:
        ld      a,(battle+Battle.opponent)
        cp      OPPONENT_RASH
        ret
