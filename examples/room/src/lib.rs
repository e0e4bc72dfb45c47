//! The rooms of version 1.0, for its four games. This crate is frozen, and superseded by
//! [`colony_table`], which takes any game and which it wraps.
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

pub mod catalog;
pub mod protocol;

mod table;

pub use colony_game::bench;
pub use colony_table::rooms::{
    ClientId, Done, Limits, MemoryStorage, Storage, StorageError, Write,
};
pub use table::{Effect, Input, Job, Table};
