//! A player's stored games.

use super::Rooms;
use super::requests::Answer;
use crate::batch::Asker;
use crate::history::{self, Finished};
use crate::ids::{ClientId, PlayerId, record_id};
use crate::protocol::{Message, Refusal, RefusalKind, Source, Summary};
use crate::room::Header;
use crate::storage::{Storage, decode, keys};

impl<S: Storage> Rooms<S> {
    pub(super) fn history(&mut self, asker: Asker, offset: usize) -> Result<Answer, Refusal> {
        let player = self.person(asker.client)?.id;
        // The player's own requests just before this one must show.
        self.commit();
        let prefix = keys::unfinished(&player);
        let mut unfinished = Vec::new();
        for (key, _) in self.storage.scan(&prefix)? {
            let code = key[prefix.len()..].parse()?;
            // One damaged room does not hide the others.
            if let Ok(Some(header)) = Header::read(&self.storage, code) {
                unfinished.extend(header.unfinished(&self.storage, code, &player));
            }
        }
        unfinished.sort_by_key(|room| std::cmp::Reverse(room.date));
        let rows = self.storage.scan(&keys::history(&player))?;
        Ok(Answer::later(asker, move || {
            let games = rows.iter().map(|(key, value)| decode(key, value));
            let games = games.collect::<Result<_, _>>()?;
            Ok(Message::History(history::page(games, offset, unfinished)))
        }))
    }

    pub(super) fn keep_imported(
        &mut self,
        client: ClientId,
        imported: Vec<Finished>,
    ) -> Result<Answer, Refusal> {
        let player = self.person(client)?.id;
        let mut games = Vec::new();
        for game in imported {
            let id = record_id(self.now, (self.entropy)());
            let summary = Summary { imported: true, ..game.store(id, self.now, &mut self.batch) };
            history::add(&player, &summary, &mut self.batch);
            games.push(summary);
        }
        Ok(Answer::Now(Message::Imported { games }))
    }

    pub(super) fn forget(&mut self, player: &PlayerId, record: &str) -> Result<Answer, Refusal> {
        let key = keys::history(player) + record;
        let summary: Summary = decode(&key, &self.storage.get(&key)?.ok_or_else(no_record)?)?;
        if let Some(code) = &summary.playing_in
            && self.storage.get(&keys::room(code.parse()?))?.is_some()
        {
            let why = "that game stays in your history until the others have finished it";
            return Err(RefusalKind::NotAllowed.because(why));
        }
        self.batch.delete(key);
        if !summary.shared {
            self.batch.delete(keys::record(record));
        }
        Ok(Answer::Now(Message::Ok { code: None }))
    }

    pub(super) fn record_text(&self, source: Source) -> Result<String, Refusal> {
        match source {
            Source::Text(text) => Ok(text),
            Source::Record(id) => self.storage.get(&keys::record(&id))?.ok_or_else(no_record),
        }
    }
}

fn no_record() -> Refusal {
    RefusalKind::NotFound.because("there is no such record")
}
