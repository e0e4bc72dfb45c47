//! Where a table keeps its rooms and finished games: an ordered map from text to JSON.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;

/// Why storage cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StorageError(pub String);

/// A change to one key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    /// The key, in ASCII.
    pub key: String,
    /// Its new value; `None` deletes it.
    pub value: Option<String>,
}

/// An ordered map that outlasts the table.
///
/// Every method fails with a [`StorageError`] if the medium does.
pub trait Storage {
    /// The value of a key.
    fn get(&self, key: &str) -> Result<Option<String>, StorageError>;

    /// The keys that start with `prefix`, in order, with their values.
    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError>;

    /// The last of what [`scan`](Storage::scan) gives.
    fn last(&self, prefix: &str) -> Result<Option<(String, String)>, StorageError> {
        Ok(self.scan(prefix)?.pop())
    }

    /// Makes all the changes in order, or none. The table acknowledges them as soon as this returns.
    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError>;
}

/// Storage in memory, for tests and as a cache of a medium that cannot be read at once.
pub type MemoryStorage = BTreeMap<String, String>;

impl Storage for MemoryStorage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Ok(BTreeMap::get(self, key).cloned())
    }

    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        let found = self.range(prefix.to_owned()..).take_while(|(key, _)| key.starts_with(prefix));
        Ok(found.map(|(key, value)| (key.clone(), value.clone())).collect())
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        for Write { key, value } in writes {
            match value {
                Some(value) => self.insert(key.clone(), value.clone()),
                None => self.remove(key),
            };
        }
        Ok(())
    }
}

pub fn decode<T: DeserializeOwned>(key: &str, value: &str) -> Result<T, StorageError> {
    serde_json::from_str(value).map_err(|error| StorageError(format!("{key} is damaged: {error}")))
}

/// The keys. Changing one needs a migration.
pub mod keys {
    use crate::ids::{Code, PlayerId};

    pub const ROOMS: &str = "room/";

    pub fn room(code: Code) -> String {
        format!("{ROOMS}{code}")
    }

    pub fn moves(code: Code) -> String {
        format!("move/{code}/")
    }

    pub fn one_move(code: Code, index: usize) -> String {
        format!("move/{code}/{index:06}")
    }

    pub fn record(id: &str) -> String {
        format!("record/{id}")
    }

    /// What comes before a record's id.
    pub fn history(player: &PlayerId) -> String {
        format!("history/{player}/")
    }

    /// What comes before a room's code.
    pub fn unfinished(player: &PlayerId) -> String {
        format!("unfinished/{player}/")
    }
}
