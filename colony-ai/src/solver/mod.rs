//! The exact value of a position, and the distance to the end.

mod cycles;
mod hints;
mod prover;
mod question;
mod root;
mod solution;
mod table;

use std::collections::HashSet;
use std::hash::BuildHasherDefault;

use ahash::AHasher;
use colony_rules::{Game, PerfectInformation, Seat, Status};

pub use hints::{Hints, NoHints};
pub use solution::{Solution, SolveError};

use crate::repetition::Repetitions;
use crate::{Limits, Line, Report, Request, SearchError, Searcher};
use prover::Prover;
use root::Root;
use table::{Table, mix};

const DEFAULT_TABLE_BYTES: usize = 16 << 20;

/// Finds the exact value of a position in a game without secrets or chance.
///
/// Seats may pass, move twice or play in teams. With more than two sides, the value is what the
/// seat to move can force against all the others together. If positions can repeat for ever and
/// neither side can force an end, the value is a draw; proving that needs [`Game::key`].
///
/// ```
/// use colony_ai::Solver;
/// use colony_rules::{Game, MoveList, Outcome, Seat, Status, Verdict};
///
/// /// Take one or two sticks. Whoever takes the last one wins.
/// struct Nim;
/// # impl Game for Nim {
/// #     type State = (u8, Seat);
/// #     type Move = u8;
/// #     fn seats(&self) -> usize { 2 }
/// #     fn start(&self) -> (u8, Seat) { (4, Seat::FIRST) }
/// #     fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
/// #         if sticks == 0 { Status::Over(Outcome::win(turn.next(2))) } else { Status::Turn(turn) }
/// #     }
/// #     fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
/// #         out.extend(1..=sticks.min(2));
/// #     }
/// #     fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
/// #         (sticks - take, turn.next(2))
/// #     }
/// # }
/// colony_rules::perfect_information!(Nim);
///
/// let solution = Solver::new().solve(&Nim, &(8, Seat::FIRST))?;
/// assert_eq!((solution.verdict(), solution.plies()), (Verdict::Win, Some(5)));
/// assert_eq!(solution.best(), &2);
/// # Ok::<(), colony_ai::SolveError>(())
/// ```
#[derive(Clone)]
pub struct Solver<H = NoHints> {
    hints: H,
    limits: Limits,
    table_bytes: usize,
    /// Made on first use.
    table: Option<Table>,
    calls: u64,
}

impl Solver {
    /// A solver that knows only the rules, and has no limit.
    pub fn new() -> Solver {
        let table_bytes = DEFAULT_TABLE_BYTES;
        Solver { hints: NoHints, limits: Limits::UNSET, table_bytes, table: None, calls: 0 }
    }
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new()
    }
}

impl<H> Solver<H> {
    /// Adds knowledge of one game.
    #[must_use]
    pub fn with_hints<K>(self, hints: K) -> Solver<K> {
        let Solver { limits, table_bytes, table, calls, .. } = self;
        Solver { hints, limits, table_bytes, table, calls }
    }

    /// Sets the limits that hold unless a request brings its own.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Solver { limits, ..self }
    }

    /// Sets the size of the table, 16 MiB by default. A search for cycles may take about twice as
    /// much again.
    #[must_use]
    pub fn with_table_bytes(self, table_bytes: usize) -> Self {
        Solver { table_bytes, table: None, ..self }
    }

    /// Solves a position for the seat to move.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::Solver;
    /// # use colony_rules::{colony::Colony, Game, Verdict};
    /// let game = Colony::from_fen("x1o4/7/7/7/7/7/7 x")?;
    /// let solution = Solver::new().solve(&game, &game.start())?;
    /// assert_eq!((solution.verdict(), solution.plies()), (Verdict::Win, Some(1)));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the game is over, has chance or simultaneous moves, or a limit is reached first.
    pub fn solve<G>(&mut self, game: &G, state: &G::State) -> Result<Solution<G::Move>, SolveError>
    where
        G: PerfectInformation,
        H: Hints<G>,
    {
        self.solve_request(&Request::from_state(game, state, mover(game, state)?))
    }

    /// [`solve`](Solver::solve) among a request's moves, with its limits and its stop signal.
    ///
    /// # Errors
    /// As [`solve`](Solver::solve).
    pub fn solve_request<G>(
        &mut self,
        request: &Request<'_, G>,
    ) -> Result<Solution<G::Move>, SolveError>
    where
        G: PerfectInformation,
        H: Hints<G>,
    {
        let (state, moves) = (request.view(), candidates(request)?);
        let (mut prover, salt) = self.prover(request)?;
        Root::new(&mut prover, state, request.seat(), moves, salt).solve(&mut prover)
    }

    /// The best moves of every seat from here to the end, or until a drawn position repeats.
    ///
    /// # Errors
    /// As [`solve`](Solver::solve), but a finished game has an empty line. The limits hold for the
    /// whole line.
    pub fn play_out<G>(&mut self, game: &G, state: &G::State) -> Result<Vec<G::Move>, SolveError>
    where
        G: PerfectInformation,
        H: Hints<G>,
    {
        let (mut prover, salt) = self.prover(&Request::from_state(game, state, Seat::FIRST))?;
        let mut state = state.clone();
        let mut line = Vec::new();
        let mut seen = HashSet::<_, BuildHasherDefault<AHasher>>::default();
        // Under a rule of repetition, a position repeats whatever the counters say.
        let counters = |state: &_| game.repetition_limit().is_none().then(|| game.counters(state));
        while !game.status(&state).is_over()
            && game.key(&state).is_none_or(|key| seen.insert((key, counters(&state))))
        {
            let (seat, moves) = (mover(game, &state)?, game.legal_moves(&state));
            let best = Root::new(&mut prover, &state, seat, &moves, salt).solve(&mut prover)?.best;
            game.advance_unchecked(&mut state, &best);
            line.push(best);
        }
        Ok(line)
    }

    /// A key means something only within one game, and the next call may bring another. So each
    /// call gets a salt of its own, which is cheaper than clearing the table.
    fn prover<'a, 'b: 'a, G>(
        &'a mut self,
        request: &Request<'b, G>,
    ) -> Result<(Prover<'a, 'b, G, H>, u64), SolveError>
    where
        G: PerfectInformation,
        H: Hints<G>,
    {
        let budget = request.budget(self.limits).checked().map_err(|_| SolveError::NoClock)?;
        self.calls += 1;
        let table = self.table.get_or_insert_with(|| Table::new(self.table_bytes));
        let mut prover = Prover::new(request.game(), &mut self.hints, table, budget);
        prover.repetitions = Repetitions::new(request.game(), || request.keys());
        Ok((prover, mix(self.calls)))
    }
}

/// A search that reaches a limit has no lines, and plays the move known to hold out longest.
impl<G: PerfectInformation, H: Hints<G>> Searcher<G> for Solver<H> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let mut moves = candidates(request)?.to_vec();
        let (mut prover, salt) = self.prover(request)?;
        let (mut lines, mut best, mut depth) = (Vec::new(), None, 0);
        while lines.len() < request.wanted_lines() && !moves.is_empty() {
            let mut root = Root::new(&mut prover, request.view(), request.seat(), &moves, salt);
            let solved = root.solve(&mut prover);
            best.get_or_insert_with(|| root.best().clone());
            match solved {
                Ok(solution) => {
                    depth = depth.max(solution.plies().unwrap_or(0));
                    moves.retain(|mv| *mv != solution.best);
                    lines.push(Line::new(solution.score, solution.best, []));
                }
                Err(SolveError::Unfinished { plies, .. }) => {
                    depth = depth.max(plies);
                    break;
                }
                Err(error) => return Err(error.into()),
            }
        }
        let report = Report::new(best.ok_or(SearchError::NoMove)?);
        Ok(report.with_lines(lines).with_effort(depth, prover.budget.nodes()))
    }

    fn reset(&mut self) {
        (self.table, self.calls) = (None, 0);
    }
}

impl<H> std::fmt::Debug for Solver<H> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").field("limits", &self.limits).finish_non_exhaustive()
    }
}

fn mover<G: Game>(game: &G, state: &G::State) -> Result<Seat, SolveError> {
    match game.status(state) {
        Status::Turn(seat) => Ok(seat),
        Status::Over(_) => Err(SolveError::NoMove),
        status => Err(SolveError::Unsupported(question::obstacle(status).into())),
    }
}

fn candidates<'r, G: PerfectInformation>(
    request: &'r Request<'_, G>,
) -> Result<&'r [G::Move], SolveError> {
    mover(request.game(), request.view())?;
    request.candidates().map_err(|_| SolveError::NoMove)
}
