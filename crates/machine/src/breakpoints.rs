//! The addresses at which the run loop must look up: breakpoints and the tape's traps.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::tape::TRAP_ADDRESSES;

/// Breakpoints, and a flag for each address that has a breakpoint or a trap.
#[derive(Clone)]
pub(crate) struct Breakpoints {
    addresses: BTreeSet<u16>,
    /// Clones share this until one of them changes it.
    watched: Arc<Watched>,
}

/// A flag for each address, which is quicker to test than a bit.
#[derive(Clone)]
pub(crate) struct Watched([bool; 0x1_0000]);

impl Watched {
    #[inline(always)]
    pub fn contains(&self, addr: u16) -> bool {
        self.0[usize::from(addr)]
    }

    fn set(&mut self, addr: u16, watched: bool) {
        self.0[usize::from(addr)] = watched;
    }
}

impl Breakpoints {
    pub fn new() -> Self {
        let mut watched = Watched([false; 0x1_0000]);
        for addr in TRAP_ADDRESSES {
            watched.set(addr, true);
        }
        Self {
            addresses: BTreeSet::new(),
            watched: Arc::new(watched),
        }
    }

    pub fn watched(&self) -> &Watched {
        &self.watched
    }

    pub fn addresses(&self) -> &BTreeSet<u16> {
        &self.addresses
    }

    pub fn add(&mut self, addr: u16) -> bool {
        Arc::make_mut(&mut self.watched).set(addr, true);
        self.addresses.insert(addr)
    }

    pub fn remove(&mut self, addr: u16) -> bool {
        Arc::make_mut(&mut self.watched).set(addr, TRAP_ADDRESSES.contains(&addr));
        self.addresses.remove(&addr)
    }
}
