//! The list of games, the table's protocol and a room's logic, free of I/O.
//!
//! A [`Table`] holds rooms. It takes [`Input`]s and gives [`Effect`]s; the time, entropy and
//! [`Storage`] are passed in, and slow work comes out as [`Job`]s. The server and the Web Worker are
//! thin shells around it.
//!
//! ```
//! use colony_room::protocol::Incoming;
//! use colony_room::{ClientId, Effect, Input, Limits, MemoryStorage, Table};
//! use colony_rules::Seed;
//!
//! let mut counter = 0;
//! let entropy = move || {
//!     counter += 1;
//!     Seed::from(counter)
//! };
//! let mut table = Table::new(MemoryStorage::default(), entropy, Limits::default());
//! let (client, now) = (ClientId(1), 0);
//!
//! table.handle(now, Input::Connected { client, source: "here".into() });
//! let hello = Incoming::parse(r#"{"type": "hello", "protocol": 1}"#);
//! table.handle(now, Input::Message(client, hello));
//! for effect in table.flush(now) {
//!     match effect {
//!         Effect::Send(_, text) => assert!(text.contains("welcome")),
//!         Effect::Work(job) => table.handle(now, Input::Done(job.run(&|| false))),
//!     }
//! }
//! ```

pub mod bench;
pub mod catalog;
pub mod protocol;

mod batch;
mod bots;
mod desk;
mod history;
mod ids;
mod job;
mod limits;
mod play;
mod room;
mod search;
mod storage;
mod table;

pub use batch::Effect;
pub use ids::ClientId;
pub use job::{Done, Job};
pub use limits::Limits;
pub use storage::{MemoryStorage, Storage, StorageError, Write};
pub use table::{Input, Table};
