//! Each line is a move, typed into every game. A legal one has a spelling that reads back.

#![no_main]

use std::sync::LazyLock;

use colony_fuzz::Fuzzed;
use colony_room::catalog::types::{Colony, Expansion, Lines, Settlers};
use colony_room::catalog::{BoardChoice, Choice};
use colony_rules::{Match, Seed};

/// A game after these many random moves.
fn after<G: Fuzzed>(board: &str, plies: usize) -> Match<G> {
    let choice = Choice { board: Some(BoardChoice::Preset(board.into())), ..Choice::default() };
    let (mut played, mut rng) = (choice.start::<G>(1.into()).unwrap(), Seed::default().rng());
    for _ in 0..plies {
        let moves = played.game().legal_moves(played.state());
        played.play(rng.choose(&moves).unwrap().clone()).unwrap();
    }
    played
}

static COLONY: LazyLock<[Match<Colony>; 3]> =
    LazyLock::new(|| [after("ataxx", 0), after("hex127", 30), after("stack50", 6)]);
static LINES: LazyLock<[Match<Lines>; 2]> = LazyLock::new(|| [after("four", 0), after("five", 9)]);
static EXPANSION: LazyLock<Match<Expansion>> = LazyLock::new(|| after("15x15", 0));
static SETTLERS: LazyLock<[Match<Settlers>; 4]> =
    LazyLock::new(|| [0, 40, 200, 900].map(|plies| after("base", plies)));

fn check<G: Fuzzed>(start: &Match<G>, text: &str) {
    let (game, mut state) = (start.game(), start.state().clone());
    for line in text.lines() {
        let Ok(mv) = game.parse_move(&state, line) else { continue };
        // Even an illegal move is shown, in its refusal.
        let spelling = game.move_text(&state, &mv);
        let is_listed = game.legal_moves(&state).contains(&mv);
        match game.apply(&state, &mv) {
            Ok(next) => {
                assert!(is_listed || G::SECRETS);
                assert_eq!(game.parse_move(&state, &spelling), Ok(mv));
                state = next;
            }
            Err(why) => assert!(!is_listed && !why.reason().is_empty()),
        }
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    COLONY.iter().for_each(|start| check(start, text));
    LINES.iter().for_each(|start| check(start, text));
    check(&EXPANSION, text);
    SETTLERS.iter().for_each(|start| check(start, text));
});
