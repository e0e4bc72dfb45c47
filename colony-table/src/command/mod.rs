//! What an application's [own subcommands](crate::App::with_command) share with the general ones:
//! the flags that choose a game, printing, progress, and safe ways to read and write files.
//!
//! Flags are `clap`'s and errors are `anyhow`'s.

pub mod output;

mod analyse;
mod arena;
#[cfg(feature = "server")]
mod connect;
mod convert;
mod flags;
mod games;
pub(crate) mod learn;
mod limits;
mod perft;
pub(crate) mod play;
mod players;
mod progress;
mod reading;
#[cfg(feature = "server")]
mod serve;
mod show;
pub(crate) mod signals;
#[cfg(feature = "site")]
mod site;
mod solve;
mod stored;
mod subcommands;
mod tools;
mod verify;
mod writing;

pub use flags::GameFlags;
pub use progress::Progress;
pub use reading::read_file;
pub use show::{view_text, write_picture};
pub(crate) use subcommands::{Subcommands, run};
pub use writing::{append_whole, check_writable, write_file};
