//! [`Rooms`] for the four games, under the names of version 1.0.

use colony_rules::Seed;
use colony_table::rooms::{self, Rooms};

use crate::catalog::games;
use crate::protocol::Incoming;
use crate::{ClientId, Done, Limits, Storage};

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
    /// A [`Job`] has been run.
    Done(Done),
}

/// Something for the shell to do.
pub enum Effect {
    /// Send this text to that connection, if it is still there.
    Send(ClientId, String),
    /// [Run](Job::run) this, best on another thread, and hand the result back.
    Work(Job),
}

/// Rooms for any number of connections. It wraps [`Rooms`], which describes the methods.
pub struct Table<S>(Rooms<S>);

#[expect(missing_docs, reason = "the wrapped type has them")]
impl<S: Storage> Table<S> {
    pub fn new(storage: S, entropy: impl FnMut() -> Seed + Send + 'static, limits: Limits) -> Self {
        Table(Rooms::new(games(), storage, entropy, limits))
    }

    pub fn handle(&mut self, now: u64, input: Input) {
        let input = match input {
            Input::Connected { client, source } => rooms::Input::Connected { client, source },
            Input::Message(client, incoming) => rooms::Input::Message(client, incoming.0),
            Input::Disconnected(client) => rooms::Input::Disconnected(client),
            Input::Done(done) => rooms::Input::Done(done),
        };
        self.0.handle(now, input);
    }

    pub fn flush(&mut self, now: u64) -> Vec<Effect> {
        let convert = |effect| match effect {
            rooms::Effect::Send(client, text) => Effect::Send(client, text),
            rooms::Effect::Work(job) => Effect::Work(Job(job)),
            rooms::Effect::SendLong(client, text) => Effect::Send(client, text.collect()),
        };
        self.0.flush(now).into_iter().map(convert).collect()
    }

    pub fn next_wake(&self) -> Option<u64> {
        self.0.next_wake()
    }

    pub fn storage_mut(&mut self) -> &mut S {
        self.0.storage_mut()
    }
}

/// Work that is too slow to do between two messages. It wraps [`rooms::Job`], which describes the
/// methods.
pub struct Job(rooms::Job);

#[expect(missing_docs, reason = "the wrapped type has them")]
impl Job {
    pub fn is_search(&self) -> bool {
        self.0.is_search()
    }

    pub fn is_wanted(&self) -> bool {
        self.0.is_wanted()
    }

    pub fn question(&self) -> Option<String> {
        self.0.question()
    }

    pub fn answer(question: &str, stop: &(dyn Fn() -> bool + Sync)) -> String {
        rooms::Job::answer(question, &games(), stop)
    }

    pub fn answered(self, answer: &str) -> Done {
        self.0.answered(answer)
    }

    pub fn run(self, stop: &(dyn Fn() -> bool + Sync)) -> Done {
        self.0.run(stop)
    }
}
