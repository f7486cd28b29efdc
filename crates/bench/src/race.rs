//! Interleaved timing, and the check that everyone did the same work.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;

use crate::workload::{Name, Workload};

/// An emulator that is ready to run a workload.
pub trait Emulator {
    /// Runs one frame, with its picture and sound if it is a whole machine.
    fn run_frame(&mut self);

    /// Holds down just these keys.
    fn set_keys(&mut self, _keys: zxw_machine::KeySet) {}

    fn peek(&self, addr: u16) -> u8;
}

/// An emulator's name, and how to set it up.
#[derive(Clone, Copy)]
pub struct Entrant {
    pub name: &'static str,
    pub start: fn(&Workload) -> Result<Box<dyn Emulator>>,
    /// By what share its counters may differ from ours, where its timing is not exact.
    pub tolerance: f64,
}

struct Outcome {
    entrant: Entrant,
    best: Duration,
    counts: Vec<u16>,
}

/// Every entrant's result on one workload.
pub struct Race<'a> {
    workload: &'a Workload,
    outcomes: Vec<Outcome>,
}

impl<'a> Race<'a> {
    /// Each round runs every entrant once, so that a slow spell of the host falls on all alike.
    pub fn run(workload: &'a Workload, entrants: &[Entrant], rounds: u32) -> Result<Self> {
        let untimed = |&entrant| Outcome {
            entrant,
            best: Duration::MAX,
            counts: Vec::new(),
        };
        let mut outcomes: Vec<_> = entrants.iter().map(untimed).collect();
        for _ in 0..rounds {
            for outcome in &mut outcomes {
                let Entrant { name, start, .. } = outcome.entrant;
                let mut emulator = start(workload).with_context(|| format!("starting {name}"))?;
                outcome.best = outcome.best.min(time(&mut *emulator, workload));
                let word = |addr| u16::from_le_bytes([addr, addr + 1].map(|a| emulator.peek(a)));
                outcome.counts = workload
                    .counters
                    .iter()
                    .map(|c| word(c.addr) & c.mask)
                    .collect();
            }
        }
        Ok(Self { workload, outcomes })
    }

    pub fn check_equal_work(&self) -> Result<()> {
        let Some((first, others)) = self.outcomes.split_first() else {
            return Ok(());
        };
        for other in others {
            let pairs = first.counts.iter().zip(&other.counts);
            for (counter, (&ours, &theirs)) in self.workload.counters.iter().zip(pairs) {
                let allowed = (f64::from(ours) * other.entrant.tolerance).ceil();
                ensure!(
                    f64::from(ours.abs_diff(theirs)) <= allowed,
                    "{} and {} did different work: {} {ours} against {theirs}",
                    first.entrant.name,
                    other.entrant.name,
                    counter.name,
                );
            }
        }
        Ok(())
    }
}

fn time(emulator: &mut dyn Emulator, workload: &Workload) -> Duration {
    let start = ThreadTime::now();
    for frame in 0..workload.frames {
        if let Some(&keys) = workload.keys.get(&frame) {
            emulator.set_keys(keys);
        }
        emulator.run_frame();
    }
    start.elapsed()
}

impl fmt::Display for Race<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Workload {
            name,
            frames,
            counters,
            start,
            ..
        } = self.workload;
        let (unit, per_frame) = match name {
            Name::Cpu => {
                let t_states = start.model().timing().t_states_per_frame();
                ("MHz", f64::from(t_states) / 1e6)
            }
            _ => ("frames/s", 1.0),
        };
        let title = format!("{name:?}").to_lowercase();
        write!(f, "{title:<14}{unit:>10}{:>10}", "CPU time")?;
        for counter in counters {
            write!(f, "{:>12}", counter.name)?;
        }
        writeln!(f)?;
        for outcome in &self.outcomes {
            let seconds = outcome.best.as_secs_f64();
            let speed = f64::from(*frames) * per_frame / seconds;
            let ratio = seconds / self.outcomes[0].best.as_secs_f64();
            write!(
                f,
                "  {:<12}{speed:>10.0}{ratio:>9.2}x",
                outcome.entrant.name
            )?;
            for count in &outcome.counts {
                write!(f, "{count:>12}")?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
