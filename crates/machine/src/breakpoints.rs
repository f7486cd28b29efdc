//! The addresses at which the run loop must look up: breakpoints and the tape's traps.

use std::collections::BTreeSet;

use crate::tape::TRAP_ADDRESSES;

/// Breakpoints, and one bit for each address that has a breakpoint or a trap.
#[derive(Clone)]
pub(crate) struct Breakpoints {
    addresses: BTreeSet<u16>,
    watched: Box<Watched>,
}

/// One bit for each address.
#[derive(Clone)]
pub(crate) struct Watched([u32; 0x1_0000 / 32]);

impl Watched {
    #[inline(always)]
    pub fn contains(&self, addr: u16) -> bool {
        self.0[usize::from(addr / 32)] >> (addr % 32) & 1 != 0
    }

    fn set(&mut self, addr: u16, watched: bool) {
        let word = &mut self.0[usize::from(addr / 32)];
        *word = *word & !(1 << (addr % 32)) | u32::from(watched) << (addr % 32);
    }
}

impl Breakpoints {
    pub fn new() -> Self {
        let mut watched = Box::new(Watched([0; 0x1_0000 / 32]));
        for addr in TRAP_ADDRESSES {
            watched.set(addr, true);
        }
        Self {
            addresses: BTreeSet::new(),
            watched,
        }
    }

    pub fn watched(&self) -> &Watched {
        &self.watched
    }

    pub fn addresses(&self) -> &BTreeSet<u16> {
        &self.addresses
    }

    pub fn add(&mut self, addr: u16) -> bool {
        self.watched.set(addr, true);
        self.addresses.insert(addr)
    }

    pub fn remove(&mut self, addr: u16) -> bool {
        self.watched.set(addr, TRAP_ADDRESSES.contains(&addr));
        self.addresses.remove(&addr)
    }
}
