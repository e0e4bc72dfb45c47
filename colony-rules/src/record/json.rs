//! JSON that is kept as text until a game reads it. As a tree it takes up to 100 times the memory.

use std::fmt;
use std::ops::Range;

use serde::de::{self, DeserializeOwned, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Recordable;

/// Any JSON value as `serde_json::Value` writes it: on one line, with sorted keys that stand once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Json(Box<str>);

impl Json {
    pub(super) fn of(value: &impl Serialize) -> Json {
        Json(super::to_json(value).to_string().into())
    }

    pub(super) fn as_str(&self) -> &str {
        &self.0
    }
}

impl Serialize for Json {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Text(&self.0).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Json {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Json, D::Error> {
        let mut text = Vec::new();
        Append(&mut text).deserialize(deserializer)?;
        Ok(Json(String::from_utf8(text).map_err(de::Error::custom)?.into()))
    }
}

/// Serializes as the value that this JSON spells.
pub(super) struct Text<'t>(pub(super) &'t str);

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_transcode::transcode(&mut serde_json::Deserializer::from_str(self.0), serializer)
    }
}

/// Reads a game's setup or state.
pub(crate) fn read_json<G: Recordable, T: DeserializeOwned>(text: &str) -> Result<T, String> {
    check_size::<G>(text)?;
    serde_json::from_str(text).map_err(reason)
}

/// Refuses more values than the game can need, before anything is built from them.
pub(super) fn check_size<G: Recordable>(text: &str) -> Result<(), String> {
    const VALUES_PER_OBJECT: usize = 4;
    if text.len() <= G::MAX_JSON_VALUES / VALUES_PER_OBJECT {
        return Ok(());
    }
    let mut values = 0;
    let mut in_string = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' => drop(bytes.next()),
            b'"' => in_string = !in_string,
            b',' | b'[' if !in_string => values += 1,
            b'{' if !in_string => values += VALUES_PER_OBJECT,
            _ => {}
        }
    }
    if values > G::MAX_JSON_VALUES {
        return Err(format!("it holds more than {} values", G::MAX_JSON_VALUES));
    }
    Ok(())
}

/// The message without its place, which is one in the text that we keep and not in the file.
pub(super) fn reason(error: serde_json::Error) -> String {
    let place = format!(" at line {} column {}", error.line(), error.column());
    error.to_string().trim_end_matches(&place).to_owned()
}

/// Adds the next value to the text.
pub(super) struct Append<'t>(pub(super) &'t mut Vec<u8>);

impl Append<'_> {
    fn scalar<E: de::Error>(self, value: impl Serialize) -> Result<(), E> {
        serde_json::to_writer(self.0, &value).map_err(E::custom)
    }

    /// Ends a list or an object, each of whose items is followed by a comma.
    fn close(self, bracket: u8) {
        self.0.pop_if(|last| *last == b',');
        self.0.push(bracket);
    }
}

impl<'de> DeserializeSeed<'de> for Append<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident: $kind:ty),*) => {$(
        fn $method<E: de::Error>(self, value: $kind) -> Result<(), E> {
            self.scalar(value)
        }
    )*};
}

impl<'de> Visitor<'de> for Append<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    visit_scalars!(visit_bool: bool, visit_i64: i64, visit_u64: u64, visit_f64: f64, visit_str: &str);

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.scalar(())
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.scalar(())
    }

    fn visit_some<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        self.deserialize(deserializer)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.0.push(b'[');
        while items.next_element_seed(Append(self.0))?.is_some() {
            self.0.push(b',');
        }
        self.close(b']');
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        self.0.push(b'{');
        let first = self.0.len();
        // Where each key stands, without its closing quote, and where its field ends.
        let mut places: Vec<(Range<usize>, usize)> = Vec::new();
        let mut start = 0;
        while let Some(key) = fields.next_key::<String>()? {
            Append(self.0).scalar(key)?;
            let key = start..self.0.len() - first - 1;
            self.0.push(b':');
            fields.next_value_seed(Append(self.0))?;
            self.0.push(b',');
            start = self.0.len() - first;
            places.push((key, start));
        }
        let written = &self.0[first..];
        if !places.is_sorted_by(|a, b| written[a.0.clone()] < written[b.0.clone()]) {
            let written = self.0.split_off(first);
            // Of two fields with one key, the last counts.
            places.reverse();
            places.sort_by_key(|(key, _)| &written[key.clone()]);
            places.dedup_by_key(|(key, _)| &written[key.clone()]);
            for (key, end) in places {
                self.0.extend_from_slice(&written[key.start..end]);
            }
        }
        self.close(b'}');
        Ok(())
    }
}
