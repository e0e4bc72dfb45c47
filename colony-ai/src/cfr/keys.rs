//! The names of information sets. Stored policies hold them, so they never change.

use colony_rules::{Entry, Seat};
use serde::Serialize;
use siphasher::sip128::SipHasher13;

use super::error::{CfrErrorKind, Result};

/// A 128-bit hash of a history or an information set, or a game's own key with its seat. Two halves
/// take less room in a table than a `u128`, whose alignment is 16.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Key([u64; 2]);

impl Key {
    /// The history in which nothing has happened.
    pub const START: Key = Key([0; 2]);

    /// A key from [`Views::information_key`](colony_rules::Views::information_key).
    pub fn compact(seat: Seat, key: u64) -> Key {
        Key([seat.index() as u64 + 1, key])
    }

    /// The history that this one becomes with one more entry. `text` is a buffer to work in.
    pub fn after<E: Serialize>(self, entry: &Entry<E>, text: &mut Vec<u8>) -> Result<Key> {
        let Some(event) = entry.applied() else { return Ok(self) };
        let actor = entry.played().map_or(0, |(seat, _)| seat.index() as u8 + 1);
        self.hash_with([b'e', actor], event, text)
    }

    /// The information set of a seat that has this history and this view.
    pub fn seeing(self, seat: Seat, view: &impl Serialize, text: &mut Vec<u8>) -> Result<Key> {
        self.hash_with([b'v', seat.index() as u8 + 1], view, text)
    }

    /// This information set, for a seat that also recalls the `sequence` of its own choices.
    pub fn recalling(self, seat: Seat, sequence: u32) -> Key {
        let Key([high, low]) = self;
        Key([high ^ seat.index() as u64, low ^ u64::from(sequence)])
    }

    fn hash_with(self, tag: [u8; 2], seen: &impl Serialize, text: &mut Vec<u8>) -> Result<Key> {
        text.clear();
        text.extend(u128::from(self).to_be_bytes());
        text.extend(tag);
        serde_json::to_writer(&mut *text, seen).map_err(|error| {
            let reason = format!("a view or an event cannot be written as JSON: {error}");
            CfrErrorKind::InvalidGame.because(reason)
        })?;
        Ok(SipHasher13::new().hash(text).as_u128().into())
    }
}

impl From<u128> for Key {
    fn from(bits: u128) -> Key {
        Key([(bits >> 64) as u64, bits as u64])
    }
}

impl From<Key> for u128 {
    fn from(Key([high, low]): Key) -> u128 {
        u128::from(high) << 64 | u128::from(low)
    }
}
