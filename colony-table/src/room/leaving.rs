//! Resigning a game, and leaving a room for good.

use colony_rules::{IllegalMove, MAX_SEATS, Reason, Seat, Seats};

use super::chair::{Chair, StandIn};
use super::{Context, EarlyEnd, Room};
use crate::ids::{ClientId, PlayerId};
use crate::protocol::{Message, Phase, Refusal, RefusalKind};

/// The bot that plays on for someone who has resigned. Every game has it.
const STAND_IN: &str = "level2";

impl Room {
    pub fn resign(
        &mut self,
        client: ClientId,
        named: Option<Seat>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(client, named)?;
        self.ensure_playing()?;
        Ok(self.give_up(seat.into(), context)?)
    }

    /// Takes a player out of the room for good.
    pub fn discard(&mut self, player: &PlayerId, context: &mut Context) -> Result<(), Refusal> {
        let own = self.header.seats_where(|chair| chair.belongs_to(player));
        if own.is_empty() {
            let why = format!("you have no game in room {}", self.code);
            return Err(RefusalKind::NotFound.because(why));
        }
        // A game against bots alone is just dropped, but people are owed its result.
        if self.phase() == Phase::Playing
            && self.are_seats_locked()
            && self.header.owners().len() > 1
        {
            // Seats that are out of the game have nothing to resign.
            let _ = self.give_up(own.without(self.resigned()), context);
            self.close_game(context);
        }
        if self.header.people().len() == 1 {
            self.header.erase(self.code, self.play.plies(), context.batch);
            let message = "the room was closed".to_owned();
            self.announce(&Message::Closed { code: self.code.to_string(), message }, context);
            self.is_closed = true;
            return Ok(());
        }
        // A match ends with its game, unless three sides play it.
        if self.phase() == Phase::Over && self.play.sides_without(Seats::NONE) <= 2 {
            self.header.games = self.header.game_number;
        }
        let needs_bot = self.are_seats_locked();
        for seat in own.iter() {
            let chair = &mut self.header.chairs[seat.index()];
            *chair = if needs_bot {
                let stand_in = chair.stand_in.take().filter(|why| !matches!(why, StandIn::Absent));
                Chair { person: None, bot: Some(STAND_IN.into()), stand_in, ..chair.clone() }
            } else {
                Chair::default()
            };
        }
        if self.header.host == *player {
            self.header.host = self.header.people().remove(0);
        }
        self.is_rearranged = true;
        self.save(context);
        Ok(())
    }

    pub(super) fn end_early(&mut self, end: EarlyEnd) -> Result<(), IllegalMove> {
        match end {
            EarlyEnd::Resigned(seat) => self.play.concede(seat, Reason::Resignation)?,
            EarlyEnd::Drawn => self.play.agree_draw()?,
        }
        self.header.early_end = Some(end);
        self.deciding_since = [self.revision(); MAX_SEATS];
        Ok(())
    }

    /// The seats that a bot plays on after a resignation.
    pub(super) fn resigned(&self) -> Seats {
        self.header.seats_where(Chair::has_resigned)
    }

    /// Ends the game, unless three sides and another person are in it: then a bot plays these seats on.
    fn give_up(&mut self, seats: Seats, context: &mut Context) -> Result<(), IllegalMove> {
        let out = self.play.eliminated();
        let seats = seats.without(out);
        let first =
            seats.first().ok_or_else(|| IllegalMove::new("that seat is out of the game"))?;
        let people =
            self.header.seats_where(|chair| chair.person.is_some() && !chair.has_resigned());
        if self.play.sides_without(out) <= 2 || people.without(seats).without(out).is_empty() {
            return self.end_early(EarlyEnd::Resigned(first));
        }
        let person = self.header.chairs[first.index()].person.clone().expect("a person resigns");
        for seat in seats.iter() {
            let chair = &mut self.header.chairs[seat.index()];
            chair.bot = Some(STAND_IN.into());
            chair.stand_in =
                Some(StandIn::Resigned { person: person.clone(), plies: self.play.plies() });
        }
        self.note_early_loss(&person.id, context);
        self.is_rearranged = true;
        self.save(context);
        Ok(())
    }
}
