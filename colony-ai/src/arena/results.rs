//! What a match found.

use std::time::Duration;

use colony_rules::{Reason, Seats, Seed};

use super::fingerprint::Fingerprint;
use super::game_result::WIN;
use super::plan::Plan;
use super::sprt::Tester;
use super::{GameResult, Shard, SprtStatus, Standing};

/// The games of a match, and the statistics that follow from them.
///
/// `to_string` gives a table for people. With serde it is stored whole, as a shard needs to be.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub(super) plan: Plan,
    pub(super) shard: Shard,
    pub(super) games: Vec<GameResult>,
    pub(super) elapsed: Option<Duration>,
}

/// How long the games were, in plies. All are 0 if no game was played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Lengths {
    /// The shortest game.
    pub min: usize,
    /// The middle one, or the longer of the two in the middle.
    pub median: usize,
    /// The longest game.
    pub max: usize,
    /// The mean.
    pub mean: f64,
}

impl Results {
    /// The games, in order.
    pub fn games(&self) -> &[GameResult] {
        &self.games
    }

    /// How each player did, in the order in which they were added.
    pub fn players(&self) -> Vec<Standing> {
        let standing = |(player, name): (usize, &String)| {
            Standing::of(self, name.clone(), |game| game.seats_of(player))
        };
        self.plan.settings.names.iter().enumerate().map(standing).collect()
    }

    /// How each seat did, whoever sat in it. In a fair game, each seat's Elo is near 0.
    pub fn seats(&self) -> Vec<Standing> {
        let standing = |seat| Standing::of(self, format!("seat {seat}"), |_| Seats::only(seat));
        Seats::all(self.plan.seats()).iter().map(standing).collect()
    }

    /// How `player` did in its games with `rival` on another side: one cell of a round robin's
    /// table. `None` if they never met.
    pub fn against(&self, player: usize, rival: usize) -> Option<Standing> {
        let name = self.plan.settings.names.get(player)?.clone();
        let standing = Standing::of(self, name, |game| {
            let (own, other) = (game.seats_of(player), game.seats_of(rival));
            let together = |side: &Seats| own.with(other).without(*side).is_empty();
            let met = !other.is_empty() && !self.plan.sides.iter().any(together);
            if met { own } else { Seats::NONE }
        });
        (standing.games() > 0).then_some(standing)
    }

    /// With two players, how many pairs of games gave the first 0, ½, 1, 1½ and 2 points. A pair is
    /// the two games on one opening.
    pub fn pentanomial(&self) -> Option<[usize; 5]> {
        let points = |game: &GameResult| game.points_of(0, &self.plan.sides);
        let mut counts = [0; 5];
        if self.plan.settings.names.len() != 2 {
            return None;
        }
        for pair in self.by_opening().filter(|games| games.len() == 2) {
            counts[(pair.iter().map(points).sum::<u64>() / (WIN / 2)) as usize] += 1;
        }
        Some(counts)
    }

    /// How many games this match or shard has when it is played to the end.
    pub fn planned_games(&self) -> usize {
        self.plan.games_in(self.shard)
    }

    /// Whether all games are played or the SPRT is decided. If not, the match can
    /// [go on](super::Arena::with_results_so_far).
    pub fn is_finished(&self) -> bool {
        self.games.len() == self.planned_games()
            || self.sprt().is_some_and(|status| status.accepted().is_some())
    }

    /// Whether there was more than one pairing.
    pub fn is_round_robin(&self) -> bool {
        self.plan.is_round_robin()
    }

    /// Where the test stands, if there is one. A shard has none until it is merged.
    pub fn sprt(&self) -> Option<SprtStatus> {
        let mut tester = Tester::new(&self.plan).filter(|_| self.shard == Shard::WHOLE)?;
        for game in &self.games {
            tester.record(game);
        }
        Some(tester.status())
    }

    /// How many different openings were played. Move orders that reach one position count once
    /// if the game has [keys](colony_rules::Game::key).
    pub fn distinct_openings(&self) -> usize {
        self.distinct(|game| game.opening_id)
    }

    /// How many games repeat an earlier one move for move, with the same players in the same seats.
    /// Many of them mean that the match is worth fewer games than it counts.
    pub fn duplicate_games(&self) -> usize {
        self.games.len() - self.distinct(|game| game.game_id)
    }

    #[inline]
    fn distinct(&self, id: fn(&GameResult) -> Fingerprint) -> usize {
        let mut ids = Vec::from_iter(self.games.iter().map(id));
        ids.sort_unstable();
        ids.dedup();
        ids.len()
    }

    /// How many games a counter ended: the game's own, or
    /// [`with_max_plies`](super::Arena::with_max_plies).
    pub fn capped(&self) -> usize {
        let is_capped = |game: &&GameResult| {
            game.forfeit.is_none()
                && matches!(game.outcome.reason(), Reason::Cap | Reason::Agreement)
        };
        self.games.iter().filter(is_capped).count()
    }

    /// How long the games were.
    pub fn lengths(&self) -> Lengths {
        let mut plies: Vec<usize> = self.games.iter().map(GameResult::plies).collect();
        plies.sort_unstable();
        let (Some(&min), Some(&max)) = (plies.first(), plies.last()) else {
            return Lengths::default();
        };
        let mean = plies.iter().map(|&plies| plies as f64).sum::<f64>() / plies.len() as f64;
        Lengths { min, median: plies[plies.len() / 2], max, mean }
    }

    /// How long the match took, if it was [timed](super::Arena::with_timing). After a merge, it is the
    /// sum over the shards.
    pub fn elapsed(&self) -> Option<Duration> {
        self.elapsed
    }

    /// The seed that plays this match again.
    pub fn seed(&self) -> Seed {
        self.plan.settings.seed
    }

    /// The part of the match that this is.
    pub fn shard(&self) -> Shard {
        self.shard
    }

    pub(super) fn by_opening(&self) -> impl Iterator<Item = &[GameResult]> {
        self.games.chunk_by(|game, next| game.opening == next.opening)
    }
}
