//! Who has a seat: its owner, the bot that plays it, and its score.

use serde::{Deserialize, Serialize};

use crate::ids::PlayerId;
use crate::protocol::SeatKind;

/// With both a person and a bot, the seat and its points stay the person's, and the bot stands in.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Chair {
    pub person: Option<Person>,
    pub bot: Option<String>,
    /// Why the bot stands in, unless the person asked it to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stand_in: Option<StandIn>,
    pub points: f64,
    /// What the last game paid.
    pub experience: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Person {
    pub id: PlayerId,
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandIn {
    /// Someone else lent the seat. It goes back when its person returns.
    Absent,
    /// This person gave up the present game after so many moves, and may have left the room since.
    Resigned { person: Person, plies: usize },
}

impl Chair {
    /// What moves for the seat.
    pub fn kind(&self) -> SeatKind {
        match (&self.bot, &self.person) {
            (Some(_), _) => SeatKind::Bot,
            (None, Some(_)) => SeatKind::Person,
            (None, None) => SeatKind::Open,
        }
    }

    /// The person whose result the present game is.
    pub fn owner(&self) -> Option<&Person> {
        match &self.stand_in {
            Some(StandIn::Resigned { person, .. }) => self.person.as_ref().or(Some(person)),
            _ => self.person.as_ref(),
        }
    }

    /// The name that a record and the history give the seat.
    pub fn name(&self) -> String {
        self.owner().map(|person| &person.name).or(self.bot.as_ref()).cloned().unwrap_or_default()
    }

    pub fn belongs_to(&self, player: &PlayerId) -> bool {
        self.person.as_ref().is_some_and(|person| person.id == *player)
    }

    pub fn is_owned_by(&self, player: &PlayerId) -> bool {
        self.owner().is_some_and(|person| person.id == *player)
    }

    pub fn has_resigned(&self) -> bool {
        matches!(self.stand_in, Some(StandIn::Resigned { .. }))
    }

    pub fn is_lent(&self) -> bool {
        self.person.is_some() && self.bot.is_some()
    }

    pub fn take_back(&mut self) {
        self.bot = None;
        self.stand_in = None;
    }

    /// A resignation holds for one game. The bot keeps the seat only if its person has left.
    pub fn forget_resignation(&mut self) {
        if self.has_resigned() {
            self.stand_in = None;
            self.bot.take_if(|_| self.person.is_some());
        }
    }
}
