//! Snapshot files against their specifications, and against `snapdump` and SkoolKit.

use std::path::{Path, PathBuf};
use std::process::Command;

use zxw_formats::snapshot::{AyState, CpuState, Error, Format, Hardware, Snapshot};

const FORMATS: [Format; 3] = [Format::Sna, Format::Z80, Format::Szx];
const MACHINES: [Hardware; 2] = [Hardware::Spectrum48, Hardware::Spectrum128];

/// Every register differs, so that a swap shows.
const CPU: CpuState = CpuState {
    af: 0x1234,
    bc: 0x5678,
    de: 0x9ABC,
    hl: 0xDEF0,
    af_alt: 0x7788,
    bc_alt: 0x1122,
    de_alt: 0x3344,
    hl_alt: 0x5566,
    ix: 0xABCD,
    iy: 0x5C3A,
    sp: 0xBF00,
    pc: 0x8123,
    i: 0x3F,
    r: 0xA5,
    iff1: true,
    iff2: true,
    im: 1,
    memptr: 0,
    halted: false,
    after_ei: false,
    flags_computed: false,
};

fn banks(hardware: Hardware) -> Vec<usize> {
    match hardware {
        Hardware::Spectrum48 => vec![0, 2, 5],
        Hardware::Spectrum128 => (0..8).collect(),
    }
}

/// Memory has runs of every short length, many of them of 0xED, and one bank that will not pack.
fn sample(hardware: Hardware) -> Snapshot {
    let mut rng = fastrand::Rng::with_seed(1815);
    let mut snapshot = Snapshot {
        cpu: CPU,
        ula: 2,
        t_state: 40_000,
        ..Snapshot::blank(hardware)
    };
    for bank in banks(hardware) {
        let run = || {
            vec![
                [0xED, 0x00, rng.u8(..)][rng.usize(..3)];
                [rng.usize(..8), 300][rng.usize(..50) / 49]
            ]
        };
        let mut bytes = std::iter::repeat_with(run).flatten();
        snapshot.ram[bank].fill_with(|| bytes.next().unwrap());
    }
    snapshot.ram[0]
        .iter_mut()
        .zip([0xED, 0xED, 1].iter().cycle())
        .for_each(|(to, from)| *to = *from);
    snapshot.ram[2][0x3EFE..0x3F00].copy_from_slice(&[0x23, 0x81]);
    if hardware == Hardware::Spectrum128 {
        snapshot.paging = 0x3B;
        snapshot.ay = Some(AyState {
            selected: 7,
            registers: std::array::from_fn(|n| n as u8),
        });
    }
    snapshot
}

#[test]
fn headers_are_laid_out_as_specified() {
    let snapshot = sample(Hardware::Spectrum48);
    let hex = |format, range: std::ops::Range<usize>| -> String {
        snapshot.write(format).unwrap()[range]
            .iter()
            .map(|byte| format!("{byte:02X}"))
            .collect()
    };
    assert_eq!(
        hex(Format::Sna, 0..27),
        "3F6655443322118877F0DEBC9A78563A5CCDAB04A53412FEBE0102"
    );
    assert_eq!(
        hex(Format::Z80, 0..35),
        "12347856F0DE000000BF3F2505BC9A22114433665577883A5CCDAB0101013600238100"
    );
    // T-state 40,000 is 5,056 into the third quarter: 17,471 - 5,056 = 0x307F, and counter 1.
    assert_eq!(hex(Format::Z80, 55..58), "7F3001");
    let szx = snapshot.write(Format::Szx).unwrap();
    let chunk = szx.windows(8).position(|w| w == b"Z80R\x25\0\0\0").unwrap() + 8;
    assert_eq!(
        hex(Format::Szx, chunk..chunk + 33),
        "34127856BC9AF0DE8877221144336655CDAB3A5C00BF23813FA5010101409C0000"
    );
}

#[test]
fn each_format_keeps_all_that_it_can_hold() {
    for hardware in MACHINES {
        for format in FORMATS {
            let mut snapshot = sample(hardware);
            match format {
                Format::Sna => (snapshot.t_state, snapshot.ay) = (0, None),
                Format::Z80 => snapshot.cpu.iff1 = false,
                Format::Szx => {
                    snapshot.cpu = CpuState {
                        memptr: 77,
                        after_ei: true,
                        flags_computed: true,
                        ..CPU
                    };
                    (snapshot.ula, snapshot.private) = (0x1A, vec![1, 2, 3]);
                }
            }
            let file = snapshot.write(format).unwrap();
            assert_eq!(Format::recognise(&file), Some(format));
            assert!(
                Snapshot::read(&file).unwrap() == snapshot,
                "{hardware:?} {format:?}"
            );
        }
    }
}

#[test]
fn a_halted_pc_is_written_on_the_halt() {
    let mut snapshot = sample(Hardware::Spectrum128);
    snapshot.cpu.halted = true;
    snapshot.ram[2][0x0122] = 0x76;
    let reread = |format| {
        Snapshot::read(&snapshot.write(format).unwrap())
            .unwrap()
            .cpu
    };
    assert_eq!(reread(Format::Sna), CpuState { pc: 0x8122, ..CPU });
    assert_eq!(reread(Format::Z80), CpuState { pc: 0x8122, ..CPU });
    assert_eq!(reread(Format::Szx), snapshot.cpu);
}

#[test]
fn a_48k_sna_refuses_a_stack_in_rom() {
    for sp in [0x0001, 0x2000, 0x4001] {
        let snapshot = Snapshot {
            cpu: CpuState { sp, ..CPU },
            ..sample(Hardware::Spectrum48)
        };
        assert_eq!(snapshot.write(Format::Sna), Err(Error::StackInRom(sp)));
    }
}

#[test]
fn other_machines_are_named() {
    let as_machine = |number| {
        let mut file = sample(Hardware::Spectrum128).write(Format::Z80).unwrap();
        file[34] = number;
        Snapshot::read(&file).map(|snapshot| snapshot.warnings.concat())
    };
    assert_eq!(as_machine(12).unwrap(), "");
    assert!(as_machine(9).unwrap().contains("Pentagon"));
    assert!(as_machine(14).unwrap_err().to_string().contains("Timex"));
}

#[test]
fn cut_files_are_refused_and_damaged_ones_never_panic() {
    let mut rng = fastrand::Rng::with_seed(18);
    for hardware in MACHINES {
        for format in FORMATS {
            let file = sample(hardware).write(format).unwrap();
            for len in (0..200).chain([file.len() / 2, file.len() - 1]) {
                assert!(
                    Snapshot::read_as(&file[..len], format).is_err(),
                    "{format:?} {len}"
                );
            }
            for _ in 0..100 {
                let mut damaged = file.clone();
                (0..3).for_each(|_| damaged[rng.usize(..160)] = rng.u8(..));
                if let Ok(snapshot) = Snapshot::read(&damaged) {
                    assert!(snapshot.cpu.im <= 2 && snapshot.t_state < 70_908);
                }
            }
        }
    }
}

fn output_of(command: &mut Command) -> String {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn sha1(bytes: &[u8]) -> String {
    sha1_smol::Sha1::from(bytes).digest().to_string()
}

fn assert_snapdump_agrees(path: &Path, snapshot: &Snapshot, format: Format) {
    let dump = output_of(Command::new("snapdump").arg(path));
    let dump = dump.split_whitespace().collect::<Vec<_>>().join(" ") + " ";
    let c = snapshot.cpu;
    let names = "SP AF AF' BC BC' DE DE' HL HL' IX IY".split(' ');
    let values = [
        c.sp, c.af, c.af_alt, c.bc, c.bc_alt, c.de, c.de_alt, c.hl, c.hl_alt, c.ix, c.iy,
    ];
    let mut facts: Vec<_> = names
        .zip(values)
        .map(|(n, v)| format!("{n}: 0x{v:04X}"))
        .collect();
    facts.push(format!(
        "I: 0x{:02X} R: 0x{:02X} meptr: 0x{:04X}",
        c.i, c.r, c.memptr
    ));
    let [iff1, iff2, halted] = [c.iff1, c.iff2, c.halted].map(u8::from);
    facts.push(format!(
        "IFF1: {iff1} IFF2: {iff2} IM: {} halted: {halted}",
        c.im
    ));
    if !c.halted {
        facts.push(format!("PC: 0x{:04X}", c.pc));
    }
    facts.push(format!("ULA: {:02X}", snapshot.ula));
    if snapshot.hardware == Hardware::Spectrum128 {
        facts.push(format!("128 mem: 0x{:02X}", snapshot.paging));
    }
    for bank in banks(snapshot.hardware) {
        facts.push(format!(
            "ram_page_{bank} size: 0x4000, sha1: {}",
            sha1(&snapshot.ram[bank])
        ));
    }
    // For a file with no T-state counter, snapdump shows a default of its own.
    if !dump.contains("tstates: 69664") {
        facts.push(format!("tstates: {}", snapshot.t_state));
    }
    if format != Format::Sna {
        facts.extend(snapshot.ay.map(|ay| {
            let registers = ay.registers.map(|value| format!("{value:02X}")).join(" ");
            format!("AY: 0x{:02X} AY registers: {registers}", ay.selected)
        }));
    }
    for fact in facts {
        assert!(
            dump.contains(&format!(" {fact} ")),
            "{}: no `{fact}` in {dump}",
            path.display()
        );
    }
}

#[test]
#[ignore = "needs the sample files in ZXW_TESTDATA, and snapdump"]
fn every_sample_snapshot_opens_with_its_state() {
    let root = PathBuf::from(std::env::var_os("ZXW_TESTDATA").expect("ZXW_TESTDATA"));
    let expected = std::fs::read(root.join("made-formats/snapshots.expected.json")).unwrap();
    let expected: serde_json::Value = serde_json::from_slice(&expected).unwrap();
    let mut count = 0;
    for folder in ["made-formats", "libspectrum-formats"] {
        for entry in std::fs::read_dir(root.join(folder)).unwrap() {
            let path = entry.unwrap().path();
            let extension = path.extension().unwrap_or_default().to_str().unwrap();
            let Some(format) = Format::from_extension(extension) else {
                continue;
            };
            let snapshot = Snapshot::read(&std::fs::read(&path).unwrap()).unwrap();
            count += 1;
            let name = path.file_name().unwrap().to_str().unwrap();
            assert_snapdump_agrees(&path, &snapshot, format);
            if folder == "made-formats" {
                assert_eq!((snapshot.cpu, snapshot.ula), (CPU, 2), "{name}");
                assert_eq!(
                    snapshot.hardware == Hardware::Spectrum128,
                    name.starts_with("128k")
                );
                for bank in banks(snapshot.hardware)
                    .into_iter()
                    .filter(|_| name != "48k.sna")
                {
                    assert_eq!(
                        expected["bank_sha1"][bank.to_string()],
                        sha1(&snapshot.ram[bank])
                    );
                }
            }
        }
    }
    assert_eq!(count, 14);
}

#[test]
#[ignore = "needs snapdump and SkoolKit"]
fn snapdump_and_skoolkit_read_what_we_write() {
    let folder = tempfile::tempdir().unwrap();
    for hardware in MACHINES {
        for (format, name) in FORMATS.into_iter().zip(["s.sna", "s.z80", "s.szx"]) {
            let snapshot = Snapshot {
                private: vec![1, 2, 3],
                ..sample(hardware)
            };
            let path = folder.path().join(name);
            std::fs::write(&path, snapshot.write(format).unwrap()).unwrap();
            assert_snapdump_agrees(&path, &snapshot, format);

            let info = output_of(Command::new("snapinfo.py").arg(&path));
            assert!(info.contains("8123") && info.contains("ABCD"), "{info}");
            let peeks = ["-p", "16384-65535-61"];
            let bytes = output_of(Command::new("snapinfo.py").args(peeks).arg(&path));
            assert_eq!(bytes.lines().count(), 806);
            for line in bytes.lines() {
                let words: Vec<_> = line.split_whitespace().collect();
                assert_eq!(
                    snapshot.peek(words[0].parse().unwrap()),
                    words[2].parse().ok()
                );
            }
        }
    }
}
