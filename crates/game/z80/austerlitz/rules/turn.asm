; The course of a battle: mustering, and each side's turn.

UNCOMMANDED_PENALTY equ     -3
STRAGGLERS      equ     2               ; figures that a failed rally costs
TURNS_A_FREE_ROLL equ     4
EXCELLENT_FREE_ROLLS equ     2
USUAL_TURNS     equ     24              ; for the allowance, if no night is given
LATE_TURN       equ     4               ; of a reinforcement that has no turn of its own

muster:
        incbin  "muster.bin"
        assert  $ - muster == Muster

; The sides' turns since anyone fell, for the opponent. The slot that ends the Allied army holds no unit.
quiet_phases    equ     battle+Battle.allied_units+(SIDE_SLOTS-1)*Unit+Unit.x

verdict_charge  equ     side_losses

; A level chooses the opponent, and changes nobody's morale.
muster_cheer:
        xor     a
        ret

muster_finish:
        push    de
        call    unit_slot
        add     a,a
        ld      hl,muster+Muster.units
        call    table_byte
        ld      (ix+Unit.traits),a
        inc     hl
        ld      a,(hl)
        and     %00111111
        ld      (ix+Unit.state),a
        ld      a,(hl)
        rlca
        rlca
        rlca
        and     %110
        ld      (ix+Unit.facing),a
        call    unit_cell
        call    cell_is_built
        pop     de
        ret     nc
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        ret     nz
        inc     (ix+Unit.kind)          ; guns cannot deploy in buildings
        ret

; The armies stand ready: give them their generals and free rolls, and begin the first turn.
turn_first:
        ld      hl,muster+Muster.generals
        ld      de,generals
        ld      bc,CORPS_SLOTS * General
        ldir
        ld      hl,muster+Muster.excellent
        ld      de,battle+Battle.free_rolls
        call    .allow
        call    .allow
        jr      side_begin

.allow: ld      a,(muster+Muster.free_rolls)
        cp      255
        jr      nz,.allowed
        ld      a,(conditions+Conditions.night)
        and     a
        jr      nz,.turns
        ld      a,USUAL_TURNS
        assert  TURNS_A_FREE_ROLL == 4 && EXCELLENT_FREE_ROLLS == 2
.turns: srl     a
        srl     a
        add     a,(hl)
        add     a,(hl)
.allowed:
        ld      (de),a
        inc     hl
        inc     de
        ret

turn_next:
        call    turn_count
        cp      LATE_TURN
        jr      nz,side_begin
        ld      c,CORPS_SLOTS - 1
.corps: push    bc
        call    .late
        pop     bc
        dec     c
        jp      p,.corps
        jr      side_begin

.late:  ld      a,c
        call    corps_arrival
        ret     nz
        ld      a,c
        call    corps_units
        ld      a,b
        and     a
        ret     z
        ld      a,(ix+Unit.flags)
        sub     UNIT_WAITING
        ret     nz
        jp      corps_arrive

turn_phase:
        call    phase_begin
        call    guns_phase
        ld      hl,volley_phase
        call    attackers_each
        call    phase_begin
        ld      hl,charge_phase
        call    attackers_each
        call    phase_begin
        call    reserve_phase
        ld      hl,unit_end_turn
        call    attackers_each
        call    turn_pass
        ld      a,(battle+Battle.side)
        cp      SIDE_PLAYER
        ret     z
        assert  $ == side_begin

; The rally and command step of Battle.side.
; Changes: AF, BC, DE, HL, IX, IY
side_begin:
        ld      hl,quiet_phases
        inc     (hl)
        call    battle_update
        ld      hl,.forget
        call    units_each
        ld      de,general_arrive
        call    .generals
        ld      hl,unit_begin_turn
        call    attackers_each
        ld      de,general_resume
        call    .generals
        call    undo_resume
        jp      battle_update

.forget:
        xor     a
        ld      (ix+Unit.marks),a
        ld      (ix+Unit.hits),a
        ret
.generals:
        ld      a,(battle+Battle.side)
        jp      generals_each

; In:      IX = unit
; Changes: AF, BC, DE, HL
unit_begin_turn:
        ld      (ix+Unit.moves),0
        bit     STATE_ROUTED,(ix+Unit.state)
        jr      nz,unit_rally
        ld      (ix+Unit.moves),WHOLE_MOVE
        call    unit_cell
        call    cell_is_burning
        call    nz,unit_disorder
        bit     STATE_DISORDERED,(ix+Unit.state)
        jr      z,.command
        ld      (ix+Unit.moves),HALF_MOVE
        set     MARK_RESTING,(ix+Unit.marks)
.command:
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        ret     z                       ; it needs no orders to stay
        ld      c,0
        call    unit_is_in_command
        ret     nc

        set     MARK_ADRIFT,(ix+Unit.marks)
        ld      bc,RULE_SELF_COMMAND * 256 + (UNCOMMANDED_PENALTY & 255)
        call    response_test
        ld      b,a
        call    unit_arm
        jr      z,.mounted
        jr      c,.slow
        call    unit_calibre
        cp      CALIBRE_TWELVE
        jr      z,.slow
        bit     TRAIT_HORSE_GUNS,(ix+Unit.traits)
        jr      nz,.mounted
        ld      b,1                     ; lighter foot guns have half a move either way
        jr      .mounted
.slow:  inc     b
.mounted:
        dec     b
        ret     m
        ld      (ix+Unit.moves),HALF_MOVE
        ret     z
        ld      (ix+Unit.moves),0
        ret

; A routed unit that rallies is disordered, and rests. One that does not sheds men, and runs on.
; In:      IX = unit
; Changes: AF, BC, DE, HL
unit_rally:
        ld      c,1 << GENERAL_LED
        call    unit_is_in_command
        sbc     a,a
        and     UNCOMMANDED_PENALTY
        ld      c,a
        ld      b,RULE_RALLY
        call    response_test
        jr      nz,.run
        res     STATE_ROUTED,(ix+Unit.state)
        set     MARK_RESTING,(ix+Unit.marks)
        call    unit_rear
        xor     4
        ld      (ix+Unit.facing),a
        ret

.run:   ld      a,STRAGGLERS
        call    unit_suffer
        ret     c
        call    unit_rear
        ld      c,a
        jp      unit_flee

; In:      IX = unit
; Out:     A = the direction of its army's rear
; Changes: F, HL
unit_rear:
        ld      a,(ix+Unit.flags)
        ld      hl,muster+Muster.rear
        jp      side_byte

; Its orders lapse, and if it has rested, and not among flames, it re-forms.
unit_end_turn:
        call    unit_stir.stand
        bit     MARK_RESTING,(ix+Unit.marks)
        ret     z
        call    unit_cell
        call    cell_is_burning
        ret     nz
        res     STATE_DISORDERED,(ix+Unit.state)
        ret

turn_end:
        ld      a,SIDE_ALLIED
        call    side_is_beaten
        ret     c
        ld      a,SIDE_FRENCH
        call    side_is_beaten
        ret     c
        jp      night_has_fallen

; Troops who are running hold nobody in contact.
battle_mark:
        call    map_clear
        ld      hl,.mark
        jp      units_each

.mark:  call    unit_cell
        ld      a,(ix+Unit.flags)
        and     SIDE_BOTH
        bit     STATE_ROUTED,(ix+Unit.state)
        jp      nz,map_occupy
        jp      map_place
