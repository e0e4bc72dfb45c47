//! A room as it is stored: one header, and one row for each move of its present game.

use colony_rules::{Seat, Seats, Seed};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::batch::Batch;
use crate::ids::{Code, PlayerId};
use crate::listing::Choice;
use crate::protocol::{ChatLine, SeatKind, Unfinished};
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
    pub chat: Vec<ChatLine>,
    pub date: u64,
}

/// An end that is not a move.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    Resigned(Seat),
    Drawn,
}

/// Who has a seat. With both a person and a bot, the bot plays until the person takes it back.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chair {
    pub person: Option<Person>,
    pub bot: Option<String>,
    pub points: f64,
    /// What the last game paid.
    pub experience: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Serialize, Deserialize)]
pub struct StoredMove {
    pub seat: Seat,
    #[serde(rename = "move")]
    pub mv: Value,
    pub date: u64,
}

impl Chair {
    pub fn kind(&self) -> SeatKind {
        match (&self.bot, &self.person) {
            (Some(_), _) => SeatKind::Bot,
            (None, Some(_)) => SeatKind::Person,
            (None, None) => SeatKind::Open,
        }
    }

    pub fn name(&self) -> String {
        let person = self.person.as_ref().map(|person| &person.name);
        self.bot.as_ref().or(person).cloned().unwrap_or_default()
    }

    pub fn belongs_to(&self, player: &PlayerId) -> bool {
        self.person.as_ref().is_some_and(|person| person.id == *player)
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
        let mut people = Vec::new();
        for person in self.chairs.iter().filter_map(|chair| chair.person.as_ref()) {
            if !people.contains(&person.id) {
                people.push(person.id.clone());
            }
        }
        people
    }

    pub fn is_finished(&self) -> bool {
        self.record.is_some() && self.game_number >= self.games
    }

    /// The players whose list of unfinished games has this room.
    pub fn listed_by(&self) -> Vec<PlayerId> {
        if self.is_finished() { Vec::new() } else { self.people() }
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
