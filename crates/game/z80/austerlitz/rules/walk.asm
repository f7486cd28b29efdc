; A unit's march. It is planned first, so that the screens can show it and a charge can be judged.
;
; A step to one of the three cells ahead costs the unit's pace, and any other step twice that.
; A column, cavalry or a limbered battery with some way to go turns to face that way instead.
; The march passes through friends, but ends in the last free cell, or on touching the enemy.

        struct  Stride
x               byte
y               byte
facing          byte
moves           byte
        ends

STRIDE_LIMIT    equ     6
        assert  Unit.moves == Stride.moves && Unit.facing == Stride.facing

        buffer  strides, (STRIDE_LIMIT + 1) * Stride ; the first is where the unit stands
        buffer  walk_end, 2             ; the last Stride of the plan
        buffer  walk_stop, 1
        buffer  walk_is_fresh, 1

; Start a plan.
; In:      IX = unit
; Out:     IY = its first Stride
; Changes: AF, DE, HL
walk_begin:
        push    bc
        push    ix
        pop     hl
        ld      de,strides
        ld      (walk_end),de
        ld      bc,Stride
        ldir
        pop     bc
        ld      iy,strides
        ld      a,(ix+Unit.marks)
        cpl
        and     1 << MARK_MOVED
        ld      (walk_is_fresh),a
        call    unit_enemy
        ld      (step_barred),a
        ret

; A unit that has not yet moved can always afford one thing, whatever it costs.
; In:      A = what is left of its move, L = a cost
; Out:     A = what is left then; carry set = it cannot pay
; Changes: F, HL
walk_pay:
        cp      2
        ret     c
        sub     l
        ld      hl,walk_is_fresh
        jr      nc,.paid
        bit     MARK_MOVED,(hl)
        ret     z
        xor     a
        inc     a
.paid:  ld      (hl),0
        ret

; Add a Stride to the plan, which ends there if the cell is free.
; In:      IY = the last one, DE = cell, H = facing, A = moves
; Out:     IY = the new one; Z = the cell is free, and then A = its byte
; Changes: AF, HL
walk_add:
        inc     iy
        inc     iy
        inc     iy
        inc     iy
        ld      (iy+Stride.x),e
        ld      (iy+Stride.y),d
        ld      (iy+Stride.facing),h
        ld      (iy+Stride.moves),a
        ld      hl,(strides)
        and     a
        sbc     hl,de
        ld      a,0
        jr      z,.free
        call    map_cell
        and     CELL_OCCUPIED
        ret     nz
        ld      a,(hl)
.free:  ld      (walk_end),iy
        ret

; In:      IX = unit, BC = goal, A = how near to it is near enough
; Out:     DE = where the march ends; carry set = the unit would do nothing
; Changes: AF, HL
walk_plan:
        ld      (walk_stop),a
        push    iy
        call    walk_begin
        call    unit_cell
        call    walk_onward
        pop     iy
        assert  $ == walk_last

; Out:     DE = where the plan ends, HL = just past its y; carry set = it is empty
; Changes: AF
walk_last:
        ld      hl,(walk_end)
        ld      a,low strides
        cp      l
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        scf
        ret     z
        and     a
        ret

; In:      IX = unit, IY = the last Stride, DE = its cell, which is free; BC = goal
walk_onward:
        call    map_distance
        ld      hl,walk_stop
        cp      (hl)
        ret     c
        ret     z
.next:  call    map_distance
        and     a
        ret     z
        dec     a
        ld      hl,walk_stop
        or      (hl)
        call    nz,walk_turn
        ret     c
        call    walk_step_towards
        ret     c
        ld      l,a
        ld      a,(ix+Unit.kind)
        cp      KIND_SQUARE
        jr      z,.pay
        ld      a,(step_direction)
        call    walk_is_ahead
        jr      c,.pay
        sla     l
.pay:   ld      a,(iy+Stride.moves)
        call    walk_pay
        ret     c
        ld      h,(iy+Stride.facing)
        call    walk_add
        jr      nz,.next
        ld      l,a
        call    unit_enemy_control
        and     l
        jr      z,walk_onward
        ld      (iy+Stride.moves),1
        ret

; In:      IY = Stride, A = direction
; Out:     carry set = it is one of the three ahead; A = 1 + the eighths of a turn to it, clockwise
walk_is_ahead:
        sub     (iy+Stride.facing)
        inc     a
        and     DIRECTION_MASK
        cp      3
        ret

; The last step of a march must be to its goal, and the last of a charge to a free cell.
; In:      IX = unit, DE = cell, BC = goal
; Out:     DE = the next cell, A = its cost; carry set = there is none
; Changes: F, HL
walk_step_towards:
        call    map_distance
        dec     a
        ld      hl,walk_stop
        cp      (hl)
        jr      nz,.any
        and     a
        ld      h,1
        jp      z,step_towards
        ld      a,SIDE_BOTH
        ld      (step_barred),a
        call    .any
        push    af
        call    unit_enemy
        ld      (step_barred),a
        pop     af
        ret     nc
.any:   ld      h,TRY_45
        jp      step_towards

; Turn a unit in column until its way lies ahead. Cavalry wheels, and so cannot beside the enemy.
; In:      IX = unit, IY = the last Stride, DE = its cell, BC = goal
; Out:     IY; carry set = it has no move left
; Changes: AF, HL
walk_turn:
        call    unit_is_in_column
        jr      z,.face
.done:  and     a
        ret
.face:  call    path_direction
        call    walk_is_ahead
        ccf
        ret     nc
        cp      6
        ld      a,2
        jr      c,.cost
        ld      a,-2
.cost:  add     a,(iy+Stride.facing)
        and     DIRECTION_MASK
        push    af
        call    turn_cost
        jr      nc,.pay
        pop     af
        jr      .done
.pay:   ld      a,(iy+Stride.moves)
        call    walk_pay
        pop     hl
        ret     c
        call    walk_add
        jr      .face

; A column turns as a change of formation. Anything else wheels, at half speed.
; In:      IX = unit, DE = a cell
; Out:     L = the cost of a quarter turn there; carry set = it is next to an enemy, and barred
; Changes: AF, H
turn_cost:
        ld      l,CHANGE_COST
        call    unit_is_column
        ret     z
        cp      KIND_LIMBERED
        ret     z
        call    map_cell
        call    unit_enemy_control
        and     (hl)
        scf
        ret     nz
        call    unit_pace
        add     a,a
        ld      l,a
        ret

; Make the march that was last planned, with any general who is attached.
; In:      IX = unit
; Out:     carry clear
; Changes: AF, BC, DE, HL
walk_take:
        call    unit_stir
        ld      c,0
        call    ground_disorder         ; the march begins on that ground
        call    general_attached
        push    hl
        push    af
        call    unit_lift
        ld      hl,strides
.stride:
        ld      a,(walk_end)
        cp      l
        jr      z,.arrived
        ld      bc,Stride
        add     hl,bc
        push    hl
        call    unit_cell
        push    de
        push    ix
        pop     de
        ldir
        pop     de
        ld      a,e
        xor     (ix+Unit.x)
        ld      c,a
        ld      a,d
        xor     (ix+Unit.y)
        or      c
        sub     1
        rl      b                       ; B = 1 for a turn
        ld      a,EVENT_STEP
        call    rules_event
        ld      c,b
        call    ground_disorder
        call    unit_cell
        call    unit_enemy
        call    general_at
        call    nc,general_overrun
        pop     hl
        jr      .stride

.arrived:
        call    unit_cell
        call    unit_put
        pop     af
        pop     hl
        call    nc,general_put
        and     a
        ret

; Note that a unit is moving, wheeling or changing formation.
; In:      IX = unit
; Changes: AF, HL
unit_stir:
        call    unit_keep
        set     MARK_MOVED,(ix+Unit.marks)
        res     MARK_RESTING,(ix+Unit.marks)
        res     STATE_REACT,(ix+Unit.state)
.stand: res     STATE_CHARGING,(ix+Unit.state)
        res     STATE_PROVOKED,(ix+Unit.state)
        ld      (ix+Unit.aim),0
        ret

; `undo_keep` for the unit in IX. It changes AF and HL.
unit_keep:
        push    ix
        pop     hl
        jp      undo_keep
