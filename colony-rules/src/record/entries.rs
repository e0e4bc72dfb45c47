//! The entries of a record. Each is read during the replay, so that a malformed one is reported by
//! its index.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Recordable;
use super::json::{Append, Json, Text, check_size, reason};
use crate::{Entry, Outcome, Seat};

/// The JSON of one entry a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Entries(String);

impl Entries {
    pub(super) fn push(&mut self, entry: &impl Serialize) {
        self.0.extend([Json::of(entry).as_str(), "\n"]);
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.0.lines()
    }
}

impl Serialize for Entries {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter().map(Text))
    }
}

impl<'de> Deserialize<'de> for Entries {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Entries, D::Error> {
        deserializer.deserialize_seq(Entries::default())
    }
}

impl<'de> Visitor<'de> for Entries {
    type Value = Entries;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of entries")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Entries, A::Error> {
        let mut text = self.0.into_bytes();
        while entries.next_element_seed(Append(&mut text))?.is_some() {
            text.push(b'\n');
        }
        String::from_utf8(text).map(Entries).map_err(de::Error::custom)
    }
}

/// The keys of an [`Entry`]. Serde would read that tagged enum through a tree of all that it holds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an entry")]
struct Fields {
    #[serde(rename = "type")]
    kind: String,
    seat: Option<Seat>,
    #[serde(rename = "move", default, deserialize_with = "present")]
    mv: Option<Json>,
    #[serde(default, deserialize_with = "present")]
    result: Option<Json>,
    outcome: Option<Outcome>,
}

/// A game may store a move as `null`.
fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Json>, D::Error> {
    Json::deserialize(deserializer).map(Some)
}

pub(super) fn read_entry<G: Recordable>(game: &G, text: &str) -> Result<Entry<G::Move>, String> {
    check_size::<G>(text)?;
    let fields: Fields = serde_json::from_str(text).map_err(reason)?;
    let read = |mv: Json| {
        game.read_move(&mut serde_json::Deserializer::from_str(mv.as_str())).map_err(reason)
    };
    Ok(match (fields.kind.as_str(), fields.seat, fields.mv, fields.result, fields.outcome) {
        ("move", Some(seat), Some(mv), None, None) => Entry::Move { seat, mv: read(mv)? },
        ("pass", Some(seat), Some(mv), None, None) => Entry::Pass { seat, mv: read(mv)? },
        ("chance", None, None, Some(mv), None) => Entry::Chance { mv: read(mv)? },
        ("eliminated", Some(seat), None, None, None) => Entry::Eliminated { seat },
        ("end", seat, None, None, Some(outcome)) => Entry::End { outcome, seat },
        _ => return Err("no type of entry has these keys".into()),
    })
}
