//! spectrusty, with a 320x256 32-bit picture and one channel of band-limited sound.

use std::hint::black_box;

use anyhow::{Result, anyhow};
use spectrusty::audio::synth::BandLimited;
use spectrusty::audio::{AudioFrame, EarMicAmps4, EarMicOutAudioFrame};
use spectrusty::bus::VFNullDevice;
use spectrusty::bus::ay::Ay3_891xMelodik;
use spectrusty::chip::ula::UlaPAL;
use spectrusty::chip::ula128::{Ula128, Ula128VidFrame};
use spectrusty::chip::{Ula128MemFlags, UlaCommon};
use spectrusty::memory::{Memory48k, ZxMemory};
use spectrusty::peripherals::ZXKeyboardMap;
use spectrusty::peripherals::ay::audio::{AyAmps, AyAudioFrame};
use spectrusty::video::pixel::{PixelBufP32, SpectrumPalA8R8G8B8};
use spectrusty::video::{BorderColor, BorderSize};
use spectrusty::z80emu::{Cpu, InterruptMode, Prefix, StkReg16, Z80NMOS};
use zxw_machine::{FRAME_HEIGHT, FRAME_WIDTH, KeySet, Machine, Model};

use crate::SAMPLE_RATE;
use crate::race::{Emulator, Entrant};

pub const ENTRANT: Entrant = Entrant {
    name: "spectrusty",
    start: |workload| match workload.start.model() {
        Model::Spectrum48 => start(&workload.start, UlaPAL::<Memory48k>::default(), |_, _| {}),
        Model::Spectrum128 => start(&workload.start, UlaWithAy::default(), |ula, blep| {
            ula.render_ay_audio_frame::<AyAmps<f32>>(blep, [0; 3]);
        }),
    },
    tolerance: 0.0,
};

type UlaWithAy = Ula128<Ay3_891xMelodik<VFNullDevice<Ula128VidFrame>>>;
type Blep = BandLimited<f32>;

struct Spectrusty<U> {
    cpu: Z80NMOS,
    ula: U,
    render_ay: fn(&mut U, &mut Blep),
    blep: Blep,
    pixels: Vec<u8>,
    samples: Vec<f32>,
}

fn start<U>(from: &Machine, mut ula: U, ay: fn(&mut U, &mut Blep)) -> Result<Box<dyn Emulator>>
where
    U: UlaCommon + AudioFrame<Blep> + EarMicOutAudioFrame<Blep> + 'static,
{
    ula.set_ula128_mem_port_value(Ula128MemFlags::from_bits_truncate(from.paging().0));
    let roms = [*from.rom(0), *from.rom(1)].concat();
    let memory = ula.memory_mut();
    memory.load_into_rom(roms.as_slice())?;
    memory.load_into_mem(0x4000.., from.peek_bytes(0x4000, 0xC000).as_slice())?;
    ula.set_border_color(BorderColor::from_bits_truncate(from.border()));
    ula.set_frame_tstate(from.t_state() as i32);
    let mut blep = Blep::new(1);
    let clock_hz = from.model().timing().clock_hz;
    ula.ensure_audio_frame_time(&mut blep, SAMPLE_RATE, clock_hz.into());
    Ok(Box::new(Spectrusty {
        cpu: copy_cpu(from.cpu())?,
        ula,
        render_ay: ay,
        blep,
        pixels: vec![0; FRAME_WIDTH * FRAME_HEIGHT * 4],
        samples: Vec::new(),
    }))
}

fn copy_cpu(from: &zxw_cpu::Cpu) -> Result<Z80NMOS> {
    let regs = &from.regs;
    let mut cpu = Z80NMOS::default();
    for [af, bc, de, hl] in [
        [regs.af_alt, regs.bc_alt, regs.de_alt, regs.hl_alt],
        [regs.af(), regs.bc, regs.de, regs.hl],
    ] {
        cpu.ex_af_af();
        cpu.exx();
        cpu.set_reg16(StkReg16::AF, af);
        cpu.set_reg16(StkReg16::BC, bc);
        cpu.set_reg16(StkReg16::DE, de);
        cpu.set_reg16(StkReg16::HL, hl);
    }
    cpu.set_index16(Prefix::Xdd, regs.ix);
    cpu.set_index16(Prefix::Yfd, regs.iy);
    cpu.set_sp(regs.sp);
    cpu.set_pc(regs.pc - u16::from(from.halted));
    cpu.set_i(regs.i);
    cpu.set_r(regs.r);
    cpu.set_iffs(regs.iff1, regs.iff2);
    cpu.set_im(InterruptMode::try_from(regs.im).map_err(|_| anyhow!("no IM {}", regs.im))?);
    if from.halted {
        cpu.halt();
    }
    Ok(cpu)
}

impl<U: UlaCommon + AudioFrame<Blep> + EarMicOutAudioFrame<Blep>> Emulator for Spectrusty<U> {
    fn run_frame(&mut self) {
        let Self { ula, blep, .. } = self;
        ula.execute_next_frame(&mut self.cpu);
        ula.render_video_frame::<PixelBufP32, SpectrumPalA8R8G8B8>(
            &mut self.pixels,
            FRAME_WIDTH * 4,
            BorderSize::Medium,
        );
        ula.render_earmic_out_audio_frame::<EarMicAmps4<f32>>(blep, 0);
        (self.render_ay)(ula, blep);
        ula.end_audio_frame(blep);
        self.samples.clear();
        self.samples.extend(blep.sum_iter::<f32>(0));
        blep.next_frame();
        black_box((&self.pixels, &self.samples));
    }

    fn set_keys(&mut self, keys: KeySet) {
        // Its map has a byte for each column of the matrix, from the innermost outwards.
        let bit = |key: usize| 1_u64 << ((4 - key % 5) * 8 + key / 5);
        let bits = keys.iter().map(|key| bit(key as usize)).sum();
        self.ula
            .set_key_state(ZXKeyboardMap::from_bits_truncate(bits));
    }

    fn peek(&self, addr: u16) -> u8 {
        self.ula.memory_ref().read(addr)
    }
}
