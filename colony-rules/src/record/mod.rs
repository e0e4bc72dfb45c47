//! Storing matches and states as JSON, and checking them when they are read again.

mod entries;
mod error;
mod file;
mod json;
mod meta;
mod recordable;
mod snapshot;
mod verify;

pub use error::RecordError;
pub use file::Record;
pub use meta::Meta;
pub use recordable::Recordable;
pub use snapshot::Snapshots;

pub(crate) use file::{MAX_TAGS, move_json, to_json};
pub(crate) use json::read_json;
pub(crate) use recordable::{deal_from, deals_again};
