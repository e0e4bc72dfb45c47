use colony_boards::{Board, Cell, Grid};

use crate::assert_joined_names_split;

#[test]
fn a_wrong_name_gets_its_cause() {
    for (preset, text, message) in [
        ("ataxx", "H1", "file h is off the board"),
        ("ataxx", "a0", "rank 0 is off the board"),
        ("ataxx", "a8", "rank 8 is off the board"),
        ("ataxx", "a99999999999999999999", "rank 99999999999999999999 is off the board"),
        ("ataxx", "zzzzzzzzzzzzzzzz1", "file zzzzzzzzzzzzzzzz is off the board"),
        ("ataxx", "6b", "`6b` is not a square"),
        ("ataxx", "a1c3", "`a1c3` is not a square"),
        ("ataxx", "é1\u{1b}", "`é1\\u{1b}` is not a square"),
        ("ataxx", " ", "a square is missing"),
        ("stack50", "a1:3", "layer 3 is off the board"),
        ("stack50", "a1:", "`a1:` is not a square"),
        ("hex58", "a9", "the board has no cell `a9`"),
    ] {
        let error = Board::preset(preset).unwrap().parse_cell(text).unwrap_err();
        assert_eq!(error.to_string(), message);
    }
}

#[test]
fn upper_layers_have_a_suffix() {
    let board = Board::preset("stack50").unwrap();
    assert_eq!(board.cell_name(Cell::new(25)), "a1:2");
    assert_eq!(board.parse_cell(" A1:1\r"), Ok(Cell::new(0)));
}

#[test]
fn wide_and_tall_boards_have_longer_names() {
    let wide = Board::rectangle(Grid::Square, 4096, 1).unwrap();
    let names = [25, 26, 701, 702, 4095].map(|index| wide.cell_name(Cell::new(index)));
    assert_eq!(names, ["z1", "aa1", "zz1", "aaa1", "fan1"]);
    assert!(wide.cells().all(|cell| wide.parse_cell(wide.cell_name(cell)) == Ok(cell)));
    assert_joined_names_split(&Board::rectangle(Grid::Hex, 23, 11).unwrap());
}

#[test]
fn a_cell_is_a_checked_number_to_serde() {
    assert_eq!(serde_json::to_string(&Cell::new(7)).unwrap(), "7");
    assert_eq!(serde_json::from_str::<Cell>("4095").unwrap(), Cell::new(4095));
    assert!(serde_json::from_str::<Cell>("4096").is_err());
}
