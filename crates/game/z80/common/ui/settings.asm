; The settings, which last from one battle to the next.

SPEED_NORMAL    equ     0
SPEED_FAST      equ     1
SPEED_SLOW      equ     2
SPEED_COUNT     equ     3

        buffer  speed_setting, 1

; Each of these moves a setting on to its next value.
; Changes: AF, BC, E, HL
settings_next_speed:
        ld      hl,speed_setting
        ld      b,SPEED_COUNT
        jr      settings_next
settings_next_stick:
        ld      hl,stick_setting
        ld      b,STICK_COUNT
        jr      settings_next
settings_next_sound:
        call    music_stop
        ld      hl,sound_off
        ld      b,2
settings_next:
        ld      a,(hl)
        inc     a
        cp      b
        jr      c,.set
        xor     a
.set:   ld      (hl),a
        ret

; The fields that print them.
settings_print_speed:
        ld      a,(speed_setting)
        ld      hl,text_speeds
        jp      print_nth
settings_print_stick:
        ld      a,(stick_setting)
        ld      hl,text_sticks
        jp      print_nth
settings_print_sound:
        ld      a,(sound_off)
        ld      hl,text_sounds
        jp      print_nth
