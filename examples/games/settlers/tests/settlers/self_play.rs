//! Whole games, audited after every move.

use colony_ai::{Bot, Random, Request};
use colony_rules::{Entry, Game, Match, Seat};
use colony_settlers::Settlers;
use colony_settlers::bots::{Easy, Normal};

use crate::invariants::Auditor;
use crate::scene::options;

/// Plays a game whose seats, offers and players vary with the seed. `visit` sees each decision.
pub fn mixed_game(seed: u64, mut visit: impl FnMut(&Match<Settlers>, Seat)) -> Match<Settlers> {
    let mut options = options(2 + seed as usize % 5);
    options.offers = (seed / 5 % 2) as u8;
    let mut played = options.start(seed).unwrap();
    let mut bots: [Bot<Settlers>; 3] = [Box::new(Random), Box::new(Easy), Box::new(Normal)];
    let kinds = 1 + seed as usize % bots.len();
    while let Some(seat) = played.turn() {
        visit(&played, seat);
        let report = bots[seat.index() % kinds].search(&Request::new(&played, seat)).unwrap();
        played.play_as(seat, report.into_best()).unwrap();
    }
    played
}

pub fn audit_games(games: u64) {
    let mut audited = 0;
    for seed in 0..games {
        let played = mixed_game(seed, |_, _| {});
        let game = played.game();
        let (mut auditor, mut state) = (Auditor::new(game), game.start());
        for (step, mv) in played.entries().iter().filter_map(Entry::applied).enumerate() {
            state = game.apply(&state, mv).unwrap();
            auditor
                .audit(game, &state)
                .unwrap_or_else(|fault| panic!("seed {seed}, step {step}: {fault}"));
            audited += 1;
        }
    }
    println!("audited {audited} states of {games} games");
}

#[test]
fn every_state_of_thirty_games_is_sound() {
    audit_games(30);
}

#[test]
#[ignore = "takes minutes"]
fn every_state_of_ten_thousand_games_is_sound() {
    audit_games(10_000);
}
