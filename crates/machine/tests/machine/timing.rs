//! Programs that measure the machine from inside, against the comp.sys.sinclair FAQ's figures.

use zxw_machine::Model;

use crate::rig::{MODELS, blank, measurements, program};

/// The FAQ's figures for one model.
struct Published {
    frame: i32,
    line: i32,
    interrupt: i32,
}

fn published(model: Model) -> Published {
    match model {
        Model::Spectrum48 => Published {
            frame: 69_888,
            line: 224,
            interrupt: 32,
        },
        Model::Spectrum128 => Published {
            frame: 70_908,
            line: 228,
            interrupt: 36,
        },
    }
}

impl Published {
    /// The line and the time within it at which the ULA is reading, `t` after it first contends.
    fn reading(&self, t: i32) -> Option<(i32, i32)> {
        (t >= 0 && t / self.line < 192 && t % self.line < 128)
            .then_some((t / self.line, t % self.line))
    }

    /// When cycles such as `N4 C3` end: each is contended or not, and has a length.
    fn end_of(&self, cycles: &str, start: i32) -> i32 {
        cycles.split(' ').fold(start, |t, cycle| {
            let (kind, length) = cycle.split_at(1);
            let delay = match self.reading(t) {
                Some((_, t)) if kind == "C" => [6, 5, 4, 3, 2, 1, 0, 0][t as usize % 8],
                _ => 0,
            };
            t + delay + length.parse::<i32>().unwrap()
        })
    }
}

#[test]
fn instructions_are_contended_cycle_by_cycle() {
    let program = program("contention");
    for model in MODELS {
        let faq = published(model);
        let last_line = 191 * faq.line;
        // Each ends with the probe's RET.
        let series = [
            ("N4 C3 N10", -4, 16),
            ("N4 C3 N10", 116, 16),
            ("N4 C3 N10", last_line - 4, 8),
            ("N4 C3 N10", last_line + 222, 8),
            ("N4 N3 N10", 0, 8),
            ("N4 C3 C1 C3 N10", -12, 16),
            ("N8 C3 C3 C1 C1 N10", -16, 16),
            ("N8 C3 C1 C1 C1 C1 C1 N10", 104, 16),
            ("N8 N1 C3 N10", -12, 16),
            ("N8 C1 C3 N10", -12, 16),
            ("N8 N4 N10", -12, 16),
            ("N8 C1 C1 C1 C1 N10", -12, 16),
            ("N8 C1 C1 C1 C1 N10", 104, 16),
            ("N9 N4 C1 C1 C1 C1 C1 C1 C1 N7 N8 C1 N10", -24, 16),
            ("C4 C3 C1 C1 C1 C1 C1 C4 N6", -16, 16),
        ];
        let mut measured = measurements(blank(model), &program).into_iter();
        for (cycles, first, count) in series {
            let duration = |t| (faq.end_of(cycles, t) - t - 10) as u8;
            let expected: Vec<u8> = (first..first + count).map(duration).collect();
            let actual: Vec<u8> = measured.by_ref().take(expected.len()).collect();
            assert_eq!(actual, expected, "{model}: {cycles} from {first}");
        }
        assert_eq!(measured.next(), None);
    }
}

#[test]
fn the_floating_bus_shows_what_the_ula_is_reading() {
    let program = program("floating_bus");
    for model in MODELS {
        let faq = published(model);
        let last_line = 191 * faq.line;
        // The first byte is on the bus three T-states after contention starts (14338 on the 48K),
        // and IN A,(C) reads in its last T-state.
        let read = |cycles, t| match faq.reading(faq.end_of(cycles, t) - 1 - 3) {
            Some((line, t)) if t % 8 < 4 => {
                let column = (t / 8 * 2 + t % 8 / 2) as u8;
                match (t % 2, line) {
                    (1, _) => 0x80 | column,
                    (_, 128..) => 0x40 | column,
                    _ => column,
                }
            }
            _ => 0xFF,
        };
        let series = [
            ("N12", -16, 160),
            ("N12", last_line + 104, 32),
            ("N12", last_line + 208, 32),
            ("N8 C1 C1 C1 C1", -16, 32),
        ];
        let expected: Vec<u8> = series
            .into_iter()
            .flat_map(|(cycles, first, count)| (first..first + count).map(move |t| read(cycles, t)))
            .collect();
        assert_eq!(measurements(blank(model), &program), expected, "{model}");
    }
}

#[test]
fn interrupts_come_once_a_frame_and_wait_for_ei_and_prefixes() {
    let program = program("interrupts");
    for model in MODELS {
        let faq = published(model);
        let mut expected = ((faq.frame - 65_536) as u16).to_le_bytes().to_vec();
        // Each chance is a time and an offset into the code. The first while the line is low wins.
        let taken = |chances: &[(i32, u8)], start: i32| {
            let is_low = |(t, _): &&(i32, u8)| (0..faq.interrupt).contains(&(start + t));
            chances.iter().find(is_low).map_or(0xFF, |chance| chance.1)
        };
        expected.extend((-12..34).map(|start| taken(&[(8, 2)], start)));
        for _ei_then_prefixes in 0..2 {
            expected.extend((-32..16).map(|start| taken(&[(8, 2), (28, 7)], start)));
        }
        let first_contended = if model.is_128k() { 14_361 } else { 14_335 };
        expected.extend((-48..-32).map(|start| {
            // EI and JP (HL), the HALT's fetches, the response, POP, JP (IX) and LD A,R count in R.
            let (mut t, mut r) = (start + 35, 2 + 1 + 1 + 2 + 2);
            while first_contended + t < faq.frame {
                (t, r) = (faq.end_of("C4", t), r + 1);
            }
            (r % 128) as u8
        }));
        assert_eq!(measurements(blank(model), &program), expected, "{model}");
    }
}
