//! Options, moves and positions as people give them.

use colony_boards::{Board, Grid};
use colony_lines::Lines;
use colony_rules::{Game, Match, PositionText};

use crate::{game, masked};

#[track_caller]
fn assert_refused<T>(result: Result<T, impl ToString>, cause: &str) {
    let message = result.err().expect("it must be refused").to_string();
    assert!(message.contains(cause), "`{message}` lacks `{cause}`");
}

#[test]
fn bad_options_name_the_cause_and_the_choices() {
    let board = Board::rectangle(Grid::Square, 3, 3).unwrap();
    for (rules, cause) in [
        ("k=4", "longer than any line of the board: choose k from 2 to 3"),
        ("k=1", "too short for a line: choose k from 2 to 3"),
        ("k=-1", "k takes a number"),
        ("seats=6", "2 to 5 seats, not 6"),
        ("seats=1", "2 to 5 seats, not 1"),
        ("gravity=up", "on or off, not `up`"),
        ("width=0", "1 to 4096 cells"),
        ("width=4000000000 height=4000000000", "1 to 4096 cells"),
        ("width=1 height=1", "no straight line"),
        ("depth=3", "seats, k, gravity, width, height"),
    ] {
        assert_refused(game(&board, rules), cause);
    }
    assert_refused(game(&masked(Grid::Square, ". .\n. #"), "width=3"), "rectangular");
    assert_refused(Lines::preset("six"), "three, four, five");
}

#[test]
fn a_move_under_gravity_is_a_column_or_the_cell_where_it_lands() {
    let mut played = Match::new(Lines::preset("four").unwrap(), 0);
    for text in ["4", " 4 ", "D3", "4", "4", "4"] {
        played.play_text(text).unwrap();
    }
    assert_eq!(played.played_text(), ["4"; 6]);
    assert_refused(played.play_text("4"), "column 4 is full");
    assert_refused(played.play_text("a2"), "lands on a1");
    for text in ["0", "8", "", "left"] {
        assert_refused(played.play_text(text), "choose from 1 to 7");
    }
}

#[test]
fn a_stone_falls_past_holes_and_through_layers() {
    let lands_on = |board: &Board, text: &str| {
        let mut played = Match::new(game(board, "k=2 gravity=on").unwrap(), 0);
        played.play_text(text).unwrap();
        played.play_text(text).unwrap();
        board.cell_name(played.undo().unwrap().1).to_owned()
    };
    assert_eq!(lands_on(&masked(Grid::Square, ". .\n# .\n. ."), "1"), "a3");
    assert_eq!(lands_on(&Board::preset("stack50").unwrap(), "b2"), "b2:2");
}

#[test]
fn positions_are_read_as_people_write_them() {
    let game = Lines::preset("three").unwrap();
    for text in ["x2/1o1/3 x", "X../.O./...", "\u{feff} x2/1o1/3\tX\r\n"] {
        let started = game.starting_at(text).unwrap();
        assert_eq!(started.position_text(&started.start()), "x2/1o1/3 x");
        let record = Match::new(started.clone(), 0).record();
        assert_eq!(record.verify::<Lines>().unwrap().state(), &started.start());
    }
}

#[test]
fn impossible_positions_are_refused() {
    let three = Lines::preset("three").unwrap();
    for (text, cause) in [
        ("", "empty"),
        ("3/3", "3 rows, not 2"),
        ("3/4/3", "row 2 from the top: it has more than 3"),
        ("3/99999999999999999999999/3", "more than 3"),
        ("3/3/2", "2 cells instead of 3"),
        ("3/1y1/3", "`y` is none"),
        ("3/1é1/3", "`é` is none"),
        ("3/1-1/3", "b2 is no hole"),
        ("xx1/3/3", "x must have 1, not 2"),
        ("x2/3/3 x", "o is to move"),
        ("x2/3/3 o 1", "`1` follows"),
        ("xxx/ooo/3", "play went on"),
        ("xxx/oo1/o2", "play went on"),
    ] {
        assert_refused(three.starting_at(text), cause);
    }
    assert_refused(Lines::preset("four").unwrap().starting_at("7/7/7/7/x6/7"), "a2 is in mid-air");
}
