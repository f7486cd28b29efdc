//! The signal on the wire, for whatever listens to a tape: a deck, a decoder or a WAV file.

use super::{Cursor, Event, Pulse, T_STATES_PER_MS, Tape};

/// What a tape player does next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// It holds a level.
    Pulse(Pulse),
    /// It stops.
    Stop,
}

/// Turns a tape's events into levels.
///
/// A loader can time a pulse only by the edge that ends it. So before a pause, a stop or the end
/// of the tape, the level turns over for a millisecond, and only then falls low (TZX 1.20, "Rules
/// and definitions"). Between blocks with no pause nothing is added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Playhead {
    cursor: Cursor,
    is_48k: bool,
    /// The level of a pulse that no edge has ended yet.
    open_pulse: Option<bool>,
    queued: Option<Signal>,
    elapsed: u64,
}

impl Playhead {
    /// At the start of a tape. `is_48k` decides whether "stop if 48K" stops it.
    pub fn new(is_48k: bool) -> Self {
        Self {
            is_48k,
            ..Self::default()
        }
    }

    /// Where `block` first plays. `None` if the tape never reaches it.
    pub fn at_block(tape: &Tape, block: usize, is_48k: bool) -> Option<Self> {
        let step = tape
            .order
            .steps
            .iter()
            .position(|step| step.block == block)?;
        Some(Self {
            cursor: Cursor::at_step(step),
            elapsed: tape.order.steps[step].start,
            ..Self::new(is_48k)
        })
    }

    /// The index of the block now playing. `None` once the tape has ended.
    pub fn block(&self, tape: &Tape) -> Option<usize> {
        self.cursor.block(tape)
    }

    /// T-states from the start of the tape to the end of the last pulse given.
    pub fn elapsed(&self) -> u64 {
        self.elapsed
    }

    /// Moves past the next signal and returns it. `None` at the end of the tape.
    #[inline]
    pub fn next(&mut self, tape: &Tape) -> Option<Signal> {
        let signal = self.queued.take().or_else(|| self.next_from_tape(tape))?;
        if let Signal::Pulse(pulse) = signal {
            self.elapsed += u64::from(pulse.length);
        }
        Some(signal)
    }

    #[inline]
    fn next_from_tape(&mut self, tape: &Tape) -> Option<Signal> {
        let low = |length| {
            Signal::Pulse(Pulse {
                length,
                high: false,
            })
        };
        loop {
            let (alone, after_edge) = match self.cursor.next(tape) {
                Some(Event::Pulse(pulse)) => {
                    self.open_pulse = Some(pulse.high);
                    return Some(Signal::Pulse(pulse));
                }
                Some(Event::StopIf48k) if !self.is_48k => continue,
                Some(Event::Stop | Event::StopIf48k) => (Some(Signal::Stop), Some(Signal::Stop)),
                Some(Event::Pause(length)) => {
                    let rest = length - T_STATES_PER_MS;
                    (Some(low(length)), (rest > 0).then(|| low(rest)))
                }
                None => (None, None),
            };
            let Some(high) = self.open_pulse.take() else {
                return alone;
            };
            self.queued = after_edge;
            return Some(Signal::Pulse(Pulse {
                length: T_STATES_PER_MS,
                high: !high,
            }));
        }
    }

    /// The next pulse, passing over stops.
    #[inline]
    pub fn next_pulse(&mut self, tape: &Tape) -> Option<Pulse> {
        loop {
            if let Signal::Pulse(pulse) = self.next(tape)? {
                return Some(pulse);
            }
        }
    }
}

/// The times from each edge to the next, passing over stops.
#[derive(Clone, Debug)]
pub struct Runs<'a> {
    tape: &'a Tape,
    head: Playhead,
    /// The pulse that `head` has just passed, which begins the next run.
    pulse: Option<Pulse>,
}

impl<'a> Runs<'a> {
    /// The runs of `tape` from `head` on.
    pub fn new(tape: &'a Tape, mut head: Playhead) -> Self {
        let pulse = head.next_pulse(tape);
        Self { tape, head, pulse }
    }

    /// The pulse that follows the last run given, and the place just after that pulse.
    pub fn rest(&self) -> (Option<Pulse>, Playhead) {
        (self.pulse, self.head)
    }
}

impl Iterator for Runs<'_> {
    type Item = Pulse;

    #[inline]
    fn next(&mut self) -> Option<Pulse> {
        let mut run = self.pulse?;
        loop {
            self.pulse = self.head.next_pulse(self.tape);
            match self.pulse {
                Some(pulse) if pulse.high == run.high => {
                    run.length = run.length.saturating_add(pulse.length)
                }
                _ => return Some(run),
            }
        }
    }
}
