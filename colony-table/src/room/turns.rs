//! Moves, and the privacy shield.

use colony_rules::{IllegalMove, MAX_SEATS, Seat, Status};
use serde_json::Value;

use super::saved::StoredMove;
use super::{Context, Member, Room, common, forbid};
use crate::ids::ClientId;
use crate::json;
use crate::protocol::{Phase, Refusal, RefusalKind};
use crate::storage::keys;

impl Room {
    /// Plays a client's move, if it is for a seat of its own and the present position.
    pub fn propose(
        &mut self,
        client: ClientId,
        (at, named): (u64, Option<Seat>),
        proposal: &Value,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(client, named)?;
        if !(self.deciding_since[seat.index()]..=self.revision()).contains(&at) {
            self.tell_view(self.place_of(client), context);
            return Err(RefusalKind::Stale.because("the game has moved on since that position"));
        }
        self.ensure_turn(client, seat)?;
        let mv = self.play.read_move(seat, proposal)?;
        Ok(self.play_move(StoredMove::new(seat, mv, context.now), context)?)
    }

    /// The seat that a client names, which must be its own, or else the one that it most likely means.
    pub(super) fn own_seat(&self, client: ClientId, named: Option<Seat>) -> Result<Seat, Refusal> {
        let member = self.member(client);
        let own = self.seats_of(member);
        match named.or(self.viewer(member)).or(self.shield(member)).or(own.first()) {
            Some(seat) if own.contains(seat) => Ok(seat),
            Some(seat) => Err(RefusalKind::WrongSeat.because(format!("seat {seat} is not yours"))),
            None => Err(RefusalKind::WrongSeat.because("you have no seat in this game")),
        }
    }

    pub(super) fn ensure_playing(&self) -> Result<(), Refusal> {
        match self.phase() {
            Phase::Waiting => forbid("the game starts when every seat is taken"),
            Phase::Over => forbid("the game is over"),
            Phase::Playing => Ok(()),
        }
    }

    pub(super) fn ensure_turn(&self, client: ClientId, seat: Seat) -> Result<(), Refusal> {
        self.ensure_playing()?;
        if !self.acting().contains(seat) {
            return Err(RefusalKind::NotYourTurn.because(format!("it is not seat {seat}'s turn")));
        }
        let member = self.member(client);
        if self.is_shielded(member) && member.uncovered != Some(seat) {
            return forbid(format!("uncover seat {seat} first"));
        }
        Ok(())
    }

    /// Plays a move and stores it.
    pub(super) fn play_move(
        &mut self,
        stored: StoredMove,
        context: &mut Context,
    ) -> Result<(), IllegalMove> {
        let (index, acted) = (self.play.plies(), self.acting());
        self.advance(&stored)?;
        context.batch.put(keys::one_move(self.code, index), json::to_text(&stored));
        self.clock.reset();

        let (acting, is_one_turn) = (self.acting(), matches!(self.play.status(), Status::Turn(_)));
        for place in 0..self.members.len() {
            let member = &self.members[place];
            let Some(open) = member.uncovered.filter(|&open| !acting.contains(open)) else {
                continue;
            };
            let is_relieved = !common(self.seats_of(member), acting).is_empty();
            if is_relieved || (is_one_turn && acted.contains(open)) {
                self.members[place].uncovered = None;
            }
        }
        Ok(())
    }

    pub(super) fn advance(&mut self, stored: &StoredMove) -> Result<(), IllegalMove> {
        let acted = self.play.status().acting();
        self.play.play(stored.seat, &stored.mv)?;
        self.timed_out.extend(stored.timed_out.then_some(self.play.plies()));
        let still_deciding = common(acted, self.play.status().acting()).without(stored.seat);
        let revision = self.revision();
        for (index, since) in self.deciding_since.iter_mut().enumerate() {
            if !still_deciding.contains(Seat::new(index)) {
                *since = revision;
            }
        }
        Ok(())
    }

    /// Drops all that was under way for a position which is no longer the game's.
    pub(super) fn start_afresh(&mut self) {
        self.deciding_since = [self.revision(); MAX_SEATS];
        self.thinking.clear();
        self.clock.reset();
        self.next_game_at = None;
        for member in &mut self.members {
            (member.uncovered, member.shown) = (None, None);
        }
    }

    /// Lifts the shield for a seat, or lowers it.
    pub fn uncover(&mut self, client: ClientId, seat: Option<Seat>) -> Result<(), Refusal> {
        let place = self.place_of(client);
        if let Some(seat) = seat {
            self.own_seat(client, Some(seat))?;
            let due = common(self.seats_of(&self.members[place]), self.acting());
            if let Some(first) = due.first().filter(|_| !due.contains(seat)) {
                return forbid(format!("seat {first} must look and move first"));
            }
        }
        self.members[place].uncovered = seat;
        Ok(())
    }

    fn is_shielded(&self, member: &Member) -> bool {
        self.play.traits().has_secrets && self.seats_of(member).len() > 1
    }

    /// The seat whose view a connection gets.
    pub(super) fn viewer(&self, member: &Member) -> Option<Seat> {
        let own = self.seats_of(member);
        if self.is_shielded(member) {
            return member.uncovered.filter(|&seat| own.contains(seat));
        }
        common(own, self.acting()).first().or(own.first())
    }

    /// The covered seat that a connection should uncover.
    pub(super) fn shield(&self, member: &Member) -> Option<Seat> {
        let is_covered = self.is_shielded(member) && self.viewer(member).is_none();
        common(self.seats_of(member), self.acting()).first().filter(|_| is_covered)
    }
}
