//! The messages between a client and a table. `docs/protocol.md` describes their JSON, which is the
//! promise; these types are not.

mod frame;
mod message;
mod refusal;
mod reports;
mod request;
mod sentence;
mod stage;
pub(crate) mod upload;

pub use frame::{Ending, EntryKind, Frame, LegalMove, LogEntry, SceneJson};
pub use message::{
    Abilities, ChatLine, Message, Pause, Phase, RoomInfo, SeatInfo, SeatKind, Timer, View,
};
pub use refusal::{Refusal, RefusalKind};
pub use reports::{
    Analysis, Appraisal, BoardFault, BoardFile, History, MenuGame, Replay, ReplayFrame, Statistic,
    Summary, Unfinished,
};
pub use request::{Create, Format, Incoming, Request, Source};
pub use sentence::Sentence;
pub use stage::{BoardDrawing, Stage};

/// The version that `hello` must name.
pub const VERSION: u64 = 1;

/// The longest message that a client may send.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
