//! A snapshot that is accepted is saved and loaded unchanged, and can be played from.

#![no_main]

use colony_fuzz::{Fuzzed, play_on};
use colony_room::catalog::GameId;
use colony_room::with_game;

fn check<G: Fuzzed>(text: &str) {
    let Ok((game, state)) = G::load_state(text) else { return };
    let saved = game.save_state(&state);
    let (same_game, same_state) = G::load_state(&saved).unwrap();
    assert_eq!((same_game.save_state(&same_state), &same_state), (saved, &state));
    play_on(&game, state);
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    for id in GameId::ALL.into_iter().filter(|id| text.contains(id.as_str())) {
        with_game!(id, G => check::<G>(text));
    }
});
