//! PGN is read alike however it arrives, and a game that replays is written and read back.

#![no_main]

use std::io::BufReader;

use colony_fuzz::{Fuzzed, check_match};
use colony_room::catalog::GameId;
use colony_room::with_game;
use colony_rules::pgn::{PgnGame, PgnReader};

fn check<G: Fuzzed>(game: &PgnGame) {
    let Ok(played) = game.replay::<G>() else { return };
    // A number without a dot may be no move, and a closing `0-0` may be one.
    let words = game.moves().filter(|word| word.parse::<u64>().is_err()).count();
    assert!((words..=game.moves().len() + 1).contains(&played.plies()));
    check_match(&played, &game.meta(played.game()));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    const GAMES_TO_REPLAY: usize = 3;
    let games = Vec::from_iter(PgnReader::new(bytes));
    assert_eq!(Vec::from_iter(PgnReader::new(BufReader::with_capacity(3, bytes))), games);
    for (number, game) in (1..).zip(&games) {
        assert_eq!(game.as_ref().map_or_else(|error| error.game_number(), PgnGame::number), number);
    }
    for game in games.iter().flatten().take(GAMES_TO_REPLAY) {
        if let Ok(id) = game.game_id().map_or(Ok(GameId::Colony), str::parse) {
            with_game!(id, G => check::<G>(game));
        }
    }
});
