; What stands on the map, as looks. counters.asm draws them.

; Put the scarred buildings and the generals in the scene.
scene_under:
        ld      hl,battle+Battle.scars
        ld      b,SCAR_LIMIT
.scar:  ld      e,(hl)
        inc     hl
        ld      d,(hl)
        inc     hl
        ld      a,(hl)
        inc     hl
        and     a
        jr      z,.generals
        push    bc
        push    hl
        ld      bc,LOOK_COUNTER * 256 + PICTURE_BREACH * 16
        jp      p,.put
        ld      bc,(LOOK_COUNTER | PAPER * YELLOW) * 256 + PICTURE_FIRE * 16
.put:   call    view_put
        pop     hl
        pop     bc
        djnz    .scar

.generals:
        ld      c,CORPS_SLOTS - 1
.general:
        ld      a,c
        call    general_find
        jr      c,.next
        ld      e,(hl)
        inc     hl
        ld      d,(hl)
        ld      a,c
        call    corps_look
        or      LOOK_COUNTER
        ld      b,a
        push    bc
        ld      c,PICTURE_GENERAL * 16
        call    view_put
        pop     bc
.next:  dec     c
        jp      p,.general
        ret

        buffer  scene_light, 2          ; the routine that lights the ground; under 256 = none

; Star the pieces that stand on objectives, and light the ground.
scene_over:
        if      GOAL_COUNT
        ld      hl,.goal
        call    goals_each
        endif
        ld      hl,(scene_light)
        ld      a,h
        and     a
        ret     z
        jp      (hl)

        if      GOAL_COUNT
.goal:  ld      d,(ix+Goal.y)
        ld      c,(ix+Goal.height)
.row:   ld      e,(ix+Goal.x)
        ld      b,(ix+Goal.width)
.cell:  call    look_find
        jr      c,.next
        set     LOOK_STAR_BIT,(hl)
.next:  inc     e
        djnz    .cell
        inc     d
        dec     c
        jr      nz,.row
        ret
        endif

; In:      DE = cell
; Out:     HL = the B of its look in the scene; carry set = it is out of view
; Changes: AF
look_find:
        push    de
        call    view_locate
        pop     de
        inc     hl
        ret

; In:      IX = unit, DE = its cell
; Out:     A = its LOOK_TAG
; Changes: F, HL
unit_tag:
        call    cell_is_burning
        ld      a,TAG_BURNING
        ret     nz
        bit     MARK_ADRIFT,(ix+Unit.marks)
        ld      a,TAG_ADRIFT
        ret     nz
        ld      a,(ix+Unit.kind)
        cp      KIND_GUNS
        ld      a,(ix+Unit.marks)
        jr      z,.massed
        push    de
        call    line_is_exposed
        pop     de
        sbc     a,a
        assert  TAG_OF_KIND == 1 << MARK_MASSED
.massed:
        and     TAG_OF_KIND
        ret

scene_piece:
        ld      a,(overview_open)
        and     a
        ld      a,b
        jr      nz,.faced
        call    unit_tag
        xor     b
        and     LOOK_TAG
        xor     b
.faced: and     LOOK_COUNTER | PAPER_MASK
        or      (ix+Unit.facing)
        ld      b,a
        call    general_attached
        jr      c,.strength
        set     LOOK_GENERAL_BIT,b
.strength:
        ld      a,(ix+Unit.strength)
        ld      c,-1
.quarter:
        inc     c
        sub     FULL_STRENGTH / 4
        jr      c,.state
        jr      z,.state
        ld      h,a
        ld      a,c
        cp      LOOK_STRENGTH
        ld      a,h
        jr      nz,.quarter

.state: ld      a,(battle+Battle.side)
        and     (ix+Unit.flags)
        call    nz,unit_is_done
        jr      nc,.picture
        set     LOOK_SPENT_BIT,c
.picture:
        ld      h,(ix+Unit.state)
        ld      a,PICTURE_ROUTED
        bit     STATE_ROUTED,h
        jr      nz,.put
        bit     STATE_DISORDERED,h
        jr      z,.formed
        set     LOOK_DISORDER_BIT,c
.formed:
        call    unit_arm
        jr      nz,.put
        bit     STATE_REACT,h
        jr      nz,.react
        bit     STATE_BLOWN,h
        jr      z,.put
        ld      a,PICTURE_BLOWN
        jr      .put
.react: ld      a,PICTURE_REACT
        bit     STATE_BLOWN,h
        jr      z,.put
        inc     a
.put:   jp      view_put_counter

; In:      IX = a unit of the side that is giving orders
; Out:     carry set = it has no more to do in this turn's movement
; Changes: AF
unit_is_done:
        bit     STATE_CHARGING,(ix+Unit.state)
        scf
        ret     nz
        ld      a,(ix+Unit.moves)
        cp      HORSE_STEP
        ret
