; Turning the HELP_PAGES pages of help.

help_show:
        xor     a
.page:  push    af
        ld      hl,text_help_pages
        call    text_nth
        call    choices_forget
        call    page_show
        pop     af
        push    af
        call    help_pictures
        ld      a,SCREEN_ROWS - 1
        ld      hl,text_help_keys
        call    panel_print
        call    key_wait
        pop     bc
        cp      'E'
        ret     z
        ld      hl,.pages
        call    key_as_arrow
        call    pointer_move
        ld      a,b
        jr      .page

.pages: db      HELP_PAGES
