//! A record as it is stored.

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::entries::Entries;
use super::json::{Json, read_json};
use super::{Meta, RecordError, Recordable};
use crate::{Match, Seed};

/// The version of records and snapshots that this release writes.
pub(super) const FORMAT: u64 = 1;

/// The most tags of one game.
pub(crate) const MAX_TAGS: usize = 1_000;

/// A match of any game, finished or not, as JSON. `to_string` writes it, `parse` reads it, and
/// [`verify`](Record::verify) replays it into a [`Match`].
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Match, Meta, Record, colony::Colony};
///
/// let mut played = Match::new(Colony::preset("ataxx")?, 7);
/// played.play_text("b6")?;
/// let mut record = played.record();
/// *record.meta_mut() = Meta::default().with_players(["Ada", "level2"]);
///
/// let text = record.to_string();
/// assert_eq!(text.parse::<Record>()?.verify::<Colony>()?.plies(), 1);
/// assert!(text.replace("b6", "d4").parse::<Record>()?.verify::<Colony>().is_err());
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[doc(alias("replay", "saved game"))]
pub struct Record {
    pub(super) format: u64,
    pub(super) game: String,
    pub(super) setup: Json,
    pub(super) seed: Seed,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) dealt: Option<bool>,
    pub(super) entries: Entries,
    #[serde(default)]
    meta: Meta,
}

impl Record {
    /// The most text that is read as one record, one snapshot or one game of a PGN.
    pub const MAX_BYTES: usize = 16 << 20;

    /// The [`Recordable::ID`] of its game.
    pub fn game_id(&self) -> &str {
        &self.game
    }

    /// The seed of the match.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Names and tags.
    pub fn meta(&self) -> &Meta {
        &self.meta
    }

    /// Names and tags, to change.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Meta, Record};
    /// let mut record = Match::new(Colony::preset("ataxx")?, 7).record();
    /// *record.meta_mut() = Meta::default().with_players(["Ada", "Bo"]);
    /// assert_eq!(record.to_string().parse::<Record>()?.meta().players, ["Ada", "Bo"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn meta_mut(&mut self) -> &mut Meta {
        &mut self.meta
    }

    /// `to_string`, unless `parse` would refuse it. A record that fits only on one line gets one.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// use colony_rules::{Match, Record, colony::Colony};
    ///
    /// let mut record = Match::new(Colony::preset("ataxx")?, 7).record();
    /// assert_eq!(record.checked_text()?, record.to_string());
    /// assert_eq!(record.checked_line()?.lines().count(), 1);
    /// record.meta_mut().players.push("a".repeat(Record::MAX_BYTES));
    /// assert!(record.checked_text().is_err() && record.checked_line().is_err());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If it has more text or tags than a record may have.
    pub fn checked_text(&self) -> Result<String, RecordError> {
        self.check_tags()?;
        let text = self.to_string();
        if text.len() <= Record::MAX_BYTES { Ok(text) } else { self.checked_line() }
    }

    /// The record as a line of a `.jsonl` file, with its line break, unless `parse` would refuse it.
    ///
    /// # Errors
    /// As [`checked_text`](Record::checked_text).
    pub fn checked_line(&self) -> Result<String, RecordError> {
        self.check_tags()?;
        let line = serde_json::to_string(self).expect("a record is JSON") + "\n";
        check_length(&line, "record")?;
        Ok(line)
    }

    fn check_tags(&self) -> Result<(), RecordError> {
        if self.meta.tags.len() <= MAX_TAGS {
            return Ok(());
        }
        Err(RecordError::TooLarge(format!("a record may have {MAX_TAGS} tags at most")))
    }
}

impl<G: Recordable> Match<G> {
    /// The match so far. It holds the seed and every secret.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("b6")?;
    /// assert_eq!(played.record().verify::<Colony>()?.state(), played.state());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Panics
    /// If the game's setup or moves cannot be written as JSON.
    pub fn record(&self) -> Record {
        let game = self.game();
        let mut entries = Entries::default();
        for entry in self.entries() {
            entries.push(&entry.map(|mv| move_json(game, mv)));
        }
        Record {
            format: FORMAT,
            game: G::ID.to_owned(),
            setup: Json::of(&game.setup()),
            seed: self.seed(),
            dealt: (!self.is_dealt()).then_some(false),
            entries,
            meta: Meta::default(),
        }
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let record: Record = read_versioned(text, "record")?;
        record.check_tags()?;
        Ok(record)
    }
}

/// One entry a line, so that a record reads and compares well.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{{\n  \"format\": {},", self.format)?;
        writeln!(f, "  \"game\": {},", to_json(&self.game))?;
        writeln!(f, "  \"setup\": {},", self.setup.as_str())?;
        writeln!(f, "  \"seed\": \"{}\",", self.seed)?;
        if let Some(dealt) = self.dealt {
            writeln!(f, "  \"dealt\": {dealt},")?;
        }
        write!(f, "  \"entries\": [")?;
        for (index, entry) in self.entries.iter().enumerate() {
            write!(f, "{}\n    {entry}", if index == 0 { "" } else { "," })?;
        }
        let meta = serde_json::to_string(&self.meta).map_err(|_| fmt::Error)?;
        let sorted: Json = serde_json::from_str(&meta).map_err(|_| fmt::Error)?;
        writeln!(f, "\n  ],\n  \"meta\": {}\n}}", sorted.as_str())
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> Value {
    serde_json::to_value(value).expect("a game's data must be expressible as JSON")
}

pub(crate) fn move_json<G: Recordable>(game: &G, mv: &G::Move) -> Value {
    let written = game.write_move(mv, serde_json::value::Serializer);
    written.expect("a game's moves must be expressible as JSON")
}

/// Looks at `format` before the rest, whose shape a newer release may have changed.
pub(super) fn read_versioned<T: DeserializeOwned>(
    text: &str,
    kind: &str,
) -> Result<T, RecordError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object")]
    struct Header {
        format: u64,
    }
    check_length(text, kind)?;
    let text = text.trim_start_matches('\u{feff}');
    let malformed = |error| RecordError::Malformed(format!("not a {kind}: {error}"));
    check_format(serde_json::from_str::<Header>(text).map_err(malformed)?.format)?;
    serde_json::from_str(text).map_err(malformed)
}

fn check_length(text: &str, kind: &str) -> Result<(), RecordError> {
    if text.len() <= Record::MAX_BYTES {
        return Ok(());
    }
    let limit = Record::MAX_BYTES >> 20;
    Err(RecordError::TooLarge(format!("a {kind} may take {limit} MiB at most")))
}

pub(super) fn check_format(found: u64) -> Result<(), RecordError> {
    match found {
        0 => Err(RecordError::Malformed("there is no format 0".into())),
        1..=FORMAT => Ok(()),
        _ => Err(RecordError::NewerFormat { found, supported: FORMAT }),
    }
}

pub(super) fn read_setup<G: Recordable>(game: &str, setup: &Json) -> Result<G::Setup, RecordError> {
    if game != G::ID {
        return Err(RecordError::WrongGame { expected: G::ID, found: game.to_owned() });
    }
    read_json::<G, _>(setup.as_str())
        .map_err(|error| RecordError::Setup(crate::SetupError::new(error)))
}
