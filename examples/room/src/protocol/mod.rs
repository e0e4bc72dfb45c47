//! The messages as version 1.0 typed them. The table still speaks their JSON, with further keys and
//! messages that `docs/protocol.md` describes and these types will never have.

mod frame;
mod message;
mod refusal;
mod reports;
mod request;

pub use frame::{
    BoardDrawing, CellDrawing, Ending, EntryKind, Frame, LegalMove, LogEntry, Picture, Stage,
};
pub use message::{
    Abilities, ChatLine, Message, Pause, Phase, RoomInfo, SeatInfo, SeatKind, Timer, View,
};
pub use refusal::{Cause, Refusal};
pub use reports::{
    Analysis, BoardFault, BoardFile, History, MenuGame, Point, Replay, Statistic, Step, Summary,
    Unfinished,
};
pub use request::{Create, Format, Incoming, Request, Source};

/// The version that `hello` must name.
pub const VERSION: u64 = 1;

/// The longest message that a client may send.
pub const MAX_MESSAGE_BYTES: usize = 1 << 20;
