//! Who is in a room.

use colony_rules::Seats;

use super::chair::Person;
use super::{Context, Member, Room};
use crate::ids::{ClientId, PlayerId};
use crate::protocol::{ChatLine, Message, Refusal, RefusalKind, SeatKind};

const KEPT_CHAT_LINES: usize = 30;
/// How many tabs or devices of one player may hold that player's seats at once.
const CONNECTIONS_PER_PLAYER: usize = 8;

/// What someone who enters wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Entrance {
    /// Their own seats, or else an open one.
    Play,
    /// The seats that they gave themselves on making the room, if any.
    Host,
    Watch,
}

impl Room {
    pub fn enter(
        &mut self,
        client: ClientId,
        person: Person,
        entrance: Entrance,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let (only_watches, sits) = (entrance == Entrance::Watch, entrance == Entrance::Play);
        let is_known = self.seats(&person.id);
        let open = self.seats_of_kind(SeatKind::Open).first().filter(|_| sits && !is_known);
        let others = || self.members.iter().filter(|member| member.client != client);
        if only_watches || !(is_known || open.is_some()) {
            let most = context.limits.spectators;
            if others().filter(|member| self.seats_of(member).is_empty()).count() >= most {
                return Err(
                    RefusalKind::Limit.because(format!("a room holds {most} spectators at most"))
                );
            }
        } else if others().filter(|m| m.person.id == person.id).count() >= CONNECTIONS_PER_PLAYER {
            let why = format!("you are in this room {CONNECTIONS_PER_PLAYER} times already");
            return Err(RefusalKind::Limit.because(why));
        }
        self.exit(client);
        if let Some(seat) = open {
            self.header.chairs[seat.index()].person = Some(person.clone());
        }
        if open.is_some() || sits && self.welcome_back(&person.id) {
            self.save(context);
        }
        self.members.push(Member { client, person, only_watches, uncovered: None, shown: None });
        Ok(())
    }

    pub fn exit(&mut self, client: ClientId) {
        self.members.retain(|member| member.client != client);
        self.is_rearranged = true;
        if self.members.is_empty() {
            self.thinking.clear();
        }
    }

    /// Whether this player has a seat here.
    pub fn seats(&self, player: &PlayerId) -> bool {
        self.header.chairs.iter().any(|chair| chair.belongs_to(player))
    }

    pub fn rename(&mut self, client: ClientId, renamed: &Person, context: &mut Context) {
        let place = self.place_of(client);
        self.members[place].person = renamed.clone();
        let people = self.header.chairs.iter_mut().filter_map(|chair| chair.person.as_mut());
        let outdated = people.filter(|own| own.id == renamed.id && own.name != renamed.name);
        if outdated.map(|own| own.name.clone_from(&renamed.name)).count() > 0 {
            self.is_rearranged = true;
            self.save(context);
        }
    }

    /// The seats whose people are connected.
    pub(super) fn online(&self) -> Seats {
        self.members.iter().fold(Seats::NONE, |seats, member| seats.with(self.seats_of(member)))
    }

    pub fn chat(
        &mut self,
        client: ClientId,
        text: String,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        if text.is_empty() {
            return Err(RefusalKind::Invalid.because("there is nothing to say"));
        }
        let member = self.member(client);
        let (name, seat) = (member.person.name.clone(), self.seats_of(member).first());
        let line = ChatLine { name, seat, text, date: context.now };
        if self.header.chat.len() >= KEPT_CHAT_LINES {
            self.header.chat.remove(0);
        }
        self.header.chat.push(line.clone());
        self.save(context);
        self.announce(&Message::Chat(line), context);
        Ok(())
    }
}
