//! The keyboard, the joysticks and the EAR bit, as a program reads them.

use zxw_machine::{Joystick, JoystickKind, Key, KeySet, Model};

use crate::rig::{MODELS, blank, read_port, write_port};

/// The Sinclair manual's half-rows, from bit 0 to bit 4.
const HALF_ROWS: [(u16, &str); 8] = [
    (65278, "caps z x c v"),
    (65022, "a s d f g"),
    (64510, "q w e r t"),
    (63486, "1 2 3 4 5"),
    (61438, "0 9 8 7 6"),
    (57342, "p o i u y"),
    (49150, "enter l k j h"),
    (32766, "space sym m n b"),
];

/// The keys that a program scanning one half-row at a time finds down.
fn scan(machine: &mut zxw_machine::Machine) -> Vec<&'static str> {
    let mut down = Vec::new();
    for (port, names) in HALF_ROWS {
        let bits = read_port(machine, port);
        let keys = names.split(' ').enumerate();
        down.extend(
            keys.filter(|(bit, _)| bits >> bit & 1 == 0)
                .map(|(_, name)| name),
        );
    }
    down
}

#[test]
fn each_key_is_where_the_manual_says() {
    let mut machine = blank(Model::Spectrum48);
    for name in HALF_ROWS.iter().flat_map(|(_, names)| names.split(' ')) {
        machine.set_keys(Key::from_name(&name.to_uppercase()).unwrap());
        assert_eq!(scan(&mut machine), [name]);
    }
    machine.release_keys();
    assert!(scan(&mut machine).is_empty());
}

#[test]
fn half_rows_read_together_are_merged() {
    let mut machine = blank(Model::Spectrum48);
    machine.set_keys(Key::A | Key::W | Key::Num5);
    assert_eq!(read_port(&mut machine, 0xF9FE), 0b1011_1100);
    assert_eq!(read_port(&mut machine, 0x00FE), 0b1010_1100);
    assert_eq!(read_port(&mut machine, 0xFFFE), 0b1011_1111);
}

#[test]
fn three_corners_of_a_rectangle_show_the_fourth() {
    let mut machine = blank(Model::Spectrum48);
    machine.set_keys(Key::CapsShift | Key::V | Key::B);
    assert_eq!(scan(&mut machine), ["caps", "v", "space", "b"]);
    machine.set_key(Key::V, false);
    assert_eq!(scan(&mut machine), ["caps", "b"]);
}

#[test]
fn with_no_tape_bit_6_follows_ear_and_not_mic() {
    for model in MODELS {
        let mut machine = blank(model);
        for (written, read) in [(0x18, 0xFF), (0x10, 0xFF), (0x08, 0xBF), (0x00, 0xBF)] {
            write_port(&mut machine, 0x00FE, written);
            assert_eq!(
                read_port(&mut machine, 0xFFFE),
                read,
                "{model} after {written:#04x}"
            );
        }
    }
}

#[test]
fn each_joystick_switch_reaches_its_bit_or_key() {
    let still = Joystick::default();
    let switches = [
        (
            Joystick {
                right: true,
                ..still
            },
            0x01,
            ["7", "2", "8"],
        ),
        (
            Joystick {
                left: true,
                ..still
            },
            0x02,
            ["6", "1", "5"],
        ),
        (
            Joystick {
                down: true,
                ..still
            },
            0x04,
            ["8", "3", "6"],
        ),
        (Joystick { up: true, ..still }, 0x08, ["9", "4", "7"]),
        (
            Joystick {
                fire: true,
                ..still
            },
            0x10,
            ["0", "5", "0"],
        ),
    ];
    let keyed = [
        JoystickKind::Sinclair1,
        JoystickKind::Sinclair2,
        JoystickKind::Cursor,
    ];
    for (state, bit, keys) in switches {
        let mut machine = blank(Model::Spectrum48);
        machine.set_joystick(JoystickKind::Kempston, state);
        assert_eq!(read_port(&mut machine, 0x001F), bit);
        for (kind, key) in keyed.into_iter().zip(keys) {
            machine.set_joystick(kind, state);
            assert_eq!(scan(&mut machine), [key], "{kind:?}");
            machine.set_joystick(kind, still);
        }
        machine.set_kempston_fitted(false);
        assert_eq!(read_port(&mut machine, 0x001F), 0xFF);
    }
}

#[test]
fn characters_become_key_presses() {
    assert_eq!(Key::for_char('"'), Some(Key::SymbolShift | Key::P));
    assert_eq!(Key::for_char('Q'), Some(Key::CapsShift | Key::Q));
    assert_eq!(Key::for_char('7'), Some(KeySet::from(Key::Num7)));
    let extended = [Key::CapsShift | Key::SymbolShift, Key::SymbolShift | Key::Y];
    assert_eq!(Key::presses_for_char('['), Some(extended.to_vec()));
    assert_eq!(Key::presses_for_char('é'), None);
}
