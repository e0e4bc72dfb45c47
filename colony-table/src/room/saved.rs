//! A room as it is stored: one header, and one row for each move of its present game.

use std::ops::Not;

use colony_rules::{Seat, Seats, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::chair::{Chair, Person};
use crate::batch::Batch;
use crate::ids::{Code, PlayerId};
use crate::listing::Choice;
use crate::protocol::{ChatLine, Unfinished};
use crate::storage::{Storage, StorageError, decode, keys};

/// The version of a header and its moves.
pub const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub game: String,
    pub choice: Choice,
    pub board: Option<String>,
    pub setup: Value,
    pub seed: Seed,
    pub host: PlayerId,
    pub chairs: Vec<Chair>,
    pub timer_seconds: Option<u32>,
    pub pace_ms: u32,
    pub games: u32,
    pub game_number: u32,
    /// The revision of the present game's start. It grows on undo, so no revision comes twice.
    pub first_revision: u64,
    pub assisted: bool,
    pub early_end: Option<EarlyEnd>,
    /// Set once the present game is over.
    pub record: Option<String>,
    /// The id that the record will have, once someone's history names it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub promised_record: Option<String>,
    /// The seats as they were when the game ended, since they may be given away after that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ended_with: Vec<Chair>,
    pub chat: Vec<ChatLine>,
    pub date: u64,
}

/// An end that is not a move.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    Resigned(Seat),
    Drawn,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMove {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub mv: Value,
    pub date: u64,
    /// Whether the timer made it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub timed_out: bool,
}

impl StoredMove {
    pub fn new(seat: Seat, mv: Value, date: u64) -> StoredMove {
        StoredMove { seat, mv, date, timed_out: false }
    }
}

impl Header {
    pub fn read(storage: &dyn Storage, code: Code) -> Result<Option<Header>, StorageError> {
        let key = keys::room(code);
        storage.get(&key)?.map(|value| Header::decode(&key, &value)).transpose()
    }

    pub fn decode(key: &str, value: &str) -> Result<Header, StorageError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        match decode::<Version>(key, value)?.format {
            FORMAT => decode(key, value),
            newer => Err(StorageError(format!("{key} has format {newer}, from a newer release"))),
        }
    }

    pub fn seats_where(&self, holds: impl Fn(&Chair) -> bool) -> Seats {
        let indices = 0..self.chairs.len();
        indices.filter(|&index| holds(&self.chairs[index])).map(Seat::new).collect()
    }

    /// Everyone who has a seat, once.
    pub fn people(&self) -> Vec<PlayerId> {
        distinct(self.chairs.iter().filter_map(|chair| chair.person.as_ref()))
    }

    /// Those, and everyone who has resigned the present game and left.
    pub fn owners(&self) -> Vec<PlayerId> {
        distinct(self.chairs.iter().filter_map(Chair::owner))
    }

    /// Whether a match has had a game, and has one to come or under way.
    pub fn is_in_mid_match(&self) -> bool {
        !self.is_finished() && (self.game_number > 1 || self.record.is_some())
    }

    pub fn is_finished(&self) -> bool {
        self.record.is_some() && self.game_number >= self.games
    }

    /// The players whose list of unfinished games has this room.
    pub fn listed_by(&self) -> Vec<PlayerId> {
        let has_more = |chair: &&Chair| {
            !self.is_finished() && (!chair.has_resigned() || self.game_number < self.games)
        };
        distinct(self.chairs.iter().filter(has_more).filter_map(|chair| chair.person.as_ref()))
    }

    /// How many moves are stored, and when anything last happened.
    pub fn progress(
        &self,
        storage: &dyn Storage,
        code: Code,
    ) -> Result<(usize, u64), StorageError> {
        let prefix = keys::moves(code);
        let Some((key, value)) = storage.last(&prefix)? else { return Ok((0, self.date)) };
        let index = key[prefix.len()..].parse::<usize>();
        let index = index.map_err(|_| StorageError(format!("{key} is no move's key")))?;
        Ok((index + 1, self.date.max(decode::<StoredMove>(&key, &value)?.date)))
    }

    pub fn unfinished(
        self,
        storage: &dyn Storage,
        code: Code,
        player: &PlayerId,
    ) -> Result<Unfinished, StorageError> {
        let (plies, date) = self.progress(storage, code)?;
        Ok(Unfinished {
            code: code.to_string(),
            game: self.game.clone(),
            date,
            players: self.chairs.iter().map(Chair::name).collect(),
            plies,
            yours: self.seats_where(|chair| chair.belongs_to(player)),
            board: self.board,
        })
    }

    /// Deletes the room. Its finished games stay.
    pub fn erase(&self, code: Code, plies: usize, batch: &mut Batch) {
        batch.delete(keys::room(code));
        (0..plies).for_each(|index| batch.delete(keys::one_move(code, index)));
        for player in self.listed_by() {
            batch.delete(format!("{}{code}", keys::unfinished(&player)));
        }
    }
}

fn distinct<'a>(people: impl Iterator<Item = &'a Person>) -> Vec<PlayerId> {
    let mut ids = Vec::new();
    for person in people {
        if !ids.contains(&person.id) {
            ids.push(person.id.clone());
        }
    }
    ids
}
