//! The exact value of a listed game's position.

use colony_ai::{Hints, Limits, NoHints, SolveError};
use colony_rules::{
    Chances, Game, IllegalMove, MoveList, PerfectInformation, Seat, Seats, SetupError, Status,
    Verdict,
};

use super::{Listable, Listing};

type Solve<G, S, M> = Box<dyn Fn(&G, &S, Limits) -> Result<Solved<M>, SolveError> + Send + Sync>;

type LimitSimd<G> = fn(&G, &str) -> Result<G, SetupError>;

pub struct Hooks<G: Listable> {
    solve: Solve<G, G::State, G::Move>,
    pub turn_at_end: fn(&G::State) -> Seat,
    pub simd: Option<LimitSimd<G>>,
}

/// The exact value of a position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solved<M> {
    /// How the game ends for the seat to move.
    pub verdict: Verdict,
    /// The moves to the end, if the winner hurries and the loser holds out. In a draw, it is the
    /// length of one line of best moves.
    pub plies: u32,
    /// A move that achieves it.
    pub best: M,
    /// How many positions were visited.
    pub nodes: u64,
}

impl<G: Listable> Default for Hooks<G> {
    fn default() -> Self {
        let solve = |game: &G, state: &G::State, limits| {
            if G::HIDES_NOTHING {
                solve(&Open(game), state, NoHints, limits)
            } else {
                Err(SolveError::Unsupported("a game with dice or secrets".into()))
            }
        };
        Hooks { solve: Box::new(solve), turn_at_end: |_| Seat::FIRST, simd: None }
    }
}

impl<G: Listable> Listing<G> {
    /// Makes the solver faster with what the game knows.
    pub fn with_solver_hints<H>(mut self, hints: H) -> Self
    where
        G: PerfectInformation,
        H: Hints<G> + Clone + Send + Sync + 'static,
    {
        self.solving.solve =
            Box::new(move |game, state, limits| solve(game, state, hints.clone(), limits));
        self
    }

    /// Tells whose turn it would be in a finished position, which is the seat that `solve` speaks for.
    pub fn with_turn_at_end(mut self, turn: fn(&G::State) -> Seat) -> Self {
        self.solving.turn_at_end = turn;
        self
    }

    /// Gives the score of the strongest bot at which the odds of winning are e to 1, so that an
    /// analysis shows true chances. Otherwise it goes by the usual size of a game's scores.
    pub fn with_score_scale(mut self, score: u16) -> Self {
        self.traits.score_scale = Some(score.max(1).into());
        self
    }

    /// Makes the same game using no more than the vector instructions that `perft --simd` names:
    /// `portable`, `avx2` or `avx512`.
    pub fn with_simd(mut self, limit: fn(&G, &str) -> Result<G, SetupError>) -> Self {
        self.solving.simd = Some(limit);
        self
    }

    /// Solves a position in which one seat is to move.
    ///
    /// ```
    /// # use colony_ai::Limits;
    /// # use colony_rules::{Seat, Verdict};
    /// # use colony_table::Listing;
    #[doc = include_str!("../nim.md")]
    /// let solved = Listing::<Nim>::new("Nim").solve(&Nim(6), &(6, Seat::FIRST), Limits::UNSET)?;
    /// assert_eq!((solved.verdict, solved.best), (Verdict::Win, 2));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over or has no exact value, or the limits run out.
    pub fn solve(
        &self,
        game: &G,
        state: &G::State,
        limits: Limits,
    ) -> Result<Solved<G::Move>, SolveError> {
        (self.solving.solve)(game, state, limits)
    }
}

fn solve<G: PerfectInformation>(
    game: &G,
    state: &G::State,
    hints: impl Hints<G>,
    limits: Limits,
) -> Result<Solved<G::Move>, SolveError> {
    let mut solver = colony_ai::Solver::new().with_hints(hints).with_limits(limits);
    let found = solver.solve(game, state)?;
    let plies = match found.plies() {
        Some(plies) => plies,
        None => solver.play_out(game, state)?.len() as u32,
    };
    Ok(Solved { verdict: found.verdict(), plies, best: found.best().clone(), nodes: found.nodes() })
}

/// A game that is known to hide nothing, with the bound that says so. A listing cannot ask for that
/// bound, since it takes games with secrets too.
struct Open<'a, G>(&'a G);

colony_rules::perfect_information!(impl[G: Game] Open<'_, G>);

macro_rules! forward {
    ($(fn $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {$(
        #[inline]
        fn $name(&self, $($argument: $type),*) $(-> $result)? {
            self.0.$name($($argument),*)
        }
    )*};
}

// The lint makes a method that `Game` gains an error here, not a rule that the solver misses.
#[deny(clippy::missing_trait_methods)]
impl<G: Game> Game for Open<'_, G> {
    type State = G::State;
    type Move = G::Move;

    forward! {
        fn seats() -> usize;
        fn start() -> G::State;
        fn status(state: &G::State) -> Status;
        fn moves(state: &G::State, seat: Seat, out: &mut MoveList<G::Move>);
        fn apply_unchecked(state: &G::State, mv: &G::Move) -> G::State;
        fn apply(state: &G::State, mv: &G::Move) -> Result<G::State, IllegalMove>;
        fn advance_unchecked(state: &mut G::State, mv: &G::Move);
        fn check(state: &G::State, mv: &G::Move) -> Result<(), IllegalMove>;
        fn legal_moves(state: &G::State) -> MoveList<G::Move>;
        fn count_moves(state: &G::State, seat: Seat) -> usize;
        fn actor(state: &G::State, mv: &G::Move) -> Option<Seat>;
        fn chances(state: &G::State, out: &mut Chances<G::Move>);
        fn key(state: &G::State) -> Option<u64>;
        fn plies_to_cap(state: &G::State) -> Option<u32>;
        fn repetition_limit() -> Option<u32>;
        fn payoff(state: &G::State, seat: Seat) -> Option<f64>;
        fn counters(state: &G::State) -> u64;
        fn team(seat: Seat) -> Seats;
        fn is_pass(mv: &G::Move) -> bool;
        fn eliminated(state: &G::State) -> Seats;
        fn perft(state: &G::State, depth: u32) -> u64;
    }
}
