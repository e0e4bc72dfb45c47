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
#[doc(alias("heuristic", "static evaluation"))]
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

    /// A number that stands for this move wherever it is played, for the history heuristic. With one,
    /// the search learns which moves refute others, and adds that to their priorities: up to ±16,384, or
    /// in a search [with pruning](crate::AlphaBeta::with_pruning) a few of its units.
    ///
    /// Each id below 8,192 has an entry of its own. Larger ones are hashed, so a move of several parts
    /// can simply pack them all: `from << 16 | to << 8 | arrow`.
    #[inline]
    fn move_id(&self, _game: &G, _mv: &G::Move) -> Option<usize> {
        None
    }

    /// Adds the legal moves, such as captures, that leave a position too unsettled to evaluate. At its
    /// horizon alpha-beta plays these out, for up to 64 plies, and each seat may stop at the evaluation
    /// instead. A selective search neither prunes nor reduces them on their turn.
    #[inline]
    #[doc(alias = "quiescence", alias = "captures")]
    fn noisy_moves(
        &mut self,
        _game: &G,
        _state: &G::State,
        _seat: Seat,
        _out: &mut MoveList<G::Move>,
    ) {
    }

    /// Whether `seat` cannot leave things as they are, as when it is in check or has to capture. Then
    /// alpha-beta does not stand pat at its horizon but tries all [`moves`](Evaluator::moves), and it
    /// prunes nothing here.
    #[inline]
    #[doc(alias = "in_check")]
    fn is_forced(&mut self, _game: &G, _state: &G::State, _seat: Seat) -> bool {
        false
    }

    /// The position if `seat` could skip its turn, for null move pruning: alpha-beta drops a line that
    /// is too good for `seat` even then. Give `None` where having to move may be a drawback (zugzwang).
    ///
    /// Giving a state counts as [entering](Evaluator::enter) it, so a [`leave`](Evaluator::leave) follows.
    #[inline]
    fn null_move(&mut self, _game: &G, _state: &G::State, _seat: Seat) -> Option<G::State> {
        None
    }

    /// Whether alpha-beta searches this move one ply deeper, as it might a check. Extensions make a
    /// line at most twice as long as the search is deep.
    #[inline]
    #[doc(alias = "extension")]
    fn extends(&mut self, _game: &G, _parent: &G::State, _mv: &G::Move, _child: &G::State) -> bool {
        false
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
