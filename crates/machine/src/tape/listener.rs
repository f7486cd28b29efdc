//! Keeps track of whether a program is listening to the tape.
//!
//! A long burst of reads from the ULA's port may be a loader, or may be a wait for a key. Once in
//! each frame that has such a burst, the machine is asked to find out which (see `probe`).

/// Near enough on both models, for counting time in frames.
const FRAME: u64 = 70_000;

/// Reads this close together, in T-states, are one burst. The ROM's loader leaves about 500.
const BURST_GAP: u64 = 1500;

/// More reads than a scan of the keyboard's eight half-rows makes.
const BURST_READS: u32 = 10;

/// The ROM's loader, and its many copies, turn away for a second on hearing a block begin.
const LONGEST_ABSENCE: u64 = 60 * FRAME;

/// A loader that heard no more edges than this before it turned away has only found a signal,
/// and will be back.
const FIRST_EDGES: u32 = 2;

/// How long the answer about one instruction is trusted, if it is no and if it is yes.
const VERDICT_LIFE: [u64; 2] = [4 * FRAME, 25 * FRAME];

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Listener {
    last_read: u64,
    last_level: bool,
    burst_reads: u32,
    burst_edges: u32,
    asked_this_frame: bool,
    wants_attention: bool,
    heard_this_frame: bool,
    /// When a program was last found listening.
    heard_at: Option<u64>,
    verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug)]
struct Verdict {
    pc: u16,
    listens: bool,
    expires: u64,
}

impl Listener {
    #[inline]
    pub fn note_read(&mut self, now: u64, level: bool) {
        if now.wrapping_sub(self.last_read) > BURST_GAP {
            (self.burst_reads, self.burst_edges) = (0, 0);
        } else {
            self.burst_edges = self
                .burst_edges
                .saturating_add(u32::from(level != self.last_level));
        }
        (self.last_read, self.last_level) = (now, level);
        self.burst_reads = self.burst_reads.saturating_add(1);
        self.wants_attention = !self.asked_this_frame && self.burst_reads >= BURST_READS;
    }

    #[inline]
    pub fn wants_attention(&self) -> bool {
        self.wants_attention
    }

    /// The answer, if there is a fresh one, about the read that left the CPU at `pc`.
    pub fn recall(&self, pc: u16, now: u64) -> Option<bool> {
        let verdict = self
            .verdict
            .filter(|verdict| verdict.pc == pc && now < verdict.expires);
        verdict.map(|verdict| verdict.listens)
    }

    pub fn remember(&mut self, pc: u16, now: u64, listens: bool) {
        let expires = now + VERDICT_LIFE[usize::from(listens)];
        self.verdict = Some(Verdict {
            pc,
            listens,
            expires,
        });
    }

    /// Answers [`Self::wants_attention`].
    pub fn answer(&mut self, now: u64, listens: bool) {
        (self.wants_attention, self.asked_this_frame) = (false, true);
        if listens {
            self.heard_this_frame = true;
            self.heard_at = Some(now);
        }
    }

    /// Returns whether a program listened in the frame that has ended.
    pub fn end_frame(&mut self) -> bool {
        self.asked_this_frame = false;
        std::mem::take(&mut self.heard_this_frame)
    }

    /// Whether a program listened in the last frame, and was still reading as it ended.
    pub fn is_still_listening(&self, now: u64) -> bool {
        self.listened_within(now, FRAME + FRAME / 2)
            && now.saturating_sub(self.last_read) < BURST_GAP
    }

    /// Whether a program is listening, or has turned away only to let a pilot tone settle.
    pub fn is_loading(&self, now: u64) -> bool {
        let has_turned_away = self
            .heard_at
            .is_some_and(|heard_at| self.last_read < heard_at + FRAME);
        self.listened_within(now, FRAME + FRAME / 2)
            || has_turned_away
                && (1..=FIRST_EDGES).contains(&self.burst_edges)
                && !self.has_gone(now)
    }

    /// Whether it is too long since a program listened for that to be part of one load.
    pub fn has_gone(&self, now: u64) -> bool {
        !self.listened_within(now, LONGEST_ABSENCE)
    }

    fn listened_within(&self, now: u64, t_states: u64) -> bool {
        self.heard_at
            .is_some_and(|heard_at| now < heard_at + t_states)
    }
}
