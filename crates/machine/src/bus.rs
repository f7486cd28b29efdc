//! The CPU's cycles, timed and routed.
//!
//! Uncontended cycles are a few host instructions, inlined into the CPU. The picture, the sound and
//! the tape hear of time only when a cycle concerns them.

use zxw_cpu::{Bus, Cpu};

use crate::board::{Board, IDLE_BUS};
use crate::breakpoints::Watched;
use crate::contention::Contention;

/// The hot loop, with the whole decoder and the bus inlined into it.
#[inline(never)]
pub(crate) fn run_to_next_event(cpu: &mut Cpu, board: &mut Board, watched: &Watched) {
    cpu.run(&mut BoardBus::new(board), |bus, pc| {
        bus.is_before_deadline() && !watched.contains(pc)
    });
}

/// The board while the CPU drives it. The time is carried here, where the compiler can keep it in
/// a register, and goes back to the board for the slow paths and when this is dropped.
pub(crate) struct BoardBus<'a> {
    board: &'a mut Board,
    t: u32,
    deadline: u32,
    contention: Contention,
}

impl<'a> BoardBus<'a> {
    #[inline(always)]
    pub fn new(board: &'a mut Board) -> Self {
        Self {
            t: board.t,
            deadline: board.deadline,
            contention: board.contention,
            board,
        }
    }

    #[inline(always)]
    fn is_before_deadline(&self) -> bool {
        self.t < self.deadline
    }

    #[inline(always)]
    fn on_board<T>(&mut self, slow_path: impl FnOnce(&mut Board) -> T) -> T {
        self.board.t = self.t;
        let result = slow_path(self.board);
        (self.t, self.deadline) = (self.board.t, self.board.deadline);
        result
    }

    #[inline(always)]
    fn read_cycle(&mut self, addr: u16, t_states: u32) -> u8 {
        let value = if let Some(&value) = self.board.memory.uncontended(addr) {
            value
        } else {
            rarely();
            self.t = self.contention.wait(self.t);
            self.board.memory.read(addr)
        };
        self.t += t_states;
        value
    }
}

/// Tells the compiler to lay the calling branch out of the way.
#[cold]
#[inline(always)]
fn rarely() {}

impl Drop for BoardBus<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        self.board.t = self.t;
    }
}

impl Bus for BoardBus<'_> {
    #[inline(always)]
    fn fetch(&mut self, addr: u16, _refresh: u16) -> u8 {
        self.read_cycle(addr, 4)
    }

    #[inline(always)]
    fn read(&mut self, addr: u16) -> u8 {
        self.read_cycle(addr, 3)
    }

    #[inline(always)]
    fn write(&mut self, addr: u16, value: u8) {
        if let Some(byte) = self.board.memory.uncontended_mut(addr) {
            *byte = value;
            self.t += 3;
        } else {
            self.t = self.contention.wait(self.t) + 3;
            store_contended(self.board, self.t, addr, value);
        }
    }

    #[inline(always)]
    fn idle(&mut self, addr: u16, t_states: u8) {
        if self.board.memory.is_contended(addr) {
            rarely();
            self.t = self.contention.idle(self.t, t_states);
        } else {
            self.t += u32::from(t_states);
        }
    }

    #[inline(always)]
    fn input(&mut self, port: u16) -> u8 {
        self.on_board(|board| board.read_port(port))
    }

    #[inline(always)]
    fn output(&mut self, port: u16, value: u8) {
        self.on_board(|board| board.write_port(port, value));
    }

    /// The interrupt comes in the top border, where the ULA neither contends nor drives the bus.
    fn acknowledge(&mut self, _addr: u16, _refresh: u16) -> u8 {
        self.t += 6;
        IDLE_BUS
    }
}

/// Both screens are in contended banks, so only this path need think of the picture.
#[cold]
#[inline(never)]
fn store_contended(board: &mut Board, t: u32, addr: u16, value: u8) {
    board.store(t, addr, value);
}
