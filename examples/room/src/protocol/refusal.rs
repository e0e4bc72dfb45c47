//! Why a request was not carried out.

use colony_rules::{IllegalMove, SetupError};
use serde::{Deserialize, Serialize};

use crate::StorageError;

/// The kind of a [`Refusal`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// The text is no request.
    Malformed,
    /// The message is over [`MAX_MESSAGE_BYTES`](super::MAX_MESSAGE_BYTES).
    TooLarge,
    /// The connection sends too many requests.
    TooFast,
    /// The client speaks another version.
    Version,
    /// `hello` must come first.
    NoHello,
    /// The request needs a room.
    NotInRoom,
    /// There is no such room or record.
    NotFound,
    /// A choice, bot, name or record is not valid.
    Invalid,
    /// This player may not do that, or not now.
    NotAllowed,
    /// The seat is not the player's.
    WrongSeat,
    /// The seat may not act.
    NotYourTurn,
    /// The move was meant for an earlier position.
    Stale,
    /// The rules forbid the move.
    Illegal,
    /// One of the table's [`Limits`](crate::Limits).
    Limit,
    /// Storage failed.
    Storage,
    /// A fault in the table or a bot.
    Internal,
}

/// The answer to a request that changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct Refusal {
    /// The kind.
    pub code: Cause,
    /// The cause, for a person.
    pub message: String,
}

impl Cause {
    /// A refusal of this kind. A long message, which repeats a client's text, is cut short.
    pub fn because(self, message: impl Into<String>) -> Refusal {
        const LONGEST: usize = 800;
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(LONGEST) {
            message.replace_range(end.., "…");
        }
        Refusal { code: self, message }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Refusal {
        Cause::Invalid.because(error.reason())
    }
}

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Refusal {
        Cause::Illegal.because(error.reason())
    }
}

impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Refusal {
        Cause::Storage.because(format!("the table's storage failed, so nothing changed: {error}"))
    }
}

impl From<colony_table::rooms::Refusal> for Refusal {
    fn from(refusal: colony_table::rooms::Refusal) -> Refusal {
        let same = serde_json::from_value(serde_json::json!(refusal));
        same.unwrap_or_else(|_| Cause::Internal.because(refusal.to_string()))
    }
}
