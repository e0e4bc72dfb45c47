//! Negamax alpha-beta with iterative deepening, for any game without secrets or chance.

mod history;
mod node;
mod ordering;
mod parallel;
mod picker;
mod prefetch;
mod root;
mod selectivity;
mod table;

use colony_rules::PerfectInformation;

pub use parallel::Parallel;

use self::history::History;
use self::node::Search;
use self::root::Root;
use self::selectivity::Selectivity;
pub(crate) use self::table::Table;
use crate::{Evaluator, Limits, Report, Request, SearchError, Searcher};

/// Looks ahead with alpha-beta and a transposition table, one ply deeper each time.
///
/// Seats may move twice, pass or play in teams. With more than two sides it expects the worst: that
/// all the others play against it. Equal moves are chosen by the request's seed, and it avoids a move
/// that brings a position about for the third time.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{AlphaBeta, Limits, Searcher};
/// use colony_rules::colony::{Colony, Position};
/// use colony_rules::{Match, Seat};
///
/// let lead = |game: &Colony, position: &Position, seat: Seat| {
///     game.pieces(position, seat) as i32 - game.pieces(position, seat.next(2)) as i32
/// };
/// let mut bot = AlphaBeta::new(lead).with_limits(Limits::depth(3));
/// let mut game = Match::new(Colony::preset("hex58").unwrap(), 1);
/// game.play(bot.choose(&game).unwrap()).unwrap();
/// # }
/// ```
#[derive(Debug)]
pub struct AlphaBeta<E> {
    evaluator: E,
    history: History,
    table: Table,
    settings: Settings,
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    limits: Limits,
    reuse_deeper: bool,
    loop_tolerance: i32,
    selectivity: Option<Selectivity>,
}

impl<E> AlphaBeta<E> {
    /// A searcher of 100,000 nodes a move, with a table of 1 MiB.
    pub fn new(evaluator: E) -> AlphaBeta<E> {
        let settings = Settings {
            limits: Limits::nodes(100_000),
            reuse_deeper: true,
            loop_tolerance: 0,
            selectivity: None,
        };
        AlphaBeta { evaluator, history: History::default(), table: Table::new(1 << 20), settings }
    }

    /// Sets the limits for requests that set none.
    #[must_use]
    pub fn with_limits(mut self, limits: Limits) -> Self {
        self.settings.limits = limits;
        self
    }

    /// Sets the size of the table, which is allocated by the first search. 0 turns it off.
    #[must_use]
    pub fn with_table_bytes(self, bytes: usize) -> Self {
        self.with_table(Table::new(bytes))
    }

    /// Uses this table's memory, and nothing that it holds.
    pub(crate) fn with_table(self, mut table: Table) -> Self {
        table.clear();
        AlphaBeta { table, ..self }
    }

    /// Reuses only scores of the very depth that is needed. A deeper one is better knowledge, but can
    /// change the value; without them, a search to a fixed depth gives exactly plain negamax's.
    #[must_use]
    pub fn with_exact_depth(mut self) -> Self {
        self.settings.reuse_deeper = false;
        self
    }

    /// Sets how much score it gives up, at most, to avoid a position's third occurrence. By default it
    /// takes only an equally good move.
    #[must_use]
    pub fn with_loop_tolerance(mut self, score: i32) -> Self {
        self.settings.loop_tolerance = score.max(0);
        self
    }

    /// Searches promising moves deeper, and late or hopeless ones less or not at all. That is far
    /// stronger with a good [`Evaluator::order`], but scores are no longer those of a full search.
    ///
    /// `unit` is the score of a small advantage, such as one piece; every margin is a multiple of it.
    /// The priorities that `order` gives must be on that scale too: what each move is expected to gain.
    #[must_use]
    pub fn with_pruning(mut self, unit: i32) -> Self {
        self.settings.selectivity = Some(Selectivity::new(unit));
        self
    }

    /// Searches on this many threads, which share the table and end with each search. With more than
    /// one, results differ from run to run. Call it after every other setting.
    pub fn into_parallel(self, threads: usize) -> Parallel<E> {
        Parallel::new(self, threads)
    }

    /// The evaluator.
    pub fn evaluator_mut(&mut self) -> &mut E {
        &mut self.evaluator
    }
}

impl<G: PerfectInformation, E: Evaluator<G>> Searcher<G> for AlphaBeta<E> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let root = Root::new(request, &self.settings)?;
        let budget = request.budget(self.settings.limits);
        self.table.begin_search()?;
        let search =
            Search::new(&root, &mut self.evaluator, &mut self.history, &self.table, budget);
        search.deepen(&root, |report| request.report_progress(report))
    }

    fn reset(&mut self) {
        self.table.clear();
        self.history.clear();
    }
}
