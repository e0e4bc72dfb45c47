//! What someone may do who plays against nobody but bots.

use colony_rules::Seat;

use super::chair::Chair;
use super::{Context, Room, forbid};
use crate::batch::Asker;
use crate::ids::ClientId;
use crate::protocol::{Abilities, Phase, Refusal};
use crate::search::{Search, Snapshot};
use crate::storage::keys;

impl Room {
    pub(super) fn abilities(&self, client: ClientId) -> Abilities {
        let own = self.seats_of(self.member(client));
        Abilities {
            undo: self.undo_target(client).is_ok(),
            hint: self.hint_seat(client).is_ok(),
            restart: self.ensure_restart(client).is_ok(),
            resign: self.phase() == Phase::Playing
                && !own.without(self.play.eliminated()).is_empty(),
        }
    }

    pub fn undo(&mut self, client: ClientId, context: &mut Context) -> Result<(), Refusal> {
        let kept = self.undo_target(client)?;
        self.delete_moves_from(kept, context);
        self.header.first_revision = self.revision() + 1 - kept as u64;
        self.header.assisted = true;
        self.play.rewind(kept);
        self.timed_out.retain(|&ply| ply <= kept);
        self.start_afresh();
        self.save(context);
        Ok(())
    }

    pub fn hint(&mut self, asker: Asker, context: &mut Context) -> Result<Search, Refusal> {
        let seat = self.hint_seat(asker.client)?;
        if !self.header.assisted {
            self.header.assisted = true;
            self.save(context);
        }
        Ok(Search::Hint {
            game: Snapshot::of(&*self.play),
            seat,
            at: self.revision(),
            id: asker.id,
        })
    }

    pub fn restart(&mut self, client: ClientId, context: &mut Context) -> Result<(), Refusal> {
        self.ensure_restart(client)?;
        let seed = (context.entropy)();
        self.begin(self.deal(seed, context)?, seed, context);
        if self.header.games > 1 {
            self.header.game_number = 1;
            self.header.chairs.iter_mut().for_each(|chair| chair.points = 0.0);
        }
        self.save(context);
        Ok(())
    }

    pub(super) fn delete_moves_from(&self, first: usize, context: &mut Context) {
        for index in first..self.play.plies() {
            context.batch.delete(keys::one_move(self.code, index));
        }
    }

    fn ensure_alone(&self, client: ClientId) -> Result<(), Refusal> {
        let member = self.member(client);
        let people = || self.header.chairs.iter().filter_map(Chair::owner);
        let is_host = self.header.host == member.person.id && people().next().is_none();
        let has_seat = !self.seats_of(member).is_empty();
        if (has_seat || is_host)
            && self.resigned().is_empty()
            && people().all(|person| person.id == member.person.id)
        {
            Ok(())
        } else {
            forbid("that is only for someone who has the game to themselves")
        }
    }

    /// How many moves an undo would keep.
    fn undo_target(&self, client: ClientId) -> Result<usize, Refusal> {
        self.ensure_alone(client)?;
        self.ensure_playing()?;
        self.play
            .undo_target(self.seats_of(self.member(client)))
            .or_else(|why| forbid(why.reason()))
    }

    fn hint_seat(&self, client: ClientId) -> Result<Seat, Refusal> {
        self.ensure_alone(client)?;
        let seat = self.own_seat(client, None)?;
        self.ensure_turn(client, seat).map(|()| seat)
    }

    fn ensure_restart(&self, client: ClientId) -> Result<(), Refusal> {
        let player = &self.member(client).person.id;
        if self.header.is_finished() && (self.seats(player) || self.header.host == *player) {
            return Ok(());
        }
        self.ensure_alone(client).or_else(|_| forbid("a player can restart once the game is over"))
    }
}
