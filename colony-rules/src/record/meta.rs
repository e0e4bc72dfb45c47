//! The part of a record that is not verified.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json::Json;

/// Notes that travel with a record. Nothing here is verified.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Meta {
    /// Who plays each seat, in seat order: a name, or a bot such as `level2`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    /// Anything else, such as the event or the date. PGN tags are kept here.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub tags: BTreeMap<String, String>,
    /// Keys that other programs added, kept so that saving again loses nothing.
    #[serde(flatten, serialize_with = "write_foreign")]
    foreign: Arc<BTreeMap<Box<str>, Json>>,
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

fn write_foreign<S: Serializer>(
    foreign: &BTreeMap<Box<str>, Json>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    foreign.serialize(serializer)
}

/// By hand, since `flatten` would first build a tree of all foreign keys.
impl<'de> Deserialize<'de> for Meta {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Meta, D::Error> {
        deserializer.deserialize_map(MetaVisitor)
    }
}

struct MetaVisitor;

impl<'de> Visitor<'de> for MetaVisitor {
    type Value = Meta;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object of notes")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Meta, A::Error> {
        let mut players = None;
        let mut tags = None;
        let mut foreign = BTreeMap::new();
        while let Some(key) = fields.next_key::<Box<str>>()? {
            match &*key {
                "players" if players.is_some() => {
                    return Err(de::Error::duplicate_field("players"));
                }
                "tags" if tags.is_some() => return Err(de::Error::duplicate_field("tags")),
                "players" => players = Some(fields.next_value()?),
                "tags" => tags = Some(fields.next_value()?),
                _ => drop(foreign.insert(key, fields.next_value()?)),
            }
        }
        Ok(Meta {
            players: players.unwrap_or_default(),
            tags: tags.unwrap_or_default(),
            foreign: Arc::new(foreign),
        })
    }
}
