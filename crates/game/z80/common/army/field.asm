; The only part of the CODE block that changes as a battle is fought.
; `battle_refresh` rebuilds all that changes here from `battle`.
; The game's rules.asm includes this file, unless a page boundary was found for it earlier.

        define  RULES_FIELD

        align   256
field_start:
map:    incbin  "map.bin"
        assert  $ - map == MAP_SIZE
corps_table:
        incbin  "corps.bin"
        assert  $ - corps_table == CORPS_SLOTS * Corps
field_end:
