//! The tape deck's page, and the progress of a load.

use zxw_formats::tape::{Block, CLOCK_HZ};
use zxw_machine::tape::{Deck, Progress};
use zxw_machine::{FRAME_HEIGHT, FRAME_WIDTH};

use super::{ACCENT, EDGE, FAINT, GREEN, Kind, Page, Row, TEXT, draw_panel};
use crate::window::action::Action;
use crate::window::canvas::{Canvas, Font};
use crate::window::input::{HostKey, Press};

/// The page, with the block under the head chosen.
pub fn deck_page(deck: &Deck) -> Page {
    let mut page = Page::new(Kind::Deck, "Tape deck", deck_rows(deck));
    page.choose(deck.block().unwrap_or(0));
    page
}

/// A row for each block, and then the ways to change the tape.
pub fn deck_rows(deck: &Deck) -> Vec<Row> {
    let row = |(index, block): (usize, &Block)| {
        let details = Some(block.details()).filter(|details| !details.is_empty());
        let label = format!(
            "{}  {}",
            index + 1,
            details.as_deref().unwrap_or(block.kind())
        );
        let length = if block.has_signal() {
            clock(block.duration())
        } else {
            String::new()
        };
        let mut row = Row::new(label, length, Action::Seek(index));
        row.marked = deck.block() == Some(index);
        row
    };
    let blocks = deck.tape().map(|tape| tape.blocks()).unwrap_or_default();
    let changes = [
        Row::new("Put the first tape back", "", Action::PutTapeBack),
        Row::new("Choose another tape", "F3", Action::ShowFiles),
    ];
    blocks.iter().enumerate().map(row).chain(changes).collect()
}

pub(super) fn action_of(press: &Press) -> Option<Action> {
    match press.key.filter(|_| !press.repeat)? {
        HostKey::Space => Some(Action::PlayOrStop),
        HostKey::R => Some(Action::Seek(0)),
        HostKey::E | HostKey::Delete => Some(Action::Eject),
        _ => None,
    }
}

pub(super) fn draw_position(canvas: &mut Canvas, deck: &Deck, x: usize, y: usize, width: usize) {
    let (state, colour) = match (deck.tape(), deck.block()) {
        (None, _) => return canvas.write(Font::Text, x, y + 2, "No tape", FAINT),
        (_, None) => ("At the end", FAINT),
        _ if deck.is_playing() => ("Playing", GREEN),
        _ => ("Stopped", TEXT),
    };
    draw_bar(canvas, deck.progress(), (state, colour), x, y + 2, width);
}

/// Shows in the lower border how far the tape has played.
pub fn draw_loading(canvas: &mut Canvas, deck: &Deck) {
    let (x, y, width) = (32, FRAME_HEIGHT - 24, FRAME_WIDTH - 64);
    draw_panel(canvas, x, y, width, 16);
    draw_bar(
        canvas,
        deck.progress(),
        ("Loading", TEXT),
        x + 6,
        y + 4,
        width - 12,
    );
}

fn draw_bar(
    canvas: &mut Canvas,
    progress: Progress,
    (label, colour): (&str, u32),
    x: usize,
    y: usize,
    width: usize,
) {
    const GAP: usize = 8;
    let Progress { played, total } = progress;
    canvas.write(Font::Text, x, y, label, colour);
    let times = format!("{} / {}", clock(played), clock(total));
    canvas.write_right(Font::Text, x + width, y, &times, FAINT);
    // Digits differ in width, so room is left for the widest.
    let times_width =
        Font::Text.width(&format!("{0} / {0}", clock(total)).replace(char::is_numeric, "0"));
    let start = Font::Text.width(label) + GAP;
    let length = width.saturating_sub(start + times_width + GAP);
    let done = length as u64 * played.min(total) / total.max(1);
    canvas.fill(x + start, y + 2, length, 4, EDGE);
    canvas.fill(x + start, y + 2, done as usize, 4, ACCENT);
}

fn clock(t_states: u64) -> String {
    let seconds = t_states.div_ceil(CLOCK_HZ.into());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
