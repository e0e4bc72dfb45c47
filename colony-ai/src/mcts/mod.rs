//! Monte Carlo tree search for any game.

mod expand;
mod guide;
mod lines;
mod pace;
mod playout;
mod proof;
mod reuse;
mod run;
mod select;
mod simulation;
mod together;
mod tree;

pub use guide::{CutOff, Guide, RandomPlayouts};

use colony_rules::{PerfectInformation, Views};

use crate::Limits;
use reuse::Reuse;
use simulation::Settings;
use tree::Tree;

const DEFAULT_SIMULATIONS: u64 = 10_000;

/// Monte Carlo tree search. It needs only the rules, and plays any game: any number of seats, teams,
/// repeated and simultaneous turns, chance and secrets. A [`Guide`] adds knowledge of the game.
///
/// A node, in limits and reports, is one simulation. An estimate runs from -1000, a sure loss, to
/// 1000. Wins and losses are proven only in games without secrets. With secrets, this is single-observer
/// information set MCTS (ISMCTS): each simulation determinizes the seat's view anew.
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
#[doc(alias = "ISMCTS", alias = "UCT", alias = "PUCT")]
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
            settings: Settings {
                exploration: 1.0,
                max_playout: 10_000,
                capacity: 1 << 20,
                stake: None,
            },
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
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Mcts, Request, Searcher};
    /// # use colony_rules::{colony::Colony, Match, Seat};
    /// let played = Match::new(Colony::preset("ataxx")?, 7);
    /// let mut bot = Mcts::new().with_limits(Limits::nodes(20));
    /// assert_eq!(bot.search(&Request::new(&played, Seat::FIRST))?.nodes(), 20);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// rounds on. The searcher must then be [`reset`](crate::Searcher::reset) before it plays another game.
    #[must_use]
    pub fn with_tree_reuse(self) -> Self
    where
        G: PerfectInformation<State: PartialEq>,
    {
        Mcts { reuse: Some(Reuse::new(PartialEq::eq)), ..self }
    }

    /// Lets each seat play for its own expected [payoff](colony_rules::Game::payoff) instead of the win.
    ///
    /// `stake` is the size of a large payoff. Winning that much counts as a win does otherwise, and
    /// losing it as a loss: for the exploration, for a guide's values from 0 to 1, and for estimates of
    /// ±1000. A larger payoff counts in full. Nothing is proven.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{Limits, Mcts, Request, Score, Searcher};
    /// # use colony_rules::{Match, Seat, colony::Colony};
    /// let played = Match::new(Colony::from_fen("x1o4/-------/-------/7/7/7/7 x 0 1")?, 0);
    /// let mut bot = Mcts::new().with_payoffs(6.0);
    /// let report = bot.search(&Request::new(&played, Seat::FIRST).with_lines(2))?;
    /// assert_eq!(report.score(), Some(Score::new(500)), "a lead of 3 is half the stake");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If `stake` is not finite and above 0.
    #[must_use]
    pub fn with_payoffs(mut self, stake: f64) -> Self {
        assert!(stake.is_finite() && stake > 0.0, "the stake must be above 0");
        self.settings.stake = Some(stake);
        self.tree.clear();
        self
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
