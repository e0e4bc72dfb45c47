//! What each connection is told.

use colony_rules::{Seat, Seats};

use super::chair::Chair;
use super::clock::Mode;
use super::{Context, EarlyEnd, Member, Room};
use crate::protocol::{Abilities, EntryKind, Message, Phase, RoomInfo, SeatInfo, SeatKind, View};

/// How much of the log is sent again when the shield is lifted or lowered.
const RESENT_ENTRIES: usize = 60;

/// What a connection's last `view` was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shown {
    revision: u64,
    entries: usize,
    phase: Phase,
    viewer: Option<Seat>,
    shield: Option<Seat>,
    clock: Mode,
    can: Abilities,
    assisted: bool,
}

impl Room {
    pub(super) fn announce(&self, message: &Message, context: &mut Context) {
        self.clients().for_each(|client| context.batch.push(self.code, client, message));
    }

    pub(super) fn tell_news(&mut self, context: &mut Context) {
        let is_locked = self.are_seats_locked();
        let was_locked = std::mem::replace(&mut self.were_seats_locked, is_locked);
        let is_rearranged = std::mem::take(&mut self.is_rearranged) || is_locked != was_locked;
        for place in 0..self.members.len() {
            let member = &self.members[place];
            if is_rearranged {
                let room = Message::Room(Box::new(self.info(member)));
                context.batch.push(self.code, member.client, &room);
            }
            let due = self.due_to(member);
            if member.shown != Some(due) {
                self.show(place, due, context);
            }
        }
    }

    pub(super) fn tell_view(&mut self, place: usize, context: &mut Context) {
        self.show(place, self.due_to(&self.members[place]), context);
    }

    fn due_to(&self, member: &Member) -> Shown {
        Shown {
            revision: self.revision(),
            entries: self.play.entry_count(),
            phase: self.phase(),
            viewer: self.viewer(member),
            shield: self.shield(member),
            clock: self.clock.mode(),
            can: self.abilities(member.client),
            assisted: self.header.assisted,
        }
    }

    fn show(&mut self, place: usize, due: Shown, context: &mut Context) {
        let member = &self.members[place];
        let (fresh, log_from) = match member.shown {
            None => (true, 0),
            Some(shown) if shown.phase == Phase::Waiting && self.play.starts_with_secrets() => {
                (true, 0)
            }
            Some(shown) if shown.viewer != due.viewer && self.play.traits().has_secrets => {
                (true, due.entries.saturating_sub(RESENT_ENTRIES))
            }
            Some(shown) => (false, shown.entries),
        };
        // Until every seat is taken, people may change seats, so nobody is shown a hand.
        let is_withheld = due.phase == Phase::Waiting && self.play.starts_with_secrets();
        let sight = due.viewer.filter(|_| !is_withheld);
        let mut frame = self.play.frame(sight);
        if due.phase == Phase::Waiting {
            (frame.acting, frame.moves) = (Seats::NONE, Vec::new());
        }
        let mut log = self.play.log(sight, log_from);
        for entry in
            log.iter_mut().filter(|entry| matches!(entry.kind, EntryKind::Move | EntryKind::Pass))
        {
            entry.timed_out = self.timed_out.binary_search(&entry.ply).is_ok();
        }
        let record = self.header.record.clone();
        let chair = self.header.chairs.iter().find(|chair| chair.belongs_to(&member.person.id));
        let view = View {
            revision: due.revision,
            viewer: due.viewer,
            shield: due.shield,
            timer: self.clock.timer(context.now),
            can: due.can,
            assisted: due.assisted,
            experience: chair.filter(|_| record.is_some()).map(|chair| chair.experience),
            record,
            fresh,
            log_from,
            log,
            frame,
        };
        context.batch.push(self.code, member.client, &Message::View(Box::new(view)));
        self.members[place].shown = Some(due);
    }

    fn info(&self, member: &Member) -> RoomInfo {
        let header = &self.header;
        RoomInfo {
            code: self.code.to_string(),
            game: header.game.clone(),
            choice: header.choice.clone(),
            phase: self.phase(),
            host: header.host == member.person.id,
            seats: self.seat_infos(&header.chairs, member),
            ended_with: self.seat_infos(&header.ended_with, member),
            spectators: self.members.iter().filter(|other| self.seats_of(other).is_empty()).count(),
            timer_seconds: header.timer_seconds,
            games: header.games,
            game_number: header.game_number,
            chat: header.chat.clone(),
            stage: self.play.stage(),
        }
    }

    fn seat_infos(&self, chairs: &[Chair], member: &Member) -> Vec<SeatInfo> {
        let online = self.online();
        let info = |(seat, chair): (Seat, &Chair)| SeatInfo {
            kind: chair.kind(),
            name: chair.bot.clone().unwrap_or_else(|| chair.name()),
            owner: chair.owner().filter(|_| chair.bot.is_some()).map(|owner| owner.name.clone()),
            resigned: chair.has_resigned()
                || self.header.early_end == Some(EarlyEnd::Resigned(seat)),
            yours: !member.only_watches && chair.belongs_to(&member.person.id),
            online: chair.kind() == SeatKind::Bot || online.contains(seat),
            team: self.play.team(seat),
            points: chair.points,
            may_become: self.allowed_changes(member, seat),
        };
        Seats::all(chairs.len()).iter().zip(chairs).map(info).collect()
    }
}
