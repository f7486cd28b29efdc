//! How long the ULA holds the CPU up while it reads the screen.

use crate::model::{Model, TIMING_48K, TIMING_128K, Timing};
use crate::video::{FETCH_T_STATES, PAPER_LINES};

/// The delay for a cycle that starts at each T-state of a pair of screen cells.
const PATTERN: [u8; 8] = [6, 5, 4, 3, 2, 1, 0, 0];

/// Delays by T-state. The index is the time's low 16 bits, which needs no bounds check: the end of
/// a frame wraps round into the top border, and both are free of contention.
type Table = [u8; 0x1_0000];

static TABLE_48K: Table = table(&TIMING_48K);
static TABLE_128K: Table = table(&TIMING_128K);

const fn table(timing: &Timing) -> Table {
    let mut table = [0; 0x1_0000];
    let mut line = 0;
    while line < PAPER_LINES as u32 {
        let start = timing.first_contended_t_state() + line * timing.t_states_per_line;
        let mut t = 0;
        while t < FETCH_T_STATES as usize {
            table[start as usize + t] = PATTERN[t % PATTERN.len()];
            t += 1;
        }
        line += 1;
    }
    table
}

/// One model's contention.
#[derive(Clone, Copy)]
pub(crate) struct Contention(&'static Table);

impl Contention {
    pub fn new(model: Model) -> Self {
        Self(match model {
            Model::Spectrum48 => &TABLE_48K,
            Model::Spectrum128 => &TABLE_128K,
        })
    }

    /// When a contended cycle that wants to start at `t` really starts.
    #[inline(always)]
    pub fn wait(self, t: u32) -> u32 {
        t + u32::from(self.0[usize::from(t as u16)])
    }
}
