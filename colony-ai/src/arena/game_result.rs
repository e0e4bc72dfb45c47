//! What is kept of each game.

use std::time::Duration;

use colony_rules::{Outcome, Seat, Seats, Verdict};
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;

/// A win, in units that any number of sides up to 16 can share exactly.
pub(super) const WIN: u64 = 720_720;

/// How one game of a match went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    pub(super) index: usize,
    pub(super) opening: usize,
    pub(super) players: Vec<usize>,
    pub(super) outcome: Outcome,
    pub(super) plies: usize,
    pub(super) efforts: Vec<Effort>,
    pub(super) opening_id: Fingerprint,
    pub(super) game_id: Fingerprint,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Forfeit>,
}

/// What one seat's searcher spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Effort {
    pub(super) moves: u64,
    pub(super) nodes: u64,
    pub(super) nanos: u64,
}

/// A game lost because a searcher failed, panicked or moved illegally.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    pub(super) seat: Seat,
    pub(super) reason: String,
}

impl Forfeit {
    /// The seat at fault.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What it did.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

impl GameResult {
    /// The game's place in the whole match, from 0.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The number of its opening, from 0.
    pub fn opening(&self) -> usize {
        self.opening
    }

    /// For each seat, the index of its player.
    pub fn players(&self) -> &[usize] {
        &self.players
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The seats' moves, those of the opening included.
    pub fn plies(&self) -> usize {
        self.plies
    }

    /// Who forfeited and why, if anyone did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// The seats of a player: none if it sat this game out.
    pub(super) fn seats_of(&self, player: usize) -> Seats {
        let seats = Seats::all(self.players.len()).iter();
        seats.filter(|seat| self.players[seat.index()] == player).collect()
    }

    /// A win is worth [`WIN`], and the sides that draw share one.
    pub(super) fn points(&self, seat: Seat, sides: &[Seats]) -> u64 {
        match self.outcome.verdict(seat) {
            Verdict::Win => WIN,
            Verdict::Loss => 0,
            Verdict::Draw => {
                let leaders = sides.iter().filter_map(|side| side.first());
                let drawn = leaders.filter(|&seat| self.outcome.verdict(seat) == Verdict::Draw);
                WIN / drawn.count().max(2) as u64
            }
        }
    }
}

impl Effort {
    pub(super) fn add(&mut self, other: Effort) {
        self.moves = self.moves.saturating_add(other.moves);
        self.nodes = self.nodes.saturating_add(other.nodes);
        self.nanos = self.nanos.saturating_add(other.nanos);
    }

    pub(super) fn add_time(&mut self, time: Duration) {
        self.nanos = self.nanos.saturating_add(time.as_nanos() as u64);
    }
}
