//! Each opening of a book that is accepted can be made again, and played on from.

#![no_main]

use colony_ai::arena::OpeningBook;
use colony_fuzz::play_on;
use colony_rules::colony::Colony;
use colony_rules::pgn::PgnGame;
use colony_rules::{Match, PositionText};

libfuzzer_sys::fuzz_target!(|text: &str| {
    const OPENINGS_TO_PLAY: usize = 3;
    let start = Match::new(Colony::preset("ataxx").unwrap(), 0);
    let Ok(book) = OpeningBook::read(text, start, Colony::starting_at, PgnGame::start) else {
        return;
    };
    for opening in book.iter().take(OPENINGS_TO_PLAY) {
        assert!(!opening.status().is_over());
        play_on(opening.game(), opening.state().clone());
    }
});
