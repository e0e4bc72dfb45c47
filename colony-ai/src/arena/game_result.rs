//! What is kept of each game.

use std::time::Duration;

use colony_rules::{Game, Match, Outcome, Seat, Seats, Verdict};
use serde::{Deserialize, Serialize};

use super::fingerprint::Fingerprint;
use super::stored::by_seat;

/// A win, in units that any number of sides up to 16 can share exactly.
pub(super) const WIN: u64 = 720_720;

/// How one game of a match went.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GameResult {
    pub(super) index: usize,
    pub(super) opening: usize,
    #[serde(deserialize_with = "by_seat")]
    pub(super) players: Box<[usize]>,
    pub(super) outcome: Outcome,
    pub(super) plies: usize,
    #[serde(deserialize_with = "by_seat")]
    pub(super) efforts: Box<[Effort]>,
    pub(super) opening_id: Fingerprint,
    pub(super) game_id: Fingerprint,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) forfeit: Option<Box<Forfeit>>,
    /// Each seat's payoff, or none at all.
    #[serde(default, deserialize_with = "by_seat", skip_serializing_if = "<[_]>::is_empty")]
    pub(super) payoffs: Box<[Payoff]>,
}

/// A finite number, so it equals itself.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Payoff(f64);

impl Eq for Payoff {}

/// Only a game that the rules have ended has payoffs.
pub(super) fn payoffs_of<G: Game>(played: &Match<G>) -> Box<[Payoff]> {
    let payoff = |seat| played.payoff(seat).filter(|paid| paid.is_finite());
    let seats = Seats::all(played.game().seats()).iter();
    seats.map(|seat| payoff(seat).map(Payoff)).collect::<Option<_>>().unwrap_or_default()
}

/// What one seat's searcher spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Effort {
    pub(super) moves: u64,
    pub(super) nodes: u64,
    pub(super) nanos: u64,
    /// The moves that took far longer than they were given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) overruns: u32,
    /// The longest of them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) overrun_ms: u32,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A game lost because a searcher failed, panicked, moved illegally or ran out of time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Forfeit {
    pub(super) seat: Seat,
    pub(super) reason: String,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) on_time: bool,
}

impl Forfeit {
    pub(super) fn new(seat: Seat, reason: String) -> Forfeit {
        Forfeit { seat, reason, on_time: false }
    }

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
        self.forfeit.as_deref()
    }

    /// The seat's [payoff](Game::payoff), if the game has payoffs and was played to its end.
    pub fn payoff(&self, seat: Seat) -> Option<f64> {
        self.payoffs.get(seat.index()).map(|payoff| payoff.0)
    }

    /// The time of the seat's longest [overrun](super::Standing::overruns), if it had any.
    pub fn longest_overrun(&self, seat: Seat) -> Option<Duration> {
        self.efforts.get(seat.index())?.longest_overrun()
    }

    /// The seats of a player: none if it sat this game out.
    pub(super) fn seats_of(&self, player: usize) -> Seats {
        let seats = Seats::all(self.players.len()).iter();
        seats.filter(|seat| self.players[seat.index()] == player).collect()
    }

    pub(super) fn points_of(&self, player: usize, sides: &[Seats]) -> u64 {
        self.seats_of(player).first().map_or(0, |seat| self.points(seat, sides))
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
        self.overruns = self.overruns.saturating_add(other.overruns);
        self.overrun_ms = self.overrun_ms.max(other.overrun_ms);
    }

    pub(super) fn add_overrun(&mut self, time: Duration) {
        let overrun_ms = time.as_millis().try_into().unwrap_or(u32::MAX);
        self.add(Effort { overruns: 1, overrun_ms, ..Effort::default() });
    }

    pub(super) fn longest_overrun(&self) -> Option<Duration> {
        (self.overruns > 0).then(|| Duration::from_millis(self.overrun_ms.into()))
    }

    pub(super) fn add_time(&mut self, time: Duration) {
        self.nanos = self.nanos.saturating_add(time.as_nanos() as u64);
    }
}
