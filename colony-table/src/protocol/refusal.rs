//! Why a request was not carried out.

use colony_rules::{IllegalMove, SetupError};
use serde::{Deserialize, Serialize};

use super::sentence::{self, Part};
use crate::storage::StorageError;

/// The kind of a [`Refusal`], for programs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RefusalKind {
    /// The text is no request.
    Malformed,
    /// The message is over 1 MiB.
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
    /// One of the table's [`Limits`](crate::rooms::Limits).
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
    code: RefusalKind,
    message: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Part>,
}

impl Refusal {
    /// The kind, for programs. `Display` gives the cause, for a person.
    pub fn kind(&self) -> RefusalKind {
        self.code
    }
}

impl RefusalKind {
    /// A refusal of this kind. A long message, which repeats a client's text, is cut short.
    pub fn because(self, message: impl Into<String>) -> Refusal {
        const LONGEST: usize = 800;
        let mut message = message.into();
        if let Some((end, _)) = message.char_indices().nth(LONGEST) {
            message.replace_range(end.., "…");
        }
        Refusal { code: self, parts: sentence::parts(&message), message }
    }
}

impl From<SetupError> for Refusal {
    fn from(error: SetupError) -> Refusal {
        RefusalKind::Invalid.because(error.reason())
    }
}

impl From<IllegalMove> for Refusal {
    fn from(error: IllegalMove) -> Refusal {
        RefusalKind::Illegal.because(error.reason())
    }
}

impl From<StorageError> for Refusal {
    fn from(error: StorageError) -> Refusal {
        RefusalKind::Storage
            .because(format!("the table's storage failed, so nothing changed: {error}"))
    }
}
