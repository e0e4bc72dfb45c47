//! Moves as the players of these games list them.

use colony_ai::arena::OpeningBook;
use colony_lines::Lines;
use colony_rules::pgn::{PgnGame, PgnReader};
use colony_rules::{Match, Meta, PositionText};

use crate::game;

fn read(game: &Lines, text: &str) -> Result<Vec<String>, String> {
    let book =
        OpeningBook::read(text, Match::new(game.clone(), 0), Lines::starting_at, PgnGame::start);
    let book = book.map_err(|error| error.to_string())?;
    Ok(book.iter().map(|opening| opening.played_text().join(" ")).collect())
}

#[test]
fn joined_moves_are_split() {
    let [four, five] = ["four", "five"].map(|name| Lines::preset(name).unwrap());
    assert_eq!(read(&five, "h8i9h9g7\nH8H9I10 a1\n").unwrap(), ["h8 i9 h9 g7", "h8 h9 i10 a1"]);
    assert_eq!(read(&four, "4453\nmoves 12\n4, 4\n1").unwrap(), ["4 4 5 3", "1 2", "4 4", "1"]);
    for (game, text, cause) in [
        (&four, "4483", "move 3 is illegal: `8`"),
        (&four, "13712 3", "must stand alone"),
        (&five, "h8z9", "move 2 is illegal: `z9`"),
    ] {
        assert!(read(game, text).unwrap_err().contains(cause), "{text}");
    }
}

#[test]
fn digits_are_not_split_from_ten_columns_on() {
    let wide = game(Lines::preset("four").unwrap().board(), "gravity=on width=12").unwrap();
    assert_eq!(read(&wide, "12 11").unwrap(), ["12 11"]);
    assert!(read(&wide, "4453").is_err());
}

#[test]
fn in_pgn_a_number_without_a_dot_is_a_column() {
    let empty = Match::new(Lines::preset("four").unwrap(), 0).pgn(&Meta::default());
    let replay = |moves: &str| {
        let text = empty.replace("\n*\n", &format!("\n{moves} *\n"));
        PgnReader::new(text.as_bytes()).next().unwrap().unwrap().replay::<Lines>()
    };
    assert_eq!(replay("1 4 4 2 5").unwrap().played_text(), ["1", "4", "4", "2", "5"]);
    assert!(replay("8 4 4").is_err() && replay("8. 4 4 9 4").is_err());
}
