//! What a game can tell the solver to save it work.

use std::ops::RangeInclusive;

use colony_rules::{Game, MoveList, Seat};

use crate::Score;

/// Knowledge that makes a [`Solver`](crate::Solver) faster. Every method is optional.
///
/// The solver believes hints: unlike an evaluator's guess, a wrong one gives a wrong value. They are
/// asked only about unfinished positions, and assume two sides whose gain is the other's loss.
pub trait Hints<G: Game> {
    /// The most plies that the game can still last. A game that gives this has no cycles, and is
    /// spared the search for them.
    fn max_plies(&mut self, _game: &G, _state: &G::State) -> Option<u32> {
        None
    }

    /// The worst and the best that the position can be worth to `mover`, each a
    /// [win](Score::win_in), a [loss](Score::loss_in) or a [draw](Score::ZERO).
    #[inline]
    fn bounds(&mut self, _game: &G, _state: &G::State, _mover: Seat) -> RangeInclusive<Score> {
        Score::loss_in(1)..=Score::win_in(1)
    }

    /// Fills the empty list `out` with the moves worth trying, the most promising first. A move may
    /// be left out if a listed one is at least as good, distance included.
    #[inline]
    fn moves(&mut self, game: &G, state: &G::State, mover: Seat, out: &mut MoveList<G::Move>) {
        game.moves(state, mover, out);
    }
}

/// No knowledge but the rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct NoHints;

impl<G: Game> Hints<G> for NoHints {}
