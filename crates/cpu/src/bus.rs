//! The machine cycles through which the CPU reaches the outside world.

/// What a Z80 is wired to. The CPU names each cycle, and the bus keeps time.
pub trait Bus {
    /// An opcode fetch of 4 T-states, the last two with `refresh` (I and R) on the address lines.
    fn fetch(&mut self, addr: u16, refresh: u16) -> u8;

    /// A memory read of 3 T-states.
    fn read(&mut self, addr: u16) -> u8;

    /// A memory write of 3 T-states.
    fn write(&mut self, addr: u16, value: u8);

    /// The CPU works internally for `t_states` while `addr` stays on the address lines.
    fn idle(&mut self, addr: u16, t_states: u8);

    /// A port read of 4 T-states.
    fn input(&mut self, port: u16) -> u8;

    /// A port write of 4 T-states.
    fn output(&mut self, port: u16, value: u8);

    /// An interrupt acknowledge of 6 T-states. Returns the byte on the data bus.
    fn acknowledge(&mut self, addr: u16, refresh: u16) -> u8;
}

impl Bus for &mut dyn Bus {
    fn fetch(&mut self, addr: u16, refresh: u16) -> u8 {
        (**self).fetch(addr, refresh)
    }

    fn read(&mut self, addr: u16) -> u8 {
        (**self).read(addr)
    }

    fn write(&mut self, addr: u16, value: u8) {
        (**self).write(addr, value);
    }

    fn idle(&mut self, addr: u16, t_states: u8) {
        (**self).idle(addr, t_states);
    }

    fn input(&mut self, port: u16) -> u8 {
        (**self).input(port)
    }

    fn output(&mut self, port: u16, value: u8) {
        (**self).output(port, value);
    }

    fn acknowledge(&mut self, addr: u16, refresh: u16) -> u8 {
        (**self).acknowledge(addr, refresh)
    }
}
