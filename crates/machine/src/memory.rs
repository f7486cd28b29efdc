//! ROM, RAM and the 128K's paging. The 48K is a 128K that never pages.

use crate::video::SCREEN_SIZE;

/// The size of a ROM or a RAM bank.
pub const BANK_SIZE: usize = 0x4000;

// All memory is one array: the two ROMs, a bank that swallows writes to ROM, then the RAM banks.
const SINK_START: usize = 2 * BANK_SIZE;
const RAM_START: usize = 3 * BANK_SIZE;
/// Large enough for any [`Shift`] plus any address, so that no access needs a bounds check.
const STORE_SIZE: usize = 0x3_0000;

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

/// Half of what turns an address in one quarter of the address space into an index into the store.
#[derive(Clone, Copy, Default)]
struct Shift(u16);

impl Shift {
    fn new(quarter: usize, start: usize) -> Self {
        Self(((start - quarter * BANK_SIZE) / 2) as u16)
    }

    #[inline(always)]
    fn index(self, addr: u16) -> usize {
        usize::from(self.0) * 2 + usize::from(addr)
    }
}

const fn bank_start(bank: usize) -> usize {
    RAM_START + bank * BANK_SIZE
}

/// The address space and all that can be paged into it.
#[derive(Clone)]
pub(crate) struct Memory {
    reads: [Shift; 4],
    writes: [Shift; 4],
    /// The address bits that must equal 0x4000 for the address to be contended.
    contended_mask: u16,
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
            contended_mask: 0,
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
        self.reads = [
            Shift::new(0, paging.rom() * BANK_SIZE),
            Shift::new(1, bank_start(5)),
            Shift::new(2, bank_start(2)),
            Shift::new(3, bank_start(paging.top_bank())),
        ];
        self.writes = self.reads;
        self.writes[0] = Shift::new(0, SINK_START);
        // The odd banks share their chips with the screen.
        let top_is_contended = paging.top_bank() % 2 == 1;
        self.contended_mask = if top_is_contended { 0x4000 } else { 0xC000 };
    }

    #[inline(always)]
    pub fn is_contended(&self, addr: u16) -> bool {
        addr & self.contended_mask == 0x4000
    }

    #[inline(always)]
    pub fn read(&self, addr: u16) -> u8 {
        self.store[self.reads[usize::from(addr >> 14)].index(addr)]
    }

    #[inline(always)]
    pub fn write(&mut self, addr: u16, value: u8) {
        self.store[self.writes[usize::from(addr >> 14)].index(addr)] = value;
    }

    /// Where in the displayed screen `addr` lies, if it does.
    #[inline]
    pub fn screen_offset(&self, addr: u16) -> Option<usize> {
        let index = self.reads[usize::from(addr >> 14)].index(addr);
        let offset = index.wrapping_sub(bank_start(self.paging.screen_bank()));
        (offset < SCREEN_SIZE).then_some(offset)
    }

    /// The displayed screen.
    pub fn screen(&self) -> &[u8; SCREEN_SIZE] {
        self.chunk(bank_start(self.paging.screen_bank()))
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
