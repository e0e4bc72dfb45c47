//! Which games a match consists of, and in which order.

use std::collections::BTreeMap;

use colony_rules::{Seats, Seed};
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::seating::{self, Seating};
use super::stored::by_player;
use super::{ArenaError, Shard, Sprt};

/// What the caller chose, as far as it bears on the result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Settings {
    pub(super) conditions: String,
    #[serde(deserialize_with = "by_player")]
    pub(super) names: Vec<String>,
    pub(super) games: usize,
    pub(super) seed: Seed,
    pub(super) random_plies: usize,
    pub(super) max_plies: usize,
    pub(super) round_robin: bool,
    pub(super) sprt: Option<Sprt>,
    /// The game clocks as text, by player.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) clocks: BTreeMap<usize, String>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            conditions: String::new(),
            names: Vec::new(),
            games: 100,
            seed: Seed::default(),
            random_plies: 0,
            max_plies: 100_000,
            round_robin: false,
            sprt: None,
            clocks: BTreeMap::new(),
        }
    }
}

/// Games are ordered by opening, then by table, then by rotation. A round is one opening at one
/// table: with two seats, a pair of games.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Plan {
    pub(super) settings: Settings,
    pub(super) sides: Vec<Seats>,
    pub(super) first_opening: Fingerprint,
    tables: Vec<Vec<Seating>>,
}

/// One game's place in the plan.
#[derive(Clone, Copy)]
pub(super) struct Slot<'a> {
    pub(super) index: usize,
    pub(super) opening: usize,
    pub(super) seating: &'a [usize],
}

impl Plan {
    pub(super) fn new(
        settings: Settings,
        sides: Vec<Seats>,
        first_opening: Fingerprint,
    ) -> Result<Plan, ArenaError> {
        let refuse = |cause: &str| Err(ArenaError::Settings(cause.into()));
        let seats = sides.iter().map(|side| side.len()).sum();
        let seated: Seats = sides.iter().flat_map(|side| side.iter()).collect();
        if seated != Seats::all(seats) || seated.len() != seats || sides.contains(&Seats::NONE) {
            return refuse("the game's teams do not divide its seats between them");
        }
        let tables = seating::tables(&sides, settings.names.len(), settings.round_robin)?;
        if settings.games == 0 {
            return refuse("a match needs at least one game");
        }
        if settings.games.checked_mul(tables.len()).is_none() {
            return refuse("that is more games than can be counted");
        }
        if settings.max_plies <= settings.random_plies {
            return refuse("the limit on plies must be above the number of random plies");
        }
        if let Some(sprt) = settings.sprt {
            sprt.check()?;
            if tables.len() > 1 {
                return refuse("an SPRT tests one pairing, not a round robin");
            }
            if sprt.is_normalised() && tables[0].len() != 2 {
                return refuse("normalised Elo is for pairs of games: give two players");
            }
        }
        Ok(Plan { settings, sides, first_opening, tables })
    }

    pub(super) fn seats(&self) -> usize {
        self.tables[0][0].len()
    }

    /// The games of a whole round.
    pub(super) fn rotations(&self) -> usize {
        self.tables[0].len()
    }

    pub(super) fn is_round_robin(&self) -> bool {
        self.tables.len() > 1
    }

    /// The games of a shard, in order. Shards take turns by round.
    pub(super) fn slots(&self, shard: Shard) -> impl Iterator<Item = Slot<'_>> + Send {
        self.rounds(shard).flat_map(move |round| {
            let (opening, table) = (round / self.tables.len(), round % self.tables.len());
            let length = self.length_of_round(round);
            let first = opening * self.rotations() * self.tables.len() + table * length;
            let seatings = self.tables[table][..length].iter().zip(first..);
            seatings.map(move |(seating, index)| Slot { index, opening, seating })
        })
    }

    pub(super) fn games_in(&self, shard: Shard) -> usize {
        let rounds = self.rounds(shard);
        // Only the rounds of the last opening can be short.
        let last = rounds.clone().rev().take(self.tables.len());
        (rounds.len() - last.len()) * self.rotations()
            + last.map(|round| self.length_of_round(round)).sum::<usize>()
    }

    fn rounds(&self, shard: Shard) -> std::iter::StepBy<std::ops::Range<usize>> {
        let openings = self.settings.games.div_ceil(self.rotations());
        (shard.number() - 1..openings * self.tables.len()).step_by(shard.count())
    }

    fn length_of_round(&self, round: usize) -> usize {
        let played_before = round / self.tables.len() * self.rotations();
        self.rotations().min(self.settings.games - played_before)
    }
}
