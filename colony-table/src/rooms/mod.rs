//! All the rooms and connections of one table, free of I/O.
//!
//! [`Rooms`] takes [`Input`]s and gives [`Effect`]s. The time, entropy and [`Storage`] are passed in,
//! and slow work comes out as [`Job`]s. The server and the page without a server are thin shells
//! around it, and so can be a program of your own. `docs/protocol.md` describes the messages.
//!
//! ```
//! use colony_rules::Seed;
//! use colony_table::Games;
//! use colony_table::rooms::{ClientId, Effect, Incoming, Input, Limits, MemoryStorage, Rooms};
//!
//! let mut draws = 0..;
//! let entropy = move || Seed::from(draws.next().unwrap());
//! let mut rooms = Rooms::new(Games::default(), MemoryStorage::default(), entropy, Limits::default());
//!
//! let client = ClientId(1);
//! rooms.handle(0, Input::Connected { client, source: "here".into() });
//! rooms.handle(0, Input::Message(client, Incoming::parse(r#"{"type": "hello", "protocol": 1}"#)));
//! assert!(matches!(&rooms.flush(0)[..], [Effect::Send(_, text)] if text.contains("welcome")));
//! ```

mod allowance;
mod commit;
mod greeting;
mod library;
mod lookup;
mod requests;
mod sweep;

use std::collections::{BTreeSet, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};

use colony_rules::Seed;

pub use crate::batch::Effect;
pub use crate::ids::ClientId;
pub use crate::job::{Done, Job};
pub use crate::limits::Limits;
pub use crate::protocol::{Incoming, Refusal, RefusalKind};
pub use crate::queries::LongText;
pub use crate::storage::{MemoryStorage, Storage, StorageError, Write};

use crate::batch::{Asker, Batch, OnFailure};
use crate::ids::Code;
use crate::job::Interest;
use crate::listing::Games;
use crate::protocol::Message;
use crate::room::{Person, Room};
use allowance::Allowance;

/// Something that happens to a table.
#[non_exhaustive]
pub enum Input {
    /// A connection opens.
    Connected {
        /// Its number.
        client: ClientId,
        /// Where it comes from. Connections from one source share a limit on wrong room codes.
        source: String,
    },
    /// A connection sends a message.
    Message(ClientId, Incoming),
    /// A connection closes.
    Disconnected(ClientId),
    /// A [`Job`] has been run.
    Done(Done),
}

/// Rooms for any number of connections.
///
/// Pass each input to [`handle`](Rooms::handle), and then call [`flush`](Rooms::flush), which stores
/// what changed and only then gives out the effects. Inputs between two flushes share one commit.
/// Flush at [`next_wake`](Rooms::next_wake) too. `now` is milliseconds since 1970, and should not go back.
///
/// A room is in memory only while someone is in it.
pub struct Rooms<S> {
    games: Games,
    storage: S,
    entropy: Box<dyn FnMut() -> Seed + Send>,
    limits: Limits,
    now: u64,
    clients: HashMap<ClientId, Client>,
    rooms: HashMap<Code, Open>,
    wakes: BTreeSet<(u64, Code)>,
    wrong_codes: HashMap<String, Allowance>,
    batch: Batch,
    /// The rooms that were looked at since the last commit.
    visited: Vec<Code>,
    /// Effects whose writes are stored.
    released: Vec<Effect>,
    stored_rooms: usize,
    next_sweep: u64,
}

struct Client {
    source: String,
    person: Option<Person>,
    room: Option<Code>,
    requests: Allowance,
    pending_jobs: usize,
    interest: Interest,
}

/// A room in memory.
struct Open {
    room: Box<Room>,
    /// Its entry in [`Rooms::wakes`].
    wake: Option<u64>,
    is_stored: bool,
}

impl<S: Storage> Rooms<S> {
    /// A table for these games, with the rooms that `storage` holds. Seeds, tokens and codes come from `entropy`,
    /// which must be unpredictable wherever players do not trust each other.
    pub fn new(
        games: Games,
        storage: S,
        entropy: impl FnMut() -> Seed + Send + 'static,
        limits: Limits,
    ) -> Self {
        Rooms {
            games,
            storage,
            entropy: Box::new(entropy),
            limits,
            now: 0,
            clients: HashMap::new(),
            rooms: HashMap::new(),
            wakes: BTreeSet::new(),
            wrong_codes: HashMap::new(),
            batch: Batch::default(),
            visited: Vec::new(),
            released: Vec::new(),
            stored_rooms: 0,
            next_sweep: 0,
        }
    }

    /// Takes one input. Nothing comes of it until the next [`flush`](Rooms::flush).
    pub fn handle(&mut self, now: u64, input: Input) {
        self.set_time(now);
        let asker = match &input {
            Input::Message(client, incoming) => Some(Asker { client: *client, id: incoming.id }),
            _ => None,
        };
        self.guarded(asker, |table| match input {
            Input::Connected { client, source } => table.connect(client, source),
            Input::Message(client, incoming) => table.receive(client, incoming),
            Input::Disconnected(client) => {
                table.leave_room(client);
                table.clients.remove(&client);
            }
            Input::Done(done) => table.finish(done),
        });
    }

    /// Does what has come due, commits, and gives the effects in order. If the commit fails, the
    /// changes are taken back and the requests that made them are refused.
    pub fn flush(&mut self, now: u64) -> Vec<Effect> {
        self.set_time(now);
        while let Some(&(wake, code)) = self.wakes.first().filter(|(wake, _)| *wake <= self.now) {
            self.wakes.remove(&(wake, code));
            self.guarded(None, |table| table.wake(code));
        }
        self.commit();
        std::mem::take(&mut self.released)
    }

    /// When a timer or a bot's pace next needs a [`flush`](Rooms::flush).
    pub fn next_wake(&self) -> Option<u64> {
        self.wakes.first().map(|&(wake, _)| wake)
    }

    /// The storage, with all that was flushed.
    pub fn storage_mut(&mut self) -> &mut S {
        &mut self.storage
    }

    fn set_time(&mut self, now: u64) {
        self.now = self.now.max(now);
        if self.now >= self.next_sweep {
            self.sweep();
        }
    }

    fn connect(&mut self, client: ClientId, source: String) {
        let requests =
            Allowance::per_second(self.limits.requests_per_second, self.limits.request_burst);
        let interest = Interest::default();
        let state =
            Client { source, person: None, room: None, requests, pending_jobs: 0, interest };
        self.clients.insert(client, state);
    }

    /// Keeps a panic in one game's code from the other rooms: its room goes back to what is stored.
    fn guarded(&mut self, asker: Option<Asker>, work: impl FnOnce(&mut Self)) {
        let (writes, effects) = (self.batch.writes.len(), self.batch.effects.len());
        let visited = self.visited.len();
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_ok() {
            return;
        }
        self.batch.truncate(writes, effects);
        let fault =
            RefusalKind::Internal.because("a fault in the table stopped that, so nothing changed");
        let reply = asker.map(|asker| asker.reply(&Message::Refused(fault.clone())));
        self.batch.effects.extend(reply.map(|reply| (reply, OnFailure::Keep)));
        let broken = self.visited[visited..].to_vec();
        self.commit();
        self.restore(broken, &fault);
    }
}
