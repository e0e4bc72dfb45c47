//! The strongest opponent.

use std::sync::{Arc, OnceLock};

use colony_ai::learn::{Learned, Weights};
use colony_ai::{Bot, Limits, Report, Request, SearchError, Searcher, include_weights};
use colony_boards::Cell;

use crate::Lines;

const LIMITS: Limits = Limits::nodes(300_000);

#[derive(Default)]
pub struct Master {
    /// The searcher for the game that was last asked about.
    engine: Option<(Lines, Bot<Lines>)>,
}

impl Searcher<Lines> for Master {
    fn search(&mut self, request: &Request<'_, Lines>) -> Result<Report<Cell>, SearchError> {
        let game = request.game();
        self.engine.take_if(|(known, _)| !Arc::ptr_eq(&known.layout, &game.layout));
        self.engine.get_or_insert_with(|| (game.clone(), engine(game))).1.search(request)
    }

    fn reset(&mut self) {
        self.engine.iter_mut().for_each(|(_, engine)| engine.reset());
    }
}

fn engine(game: &Lines) -> Bot<Lines> {
    // Weights refuse a game that differs from theirs in any way.
    match likely_weights(game).map(|weights| Learned::new(game, weights)) {
        Some(Ok(learned)) => Box::new(learned.with_limits(LIMITS)),
        _ => Box::new(super::searching(LIMITS)),
    }
}

/// The only weights that could fit, so that a static site fetches no others.
fn likely_weights(game: &Lines) -> Option<&'static Weights> {
    static FOUR: OnceLock<Weights> = OnceLock::new();
    static FIVE: OnceLock<Weights> = OnceLock::new();
    let read = |file| Weights::from_bytes(file).expect("the built-in weights are whole");
    match (game.seats, game.k, game.board.len()) {
        (2, 4, 42) => {
            Some(FOUR.get_or_init(|| read(include_weights!("../../weights/four.weights"))))
        }
        (2, 5, 225) => {
            Some(FIVE.get_or_init(|| read(include_weights!("../../weights/five.weights"))))
        }
        _ => None,
    }
}
