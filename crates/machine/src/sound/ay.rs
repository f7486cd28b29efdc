//! The AY-3-8912 sound chip.

use super::generators::{Divider, Envelope, shift_noise};

/// The chip runs at half the CPU's clock and divides that by 8. A tone's half wave lasts its
/// period in these ticks; a step of the noise or the envelope, twice its period.
const T_STATES_PER_TICK: u32 = 16;

const NOISE_PERIOD: usize = 6;
const MIXER: usize = 7;
const VOLUME_A: usize = 8;
const ENVELOPE_PERIOD: usize = 11;
const ENVELOPE_SHAPE: usize = 13;
const PORT_A: usize = 14;
const USE_ENVELOPE: u8 = 0x10;

/// The bits that each register has. The others read back as 0.
const MASKS: [u8; 16] = [
    0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
];

/// The converter's output at each volume, about 3 dB apart, as Matthew Westcott measured it on
/// a Spectrum.
const AMPLITUDES: [f32; 16] = [
    0.0, 0.0137, 0.0205, 0.0291, 0.0423, 0.0618, 0.0847, 0.1369, 0.1691, 0.2647, 0.3527, 0.4499,
    0.5704, 0.6873, 0.8482, 1.0,
];

/// The dividers: one for each tone, then these.
const NOISE: usize = 3;
const ENVELOPE: usize = 4;

const STATE_WORDS: usize = 9;
/// The size of [`super::Sound::ay_state`]: little-endian 32-bit words for the five dividers, the
/// tone outputs, the noise register, the envelope's step and the time of the next tick.
pub const AY_STATE_LEN: usize = 4 * STATE_WORDS;

#[derive(Clone, Debug)]
pub(super) struct Ay {
    /// The upper four bits are the chip's own address: unless they are 0, it does not answer.
    pub(super) selected: u8,
    registers: [u8; 16],
    dividers: [Divider; 5],
    /// Bits 0 to 2: the square waves of A, B and C.
    tones: u8,
    noise: u32,
    envelope: Envelope,
    /// The T-state of the first tick that has not been run.
    next_tick: u32,
}

impl Ay {
    pub(super) fn new() -> Self {
        Self {
            selected: 0,
            registers: [0; 16],
            dividers: [Divider::default(); 5],
            tones: 0,
            noise: 1,
            envelope: Envelope::default(),
            next_tick: 0,
        }
    }

    pub(super) fn registers(&self) -> [u8; 16] {
        self.registers
    }

    pub(super) fn read(&self) -> u8 {
        let register = usize::from(self.selected);
        // A port that is set to input shows its pins, which float high with nothing plugged in.
        let is_input = |port: usize| self.registers[MIXER] & (0x40 << port) == 0;
        match register {
            PORT_A..16 if is_input(register - PORT_A) => 0xFF,
            0..16 => self.registers[register],
            _ => 0xFF,
        }
    }

    pub(super) fn write(&mut self, value: u8) {
        let register = usize::from(self.selected);
        if let Some(mask) = MASKS.get(register) {
            self.registers[register] = value & mask;
        }
        if register == ENVELOPE_SHAPE {
            self.envelope = Envelope::default();
            self.dividers[ENVELOPE] = Divider::default();
        }
    }

    fn periods(&self) -> [u32; 5] {
        let r = &self.registers;
        let word = |low: usize| u32::from(u16::from_le_bytes([r[low], r[low + 1]]));
        let noise = u32::from(r[NOISE_PERIOD]);
        [
            word(0),
            word(2),
            word(4),
            2 * noise.max(1),
            2 * word(ENVELOPE_PERIOD).max(1),
        ]
    }

    /// What A, B and C put out now. With tone and noise both off a channel stays high, which is
    /// how programs play samples through its volume.
    pub(super) fn channels(&self) -> [f32; 3] {
        let mixer = self.registers[MIXER];
        let noise = if self.noise & 1 == 0 { 0 } else { 7 };
        let high = (self.tones | mixer) & (noise | (mixer >> 3));
        let envelope = self.envelope.volume(self.registers[ENVELOPE_SHAPE]);
        [0, 1, 2].map(|channel| {
            let setting = self.registers[VOLUME_A + channel];
            let volume = if setting & USE_ENVELOPE == 0 {
                setting
            } else {
                envelope
            };
            AMPLITUDES[usize::from(volume & 15)] * f32::from((high >> channel) & 1)
        })
    }

    /// The dividers whose firing can change what is heard.
    fn audible(&self) -> [bool; 5] {
        let mixer = self.registers[MIXER];
        let moving = self.envelope.is_moving(self.registers[ENVELOPE_SHAPE]);
        let mut audible = [false; 5];
        for (channel, &setting) in self.registers[VOLUME_A..][..3].iter().enumerate() {
            audible[channel] = setting != 0 && mixer & (1 << channel) == 0;
            audible[NOISE] |= setting != 0 && mixer & (8 << channel) == 0;
            audible[ENVELOPE] |= moving && setting & USE_ENVELOPE != 0;
        }
        audible
    }

    fn ticks_before(&self, t: u32) -> u32 {
        t.saturating_sub(self.next_tick).div_ceil(T_STATES_PER_TICK)
    }

    fn advance(&mut self, ticks: u32, periods: &[u32; 5]) {
        let fired: [u32; 5] = std::array::from_fn(|n| self.dividers[n].advance(ticks, periods[n]));
        self.tones ^= ((fired[0] & 1) | ((fired[1] & 1) << 1) | ((fired[2] & 1) << 2)) as u8;
        self.noise = shift_noise(self.noise, fired[NOISE]);
        self.envelope
            .advance(fired[ENVELOPE], self.registers[ENVELOPE_SHAPE]);
        self.next_tick += ticks * T_STATES_PER_TICK;
    }

    /// Runs to T-state `until` in one leap.
    pub(super) fn skip(&mut self, until: u32) {
        self.advance(self.ticks_before(until), &self.periods());
    }

    /// Runs to T-state `until`, and reports the channels at each tick that may change them.
    pub(super) fn play(&mut self, until: u32, mut changed: impl FnMut(u32, [f32; 3])) {
        let (periods, audible) = (self.periods(), self.audible());
        loop {
            let waits = (0..5).filter(|&n| audible[n]);
            let wait = waits
                .map(|n| self.dividers[n].ticks_to_fire(periods[n]))
                .min();
            match wait {
                Some(ticks) if ticks <= self.ticks_before(until) => self.advance(ticks, &periods),
                _ => return self.skip(until),
            }
            changed(self.next_tick - T_STATES_PER_TICK, self.channels());
        }
    }

    /// Starts counting T-states anew. The chip has been run to `t_states` or beyond.
    pub(super) fn end_frame(&mut self, t_states: u32) {
        self.next_tick -= t_states;
    }

    pub(super) fn state(&self) -> [u8; AY_STATE_LEN] {
        let [a, b, c, noise, envelope] = self.dividers.map(|divider| divider.count);
        let (tones, step) = (u32::from(self.tones), self.envelope.step);
        let words = [
            a,
            b,
            c,
            noise,
            envelope,
            tones,
            self.noise,
            step,
            self.next_tick,
        ];
        std::array::from_fn(|n| words[n / 4].to_le_bytes()[n % 4])
    }

    pub(super) fn restored(
        selected: u8,
        registers: [u8; 16],
        state: Option<[u8; AY_STATE_LEN]>,
    ) -> Self {
        let registers = std::array::from_fn(|n| registers[n] & MASKS[n]);
        let mut ay = Self {
            selected,
            registers,
            ..Self::new()
        };
        if let Some(state) = state {
            // No true value needs more than 17 bits, so a damaged file cannot overflow a sum.
            let word = |n: usize| u32::from_le_bytes(state.as_chunks().0[n]) & 0x1_FFFF;
            let [counts @ .., tones, noise, step, next_tick]: [u32; STATE_WORDS] =
                std::array::from_fn(word);
            ay.dividers = counts.map(|count| Divider { count });
            (ay.tones, ay.noise, ay.next_tick) = (tones as u8 & 7, noise.max(1), next_tick);
            ay.envelope = Envelope { step: step % 32 };
        }
        ay
    }
}
