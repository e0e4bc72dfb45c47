//! What has happened since the last commit, held back until it is stored.

use crate::ids::{ClientId, Code};
use crate::job::Job;
use crate::protocol::Message;
use crate::queries::LongText;
use crate::storage::Write;

/// Something for the shell to do. There will never be another variant, since a shell must do them all.
pub enum Effect {
    /// Send this text to that connection, if it is still there.
    Send(ClientId, String),
    /// The same, for a text that is made piece by piece. Later texts wait for it.
    SendLong(ClientId, LongText),
    /// [Run](Job::run) this, best on another thread, and hand the result back.
    Work(Job),
}

/// Who waits for a reply.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub client: ClientId,
    pub id: Option<u64>,
}

impl Asker {
    pub fn reply(self, message: &Message) -> Effect {
        Effect::Send(self.client, message.to_json(self.id))
    }
}

/// What becomes of an effect if the commit fails.
pub enum OnFailure {
    Keep,
    /// It is dropped if the writes changed this room.
    DropWith(Code),
    /// It answers a request that wrote, and gives way to a refusal.
    Refuse(Asker),
}

#[derive(Default)]
pub struct Batch {
    pub writes: Vec<Write>,
    pub effects: Vec<(Effect, OnFailure)>,
    /// The rooms that the writes change.
    pub changed: Vec<Code>,
}

impl Batch {
    pub fn put(&mut self, key: String, value: String) {
        self.writes.push(Write { key, value: Some(value) });
    }

    pub fn delete(&mut self, key: String) {
        self.writes.push(Write { key, value: None });
    }

    /// Takes back all but the first so many writes and effects.
    pub fn truncate(&mut self, writes: usize, effects: usize) {
        self.writes.truncate(writes);
        self.effects.truncate(effects);
    }

    /// Tells one connection something about a room.
    pub fn push(&mut self, code: Code, client: ClientId, message: &Message) {
        let send = Effect::Send(client, message.to_json(None));
        self.effects.push((send, OnFailure::DropWith(code)));
    }
}
