//! WAV recordings, good and bad.

use zxw_formats::tape::{Bits, Block, Tape, TapeError, Timing, tap, tzx, wav};

use crate::cassette::{Cassette, GOOD};
use crate::{all_data, lengths, noise};

/// Two blocks at the ROM's timings, with short pilots to keep the tests quick. Long runs of one
/// bit are the hardest thing for a filter.
fn short_tape() -> Tape {
    let block = |payload: &[u8]| Block::Turbo {
        timing: Timing {
            pilot_count: 701,
            ..Timing::DATA
        },
        bits: Bits::whole(Block::standard(0xFF, payload).data().unwrap().into()),
        pause_ms: 300,
    };
    Tape::new(vec![
        block(&noise(2, 150)),
        block(&[[0; 8], [0xFF; 8], [0x10; 8], [0xEF; 8]].concat()),
    ])
}

fn assert_all_decode(cassettes: &[Cassette]) {
    let tape = short_tape();
    let expected = tap::write(&tape).unwrap();
    let decodes = |cassette: &Cassette| {
        wav::read(&cassette.record(&tape))
            .and_then(|heard| tap::write(&heard))
            .as_ref()
            == Ok(&expected)
    };
    let failed: Vec<_> = cassettes
        .iter()
        .filter(|cassette| !decodes(cassette))
        .collect();
    assert!(failed.is_empty(), "{failed:#?}");
}

#[test]
fn any_usual_rate_and_depth_decodes() {
    assert_all_decode(&[
        Cassette {
            rate: 8000,
            treble: 3500.0,
            ..GOOD
        },
        Cassette {
            rate: 11_025,
            bits: 8,
            ..GOOD
        },
        Cassette {
            rate: 22_050,
            bits: 32,
            ..GOOD
        },
        Cassette {
            rate: 48_000,
            bits: 32,
            float: true,
            ..GOOD
        },
        Cassette {
            rate: 96_000,
            bits: 24,
            ..GOOD
        },
    ]);
}

#[test]
fn quiet_overdriven_and_inverted_recordings_decode() {
    assert_all_decode(&[
        Cassette {
            volume: 0.001,
            ..GOOD
        },
        Cassette {
            volume: 0.02,
            bits: 8,
            hiss: 0.2,
            ..GOOD
        },
        Cassette {
            volume: 8.0,
            ..GOOD
        },
        Cassette {
            volume: -0.2,
            ..GOOD
        },
        Cassette {
            dropouts: 0.9,
            ..GOOD
        },
    ]);
}

#[test]
fn hiss_hum_and_drift_are_filtered_out() {
    assert_all_decode(&[
        Cassette { hiss: 0.5, ..GOOD },
        Cassette {
            hum: 3.0,
            volume: 0.1,
            ..GOOD
        },
        Cassette {
            drift: 8.0,
            volume: 0.1,
            ..GOOD
        },
    ]);
}

#[test]
fn muffled_thin_and_off_speed_tapes_decode() {
    assert_all_decode(&[
        Cassette {
            treble: 1200.0,
            ..GOOD
        },
        Cassette {
            bass: 1500.0,
            ..GOOD
        },
        Cassette {
            speed: 1.1,
            wow: 0.03,
            ..GOOD
        },
        Cassette {
            speed: 0.9,
            wow: 0.03,
            ..GOOD
        },
    ]);
}

#[test]
fn a_dead_or_antiphase_channel_does_no_harm() {
    let stereo = |channels| Cassette {
        channels,
        rate: 22_050,
        hiss: 0.1,
        ..GOOD
    };
    assert_all_decode(&[
        stereo(&[1.0, 1.0]),
        stereo(&[1.0, -1.0]),
        stereo(&[0.0, 1.0]),
        stereo(&[1.0, 0.0]),
    ]);
}

#[test]
fn a_tape_with_every_fault_at_once_decodes() {
    assert_all_decode(&[Cassette {
        rate: 11_025,
        bits: 8,
        volume: -0.08,
        channels: &[1.0, -0.7],
        speed: 0.95,
        wow: 0.01,
        treble: 2500.0,
        bass: 200.0,
        hiss: 0.1,
        hum: 0.7,
        drift: 3.0,
        dropouts: 0.3,
        float: false,
    }]);
}

fn turbo_tape() -> (Tape, Vec<u8>) {
    let data = noise(3, 300);
    let timing = Timing {
        pilot: 1650,
        pilot_count: 600,
        sync: [500; 2],
        zero: 280,
        one: 560,
    };
    (
        Tape::new(vec![Block::Turbo {
            timing,
            bits: Bits::whole(data.clone()),
            pause_ms: 200,
        }]),
        data,
    )
}

/// The bytes that follow the sync pulses of [`turbo_tape`].
fn turbo_bytes(lengths: &[u32], count: usize) -> Vec<u8> {
    let pilot = lengths
        .windows(100)
        .position(|pulses| pulses.iter().all(|length| (1400..1900).contains(length)))
        .unwrap();
    let sync = pilot
        + lengths[pilot..]
            .iter()
            .position(|&length| length < 1000)
            .unwrap();
    let byte = |pulses: &[u32]| {
        pulses.chunks(2).fold(0, |byte, cycle| {
            byte << 1 | u8::from(cycle[0] + cycle[1] > 812)
        })
    };
    lengths[sync + 2..]
        .chunks_exact(16)
        .take(count)
        .map(byte)
        .collect()
}

#[test]
fn a_turbo_block_survives_recording_and_conversion_to_tzx_but_is_refused_for_tap() {
    let (tape, data) = turbo_tape();
    for file in [
        wav::write(&tape).unwrap(),
        Cassette {
            hiss: 0.1,
            hum: 0.5,
            ..GOOD
        }
        .record(&tape),
    ] {
        let heard = wav::read(&file).unwrap();
        assert_eq!(turbo_bytes(&lengths(&heard), data.len()), data);
        let converted = tzx::read(&tzx::write(&heard).unwrap()).unwrap();
        assert_eq!(turbo_bytes(&lengths(&converted), data.len()), data);
        assert!(matches!(
            tap::write(&heard),
            Err(TapeError::WouldLose { .. })
        ));
    }
}

#[test]
fn our_own_wav_keeps_every_pulse_to_within_a_quarter_of_a_sample() {
    let tape = Tape::new(vec![Block::Pulses(vec![
        300, 2168, 667, 735, 50_000, 855, 401,
    ])]);
    let heard = lengths(&wav::read(&wav::write(&tape).unwrap()).unwrap());
    assert_eq!(heard.len(), 8, "the pulses, and the edge that ends them");
    for (heard, written) in heard.into_iter().zip(tape.lengths()) {
        assert!(heard.abs_diff(written) < 20, "{written} became {heard}");
    }
}

#[test]
fn a_recording_becomes_standard_tzx_blocks_with_its_pauses() {
    let heard = wav::read(&Cassette { hiss: 0.1, ..GOOD }.record(&short_tape())).unwrap();
    let converted = tzx::read(&tzx::write(&heard).unwrap()).unwrap();
    let signal: Vec<&Block> = converted
        .blocks()
        .iter()
        .filter(|block| block.has_signal())
        .collect();
    assert_eq!(all_data(&converted), all_data(&short_tape()));
    assert!(
        matches!(
            signal[..],
            [
                Block::Standard {
                    pause_ms: 280..320,
                    ..
                },
                Block::Standard { .. }
            ]
        ),
        "{signal:?}"
    );
}

#[test]
fn hiss_straight_after_a_block_is_not_taken_for_another_byte() {
    let block = Block::Standard {
        data: vec![0xFF, 0x12, 0xED],
        pause_ms: 0,
    };
    let hiss = [
        500, 600, 1300, 1200, 1000, 800, 1100, 1150, 1500, 1100, 700, 900, 400, 700, 1900, 1500,
        900, 300,
    ];
    let file = wav::write(&Tape::new(vec![block, Block::Pulses(hiss.into())])).unwrap();
    assert_eq!(all_data(&wav::read(&file).unwrap()), [[0xFF, 0x12, 0xED]]);
}

#[test]
fn a_block_with_a_hole_in_it_is_refused_for_tap() {
    let mut file = GOOD.record(&short_tape());
    file[90_000..90_400].fill(0);
    let error = tap::write(&wav::read(&file).unwrap()).unwrap_err();
    assert!(
        matches!(error, TapeError::WouldLose { block: 1, .. }),
        "{error}"
    );
}

#[test]
fn a_recording_of_nothing_says_so() {
    for hiss in [0.0, 1.0] {
        let file = Cassette { hiss, ..GOOD }.record(&Tape::new(vec![Block::Pause(1000)]));
        assert_eq!(
            wav::read(&file).unwrap_err().to_string(),
            "no Spectrum tape signal can be heard in the recording"
        );
    }
}

#[test]
fn headers_are_taken_as_recorders_leave_them() {
    let tape = short_tape();
    let file = wav::write(&tape).unwrap();
    let (header, sound) = (&file[..36], &file[44..]);
    let odd_chunk = [header, b"LIST\x03\0\0\0abc\0", &file[36..]].concat();
    let streamed = [header, b"data\xFF\xFF\xFF\xFF", sound, &[0]].concat();
    let never_closed = [header, b"data\0\0\0\0", sound].concat();
    for file in [odd_chunk, streamed, never_closed] {
        let heard = wav::read(&file).unwrap();
        assert_eq!((all_data(&heard), heard.damage()), (all_data(&tape), None));
    }
    let cut = wav::read(&file[..file.len() - 50_000]).unwrap();
    assert_eq!(all_data(&cut)[0], all_data(&tape)[0]);
    assert!(cut.damage().unwrap().cause.contains("cut off"));
    let no_rate = [&file[..24], &[0; 4], &file[28..]].concat();
    assert!(
        wav::read(&no_rate)
            .unwrap_err()
            .to_string()
            .contains("sample rate is 0 Hz")
    );
}
