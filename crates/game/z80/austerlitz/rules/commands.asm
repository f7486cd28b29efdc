; Orders to a general, or to his whole command. Each takes C = the corps, refuses with carry set
; and the reason in A, and changes every register.

        buffer  command_goals, 2 * CORPS_UNITS
        buffer  command_shift, 2

; Out:     HL = IY = its general, if he is ours and on the field. Keeps BC and DE
order_check_general:
        ld      a,c
        call    order_check_side
        ret     c
        ld      a,c
        call    general_find
        push    hl
        pop     iy
        ld      a,REFUSED_NO_GENERAL
        ret

; Ride as far as he can towards a cell. He joins any friend who is there.
; In:      DE = cell
order_general:
        call    order_check_general
        call    nc,order_check_cell
        ret     c
        call    general_plan
        ret     c
        push    iy
        pop     hl
        call    general_put
        ld      a,(iy+General.moves)
        sub     c
        ld      (iy+General.moves),a
        res     GENERAL_ON_REACT,(iy+General.traits)
        ret

; In:      IY = General of the side giving orders, DE = goal
; Out:     DE = where he would stop, C = how far off that is; carry set = nowhere, A = reason
; Changes: AF, B, HL
general_plan:
        ld      b,d
        ld      c,e
        ld      e,(iy+General.x)
        ld      d,(iy+General.y)
        ld      a,(iy+General.moves)
        and     a
        ld      a,REFUSED_SPENT
        scf
        ret     z
        ld      h,0
.step:  call    map_distance
        and     a
        jr      z,.stop
        push    de
        push    hl
        call    path_step
        call    map_cell
        ld      a,(battle+Battle.side)
        xor     SIDE_BOTH
        and     (hl)
        pop     hl
        jr      nz,.barred
        pop     af
        inc     h
        ld      a,h
        cp      (iy+General.moves)
        jr      c,.step
        jr      .stop
.barred:
        pop     de
.stop:  ld      c,h
        ld      a,h
        cp      1
        ld      a,REFUSED_NO_WAY
        ret

; Stand on react, if he is one who may. It takes the rest of his move.
order_general_react:
        call    order_check_general
        ret     c
        bit     GENERAL_MAY_REACT,(iy+General.traits)
        ld      a,REFUSED_FORMATION
        scf
        ret     z
        call    undo_keep
        set     GENERAL_ON_REACT,(iy+General.traits)
        xor     a
        ld      (iy+General.moves),a
        ret

; Move the whole command, each unit keeping its place about the general. Without one, the
; first unit is the guide. Units that `unit_follows` rules out stay where they are.
; In:      DE = the guide's goal
order_command:
        call    order_check_cell
        call    nc,command_aim
        ret     c
        push    bc
        ld      a,c
        call    corps_units
        ld      hl,command_goals
.goal:  push    hl
        call    command_goal
        pop     hl
        ld      (hl),e
        inc     hl
        ld      (hl),d
        inc     hl
        call    unit_skip
        djnz    .goal
        ; Those whose places were taken have a second try, once their comrades have marched.
        call    .march
        call    .march
        pop     bc
        call    command_follow
        and     a
        ret

.march: ld      a,c
        call    corps_units
        ld      hl,command_goals
.unit:  ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        push    bc
        push    hl
        call    unit_follows
        call    nc,order_target
        pop     hl
        pop     bc
        call    unit_skip
        djnz    .unit
        ret

; A general who is not attached keeps the pace of the first unit that marched.
; In:      C = corps; `command_goals`, `command_shift`
command_follow:
        call    order_check_general
        ret     c
        ld      a,c
        call    corps_units
        ld      hl,command_goals
.unit:  ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(ix+Unit.flags)
        cp      SIDE_ALLIED
        jr      c,.next
        bit     MARK_MOVED,(ix+Unit.marks)
        jr      nz,.found
.next:  call    unit_skip
        djnz    .unit
        ld      hl,(command_shift)
        ld      de,(command_guide)
        ld      a,e
        add     a,l
        ld      e,a
        ld      a,d
        add     a,h
        ld      d,a
        jp      order_general           ; with none, he goes by himself

.found: ld      hl,(command_guide)
        ld      a,(iy+General.x)
        cp      l
        ret     nz
        ld      a,(iy+General.y)
        cp      h
        ret     nz
        ld      bc,(command_shift)
        ld      a,l
        add     a,c
        sub     e
        add     a,(ix+Unit.x)
        ld      e,a
        ld      a,h
        add     a,b
        sub     d
        add     a,(ix+Unit.y)
        ld      d,a
        call    cell_clamp
        ld      bc,(command_guide)
.free:  call    map_cell
        and     CELL_OCCUPIED
        jr      z,.ride                 ; he joins no unit unless he is told to
        call    map_distance
        and     a
        ret     z
        call    path_step
        jr      .free
.ride:  ld      c,(ix+Unit.corps)
        jp      order_general

        buffer  command_guide, 2

; Work out how far a command is to go.
; In:      C = corps, DE = the guide's goal
; Out:     IX = its first unit; `command_guide`, `command_shift`; carry set = refused
; Changes: AF, HL, IY
command_aim:
        ld      a,c
        call    order_check_side
        ret     c
        call    member_first
        ld      a,REFUSED_GONE
        ret     c
        call    units_swap
        ld      a,c
        call    general_find
        jr      nc,.guide
        push    ix
        pop     hl
.guide: ld      a,(hl)
        inc     hl
        ld      h,(hl)
        ld      l,a
        ld      (command_guide),hl
        ld      a,e
        sub     l
        ld      l,a
        ld      a,d
        sub     h
        ld      h,a
        ld      (command_shift),hl
        and     a
        ret

; In:      IX = unit; `command_shift`
; Out:     DE = its goal
; Changes: AF, HL
command_goal:
        ld      hl,(command_shift)
        ld      a,l
        add     a,(ix+Unit.x)
        ld      e,a
        ld      a,h
        add     a,(ix+Unit.y)
        ld      d,a
        jp      cell_clamp

; Garrisons, unlimbered guns, disordered units and those that are to charge are left as they are.
; In:      IX = unit
; Out:     carry set = it does not march with its command
; Changes: AF
unit_follows:
        call    order_check_move
        ret     c
        ld      a,(ix+Unit.state)
        and     1 << STATE_DISORDERED | 1 << STATE_CHARGING
        scf
        ret     nz
        ld      a,(ix+Unit.kind)
        and     ~(KIND_GUNS - KIND_GARRISON)
        sub     KIND_GARRISON
        cp      1
        ret

; Aim all its batteries that can fire on an enemy at him.
; In:      IY = the enemy
order_command_fire:
        ld      a,c
        call    order_check_side
        ret     c
        ld      a,c
        call    corps_units
        ld      c,REFUSED_CANNOT_FIRE
.unit:  push    bc
        ld      a,(ix+Unit.kind)
        xor     KIND_GUNS
        scf
        call    z,order_fire
        pop     bc
        jr      c,.next
        ld      c,0
.next:  call    unit_skip
        djnz    .unit
        xor     a
        cp      c
        ld      a,c
        ret

; Give a formation to all that can take it. Garrisons stay deployed.
; In:      A = as for `order_formation`
order_command_formation:
        ld      e,a
        ld      a,c
        call    order_check_side
        ret     c
        ld      a,c
        call    corps_units
.unit:  push    bc
        push    de
        ld      a,(ix+Unit.kind)
        cp      KIND_GARRISON
        ld      a,e
        call    nz,order_formation
        pop     de
        pop     bc
        call    unit_skip
        djnz    .unit
        and     a
        ret
