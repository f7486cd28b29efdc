//! An emulator that a test drives as a user would. Whatever goes wrong is a panic.

use std::path::Path;

use zxw::headless::{Command, Runner, Script};
use zxw::options::{MachineOptions, ModelName};
use zxw::program::Program;
use zxw::symbols::Symbols;
use zxw_formats::Content;
use zxw_formats::tape::{self, Tape};
use zxw_machine::{Machine, Model};

use crate::outside;

/// Options for a machine with our ROM. Set `load` on the result to play every pulse.
pub fn builtin_rom(model: Model) -> MachineOptions {
    MachineOptions {
        model: Some(ModelName::from(model)),
        rom: vec!["builtin".into()],
        ..MachineOptions::default()
    }
}

/// Options for a machine with Sinclair's ROMs, which only ignored tests may use.
pub fn sinclair_rom(model: Model) -> MachineOptions {
    let names: &[&str] = if model.is_128k() {
        &["128-0.rom", "128-1.rom"]
    } else {
        &["48.rom"]
    };
    let folder = outside::sinclair_rom_dir();
    MachineOptions {
        rom: names.iter().map(|name| folder.join(name)).collect(),
        ..builtin_rom(model)
    }
}

/// A tape that loads Z80 source and runs it from its origin.
pub fn tape_of(source: &str) -> Tape {
    let assembly = zxw_asm::assemble_text(source).unwrap_or_else(|errors| panic!("{errors}"));
    let program = tape::Program {
        name: "test",
        picture: None,
        code: &assembly.bytes,
        origin: assembly.origin,
        entry: assembly.origin,
    };
    program.tape().expect("the code lies clear of its loader")
}

/// A headless run.
pub struct Rig {
    /// The run itself, for what the methods here do not cover.
    pub runner: Runner,
    /// The program's symbols, which scripts may use.
    pub symbols: Symbols,
}

impl Rig {
    /// A machine that has just been switched on, with `program` about to load.
    #[track_caller]
    pub fn new(program: Option<&Program>, options: &MachineOptions) -> Self {
        let mut runner = expect(Runner::start(program, options));
        runner.accept = std::env::var_os("ZXW_ACCEPT").is_some_and(|value| value == "1");
        let symbols = program.map(|program| program.symbols.clone());
        Self {
            runner,
            symbols: symbols.unwrap_or_default(),
        }
    }

    /// The same with the Waterloo tape.
    #[track_caller]
    pub fn waterloo(options: &MachineOptions) -> Self {
        Self::new(
            Some(&expect(Program::game(Default::default(), None))),
            options,
        )
    }

    /// The same with any tape.
    #[track_caller]
    pub fn with_tape(tape: Tape, options: &MachineOptions) -> Self {
        Self::new(
            Some(&Program::new(Path::new("test"), Content::Tape(tape))),
            options,
        )
    }

    /// Runs lines of a headless script, such as `"key 1 space\nwait-text TURN"`.
    #[track_caller]
    pub fn script(&mut self, lines: &str) -> &mut Self {
        let script = expect(Script::parse(Path::new("script"), lines, &self.symbols));
        expect(self.runner.run_script(&script));
        self
    }

    #[track_caller]
    fn run(&mut self, command: Command) -> &mut Self {
        expect(self.runner.run(&command));
        self
    }

    /// Runs some frames.
    #[track_caller]
    pub fn wait(&mut self, frames: u64) -> &mut Self {
        self.run(Command::Wait(frames))
    }

    /// Runs until `text` is on the screen, for at most `frames`.
    #[track_caller]
    pub fn wait_text(&mut self, text: &str, frames: u64) -> &mut Self {
        self.run(Command::WaitText(text.into(), Some(frames)))
    }

    /// Presses and releases keys in turn, such as `"1 enter caps+5"`.
    #[track_caller]
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        self.script(&format!("key {keys}"))
    }

    /// Checks that `text` is on the screen now.
    #[track_caller]
    pub fn expect_text(&mut self, text: &str) -> &mut Self {
        self.run(Command::ExpectText(text.into()))
    }

    /// Compares the last frame with `tests/golden/NAME.png`. `ZXW_ACCEPT=1` replaces that instead.
    #[track_caller]
    pub fn expect_frame(&mut self, name: &str) -> &mut Self {
        let golden = Path::new(env!("CARGO_MANIFEST_DIR")).join("golden");
        self.run(Command::ExpectFrame(golden.join(format!("{name}.png"))))
    }

    /// The screen as 24 lines.
    pub fn text(&mut self) -> String {
        self.runner.text()
    }

    /// The Spectrum.
    pub fn machine(&mut self) -> &mut Machine {
        &mut self.runner.emulator.machine
    }

    /// The address of one of the program's symbols.
    #[track_caller]
    pub fn address(&self, symbol: &str) -> u16 {
        expect(self.symbols.address(symbol))
    }
}

#[track_caller]
fn expect<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error:#}"),
    }
}
