//! A page of rows to choose from, by keys or by the mouse.

use std::path::Path;

use zxw_machine::tape::Deck;

use super::browser::Browser;
use super::{ACCENT, CHOSEN, EDGE, FAINT, LINE, TEXT, deck, draw_panel, draw_title, help};
use crate::window::action::Action;
use crate::window::canvas::{Canvas, Font};
use crate::window::input::{HostKey, Press};

const LEFT: usize = 16;
const TOP: usize = 8;
const WIDTH: usize = 288;
const HEIGHT: usize = 240;
const FOOTER: usize = TOP + HEIGHT - 13;
const MARGIN: usize = 8;

/// Which page.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Help,
    Menu,
    Files,
    Saves,
    Deck,
}

/// The mouse, in the frame's pixels.
#[derive(Clone, Copy, Default)]
pub struct Pointer {
    pub at: Option<(usize, usize)>,
    pub moved: bool,
    pub clicked: bool,
    /// Notches towards the user.
    pub wheel: isize,
}

/// One choice.
#[derive(Clone)]
pub struct Row {
    pub(super) label: String,
    detail: String,
    pub(super) action: Action,
    /// Whether it stands out, as a folder or the block under the head does.
    pub(super) marked: bool,
}

impl Row {
    /// A row with `label` at the left and `detail` at the right.
    pub fn new(label: impl Into<String>, detail: impl Into<String>, action: Action) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            action,
            marked: false,
        }
    }
}

/// An open page. The machine stands still behind it.
pub struct Page {
    pub kind: Kind,
    title: String,
    rows: Vec<Row>,
    chosen: usize,
    first_shown: usize,
    browser: Option<Browser>,
}

impl Page {
    /// A page with its first row chosen.
    pub fn new(kind: Kind, title: &str, rows: Vec<Row>) -> Self {
        Self {
            kind,
            title: title.into(),
            rows,
            chosen: 0,
            first_shown: 0,
            browser: None,
        }
    }

    /// The page that opens files.
    pub fn of_files(folder: &Path) -> Self {
        Self::browsing(Kind::Files, "Open a file", Browser::new(folder, false))
    }

    /// The page that puts an earlier save in the deck.
    pub fn of_saves(folder: &Path) -> Self {
        Self::browsing(Kind::Saves, "Earlier saves", Browser::new(folder, true))
    }

    fn browsing(kind: Kind, title: &str, browser: Browser) -> Self {
        let rows = browser.rows();
        Self {
            browser: Some(browser),
            ..Self::new(kind, title, rows)
        }
    }

    /// Replaces the rows, and keeps the place.
    pub fn set_rows(&mut self, rows: Vec<Row>) {
        self.rows = rows;
        self.choose(self.chosen);
    }

    pub(super) fn choose(&mut self, row: usize) {
        self.chosen = row.min(self.rows.len().saturating_sub(1));
        let earliest = (self.chosen + 1).saturating_sub(self.rows_shown());
        self.first_shown = self.first_shown.clamp(earliest, self.chosen);
    }

    /// Where the rows begin. The deck and the browser have a line of their own above them.
    fn rows_top(&self) -> usize {
        TOP + if self.kind == Kind::Menu { 18 } else { 35 }
    }

    fn rows_shown(&self) -> usize {
        (FOOTER - 4 - self.rows_top()) / LINE
    }

    /// Takes a key, and returns what it asks for.
    pub fn press(&mut self, press: &Press) -> Option<Action> {
        let page = self.rows_shown() as isize;
        let step = match press.key {
            _ if press.alt => return None,
            Some(HostKey::Escape) => return Some(Action::Close),
            Some(HostKey::Enter | HostKey::NumPadEnter) if press.repeat => return None,
            Some(HostKey::Enter | HostKey::NumPadEnter) => return self.activate(press.shift),
            Some(HostKey::Left) => return self.rows.get(self.chosen)?.action.stepped(-1),
            Some(HostKey::Right) => return self.rows.get(self.chosen)?.action.stepped(1),
            Some(HostKey::Up) if self.chosen == 0 && !press.repeat => isize::MAX,
            Some(HostKey::Up) => -1,
            Some(HostKey::Down) => 1,
            Some(HostKey::PageUp) => -page,
            Some(HostKey::PageDown) => page,
            Some(HostKey::Home) => isize::MIN,
            Some(HostKey::End) => isize::MAX,
            _ => return self.type_key(press),
        };
        self.choose(self.chosen.saturating_add_signed(step));
        None
    }

    fn type_key(&mut self, press: &Press) -> Option<Action> {
        if self.kind == Kind::Deck {
            return deck::action_of(press);
        }
        let browser = self.browser.as_mut()?;
        match (press.key, press.text) {
            (Some(HostKey::Backspace), _) => browser.back(),
            (_, Some(text)) => browser.narrow(text),
            _ => return None,
        }
        self.list_again();
        None
    }

    fn list_again(&mut self) {
        self.rows = self.browser.as_ref().map(Browser::rows).unwrap_or_default();
        self.choose(0);
    }

    fn activate(&mut self, shifted: bool) -> Option<Action> {
        if self.kind == Kind::Help {
            return Some(Action::Close);
        }
        let action = self.rows.get(self.chosen)?.action.clone();
        match (action, &mut self.browser) {
            (Action::Open(path), Some(browser)) if path.is_dir() => {
                browser.enter(&path);
                self.list_again();
                None
            }
            (Action::Open(path), _) if shifted || self.kind == Kind::Saves => {
                Some(Action::Insert(path))
            }
            (action, _) => Some(action),
        }
    }

    /// Takes the mouse, and returns what it asks for.
    pub fn point(&mut self, pointer: Pointer) -> Option<Action> {
        self.choose(self.chosen.saturating_add_signed(pointer.wheel * 3));
        let (x, y) = pointer.at?;
        if self.kind == Kind::Help {
            return pointer.clicked.then_some(Action::Close);
        }
        let line = y.checked_sub(self.rows_top())? / LINE;
        let row = self.first_shown + line;
        let is_on_row =
            (LEFT..LEFT + WIDTH).contains(&x) && line < self.rows_shown() && row < self.rows.len();
        if is_on_row && (pointer.moved || pointer.clicked) {
            self.choose(row);
        }
        if !(is_on_row && pointer.clicked) {
            return None;
        }
        // A setting reads "< value >", and a click up to its first arrow steps it down.
        let Row { detail, action, .. } = &self.rows[row];
        let is_down = x < LEFT + WIDTH - Font::Text.width(detail);
        action
            .stepped(if is_down { -1 } else { 1 })
            .or_else(|| self.activate(false))
    }

    /// Draws the page over the picture.
    pub fn draw(&self, canvas: &mut Canvas, deck: &Deck) {
        if self.kind == Kind::Help {
            return help::draw(canvas, &self.title);
        }
        canvas.dim();
        draw_panel(canvas, LEFT, TOP, WIDTH, HEIGHT);
        draw_title(canvas, LEFT, TOP, WIDTH, &self.title);
        let (x, y, width) = (LEFT + MARGIN, TOP + 20, WIDTH - 2 * MARGIN);
        match &self.browser {
            Some(browser) => browser.draw_place(canvas, x, y, width),
            None if self.kind == Kind::Deck => deck::draw_position(canvas, deck, x, y, width),
            None => {}
        }
        self.draw_rows(canvas);
        let footer = match self.kind {
            Kind::Files => "Enter run   Shift+Enter insert   type to find",
            Kind::Saves => "Enter puts it in the deck   Esc back",
            Kind::Deck => "Space play/stop   Enter wind here   E eject",
            _ => "Enter choose   Left/Right change   Esc back",
        };
        canvas.fill(LEFT + 1, FOOTER - 3, WIDTH - 2, 1, EDGE);
        canvas.write_centred(Font::Text, LEFT + WIDTH / 2, FOOTER + 1, footer, FAINT);
    }

    fn draw_rows(&self, canvas: &mut Canvas) {
        let (top, shown) = (self.rows_top(), self.rows_shown());
        for (line, row) in self
            .rows
            .iter()
            .skip(self.first_shown)
            .take(shown)
            .enumerate()
        {
            let y = top + line * LINE;
            let is_chosen = self.first_shown + line == self.chosen;
            if is_chosen {
                canvas.plate(LEFT + 4, y, WIDTH - 9, LINE, CHOSEN);
            }
            let room = WIDTH - 3 * MARGIN - Font::Text.width(&row.detail);
            let label = Font::Text.shortened(&row.label, room);
            canvas.write(
                Font::Text,
                LEFT + MARGIN,
                y + 2,
                &label,
                if row.marked { ACCENT } else { TEXT },
            );
            let colour = if is_chosen { TEXT } else { FAINT };
            canvas.write_right(
                Font::Text,
                LEFT + WIDTH - MARGIN,
                y + 2,
                &row.detail,
                colour,
            );
        }
        if self.rows.len() > shown {
            let track = shown * LINE;
            let thumb = (track * shown / self.rows.len()).max(4);
            let offset = (track - thumb) * self.first_shown / (self.rows.len() - shown);
            canvas.fill(
                LEFT + WIDTH - 4,
                top + offset.min(track - thumb),
                2,
                thumb,
                FAINT,
            );
        }
    }
}
