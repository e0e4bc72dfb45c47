//! A position's text that is accepted, in any game, reads back and can be played from.

#![no_main]

use std::sync::LazyLock;

use colony_fuzz::{Fuzzed, play_on};
use colony_room::catalog::Choice;
use colony_room::catalog::types::{Colony, Expansion, Lines};
use colony_rules::{PositionText, Seed};

static COLONY: LazyLock<[Colony; 4]> = LazyLock::new(|| {
    ["ataxx", "hex58", "hex127", "stack50"].map(|name| Colony::preset(name).unwrap())
});
static LINES: LazyLock<[Lines; 2]> =
    LazyLock::new(|| ["three", "four"].map(|name| Lines::preset(name).unwrap()));
static EXPANSION: LazyLock<Expansion> = LazyLock::new(|| {
    let choice = Choice { rules: vec![("size".into(), "4".into())], ..Choice::default() };
    choice.game(Seed::default()).unwrap()
});

fn check<G: Fuzzed + PositionText>(game: &G, text: &str) {
    let Ok(placed) = game.starting_at(text) else { return };
    let again = game.starting_at(&placed.position_text(&placed.start())).unwrap();
    assert_eq!(again.start(), placed.start());
    play_on(&placed, placed.start());
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    COLONY.iter().for_each(|game| check(game, text));
    LINES.iter().for_each(|game| check(game, text));
    check(&*EXPANSION, text);
});
