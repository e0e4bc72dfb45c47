//! The thread that owns the table. All that arrives during one commit shares the next.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant, SystemTime};

use crate::protocol::Incoming;
use crate::rooms::{ClientId, Done, Effect, Input, Limits, Rooms, Storage, StorageError, Write};
use colony_rules::Seed;
use tokio::sync::OwnedSemaphorePermit;

use super::outbox::{Outbox, Outgoing};
use super::scheduler::Scheduler;
use crate::listing::Games;

/// The most inputs that share a commit, which bounds how long the first of them waits.
const BATCH: usize = 1024;
const IDLE_WAIT: Duration = Duration::from_secs(60);

pub enum Event {
    Connected {
        client: ClientId,
        source: String,
        outbox: Outbox,
    },
    /// The permit lets the connection send another message once this one is handled.
    Message(ClientId, Incoming, OwnedSemaphorePermit),
    Disconnected(ClientId),
    Done(Done),
    Stop,
}

pub struct Hub<S> {
    table: Rooms<Watched<S>>,
    outboxes: HashMap<ClientId, Outbox>,
    unsent_bytes: Arc<AtomicUsize>,
    scheduler: Scheduler,
    started: (Instant, u64),
}

impl<S: Storage> Hub<S> {
    pub fn new(
        games: Games,
        storage: S,
        limits: Limits,
        report: fn(&str),
        events: &Sender<Event>,
    ) -> Hub<S> {
        let storage = Watched { storage, report, is_failing: false };
        Hub {
            table: Rooms::new(games, storage, entropy, limits),
            outboxes: HashMap::new(),
            unsent_bytes: Arc::default(),
            scheduler: Scheduler::start(events),
            started: (Instant::now(), wall_clock()),
        }
    }

    pub fn run(mut self, events: &Receiver<Event>) {
        loop {
            let until = |wake: u64| Duration::from_millis(wake.saturating_sub(self.now()));
            let first = match events.recv_timeout(self.table.next_wake().map_or(IDLE_WAIT, until)) {
                Ok(event) => Some(event),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            let now = self.now();
            for event in first.into_iter().chain(events.try_iter()).take(BATCH) {
                let Some(input) = self.admit(event) else { return };
                self.table.handle(now, input);
            }
            for effect in self.table.flush(now) {
                self.perform(effect);
            }
        }
    }

    fn admit(&mut self, event: Event) -> Option<Input> {
        Some(match event {
            Event::Connected { client, source, outbox } => {
                self.outboxes.insert(client, outbox);
                Input::Connected { client, source }
            }
            Event::Message(client, incoming, _permit) => Input::Message(client, incoming),
            Event::Disconnected(client) => {
                self.outboxes.remove(&client);
                Input::Disconnected(client)
            }
            Event::Done(done) => Input::Done(done),
            Event::Stop => return None,
        })
    }

    fn perform(&mut self, effect: Effect) {
        let (client, message) = match effect {
            Effect::Work(job) => return self.scheduler.give(job),
            Effect::Send(client, text) => (client, Outgoing::Text(text)),
            Effect::SendLong(client, text) => (client, Outgoing::Long(text)),
        };
        // A connection that falls far behind is closed. It catches up by joining again.
        let outbox = self.outboxes.get(&client);
        if outbox.is_some_and(|outbox| !outbox.push(message, &self.unsent_bytes)) {
            self.outboxes.remove(&client);
        }
    }

    /// The date, except that it keeps running if the computer's clock is set back.
    fn now(&self) -> u64 {
        let (instant, date) = self.started;
        wall_clock().max(date + instant.elapsed().as_millis() as u64)
    }
}

fn wall_clock() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}

fn entropy() -> Seed {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    Seed::from_bytes(bytes)
}

/// Storage that tells the operator when writing starts and stops failing.
struct Watched<S> {
    storage: S,
    report: fn(&str),
    is_failing: bool,
}

impl<S: Storage> Storage for Watched<S> {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        self.storage.get(key)
    }

    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.storage.scan(prefix)
    }

    fn last(&self, prefix: &str) -> Result<Option<(String, String)>, StorageError> {
        self.storage.last(prefix)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        let result = self.storage.commit(writes);
        match (&result, std::mem::replace(&mut self.is_failing, result.is_err())) {
            (Err(error), false) => (self.report)(&format!("Moves are refused: {error}")),
            (Ok(()), true) => (self.report)("Moves are stored again."),
            _ => {}
        }
        result
    }
}
