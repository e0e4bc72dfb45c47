//! Options, moves and positions as people give them.

use colony_boards::Board;
use colony_expansion::Setup;
use colony_rules::{Game, Match, PositionText, Snapshots};

use crate::{setup, small};

const POSITION: &str = "43o/334/x43 x 1 2 0";

#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString>, cause: &str) {
    let message = result.err().expect("it must be refused").to_string();
    assert!(message.contains(cause), "`{message}` lacks `{cause}`");
}

#[test]
fn bad_options_name_the_cause_and_the_choices() {
    for (rules, cause) in [
        ("colours=1", "3 to 16 colours, not 1: a move needs one that is neither seat's"),
        ("Colors=17", "3 to 16 colours, not 17"),
        ("colours=red", "a number from 3 to 16, not `red`"),
        ("seats=3", "2 seats, not 3"),
        ("size=1", "at least 2 tiles"),
        ("size=65", "1 to 4096 cells"),
        ("size=4x", "such as 20x12"),
        ("k=3", "colours, size, width, height"),
    ] {
        assert_refused(setup(Setup::default_board(), rules), cause);
    }
    assert_refused(setup(Board::preset("hex58").unwrap(), "size=9"), "rectangular");
}

#[test]
fn bad_moves_name_the_choices() {
    let mut played = Match::new(small(POSITION).unwrap(), 0);
    assert_refused(played.play_text("1"), "seat 1 has colour 1: choose from 3, 4");
    assert_refused(played.play_text("2"), "seat 2 has colour 2: choose from 3, 4");
    for text in ["0", "5", "", "red"] {
        assert_refused(played.play_text(text), "is not a colour: choose from 1 to 4");
    }
}

#[test]
fn positions_are_read_as_people_write_them() {
    for text in [POSITION, "43O/334/X43 X 1 2", "\u{feff} 43o/334/x43\tx  1 2 0\r\n"] {
        let game = small(text).unwrap();
        assert_eq!(game.position_text(&game.start()), POSITION);
    }
}

#[test]
fn impossible_positions_are_refused() {
    for (text, cause) in [
        ("43o/334/x43", "the seat to move"),
        ("43o/x43 x 1 2", "3 rows, not 2"),
        ("43o/33/x43 x 1 2", "row 2 from the top has 2 tiles"),
        ("43o/354/x43 x 1 2", "b2: `5` is not a colour"),
        ("43o/3-4/x43 x 1 2", "b2 is no hole"),
        ("433/334/x43 x 1 2", "o has no tile"),
        ("43o/334/x43 y 1 2", "x or o is to move"),
        ("43o/334/x43 x 1 1", "cannot both have colour 1"),
        ("43o/334/x43 x 3 2", "a2 touches x"),
        ("43o/334/x43 x 1 2 21", "from 0 to 20"),
    ] {
        assert_refused(small(text), cause);
    }
}

#[test]
fn a_snapshot_must_fit_the_tiles_of_its_game() {
    let game = small(POSITION).unwrap();
    assert!(game.restore("xxo/xx4/x43 o 3 2 0".into()).is_ok());
    for text in ["43o/x34/x43 o 1 2", "43o/334/x44 x 1 2", "43x/334/o43 x 1 2"] {
        assert_refused(game.restore(text.into()), "does not fit the regions");
    }
}
