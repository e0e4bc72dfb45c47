//! Giving a seat away, lending it and taking it back.

use colony_rules::Seat;

use super::chair::{Chair, Person, StandIn};
use super::{Context, Member, Room, forbid};
use crate::bots;
use crate::ids::{ClientId, PlayerId};
use crate::limits::Limits;
use crate::play::Play;
use crate::protocol::{Phase, Refusal, RefusalKind, SeatKind};

enum Change {
    /// The seat goes to someone else, who starts without points.
    Replace,
    Lend(Option<StandIn>),
    TakeBack,
}

impl Chair {
    pub(super) fn for_word(
        word: &str,
        me: &Person,
        play: &dyn Play,
        limits: &Limits,
    ) -> Result<Chair, Refusal> {
        Ok(match word.trim().to_lowercase().as_str() {
            "me" | "human" => Chair { person: Some(me.clone()), ..Chair::default() },
            "open" => Chair::default(),
            bot => Chair { bot: Some(bots::admit(bot, play, limits)?), ..Chair::default() },
        })
    }
}

impl Room {
    pub fn give_seat(
        &mut self,
        client: ClientId,
        seat: Seat,
        word: &str,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        if seat.index() >= self.header.chairs.len() {
            return Err(RefusalKind::WrongSeat.because(format!("this game has no seat {seat}")));
        }
        let place = self.place_of(client);
        let new = Chair::for_word(word, &self.members[place].person, &*self.play, context.limits)?;
        let change = self.change_of(&self.members[place], seat, new.kind())?;
        self.members[place].only_watches &= new.kind() != SeatKind::Person;
        self.header.assisted |= matches!(change, Change::Lend(_)) && self.phase() == Phase::Playing;
        let chair = &mut self.header.chairs[seat.index()];
        match change {
            Change::Replace => *chair = new,
            Change::Lend(why) => *chair = Chair { bot: new.bot, stand_in: why, ..chair.clone() },
            Change::TakeBack => chair.take_back(),
        }
        self.thinking.retain(|thinking| thinking.seat != seat);
        self.is_rearranged = true;
        self.save(context);
        Ok(())
    }

    /// What a connection may make of a seat, leaving out what would change nothing.
    pub(super) fn allowed_changes(&self, member: &Member, seat: Seat) -> Vec<SeatKind> {
        let chair = &self.header.chairs[seat.index()];
        let is_as_now = |kind| match kind {
            SeatKind::Person => self.seats_of(member).contains(seat),
            SeatKind::Open => chair.kind() == SeatKind::Open,
            SeatKind::Bot => false,
        };
        let is_allowed =
            |&kind: &SeatKind| !is_as_now(kind) && self.change_of(member, seat, kind).is_ok();
        [SeatKind::Person, SeatKind::Bot, SeatKind::Open].into_iter().filter(is_allowed).collect()
    }

    /// Gives a returning player the seats that were lent in their absence, and says if there were any.
    pub(super) fn welcome_back(&mut self, player: &PlayerId) -> bool {
        let lent = self.header.seats_where(|chair| {
            chair.belongs_to(player) && matches!(chair.stand_in, Some(StandIn::Absent))
        });
        lent.iter().for_each(|seat| self.header.chairs[seat.index()].take_back());
        self.thinking.retain(|thinking| !lent.contains(thinking.seat));
        !lent.is_empty()
    }

    /// Whether there are moves, hands or points, so that nobody may get at another's seat.
    pub(super) fn are_seats_locked(&self) -> bool {
        self.is_under_way() || self.header.is_in_mid_match()
    }

    fn change_of(&self, member: &Member, seat: Seat, wanted: SeatKind) -> Result<Change, Refusal> {
        let me = &member.person.id;
        let chair = &self.header.chairs[seat.index()];
        let is_own = chair.belongs_to(me);
        let is_host = self.header.host == *me;
        let is_open = chair.kind() == SeatKind::Open;
        let is_locked = self.are_seats_locked() && !is_open;
        let is_absent = chair.person.as_ref().is_some_and(|person| !self.is_present(&person.id));
        // Nobody is to be stuck because the host has gone.
        let is_in_charge = is_host || self.seats(me) && !self.is_present(&self.header.host);
        Ok(match wanted {
            _ if chair.has_resigned() && self.phase() == Phase::Playing => {
                return forbid(format!("seat {seat} has resigned this game"));
            }
            SeatKind::Person if is_own => Change::TakeBack,
            _ if !is_locked && (is_own || is_host) => Change::Replace,
            SeatKind::Person if is_open => Change::Replace,
            SeatKind::Bot if is_open && is_in_charge => Change::Replace,
            SeatKind::Bot if is_own => Change::Lend(None),
            SeatKind::Bot if is_absent && is_in_charge => Change::Lend(Some(StandIn::Absent)),
            _ if is_locked => {
                return forbid(
                    "while a game or a match is under way, a person's seat can only be lent to a \
                     bot: by that person, or in their absence by the host",
                );
            }
            _ => return forbid(format!("only the host can change seat {seat}")),
        })
    }

    fn is_present(&self, player: &PlayerId) -> bool {
        self.members.iter().any(|member| member.person.id == *player && !member.only_watches)
    }
}
