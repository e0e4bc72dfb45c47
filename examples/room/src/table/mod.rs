//! All the rooms and connections of one table.

mod allowance;
mod commit;
mod greeting;
mod library;
mod requests;
mod rooms;
mod sweep;

use std::collections::{BTreeMap, BTreeSet};
use std::panic::{AssertUnwindSafe, catch_unwind};

use colony_rules::Seed;

use crate::batch::{Asker, Batch, Effect, OnFailure};
use crate::ids::{ClientId, Code};
use crate::job::{Done, Interest};
use crate::limits::Limits;
use crate::protocol::{Cause, Incoming, Message};
use crate::room::{Person, Room};
use crate::storage::Storage;
use allowance::Allowance;

/// Something that happens to a table.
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
    /// A [`Job`](crate::Job) has been run.
    Done(Done),
}

/// Rooms for any number of connections.
///
/// Pass each input to [`handle`](Table::handle), and then call [`flush`](Table::flush), which stores
/// what changed and only then gives out the effects. Inputs between two flushes share one commit.
/// Flush at [`next_wake`](Table::next_wake) too. `now` is milliseconds since 1970, and should not go back.
///
/// A room is in memory only while someone is in it.
pub struct Table<S> {
    storage: S,
    entropy: Box<dyn FnMut() -> Seed + Send>,
    limits: Limits,
    now: u64,
    clients: BTreeMap<ClientId, Client>,
    rooms: BTreeMap<Code, Open>,
    wakes: BTreeSet<(u64, Code)>,
    wrong_codes: BTreeMap<String, Allowance>,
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
    /// Its entry in [`Table::wakes`].
    wake: Option<u64>,
    is_stored: bool,
}

impl<S: Storage> Table<S> {
    /// A table with the rooms that `storage` holds. Seeds, tokens and codes come from `entropy`,
    /// which must be unpredictable wherever players do not trust each other.
    pub fn new(storage: S, entropy: impl FnMut() -> Seed + Send + 'static, limits: Limits) -> Self {
        Table {
            storage,
            entropy: Box::new(entropy),
            limits,
            now: 0,
            clients: BTreeMap::new(),
            rooms: BTreeMap::new(),
            wakes: BTreeSet::new(),
            wrong_codes: BTreeMap::new(),
            batch: Batch::default(),
            visited: Vec::new(),
            released: Vec::new(),
            stored_rooms: 0,
            next_sweep: 0,
        }
    }

    /// Takes one input. Nothing comes of it until the next [`flush`](Table::flush).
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
            self.guarded(None, |table| table.tend(code));
        }
        self.commit();
        std::mem::take(&mut self.released)
    }

    /// When a timer or a bot's pace next needs a [`flush`](Table::flush).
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
        self.batch.writes.truncate(writes);
        self.batch.effects.truncate(effects);
        let fault =
            Cause::Internal.because("a fault in the table stopped that, so nothing changed");
        let reply = asker.map(|asker| asker.reply(&Message::Refused(fault.clone())));
        self.batch.effects.extend(reply.map(|reply| (reply, OnFailure::Keep)));
        let broken = self.visited[visited..].to_vec();
        self.commit();
        self.restore(broken, &fault);
    }
}
