#![doc = include_str!("../README.md")]
#![allow(dead_code)]

pub mod conformance;
pub mod rooms;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub mod server;

mod batch;
mod bots;
mod history;
mod ids;
mod job;
mod json;
mod limits;
mod listing;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
mod page;
mod play;
mod protocol;
mod queries;
mod room;
mod scene;
mod search;
mod storage;

pub use listing::{
    About, BoardChoice, BotInfo, Choice, Folder, Games, Listable, Listing, MenuItem, PlayerSpec,
    Solved,
};
pub use scene::{Card, Gesture, Paint, Panel, PieceKind, Pile, Scene, SeatStyle, Spot, Step};

#[doc(hidden)]
pub use include_dir as __include_dir;
