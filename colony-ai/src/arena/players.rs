//! The players of a match, and the time that each is given.

use std::fmt::Display;

use colony_rules::Views;

use super::Arena;
use crate::{GameClock, Limits, Searcher};

type MakeSearcher<'a, G> =
    Box<dyn Fn() -> Result<Box<dyn Searcher<G> + 'a>, String> + Send + Sync + 'a>;

pub(super) struct Player<'a, G: Views> {
    pub(super) make: MakeSearcher<'a, G>,
    /// Whether it is made anew after a forfeit.
    pub(super) is_fallible: bool,
}

impl<'a, G: Views + 'a> Arena<'a, G> {
    /// Adds a player. Give one per seat, or one per team. Each thread makes its own searcher, and
    /// resets it before every game. For other limits, wrap it in [`Limited`](crate::Limited).
    pub fn with_player<S: Searcher<G> + 'a>(
        mut self,
        name: impl Into<String>,
        make: impl Fn() -> S + Send + Sync + 'a,
    ) -> Self {
        self.settings.names.push(name.into());
        self.players
            .push(Player { make: Box::new(move || Ok(Box::new(make()))), is_fallible: false });
        self
    }

    /// Adds a player that may fail to start, such as an outside engine. It is made anew after each
    /// game that it forfeits. Whenever `make` fails, the match ends with
    /// [`ArenaError::CannotStart`](super::ArenaError::CannotStart), as it would measure nothing.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::{Random, arena::Arena};
    /// use colony_rules::colony::Colony;
    ///
    /// let arena = Arena::new(Colony::preset("ataxx")?).with_player("a", || Random);
    /// let arena = arena.with_fallible_player("b", || Err::<Random, _>("no such file"));
    /// assert_eq!(arena.run().unwrap_err().to_string(), "b cannot start: no such file");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_fallible_player<S: Searcher<G> + 'a, E: Display>(
        mut self,
        name: impl Into<String>,
        make: impl Fn() -> Result<S, E> + Send + Sync + 'a,
    ) -> Self {
        let make: MakeSearcher<'a, G> = Box::new(move || match make() {
            Ok(searcher) => Ok(Box::new(searcher)),
            Err(error) => Err(format!("{error:#}")),
        });
        self.settings.names.push(name.into());
        self.players.push(Player { make, is_fallible: true });
        self
    }

    /// Gives the player with this index a clock in each of its seats, on which it can lose. Its
    /// requests have a share of the clock as their limits, and every seat's
    /// [clock](crate::Request::game_clock). Only the time within `search` is charged.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::{Random, arena::Arena};
    /// use colony_rules::colony::Colony;
    ///
    /// let arena = Arena::new(Colony::preset("ataxx")?).with_games(2);
    /// let arena = arena.with_player("a", || Random).with_player("b", || Random);
    /// let results = arena.with_game_clock(0, "600+1".parse()?).run()?;
    /// assert_eq!(results.players()[0].losses_on_time(), 0);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_game_clock(mut self, player: usize, clock: GameClock) -> Self {
        self.settings.clocks.insert(player, clock.to_string());
        self.allowances.clocks.insert(player, clock);
        self
    }

    /// Puts these limits on each request to the player with this index, beside its share of any
    /// clock. A move that takes far over their time counts as an [overrun](super::Standing::overruns).
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_ai::{Limits, Random, arena::Arena, colony};
    /// use colony_rules::colony::Colony;
    ///
    /// let arena = Arena::new(Colony::preset("ataxx")?).with_games(2);
    /// let arena = arena.with_player("a", colony::level3).with_player("b", || Random);
    /// let results = arena.with_player_limits(0, Limits::nodes(50)).run()?;
    /// assert!(results.players()[0].nodes_per_move() <= 50.0);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_player_limits(mut self, player: usize, limits: Limits) -> Self {
        self.allowances.limits.insert(player, limits);
        self
    }
}
