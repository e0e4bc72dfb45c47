use colony_boards::{Board, BoardSpec, Grid};
use proptest::{collection::vec, prelude::*, sample::Index};

use crate::{assert_round_trips, board, graphs, refusal, seeded};

const HEX: &str = include_str!("../../presets/hex58.toml");
const SQUARE: &str = include_str!("../../presets/ataxx-cross.toml");
const LAYERED: &str = include_str!("../../presets/stack50.toml");

#[test]
fn files_are_read_however_an_editor_saved_them() {
    for file in [HEX, SQUARE, LAYERED, graphs::MILL] {
        let file = &file.replace("\r\n", "\n");
        let expected = file.parse::<Board>().unwrap();
        for variant in [
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            format!("\u{feff}{file}"),
            file.replace('\n', " \t\n"),
            file.replace('\n', "\n    "),
            file.replace('\n', "\n\t"),
            file.replace(' ', "\u{a0}"),
            file.replace("\"\"\"", "'''"),
            file.replace("\"\"\"\n", "\"\"\"\n\n \n"),
            file.replace("\"hex\"", "\"Hex\""),
            file.trim_end().to_owned(),
        ] {
            assert_eq!(variant.parse().as_ref(), Ok(&expected), "{variant:?}");
        }
    }
}

#[test]
fn spacing_and_empty_margins_mean_nothing() {
    let expected = board(Grid::Square, "1 . #\n_ . 2");
    for mask in ["1.#\n_.2", "1\t.\t#\r\n   _ .2", "_1.#\n__.2\n____"] {
        assert_eq!(board(Grid::Square, mask), expected);
    }
    assert_eq!(board(Grid::Hex, "_ 1 . _\n . . 2"), board(Grid::Hex, " 1 .\n. . 2"));
}

#[test]
fn every_fault_of_a_mask_has_its_place() {
    let spec = BoardSpec::new(Grid::Square, "1 x .\n. .\n\n. . 3\n. 7 . .");
    let error = Board::try_from(spec).unwrap_err();
    let mut faults = error.faults().to_vec();
    faults.sort_by_key(|fault| (fault.row(), fault.column()));
    let expected = [
        "mask, row 1, column 3: unexpected `x`",
        "mask, row 2, column 4: the row has 2 cells, expected 3",
        "mask, row 3, column 1: a blank row",
        "mask, row 4, column 5: seat 3 has a piece, but seat 2 has none",
        "mask, row 5, column 3: unexpected `7`",
        "mask, row 5, column 7: the row has 4 cells, expected 3",
    ];
    assert_eq!(faults.len(), expected.len(), "{error}");
    for (fault, expected) in faults.iter().zip(expected) {
        assert!(fault.to_string().starts_with(expected), "{fault}");
    }
}

#[test]
fn a_refused_file_names_cause_and_place() {
    let hex = |rest: &str| format!("grid = 'hex'\n{rest}");
    let starts = |line: &str| hex(&format!("mask = '. . #'\n[starts]\n{line}"));
    for (file, expected) in [
        (String::new(), "a board needs `mask`, `layers` or `graph`"),
        ("mask = '.'".into(), "`grid` is missing"),
        ("grid = 'round'".into(), "line 1, column 8: `round` is not a grid"),
        (hex("maks = '.'"), "line 2, column 1: unknown field `maks`"),
        (hex("mask = '.'\nmask = '.'"), "line 3, column 1: duplicate key"),
        (hex("mask = '.'\nlayers = ['.']"), "give only one of"),
        (hex("mask = '_ _'"), "mask: there are no cells"),
        (hex("mask = '.'\nname = \"a\\nb\""), "name: a name is one line"),
        (hex("mask = '''\n. .\n . .\n . .'''"), "mask, row 3, column 2: off the grid"),
        (hex("mask = '. ..'"), "mask, row 1, column 4: off the grid"),
        (hex("mask = '''\n. .\n\t. .'''"), "mask, row 2, column 1: a tab"),
        (hex("layers = ['. .', '. o']"), "layer 2, row 1, column 3: unexpected `o`"),
        (hex("layers = ['.', \".\\n .\"]"), "layer 2: 2 rows, but layer 1 has 1"),
        (starts("s = []"), "starts.s: a start has 1 to 6 seats, not 0"),
        (starts("s = [['a1'], []]"), "starts.s: seat 2: it has no cells"),
        (starts("s = [['a1'], ['A1']]"), "starts.s: seat 2: a1 is used twice"),
        (starts("s = [['c1']]"), "starts.s: seat 1: c1 is a hole"),
        (starts("s = [['d1']]"), "starts.s: seat 1: file d is off the board"),
        (starts("S = [['a1']]\ns = [['a1']]"), "starts.s: another start has this name"),
    ] {
        let message = refusal(&file);
        assert!(message.starts_with(expected), "{file:?} gave {message}");
    }
}

#[test]
fn an_empty_name_is_no_name() {
    let file = "name = ''\ngrid = 'hex'\nmask = '.'";
    assert_eq!(file.parse(), Ok(board(Grid::Hex, ".")));
}

#[test]
fn json_is_validated_too() {
    let message = |json| serde_json::from_str::<Board>(json).unwrap_err().to_string();
    assert!(message(r#"{"grid":"hex","mask":"?"}"#).contains("row 1, column 1"));
    assert!(message(r#"{"grid":"hex","mask":".","size":1}"#).contains("`size`"));
}

#[test]
fn a_written_file_shows_its_mask() {
    let mut spec = board(Grid::Square, "1.\n#2").to_spec();
    assert_eq!(spec.to_string(), "grid = \"square\"\nmask = \"\"\"\n1 .\n# 2\n\"\"\"\n");
    spec.name = Some("\"Zürich\"\u{a0}\\ '''".into());
    assert_round_trips(&spec.try_into().unwrap());
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn an_edited_file_is_refused_or_round_trips(
        file in proptest::sample::select(&[HEX, SQUARE, LAYERED, graphs::MILL][..]),
        edits in vec((any::<Index>(), 0..3usize, "[ .#_0-7aé\"\t\r\n,-]{0,2}"), 1..4),
    ) {
        let mut text: Vec<_> = file.chars().collect();
        for (place, removed, added) in edits {
            let at = place.index(text.len() - removed);
            text.splice(at..at + removed, added.chars());
        }
        match String::from_iter(text).parse::<Board>() {
            Ok(board) => assert_round_trips(&board),
            Err(error) => assert_eq!(error.to_string().lines().count(), error.faults().len()),
        }
    }
}
