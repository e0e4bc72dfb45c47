//! Monte Carlo tree search for any game.

mod expand;
mod guide;
mod lines;
mod playout;
mod proof;
mod reuse;
mod select;
mod simulation;
mod tree;

pub use guide::{CutOff, Guide, RandomPlayouts};

use colony_rules::{PerfectInformation, Views};

use crate::{Limits, Report, Request, SearchError, Searcher};
use reuse::Reuse;
use simulation::{Settings, Simulator};
use tree::Tree;

const DEFAULT_SIMULATIONS: u64 = 10_000;
/// Progress is reported after this many simulations, and then at doubling intervals up to the longest.
const FIRST_REPORT: u64 = 256;
const LONGEST_SILENCE: u64 = 1 << 16;

/// Monte Carlo tree search. It needs only the rules, and plays any game: any number of seats, teams,
/// repeated and simultaneous turns, chance and secrets. A [`Guide`] adds knowledge of the game.
///
/// A node, in limits and reports, is one simulation. An estimate runs from -1000, a sure loss, to
/// 1000. Wins and losses are proven only in games without secrets.
///
/// ```
/// use colony_ai::{Limits, Mcts, Request, Score, Searcher};
/// use colony_rules::{Match, Seat};
/// # use colony_rules::{Game, MoveList, Outcome, Status};
/// # struct Nim;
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
/// # colony_rules::perfect_information!(Nim);
///
/// let played = Match::new(Nim, 1);
/// let mut bot = Mcts::new().with_limits(Limits::nodes(1_000));
/// let report = bot.search(&Request::new(&played, Seat::FIRST))?;
/// assert_eq!((report.best(), report.score()), (&1, Some(Score::win_in(3))));
/// # Ok::<(), colony_ai::SearchError>(())
/// ```
pub struct Mcts<G: Views, U = RandomPlayouts> {
    guide: U,
    limits: Limits,
    settings: Settings,
    tree: Tree<G::Move>,
    reuse: Option<Reuse<G>>,
}

impl<G: Views> Mcts<G> {
    /// A search with random playouts, and 10,000 simulations a move.
    pub fn new() -> Self {
        Mcts {
            guide: RandomPlayouts,
            limits: Limits::nodes(DEFAULT_SIMULATIONS),
            settings: Settings { exploration: 1.0, max_playout: 10_000, capacity: 1 << 20 },
            tree: Tree::new(),
            reuse: None,
        }
    }
}

impl<G: Views, U: Guide<G>> Mcts<G, U> {
    /// Takes this guide's advice.
    #[must_use]
    pub fn with_guide<V: Guide<G>>(self, guide: V) -> Mcts<G, V> {
        let Mcts { limits, settings, tree, reuse, .. } = self;
        Mcts { guide, limits, settings, tree, reuse }
    }

    /// Sets the limits for requests that set none. A depth bounds the tree and not the work, so
    /// with a depth alone the search keeps to its own limit on nodes, or else to 10,000.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Mcts { limits, ..self }
    }

    /// Sets how much the search tries moves that it knows little about: 1 by default. Lower it if
    /// the guide's values are steadier than the results of random playouts.
    ///
    /// # Panics
    /// If `exploration` is negative or not finite.
    #[must_use]
    pub fn with_exploration(mut self, exploration: f32) -> Self {
        assert!(exploration.is_finite() && exploration >= 0.0, "exploration must be 0 or more");
        self.settings.exploration = exploration;
        self
    }

    /// Sets the moves and results of chance after which a playout counts as a draw: 10,000 by default.
    #[must_use]
    pub fn with_max_playout(mut self, steps: u32) -> Self {
        self.settings.max_playout = steps;
        self
    }

    /// Sets the number of moves at which the tree stops growing: 2^20 by default, about 50 MB if a
    /// move is small. Simulations go on from its leaves.
    #[must_use]
    pub fn with_tree_size(mut self, moves: u32) -> Self {
        self.settings.capacity = moves;
        self
    }

    /// Starts each search from what the last one learnt about this position, if it is at most two
    /// rounds on. The searcher must then be [`reset`](Searcher::reset) before it plays another game.
    #[must_use]
    pub fn with_tree_reuse(self) -> Self
    where
        G: PerfectInformation<State: PartialEq>,
    {
        Mcts { reuse: Some(Reuse::new(PartialEq::eq)), ..self }
    }

    fn limits_for(&self, request: &Request<'_, G>) -> Limits {
        let limits = request.limits().or(self.limits);
        if limits.max_nodes().is_some() || limits.max_time().is_some() {
            return limits;
        }
        limits.and_nodes(self.limits.max_nodes().unwrap_or(DEFAULT_SIMULATIONS))
    }
}

impl<G: Views, U: Guide<G>> Searcher<G> for Mcts<G, U> {
    fn search(&mut self, request: &Request<'_, G>) -> Result<Report<G::Move>, SearchError> {
        let candidates = request.candidates()?;
        let (game, seat) = (request.game(), request.seat());
        let mut budget =
            request.clone().with_limits(self.limits_for(request)).budget(Limits::UNSET);
        let mut rng = request.rng();
        let imagine = request.sampler();
        let root = imagine(&mut rng);
        if !game.status(&root).acting().contains(seat) {
            return Err(SearchError::NoMove);
        }
        match &mut self.reuse {
            Some(reuse) => reuse.move_root(game, &mut self.tree, &root),
            None => self.tree.clear(),
        }

        let max_depth = budget.limits().max_depth().unwrap_or(u32::MAX);
        let mut simulator =
            Simulator::new(game, seat, &mut self.guide, &mut self.tree, self.settings, rng);
        simulator.list_root(&root, candidates);
        let mut next_report = FIRST_REPORT;
        // A simulation can be slow, so the clock and the stop signal are asked before each one.
        while !lines::is_settled(simulator.tree, request)
            && !budget.must_stop()
            && !budget.has_had_its_share()
            && budget.spend()
        {
            simulator.simulate(&imagine, max_depth);
            if budget.nodes() == next_report {
                next_report += next_report.min(LONGEST_SILENCE);
                request
                    .report_progress(|| simulator.report(request.wanted_lines(), budget.nodes()));
            }
        }
        Ok(simulator.report(request.wanted_lines(), budget.nodes()))
    }

    fn reset(&mut self) {
        self.tree.clear();
        self.guide.reset();
        if let Some(reuse) = &mut self.reuse {
            reuse.forget();
        }
    }
}

impl<G: Views> Default for Mcts<G> {
    fn default() -> Self {
        Mcts::new()
    }
}

impl<G: Views, U> std::fmt::Debug for Mcts<G, U> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Mcts");
        fields
            .field("limits", &self.limits)
            .field("settings", &self.settings)
            .finish_non_exhaustive()
    }
}
