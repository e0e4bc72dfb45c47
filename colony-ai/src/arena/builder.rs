//! Setting up a match.

use std::ops::ControlFlow;

use colony_rules::{Match, Notation, Recordable, Seed, SetupError, Views};

use super::openings::{Openings, Source};
use super::plan::Settings;
use super::players::Player;
use super::timing::Allowances;
use super::{ArenaError, GameResult, OpeningBook, Results, Shard, Sprt, run};

/// A match between searchers: the openings, the players and how long to play.
///
/// Searchers without a time limit give the same [`Results`] for the same seed, whatever the number
/// of threads or shards.
#[must_use = "an arena does nothing until it is run"]
#[doc(alias("tournament", "gauntlet"))]
pub struct Arena<'a, G: Views> {
    pub(super) openings: Openings<'a, G>,
    pub(super) players: Vec<Player<'a, G>>,
    pub(super) allowances: Allowances,
    pub(super) settings: Settings,
    pub(super) shard: Shard,
    pub(super) threads: usize,
    pub(super) timed: bool,
    pub(super) stop: Option<Box<dyn Fn() -> bool + Send + Sync + 'a>>,
    pub(super) so_far: Option<Results>,
}

impl<'a, G: Views + 'a> Arena<'a, G> {
    /// A match on one board. Each opening is four random plies from the start.
    pub fn new(game: G) -> Self
    where
        G: Clone + Send + Sync,
    {
        const RANDOM_PLIES: usize = 4;
        let start = move |seed| Ok(Match::new(game.clone(), seed));
        Arena::of(Source::OneBoard(Box::new(start))).with_random_plies(RANDOM_PLIES)
    }

    /// A match in which each opening is a fresh deal of this setup, as [`Match::deal`] deals it.
    pub fn dealt(setup: G::Setup) -> Self
    where
        G: Recordable<Setup: Clone + Send + Sync>,
    {
        Arena::from_fn(move |seed| Match::deal(setup.clone(), seed))
    }

    /// A match whose openings `deal` makes. The same seed must give the same opening, and every opening
    /// the same seats and teams.
    pub fn from_fn(deal: impl Fn(Seed) -> Result<Match<G>, SetupError> + Send + Sync + 'a) -> Self {
        Arena::of(Source::Dealt(Box::new(deal)))
    }

    /// A match that goes on from these unfinished games, in an order shuffled by the seed. When they
    /// run out, they are used again.
    pub fn from_openings(openings: Vec<Match<G>>) -> Self
    where
        Match<G>: Clone + Send + Sync,
    {
        let count = openings.len();
        Arena::of(Source::Listed { count, get: Box::new(move |index| openings[index].clone()) })
    }

    /// As [`from_openings`](Arena::from_openings), for the openings of a file.
    pub fn from_book(book: OpeningBook<'a, G>) -> Self
    where
        G: Notation,
    {
        let count = book.iter().len();
        Arena::of(Source::Listed { count, get: Box::new(move |index| book.get(index)) })
    }

    fn of(source: Source<'a, G>) -> Self {
        Arena {
            openings: Openings { source, board_key: None },
            players: Vec::new(),
            allowances: Allowances::default(),
            settings: Settings::default(),
            shard: Shard::WHOLE,
            threads: 1,
            timed: false,
            stop: None,
            so_far: None,
        }
    }

    /// Plays exactly this many games, or this many per pairing of a round robin. The default is 100.
    pub fn with_games(mut self, games: usize) -> Self {
        self.settings.games = games;
        self
    }

    /// Sets the seed of the openings, of chance and of the searchers. The default is 0.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let arena = arena.with_games(4).with_seed(5);
    /// assert_eq!(arena.run()?.games(), arena.with_threads(2).run()?.games());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_seed(mut self, seed: impl Into<Seed>) -> Self {
        self.settings.seed = seed.into();
        self
    }

    /// Starts each opening with this many random moves.
    pub fn with_random_plies(mut self, plies: usize) -> Self {
        self.settings.random_plies = plies;
        self
    }

    /// Calls a game drawn after this many plies, so that a match always ends. The default is 100,000.
    pub fn with_max_plies(mut self, plies: usize) -> Self {
        self.settings.max_plies = plies;
        self
    }

    /// Allows more players than sides. Every choice of one player per side then plays the same
    /// openings.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random, colony::level1};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let results = arena.with_player("level1", level1).with_round_robin().with_games(2).run()?;
    /// assert_eq!(results.games().len(), 3 * 2);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_round_robin(mut self) -> Self {
        self.settings.round_robin = true;
        self
    }

    /// Stops as soon as this test of the first player is decided, or else after
    /// [`with_games`](Arena::with_games).
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, arena::Hypothesis, Random, arena::Sprt};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let results = arena.with_sprt(Sprt::new(0.0, 100.0)).run()?;
    /// assert_eq!(results.sprt().and_then(|test| test.accepted()), Some(Hypothesis::H1));
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_sprt(mut self, sprt: Sprt) -> Self {
        self.settings.sprt = Some(sprt);
        self
    }

    /// Plays only this part of the match. [`Results::merge`] joins the parts.
    pub fn with_shard(mut self, shard: Shard) -> Self {
        self.shard = shard;
        self
    }

    /// Names what the arena cannot see, such as the rules' options or the program's version. Shards
    /// merge only if their conditions are the same.
    pub fn with_conditions(mut self, conditions: impl Into<String>) -> Self {
        self.settings.conditions = conditions.into();
        self
    }

    /// Tells boards apart by this text when distinct openings and duplicate games are counted.
    /// Without it, each deal and each listed opening counts as a board of its own.
    pub fn with_board_key(mut self, key: impl Fn(&G) -> String + Send + Sync + 'a) -> Self {
        self.openings.board_key = Some(Box::new(key));
        self
    }

    /// Plays this many games at a time. With 1, the default, no thread is started.
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }

    /// Reads the clock, to report the time that the match and each player took.
    pub fn with_timing(mut self) -> Self {
        self.timed = true;
        self
    }

    /// Sets a signal that is polled between moves and passed to the searchers, such as a flag that
    /// Ctrl-C raises. When it returns `true`, the games in play are dropped and the match returns
    /// those before them. [`with_results_so_far`](Arena::with_results_so_far) has an example.
    pub fn with_stop(mut self, stop: impl Fn() -> bool + Send + Sync + 'a) -> Self {
        self.stop = Some(Box::new(stop));
        self
    }

    /// Goes on where these results of the same match or shard stopped. For searchers without a time
    /// limit, the end is that of the match played in one go.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::{Random, arena::Arena};
    /// use colony_rules::colony::Colony;
    ///
    /// let game = Colony::preset("ataxx")?;
    /// let arena = || {
    ///     Arena::new(game.clone()).with_games(4).with_player("a", || Random).with_player("b", || Random)
    /// };
    /// let stopped = arena().with_stop(|| true).run()?;
    /// assert!(!stopped.is_finished());
    /// assert_eq!(arena().with_results_so_far(stopped).run()?, arena().run()?);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_results_so_far(mut self, results: Results) -> Self {
        self.so_far = Some(results);
        self
    }

    /// Plays the match. A searcher that fails, panics or moves illegally forfeits that game.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let results = arena.with_games(20).run()?;
    /// assert!(results.players()[0].wins() > 15);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the players do not fit the seats, a setting is out of range, an opening cannot be made, a
    /// player cannot start, or the results so far are of another match.
    pub fn run(&self) -> Result<Results, ArenaError>
    where
        Match<G>: Send,
    {
        self.run_with(|_, _, _| ControlFlow::Continue(()))
    }

    /// Plays the match and shows `watch` each finished game with the results so far, in order and on
    /// this thread: the place to save a record or to report progress. It may end the match early.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random};
    /// # use colony_rules::colony::Colony;
    /// let arena = Arena::new(Colony::preset("ataxx")?);
    /// let arena = arena.with_player("greedy", || Greedy).with_player("random", || Random);
    /// let mut records = Vec::new();
    /// arena.with_games(4).run_with(|_, played, _| {
    ///     records.push(played.record());
    ///     std::ops::ControlFlow::Continue(())
    /// })?;
    /// assert_eq!(records.len(), 4);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`run`](Arena::run).
    pub fn run_with(
        &self,
        mut watch: impl FnMut(&GameResult, &Match<G>, &Results) -> ControlFlow<()>,
    ) -> Result<Results, ArenaError>
    where
        Match<G>: Send,
    {
        run::run(self, &mut watch)
    }

    /// How many games [`run`](Arena::run) ends with, unless it stops early.
    ///
    /// # Errors
    /// As [`run`](Arena::run), for all that can be found without playing.
    pub fn planned_games(&self) -> Result<usize, ArenaError> {
        Ok(run::prepare(self)?.1.games_in(self.shard))
    }
}

impl<G: Views> std::fmt::Debug for Arena<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Arena").field("settings", &self.settings).finish_non_exhaustive()
    }
}
