#![doc = include_str!("../README.md")]
#![doc = include_str!("guide.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]
// The core has what each feature needs, so only the whole application uses all of it.
#![cfg_attr(any(not(feature = "app"), target_arch = "wasm32"), allow(dead_code, unused_imports))]

#[cfg(all(feature = "command", not(target_arch = "wasm32")))]
pub mod command;
pub mod conformance;
pub mod pictures;
pub mod rooms;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub mod server;
#[cfg(any(feature = "wasm", all(feature = "app", target_arch = "wasm32")))]
pub mod wasm;

mod analysis;
#[cfg(feature = "command")]
mod app;
mod batch;
mod bots;
mod history;
mod ids;
mod job;
mod json;
mod limits;
mod listing;
#[cfg(all(any(feature = "server", feature = "site"), not(target_arch = "wasm32")))]
mod page;
mod play;
mod protocol;
mod queries;
mod room;
mod scene;
mod search;
#[cfg(all(feature = "site", not(target_arch = "wasm32")))]
mod site;
mod storage;
#[cfg(all(feature = "terminal", not(target_arch = "wasm32")))]
mod terminal;

#[cfg(feature = "command")]
pub use app::App;
pub use listing::{
    About, BoardChoice, BotInfo, Choice, Folder, Games, Listable, Listing, MenuItem, PlayerSpec,
    Solved,
};
pub use scene::{Card, Gesture, Paint, Panel, PieceKind, Pile, Scene, SeatStyle, Spot, Step};

#[doc(hidden)]
pub use include_dir as __include_dir;
