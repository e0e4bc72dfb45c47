//! Rooms over HTTP and WebSocket, and their storage.
//!
//! This is the shell around a [`colony_room::Table`]. One thread owns the table and its SQLite file;
//! tokio carries the messages, and bots think on threads of their own. `docs/table.md` is the manual.

mod assets;
mod connection;
mod database;
mod guard;
mod hub;
mod server;
mod socket;
mod workers;

pub use connection::{Connection, ConnectionError};
pub use database::Database;
pub use server::{Config, Server, ServerError};
