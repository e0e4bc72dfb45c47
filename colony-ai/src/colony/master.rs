//! The strongest opponent.

use colony_rules::Game;
use colony_rules::colony::{Colony, Move};

use super::evaluation::Evaluation;
use super::{Handmade, Learned, PIECE, Weights, margins, nets};
use crate::alpha_beta::Table;
use crate::{AlphaBeta, Limits, Parallel, Report, Request, SearchError, Searcher};

const TABLE_BYTES: usize = 16 << 20;

/// The strongest opponent on any board: a selective search with the best evaluation that there is
/// for it, which is [`Learned`] where it has weights and [`Handmade`] elsewhere. For three seats on
/// `hex61` and four on `square81` it is a tree search on one thread, guided by a [`Net`](crate::learn::Net).
///
/// ```
/// use colony_ai::{Limits, Searcher, colony::Master};
/// use colony_rules::{Match, colony::Colony};
///
/// let mut played = Match::new(Colony::preset("ataxx")?, 7);
/// let mut master = Master::new().with_limits(Limits::nodes(5_000));
/// played.play(master.choose(&played)?)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Master {
    knowledge: Knowledge,
    limits: Limits,
    table_bytes: usize,
    threads: usize,
    /// The searcher for the game that was last asked about.
    engine: Option<(Colony, Engine)>,
}

enum Engine {
    AlphaBeta(Box<Parallel<Evaluation>>),
    Net(Box<nets::Search>),
}

impl Engine {
    fn searcher(&mut self) -> &mut dyn Searcher<Colony> {
        match self {
            Engine::AlphaBeta(searcher) => &mut **searcher,
            Engine::Net(searcher) => &mut **searcher,
        }
    }
}

#[derive(Clone, Debug)]
enum Knowledge {
    Best,
    Handmade,
    Given(Weights),
}

impl Master {
    /// A master that searches 400,000 nodes a move on one thread, with a table of 16 MiB.
    pub fn new() -> Master {
        Master {
            knowledge: Knowledge::Best,
            limits: Limits::nodes(400_000),
            table_bytes: TABLE_BYTES,
            threads: 1,
            engine: None,
        }
    }

    /// A master of this many nodes a move, whose table has about one entry for each node of a few moves.
    pub(super) fn for_nodes(nodes: u64) -> Master {
        let table_bytes = nodes.saturating_mul(64).min(TABLE_BYTES as u64) as usize;
        Master::new().with_table_bytes(table_bytes).with_limits(Limits::nodes(nodes))
    }

    /// Uses these weights. A search on a board that they do not fit then fails.
    #[must_use]
    pub fn with_weights(self, weights: Weights) -> Master {
        Master { knowledge: Knowledge::Given(weights), engine: None, ..self }
    }

    /// Uses the hand-made evaluation even where there are built-in weights.
    #[must_use]
    pub fn without_weights(self) -> Master {
        Master { knowledge: Knowledge::Handmade, engine: None, ..self }
    }

    /// Sets the limits for requests that set none.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, colony::Master, Request, Searcher};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut master = Master::new().with_limits(Limits::nodes(1_000));
    /// assert!(master.search(&Request::new(&played, Seat::FIRST))?.nodes() <= 1_000);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Master {
        Master { limits, engine: None, ..self }
    }

    /// As [`AlphaBeta::with_table_bytes`].
    #[must_use]
    pub fn with_table_bytes(self, table_bytes: usize) -> Master {
        Master { table_bytes, engine: None, ..self }
    }

    /// As [`AlphaBeta::into_parallel`].
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Master {
        Master { threads, engine: None, ..self }
    }

    /// The engine for a game. It takes over the table of the `old` one, since claiming a large table
    /// anew can take longer than the clock allows.
    fn build(&self, game: &Colony, old: Option<Engine>) -> Result<Engine, SearchError> {
        if matches!(self.knowledge, Knowledge::Best)
            && let Some(search) = nets::Search::new(game, self.limits, self.table_bytes)
        {
            return Ok(Engine::Net(Box::new(search)));
        }
        let weights = match &self.knowledge {
            Knowledge::Best if game.seats() == 2 => Weights::built_in(game.board()),
            Knowledge::Best | Knowledge::Handmade => None,
            Knowledge::Given(weights) => Some(weights.clone()),
        };
        let evaluation = match weights.map(|weights| Learned::new(game, &weights)) {
            Some(Ok(learned)) => Evaluation::Learned(learned),
            Some(Err(error)) => return Err(SearchError::Unsupported(error.to_string())),
            None => Evaluation::Handmade(Handmade::new(game)),
        };
        let table = match old {
            Some(Engine::AlphaBeta(searcher)) => searcher.into_table(),
            _ => Table::new(self.table_bytes),
        };
        let searcher = AlphaBeta::new(evaluation)
            .with_limits(self.limits)
            .with_table(table)
            .with_pruning(PIECE)
            .with_loop_tolerance(PIECE)
            .into_parallel(self.threads);
        Ok(Engine::AlphaBeta(Box::new(searcher)))
    }
}

impl Default for Master {
    fn default() -> Master {
        Master::new()
    }
}

impl Searcher<Colony> for Master {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        let game = request.game();
        let fits = |known: &Colony| known.has_rules_of(game) && known.simd() == game.simd();
        let engine = match self.engine.take() {
            Some((known, engine)) if fits(&known) => (known, engine),
            old => (game.clone(), self.build(game, old.map(|(_, engine)| engine))?),
        };
        let (_, engine) = self.engine.insert(engine);
        if let Engine::AlphaBeta(searcher) = engine
            && searcher.evaluator_mut().ordering().is_tactical()
        {
            searcher.set_margins(margins::at(game, request.view()));
        }
        engine.searcher().search(request)
    }

    fn reset(&mut self) {
        self.engine.iter_mut().for_each(|(_, engine)| engine.searcher().reset());
    }
}

impl std::fmt::Debug for Master {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Master")
            .field("knowledge", &self.knowledge)
            .field("limits", &self.limits)
            .finish_non_exhaustive()
    }
}
