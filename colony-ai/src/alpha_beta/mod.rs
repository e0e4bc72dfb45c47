//! Negamax alpha-beta with iterative deepening, for any game without secrets or chance.

mod deepening;
mod descent;
mod frame;
mod history;
mod node;
mod null_move;
mod ordering;
mod parallel;
mod picker;
mod pruning;
mod quiescence;
mod root;
mod search;
mod selectivity;
mod stepped;
mod table;
mod top;

pub use parallel::Parallel;
pub use pruning::Pruning;
#[cfg(feature = "colony")]
pub(crate) use pruning::Refinements;

use self::history::History;
pub(crate) use self::table::Table;
use crate::Limits;

/// Looks ahead with alpha-beta and a transposition table, one ply deeper each time.
///
/// Seats may move twice, pass or play in teams. With more than two sides it expects the worst: that
/// all the others play against it. Equal moves are chosen by the request's seed, and it avoids a move
/// that brings a position about for the third time. The [`Evaluator`](crate::Evaluator) can add
/// quiescence search, null move pruning and extensions.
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
#[doc(alias(
    "minimax",
    "negamax",
    "PVS",
    "iterative deepening",
    "transposition table",
    "killer moves"
))]
pub struct AlphaBeta<E> {
    evaluator: E,
    history: History,
    table: Table,
    settings: Settings,
}

#[derive(Clone, Copy, Debug)]
struct Settings {
    limits: Limits,
    is_exact: bool,
    loop_tolerance: i32,
    pruning: Option<Pruning>,
    /// The score of a payoff of 1, if payoffs are maximised.
    payoff_unit: Option<u32>,
}

impl<E> AlphaBeta<E> {
    /// A searcher of 100,000 nodes a move, with a table of 1 MiB.
    pub fn new(evaluator: E) -> AlphaBeta<E> {
        let settings = Settings {
            limits: Limits::nodes(100_000),
            is_exact: false,
            loop_tolerance: 0,
            pruning: None,
            payoff_unit: None,
        };
        AlphaBeta { evaluator, history: History::default(), table: Table::new(1 << 20), settings }
    }

    /// Sets the limits for requests that set none.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{AlphaBeta, Limits, colony::Material, Request, Searcher};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut bot = AlphaBeta::new(Material).with_limits(Limits::depth(3));
    /// assert_eq!(bot.search(&Request::new(&played, Seat::FIRST))?.depth(), 3);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// Gives exactly the scores of plain negamax to a fixed depth, with the evaluator's quiescence and
    /// extensions. For that it makes no null move, draws by repetition no sooner than a match does, and
    /// reuses only scores of the very depth that is needed, though a deeper one is better knowledge.
    #[must_use]
    pub fn with_exact_depth(mut self) -> Self {
        self.settings.is_exact = true;
        self.table.clear();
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
    /// stronger with a good [`order`](crate::Evaluator::order), but scores are no longer those of a full search.
    ///
    /// `unit` is the score of a small advantage, such as one piece; every margin is a multiple of it.
    /// The priorities that `order` gives must be on that scale too: what each move is expected to gain.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{AlphaBeta, Limits, colony::Material, colony::PIECE, Request, Searcher};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(20_000));
    /// let plain = AlphaBeta::new(Material).search(&request)?;
    /// let selective = AlphaBeta::new(Material).with_pruning(PIECE).search(&request)?;
    /// assert!(selective.depth() > plain.depth());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_pruning(self, unit: i32) -> Self {
        self.with_margins(Pruning::new(unit))
    }

    /// [`with_pruning`](AlphaBeta::with_pruning), with margins of the game's own.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::colony::{Material, PIECE};
    /// # use colony_ai::{AlphaBeta, Limits, Pruning, Request, Searcher};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// # let played = Match::new(Colony::preset("ataxx")?, 1);
    /// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::depth(5));
    /// let nodes = |margins| AlphaBeta::new(Material).with_margins(margins).search(&request).map(|report| report.nodes());
    /// let usual = Pruning::new(PIECE);
    /// assert!(nodes(usual.with_late_move_pruning(200, 0))? < nodes(usual)?);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_margins(mut self, pruning: Pruning) -> Self {
        self.settings.pruning = Some(pruning);
        self
    }

    /// Plays for the highest [payoff](colony_rules::Game::payoff) instead of the win, and expects the
    /// other sides to play for its lowest. `unit`, at least 1, is the score of a payoff of 1, and the
    /// evaluator should estimate the final payoff on that scale. Every score is then an estimate.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::colony::{Material, PIECE};
    /// # use colony_ai::{AlphaBeta, Request, Score, Searcher};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// let played = Match::new(Colony::from_fen("x1o4/-------/-------/7/7/7/7 x 0 1")?, 0);
    /// let mut bot = AlphaBeta::new(Material).with_payoffs(PIECE as u32);
    /// assert_eq!(bot.search(&Request::new(&played, Seat::FIRST))?.score(), Some(Score::new(3 * PIECE)));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_payoffs(mut self, unit: u32) -> Self {
        self.settings.payoff_unit = Some(unit.max(1));
        self.table.clear();
        self
    }

    /// Searches on this many threads, which share the table and end with each search. With more than
    /// one, results differ from run to run. Call it after every other setting.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{AlphaBeta, Limits, colony::Material, Searcher};
    /// # use colony_rules::{colony::Colony, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut bot = AlphaBeta::new(Material).with_limits(Limits::depth(3)).into_parallel(2);
    /// assert!(played.play(bot.choose(&played)?).is_ok());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn into_parallel(self, threads: usize) -> Parallel<E> {
        Parallel::new(self, threads)
    }

    /// The evaluator.
    pub fn evaluator_mut(&mut self) -> &mut E {
        &mut self.evaluator
    }
}
