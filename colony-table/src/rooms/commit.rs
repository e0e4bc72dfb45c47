//! Storing a batch, or taking it back.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::Rooms;
use crate::batch::{Batch, Effect, OnFailure};
use crate::ids::Code;
use crate::job::Purpose;
use crate::protocol::{Message, Refusal};
use crate::room::Room;
use crate::storage::Storage;

impl<S: Storage> Rooms<S> {
    pub(super) fn commit(&mut self) {
        let Batch { writes, effects, mut changed } = std::mem::take(&mut self.batch);
        let stored = if writes.is_empty() { Ok(()) } else { self.storage.commit(&writes) };
        match stored {
            Ok(()) => self.released.extend(effects.into_iter().map(|(effect, _)| effect)),
            Err(error) => {
                let refusal = Refusal::from(error);
                changed.sort_unstable();
                self.restore(changed.clone(), &refusal);
                for (effect, on_failure) in effects {
                    match on_failure {
                        OnFailure::DropWith(code) if changed.binary_search(&code).is_ok() => {}
                        OnFailure::Keep | OnFailure::DropWith(_) => self.released.push(effect),
                        OnFailure::Refuse(asker) => {
                            self.drop_effect(effect);
                            self.released.push(asker.reply(&Message::Refused(refusal.clone())));
                        }
                    }
                }
            }
        }
        // Only now: a room that left memory earlier could be read again without its last changes.
        for code in std::mem::take(&mut self.visited) {
            let Some(open) = self.rooms.get_mut(&code) else { continue };
            let is_closed = open.room.is_closed();
            self.stored_rooms += usize::from(!std::mem::replace(&mut open.is_stored, true));
            self.stored_rooms = self.stored_rooms.saturating_sub(usize::from(is_closed));
            if is_closed || open.room.clients().next().is_none() {
                self.unload(code);
            }
        }
    }

    /// Replaces rooms with what is stored of them, and shows that to everyone there.
    pub(super) fn restore(&mut self, mut codes: Vec<Code>, cause: &Refusal) {
        codes.sort_unstable();
        codes.dedup();
        for code in codes {
            let Some(open) = self.rooms.get(&code) else { continue };
            let clients: Vec<_> = open.room.clients().collect();
            let writes = self.batch.writes.len();
            // This runs the game's code, which may be what has just panicked.
            let reloaded = catch_unwind(AssertUnwindSafe(|| self.reload(code)));
            let notice = if matches!(reloaded, Ok(Some(()))) {
                let news = std::mem::take(&mut self.batch.effects);
                self.released.extend(news.into_iter().map(|(effect, _)| effect));
                Message::Refused(cause.clone())
            } else {
                self.batch.truncate(writes, 0);
                self.unload(code);
                Message::Closed { code: code.to_string(), message: cause.to_string() }
            };
            let text = notice.to_json(None);
            self.released.extend(clients.into_iter().map(|to| Effect::Send(to, text.clone())));
        }
    }

    fn reload(&mut self, code: Code) -> Option<()> {
        let stored = Room::load(&self.storage, &self.games, code).ok()??;
        let room = &mut *self.rooms.get_mut(&code)?.room;
        let lost = std::mem::replace(room, stored);
        room.succeed(lost, self.now);
        self.wake(code);
        Some(())
    }

    fn drop_effect(&mut self, effect: Effect) {
        if let Effect::Work(job) = effect
            && let Purpose::Reply(asker) = job.purpose
            && let Some(client) = self.clients.get_mut(&asker.client)
        {
            client.pending_jobs -= 1;
        }
    }

    fn unload(&mut self, code: Code) {
        let Some(open) = self.rooms.remove(&code) else { return };
        if let Some(wake) = open.wake {
            self.wakes.remove(&(wake, code));
        }
        for client in open.room.clients() {
            if let Some(client) = self.clients.get_mut(&client) {
                client.room.take_if(|room| *room == code);
            }
        }
    }
}
