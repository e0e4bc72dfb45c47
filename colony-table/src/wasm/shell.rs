//! [`Rooms`] with one connection, whose storage and searches are the page's to carry out.

use std::collections::VecDeque;

use colony_rules::Seed;
use serde::{Deserialize, Serialize};

use crate::Games;
use crate::rooms::{
    ClientId, Effect, Incoming, Input, Job, Limits, MemoryStorage, Rooms, Storage, StorageError,
    Write,
};

const PAGE: ClientId = ClientId(0);

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Message(String),
    Answer { search: u64, text: String },
    Wake,
}

/// What the page is to do. It stores `writes` before it delivers `messages`.
#[derive(Serialize)]
pub struct Orders {
    writes: Vec<(String, Option<String>)>,
    messages: Vec<String>,
    /// The number of the search that is wanted. Any other is to be ended.
    search: Option<u64>,
    /// Given once, when that search is to begin.
    question: Option<String>,
    wake_in_ms: Option<u64>,
}

pub struct Shell {
    table: Rooms<Journal>,
    waiting: VecDeque<Job>,
    running: Option<Job>,
    searches_begun: u64,
}

impl Shell {
    pub fn open(games: Games, stored: MemoryStorage, entropy: Seed, now: u64) -> Shell {
        let mut draws = 0;
        let entropy = move || {
            draws += 1;
            entropy.derive("entropy", draws)
        };
        // There is nobody else to crowd out.
        let limits =
            Limits { requests_per_second: 1000, request_burst: 1_000_000, ..Limits::default() };
        let mut table = Rooms::new(games, Journal { stored, writes: Vec::new() }, entropy, limits);
        table.handle(now, Input::Connected { client: PAGE, source: String::new() });
        Shell { table, waiting: VecDeque::new(), running: None, searches_begun: 0 }
    }

    pub fn handle(&mut self, now: u64, event: Event) -> Orders {
        match event {
            Event::Message(text) => {
                self.table.handle(now, Input::Message(PAGE, Incoming::parse(&text)));
            }
            Event::Answer { search, text } => {
                if let Some(job) = self.running.take_if(|_| search == self.searches_begun) {
                    self.table.handle(now, Input::Done(job.answered(&text)));
                }
            }
            Event::Wake => {}
        }
        let messages = self.settle(now);
        let question = self.next_question();
        let writes = self.table.storage_mut().writes.drain(..);
        Orders {
            writes: writes.map(|write| (write.key, write.value)).collect(),
            messages,
            search: self.running.as_ref().map(|_| self.searches_begun),
            question,
            wake_in_ms: self.table.next_wake().map(|wake| wake.saturating_sub(now)),
        }
    }

    /// Does all but the searches, and gives the messages.
    fn settle(&mut self, now: u64) -> Vec<String> {
        let mut messages = Vec::new();
        loop {
            let effects = self.table.flush(now);
            if effects.is_empty() {
                return messages;
            }
            for effect in effects {
                match effect {
                    Effect::Send(_, text) => messages.push(text),
                    Effect::SendLong(_, text) => messages.push(text.collect()),
                    Effect::Work(job) if job.is_search() => self.waiting.push_back(job),
                    Effect::Work(job) => self.table.handle(now, Input::Done(job.run(&|| false))),
                }
            }
        }
    }

    fn next_question(&mut self) -> Option<String> {
        if self.running.as_ref().is_some_and(Job::is_wanted) {
            return None;
        }
        self.waiting.retain(Job::is_wanted);
        self.running = self.waiting.pop_front();
        self.searches_begun += 1;
        self.running.as_ref()?.question()
    }
}

/// A copy of the browser's storage, which cannot be read at once, and the changes that it lacks.
struct Journal {
    stored: MemoryStorage,
    writes: Vec<Write>,
}

impl Storage for Journal {
    fn get(&self, key: &str) -> Result<Option<String>, StorageError> {
        Storage::get(&self.stored, key)
    }

    fn scan(&self, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
        self.stored.scan(prefix)
    }

    fn commit(&mut self, writes: &[Write]) -> Result<(), StorageError> {
        self.writes.extend_from_slice(writes);
        self.stored.commit(writes)
    }
}
