//! Making, finding, entering and leaving rooms.

use super::allowance::Allowance;
use super::requests::Answer;
use super::{Open, Rooms};
use crate::ids::{ClientId, Code, PlayerId};
use crate::protocol::{Create, Message, Refusal, RefusalKind};
use crate::room::{Context, Entrance, Person, Room};
use crate::storage::{Storage, keys};

/// With the default limit an eighth of the codes are taken, so this many never all are.
const CODE_TRIES: usize = 64;

impl Answer {
    pub fn ok(code: Code) -> Answer {
        Answer::Now(Message::Ok { code: Some(code.to_string()) })
    }
}

impl<S: Storage> Rooms<S> {
    /// Changes a room that is in memory, and lets it tell the news.
    pub(super) fn in_room<T>(
        &mut self,
        code: Code,
        change: impl FnOnce(&mut Room, &mut Context) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let open = self.rooms.get_mut(&code).filter(|open| !open.room.is_closed());
        let open = open.ok_or_else(|| no_room(code))?;
        self.visited.push(code);
        let earlier_writes = self.batch.writes.len();
        let Rooms { now, ref games, ref limits, ref mut batch, ref mut entropy, .. } = *self;
        let mut context = Context { now, games, limits, batch, entropy };
        let result = change(&mut open.room, &mut context);
        open.room.settle(&mut context);
        if self.batch.writes.len() > earlier_writes {
            self.batch.changed.push(code);
        }
        if let Some(wake) = open.wake {
            self.wakes.remove(&(wake, code));
        }
        open.wake = open.room.next_wake(now).filter(|_| !open.room.is_closed());
        self.wakes.extend(open.wake.map(|wake| (wake, code)));
        result
    }

    /// Lets a room do what is due.
    pub(super) fn wake(&mut self, code: Code) {
        let _ = self.in_room(code, |_, _| Ok(()));
    }

    pub(super) fn room_of(&mut self, client: ClientId) -> Result<Code, Refusal> {
        self.client(client).room.ok_or_else(|| RefusalKind::NotInRoom.because("join a room first"))
    }

    pub(super) fn create(
        &mut self,
        client: ClientId,
        host: Person,
        wish: Create,
    ) -> Result<Answer, Refusal> {
        // The count leaves out the rooms of this batch, which matters only near the limit.
        if self.stored_rooms + self.batch.changed.len() >= self.limits.rooms {
            self.commit();
        }
        if self.stored_rooms >= self.limits.rooms {
            let most = self.limits.rooms;
            return Err(
                RefusalKind::Limit.because(format!("this table is full: it has {most} rooms"))
            );
        }
        let most = self.limits.rooms_per_player;
        if self.storage.scan(&keys::unfinished(&host.id))?.len() >= most {
            let why = format!("you have {most} unfinished games: finish or discard one");
            return Err(RefusalKind::Limit.because(why));
        }
        let code = self.free_code()?;
        let Rooms { now, ref games, ref limits, ref mut batch, ref mut entropy, .. } = *self;
        let mut context = Context { now, games, limits, batch, entropy };
        let room = Box::new(Room::create(code, &host, wish, &mut context)?);
        self.batch.changed.push(code);
        self.rooms.insert(code, Open { room, wake: None, is_stored: false });
        self.enter(client, host, code, Entrance::Host)
    }

    pub(super) fn join(
        &mut self,
        client: ClientId,
        person: Person,
        code: &str,
        only_watches: bool,
    ) -> Result<Answer, Refusal> {
        let code = self.find(client, &person.id, code)?;
        self.enter(
            client,
            person,
            code,
            if only_watches { Entrance::Watch } else { Entrance::Play },
        )
    }

    pub(super) fn discard(
        &mut self,
        client: ClientId,
        player: &PlayerId,
        code: &str,
    ) -> Result<Answer, Refusal> {
        let code = self.find(client, player, code)?;
        self.in_room(code, |room, context| room.discard(player, context))?;
        Ok(Answer::ok(code))
    }

    pub(super) fn leave_room(&mut self, client: ClientId) {
        if let Some(code) = self.clients.get_mut(&client).and_then(|client| client.room.take()) {
            let _ = self.in_room(code, |room, _| {
                room.exit(client);
                Ok(())
            });
        }
    }

    fn enter(
        &mut self,
        client: ClientId,
        person: Person,
        code: Code,
        entrance: Entrance,
    ) -> Result<Answer, Refusal> {
        self.in_room(code, |room, context| room.enter(client, person, entrance, context))?;
        if self.client(client).room != Some(code) {
            self.leave_room(client);
        }
        self.client(client).room = Some(code);
        Ok(Answer::ok(code))
    }

    /// Brings the room that someone names into memory.
    fn find(&mut self, client: ClientId, player: &PlayerId, text: &str) -> Result<Code, Refusal> {
        let source = self.client(client).source.clone();
        let is_barred = self.wrong_codes.get(&source).is_some_and(|tries| tries.is_spent(self.now));
        let found = text.parse().and_then(|code| self.load(code));
        // Someone who guesses must not shut their neighbours out of their own games.
        if is_barred && !found.as_ref().is_ok_and(|code| self.rooms[code].room.seats(player)) {
            return Err(RefusalKind::Limit.because("too many wrong room codes: wait a minute"));
        }
        if found.as_ref().is_err_and(|refusal| refusal.kind() == RefusalKind::NotFound) {
            let fresh = Allowance::per_minute(self.limits.wrong_codes_per_minute);
            self.wrong_codes.entry(source).or_insert(fresh).spend(self.now);
        }
        found
    }

    fn load(&mut self, code: Code) -> Result<Code, Refusal> {
        if !self.rooms.contains_key(&code) {
            let room = Box::new(
                Room::load(&self.storage, &self.games, code)?.ok_or_else(|| no_room(code))?,
            );
            self.rooms.insert(code, Open { room, wake: None, is_stored: true });
            self.visited.push(code);
        }
        Ok(code)
    }

    fn free_code(&mut self) -> Result<Code, Refusal> {
        for _ in 0..CODE_TRIES {
            let code = Code::random((self.entropy)());
            if !self.rooms.contains_key(&code) && self.storage.get(&keys::room(code))?.is_none() {
                return Ok(code);
            }
        }
        Err(RefusalKind::Limit.because("this table has run out of room codes"))
    }
}

fn no_room(code: Code) -> Refusal {
    RefusalKind::NotFound.because(format!("there is no room {code}"))
}
