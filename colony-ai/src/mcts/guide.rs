//! Knowledge of a game, as the tree search takes it.

use colony_rules::{Game, MoveList, Rng, Seat, Seats};

use crate::Evaluator;

/// Advice for [`Mcts`](crate::Mcts). Every method is optional.
///
/// In a game with secrets, each state is one that was imagined from the searching seat's view, so
/// a guide cannot cheat. Use `libm` for any `exp` or `ln`, or platforms will choose different moves.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Guide, Mcts};
/// use colony_rules::colony::{Colony, Move, Position};
/// use colony_rules::{MoveList, Seat};
///
/// struct OnlyCopies;
///
/// impl Guide<Colony> for OnlyCopies {
///     fn prune(&mut self, _: &Colony, _: &Position, _: Seat, moves: &mut MoveList<Move>) {
///         moves.retain(|mv| mv.source().is_none());
///     }
/// }
///
/// let bot = Mcts::new().with_guide(OnlyCopies);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(alias("rollout policy", "prior"))]
pub trait Guide<G: Game> {
    /// A simulation begins at `root`, which in a game with secrets is dealt anew each time.
    #[inline]
    fn begin(&mut self, _game: &G, _root: &G::State) {}

    /// Whether the tree stops at this state, which is below the root, however often it is reached.
    /// A playout goes on from there.
    #[inline]
    fn is_horizon(&mut self, _game: &G, _state: &G::State) -> bool {
        false
    }

    /// Removes moves that are not worth a place in the tree. If none is left, all are searched.
    #[inline]
    fn prune(&mut self, _game: &G, _state: &G::State, _seat: Seat, _moves: &mut MoveList<G::Move>) {
    }

    /// Fills `weights`, which starts as ones, with how promising each move is, on any scale from 0.
    /// Where they differ, the search follows them and may never try a move; where they are all
    /// equal, it first tries each move once.
    #[inline]
    fn priors(
        &mut self,
        _game: &G,
        _state: &G::State,
        _seat: Seat,
        _moves: &[G::Move],
        _weights: &mut [f32],
    ) {
    }

    /// A legal move for `seat` in a playout: by default any listed one. `scratch` is an empty list
    /// to work in.
    #[inline]
    fn playout_move(
        &mut self,
        game: &G,
        state: &G::State,
        seat: Seat,
        scratch: &mut MoveList<G::Move>,
        rng: &mut Rng,
    ) -> G::Move {
        game.moves(state, seat, scratch);
        let index = if scratch.len() > 1 { rng.below(scratch.len()) } else { 0 };
        scratch.get(index).expect("a seat that may act must have a move").clone()
    }

    /// Asked before each move of a playout, of which `plies` have been made. To end it here, fill
    /// `values` with each seat's prospects, from 0 for a loss to 1 for a win, and return `true`.
    #[inline]
    fn cut_off(&mut self, _game: &G, _state: &G::State, _plies: u32, _values: &mut [f32]) -> bool {
        false
    }

    /// Forgets what it learnt in earlier searches.
    fn reset(&mut self) {}
}

/// The guide that knows nothing: it plays random moves to the end of the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct RandomPlayouts;

impl<G: Game> Guide<G> for RandomPlayouts {}

/// A guide that cuts each random playout short, and asks an [`Evaluator`] instead.
#[derive(Clone, Debug)]
pub struct CutOff<E> {
    evaluator: E,
    lead: f32,
    plies: u32,
}

impl<E> CutOff<E> {
    /// Evaluates each leaf of the tree at once. `lead` is the score, at least 1, with which a seat
    /// wins three games in four.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{CutOff, Limits, colony::Material, Mcts, Searcher};
    /// # use colony_rules::{colony::Colony, Game, Match};
    /// let played = Match::new(Colony::from_fen("x1o4/7/7/7/7/7/7 x")?, 7);
    /// let mut bot = Mcts::new().with_guide(CutOff::new(Material, 400)).with_limits(Limits::nodes(100));
    /// let next = played.game().apply(played.state(), &bot.choose(&played)?)?;
    /// assert!(played.game().status(&next).is_over());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(evaluator: E, lead: u32) -> Self {
        CutOff { evaluator, lead: lead.max(1) as f32, plies: 0 }
    }

    /// Plays this many random moves before it evaluates.
    #[must_use]
    pub fn with_random_plies(self, plies: u32) -> Self {
        CutOff { plies, ..self }
    }
}

impl<G: Game, E: Evaluator<G>> Guide<G> for CutOff<E> {
    fn cut_off(&mut self, game: &G, state: &G::State, plies: u32, values: &mut [f32]) -> bool {
        const ODDS_AT_LEAD: f32 = 3.0;
        if plies < self.plies {
            return false;
        }
        self.evaluator.begin(game, state);
        for (seat, value) in Seats::all(game.seats()).iter().zip(values) {
            let leads = self.evaluator.evaluate(game, state, seat).0 as f32 / self.lead;
            *value = 1.0 / (1.0 + libm::powf(ODDS_AT_LEAD, -leads));
        }
        true
    }
}
