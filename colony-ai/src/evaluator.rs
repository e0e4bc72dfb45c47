//! Knowledge of a game: what a position is worth, and which moves to try first.

use colony_rules::{Game, MoveList, Seat};

use crate::Score;

/// Judges positions. Only [`evaluate`](Evaluator::evaluate) is required, and a closure
/// `|game: &G, state: &G::State, seat: Seat| -> i32` is an evaluator too. Write out the types of all
/// three of its parameters: Rust cannot infer them here.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{AlphaBeta, Evaluator, Score};
/// use colony_rules::colony::{Colony, Move, Position};
/// use colony_rules::Seat;
///
/// struct CopiesFirst;
///
/// impl Evaluator<Colony> for CopiesFirst {
///     fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
///         Score::new(game.pieces(position, seat) as i32 - game.pieces(position, seat.next(2)) as i32)
///     }
///
///     fn order(&mut self, _: &Colony, _: &Position, moves: &[Move], priorities: &mut [i32]) {
///         for (mv, priority) in moves.iter().zip(priorities) {
///             *priority = i32::from(mv.source().is_none());
///         }
///     }
/// }
///
/// let bot = AlphaBeta::new(CopiesFirst);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Evaluator<G: Game> {
    /// How good an unfinished position is for `seat`, whoever is to move. Zero is level, and counts
    /// the same as a draw.
    fn evaluate(&mut self, game: &G, state: &G::State, seat: Seat) -> Score;

    /// Adds the moves worth searching below the root: at least one, and always the same ones for the
    /// same position. A search that is spared some goes deeper, but its wins are no longer proofs.
    #[inline]
    fn moves(&mut self, game: &G, state: &G::State, seat: Seat, out: &mut MoveList<G::Move>) {
        game.moves(state, seat, out);
    }

    /// Fills `priorities`, which starts as zeros, with one number per move: the higher, the sooner
    /// it is tried. A good order changes no exact score, but makes a search far faster.
    #[inline]
    fn order(&mut self, _game: &G, _state: &G::State, _moves: &[G::Move], _priorities: &mut [i32]) {
    }

    /// A number below 8,192 that stands for this move wherever it is played. With one, the search
    /// learns which moves refute others, and adds that to their priorities: up to ±16,384, or in a
    /// search [with pruning](crate::AlphaBeta::with_pruning) a few of its units.
    #[inline]
    fn move_id(&self, _game: &G, _mv: &G::Move) -> Option<usize> {
        None
    }

    /// For an evaluator that keeps sums of its own: a search begins at `root`.
    #[inline]
    fn begin(&mut self, _game: &G, _root: &G::State) {}

    /// The search steps from `parent` to `child`. Until the matching [`leave`](Evaluator::leave),
    /// it asks only about `child` and the positions that it enters from there.
    #[inline]
    fn enter(&mut self, _game: &G, _parent: &G::State, _mv: &G::Move, _child: &G::State) {}

    /// The search steps back over the last move that it entered.
    #[inline]
    fn leave(&mut self) {}
}

impl<G, F, S> Evaluator<G> for F
where
    G: Game,
    F: FnMut(&G, &G::State, Seat) -> S,
    S: Into<Score>,
{
    #[inline]
    fn evaluate(&mut self, game: &G, state: &G::State, seat: Seat) -> Score {
        self(game, state, seat).into()
    }
}
