//! The part of a record that is not verified.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// Notes that travel with a record. Nothing here is verified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meta {
    /// Who plays each seat, in seat order: a name, or a bot such as `level2`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Anything else, such as the event or the date. PGN tags are kept here.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tags: BTreeMap<String, String>,
    /// Keys that other programs added, kept so that saving again loses nothing.
    #[serde(flatten)]
    foreign: BTreeMap<String, Value>,
}

impl Meta {
    /// These notes, with who plays each seat.
    #[must_use]
    pub fn with_players(self, players: impl IntoIterator<Item = impl Into<String>>) -> Meta {
        Meta { players: players.into_iter().map(Into::into).collect(), ..self }
    }

    /// These notes, with one more tag.
    #[must_use]
    pub fn with_tag(mut self, name: impl Into<String>, value: impl Into<String>) -> Meta {
        self.tags.insert(name.into(), value.into());
        self
    }
}
