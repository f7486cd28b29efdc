//! The addresses at which the run loop must look up: breakpoints and the tape's traps.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::fence::{Fence, RAM_START};
use crate::tape::TRAP_ADDRESSES;

/// Breakpoints, and a flag for each address that has a breakpoint or a trap.
#[derive(Clone)]
pub(crate) struct Breakpoints {
    addresses: BTreeSet<u16>,
    /// Clones share this until one of them changes it.
    watched: Arc<Watched>,
    /// With a fence: `watched` and all of the ROM, then `watched` and all of the RAM.
    fenced: Option<(Fence, Arc<[Watched; 2]>)>,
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
            fenced: None,
        }
    }

    pub fn watched(&self) -> &Watched {
        &self.watched
    }

    /// Where a run that starts at `pc` must stop: with a fence, also on passing into or out of ROM.
    pub fn watched_from(&self, pc: u16) -> &Watched {
        match &self.fenced {
            Some((_, sides)) => &sides[usize::from(pc < RAM_START)],
            None => &self.watched,
        }
    }

    pub fn fence(&self) -> Option<&Fence> {
        self.fenced.as_ref().map(|(fence, _)| fence)
    }

    pub fn set_fence(&mut self, fence: Fence) {
        let mut sides = [(*self.watched).clone(), (*self.watched).clone()];
        sides[0].0[..RAM_START.into()].fill(true);
        sides[1].0[RAM_START.into()..].fill(true);
        self.fenced = Some((fence, Arc::new(sides)));
    }

    fn set(&mut self, addr: u16, watched: bool) {
        Arc::make_mut(&mut self.watched).set(addr, watched);
        if let Some((_, sides)) = &mut self.fenced {
            Arc::make_mut(sides)[usize::from(addr < RAM_START)].set(addr, watched);
        }
    }

    pub fn addresses(&self) -> &BTreeSet<u16> {
        &self.addresses
    }

    pub fn add(&mut self, addr: u16) -> bool {
        self.set(addr, true);
        self.addresses.insert(addr)
    }

    pub fn remove(&mut self, addr: u16) -> bool {
        self.set(addr, TRAP_ADDRESSES.contains(&addr));
        self.addresses.remove(&addr)
    }
}
