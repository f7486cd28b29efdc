//! ROM, RAM and the 128K's paging. The 48K is a 128K that never pages.

use crate::video::SCREEN_SIZE;

/// The size of a ROM or a RAM bank.
pub const BANK_SIZE: usize = 0x4000;

// All memory is one array: the two ROMs, a bank that swallows writes to ROM, the even RAM banks,
// and last the odd ones, which share their chips with the screen and so are contended. One
// comparison therefore both checks an index's bounds and finds that it has no contention.
const SINK_START: usize = 2 * BANK_SIZE;
const RAM_START: usize = 3 * BANK_SIZE;
const CONTENDED_START: usize = RAM_START + 4 * BANK_SIZE;
const STORE_SIZE: usize = CONTENDED_START + 4 * BANK_SIZE;

/// The value in the 128K's paging port, 0x7FFD.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Paging(pub u8);

impl Paging {
    /// The RAM bank at 0xC000.
    pub const fn top_bank(self) -> usize {
        (self.0 & 0x07) as usize
    }

    /// The RAM bank that the ULA shows: 5, or 7 for the shadow screen.
    pub const fn screen_bank(self) -> usize {
        if self.0 & 0x08 == 0 { 5 } else { 7 }
    }

    /// The ROM at address 0: on the 128K, 0 is the editor and 1 is 48 BASIC.
    pub const fn rom(self) -> usize {
        (self.0 >> 4 & 1) as usize
    }

    /// Whether the port ignores writes until the next reset.
    pub const fn is_locked(self) -> bool {
        self.0 & 0x20 != 0
    }
}

/// For each quarter of the address space, what to add to an address to get its index in the store.
#[derive(Clone, Copy, Default)]
struct Map([usize; 4]);

impl Map {
    fn new(starts: [usize; 4]) -> Self {
        Self(std::array::from_fn(|quarter| {
            starts[quarter].wrapping_sub(quarter * BANK_SIZE)
        }))
    }

    #[inline(always)]
    fn index(&self, addr: u16) -> usize {
        let addr = usize::from(addr);
        addr.wrapping_add(self.0[addr / BANK_SIZE])
    }
}

const fn bank_start(bank: usize) -> usize {
    RAM_START + (bank % 2 * 4 + bank / 2) * BANK_SIZE
}

/// The address space and all that can be paged into it.
#[derive(Clone)]
#[repr(C)]
pub(crate) struct Memory {
    reads: Map,
    writes: Map,
    screen_start: usize,
    paging: Paging,
    has_one_rom: bool,
    store: [u8; STORE_SIZE],
}

impl Memory {
    /// Memory with empty RAM. One ROM image fills both ROM banks.
    pub fn new(rom: &[u8]) -> Self {
        let mut memory = Self {
            reads: Default::default(),
            writes: Default::default(),
            screen_start: 0,
            paging: Paging(0),
            has_one_rom: rom.len() == BANK_SIZE,
            store: [0; STORE_SIZE],
        };
        for copy in memory.store[..SINK_START].chunks_mut(rom.len()) {
            copy.copy_from_slice(rom);
        }
        memory.set_paging(Paging(0));
        memory
    }

    pub fn has_one_rom(&self) -> bool {
        self.has_one_rom
    }

    pub fn paging(&self) -> Paging {
        self.paging
    }

    /// Maps the banks, whatever the lock says.
    pub fn set_paging(&mut self, paging: Paging) {
        self.paging = paging;
        self.screen_start = bank_start(paging.screen_bank());
        let [low, middle, top] = [5, 2, paging.top_bank()].map(bank_start);
        self.reads = Map::new([paging.rom() * BANK_SIZE, low, middle, top]);
        self.writes = Map::new([SINK_START, low, middle, top]);
    }

    #[inline(always)]
    pub fn is_contended(&self, addr: u16) -> bool {
        self.reads.index(addr) >= CONTENDED_START
    }

    #[inline(always)]
    pub fn read(&self, addr: u16) -> u8 {
        self.store[self.reads.index(addr)]
    }

    /// The byte at `addr`, unless that is contended.
    #[inline(always)]
    pub fn uncontended(&self, addr: u16) -> Option<&u8> {
        self.store[..CONTENDED_START].get(self.reads.index(addr))
    }

    /// Where a write to `addr` goes, unless that is contended.
    #[inline(always)]
    pub fn uncontended_mut(&mut self, addr: u16) -> Option<&mut u8> {
        self.store[..CONTENDED_START].get_mut(self.writes.index(addr))
    }

    /// Writes a byte. If it is in the displayed screen, `warn` first gets its offset there.
    #[inline(always)]
    pub fn write(&mut self, addr: u16, value: u8, warn: impl FnOnce(usize, &Self)) {
        let index = self.writes.index(addr);
        let offset = index.wrapping_sub(self.screen_start);
        if offset < SCREEN_SIZE {
            warn(offset, self);
        }
        self.store[index] = value;
    }

    /// The displayed screen.
    pub fn screen(&self) -> &[u8; SCREEN_SIZE] {
        self.chunk(self.screen_start)
    }

    pub fn rom(&self, number: usize) -> &[u8; BANK_SIZE] {
        self.chunk(number % 2 * BANK_SIZE)
    }

    pub fn bank(&self, bank: usize) -> &[u8; BANK_SIZE] {
        self.chunk(bank_start(bank % 8))
    }

    pub fn bank_mut(&mut self, bank: usize) -> &mut [u8] {
        &mut self.store[bank_start(bank % 8)..][..BANK_SIZE]
    }

    fn chunk<const N: usize>(&self, start: usize) -> &[u8; N] {
        self.store[start..]
            .first_chunk()
            .expect("every bank lies inside the store")
    }
}
