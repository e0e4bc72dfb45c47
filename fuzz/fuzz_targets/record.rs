//! A record that is read is written back whole, and one that verifies can be played on.

#![no_main]

use colony_fuzz::{Fuzzed, check_match, play_on};
use colony_room::catalog::GameId;
use colony_room::with_game;
use colony_rules::Record;

fn check<G: Fuzzed>(record: &Record) {
    let Ok(played) = record.verify::<G>() else { return };
    check_match(&played, record.meta());
    play_on(played.game(), played.state().clone());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(record) = text.parse::<Record>() else { return };
    assert_eq!(record.to_string().parse().as_ref(), Ok(&record));
    if let Ok(id) = record.game_id().parse::<GameId>() {
        with_game!(id, G => check::<G>(&record));
    }
});
