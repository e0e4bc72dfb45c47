//! What one viewer learns from a move.

use colony_rules::{Game, Seat};
use serde::{Deserialize, Serialize};

use crate::{Card, Move, Phase, Resource, Resources, Settlers, State};

/// A move or a result of chance with its consequences, so that a log needs no rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Event {
    /// Who moved, or for whom chance acted.
    pub seat: Seat,
    /// What happened.
    pub action: Action,
    /// Whose resources changed, as far as the viewer may know how.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub changes: Vec<Change>,
    /// The resources on which the bank could not pay all claims of a roll.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shortages: Vec<Resource>,
    /// The award that changed hands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub award: Option<Award>,
}

/// A [`Move`] without what the viewer may not see. As JSON it looks like one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Action {
    /// The robber took a resource.
    Theft {
        /// From whom.
        victim: Seat,
        /// Which: only the thief and the victim see it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        resource: Option<Resource>,
    },
    /// A bought card was drawn.
    Draw {
        /// Which: only the buyer sees it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        card: Option<Card>,
    },
    /// Any other move, or the dice.
    #[serde(untagged)]
    Open(Move),
}

/// How one seat's resources changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Change {
    /// Whose.
    pub seat: Seat,
    /// What came in.
    pub gained: Resources,
    /// What went out.
    pub lost: Resources,
}

/// An award's new holder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Award {
    /// The longest road.
    LongestRoad {
        /// Who has it now, if anyone.
        holder: Option<Seat>,
    },
    /// The largest army.
    LargestArmy {
        /// Who has it now.
        holder: Seat,
    },
}

impl Settlers {
    pub(crate) fn witness(&self, before: &State, mv: Move, viewer: Option<Seat>) -> Event {
        let after = self.apply_unchecked(before, &mv);
        let seat = self.actor(before, &mv).unwrap_or(before.turn);
        let action = match (mv, before.phase) {
            (Move::Theft { resource }, Phase::Theft { victim }) => {
                let takes_part = viewer == Some(seat) || viewer == Some(victim);
                Action::Theft { victim, resource: takes_part.then_some(resource) }
            }
            (Move::Draw { card }, _) => {
                Action::Draw { card: (viewer == Some(seat)).then_some(card) }
            }
            _ => Action::Open(mv),
        };
        let changes = match action {
            Action::Theft { resource: None, .. } => Vec::new(),
            _ => self.table().iter().filter_map(|seat| change(before, &after, seat)).collect(),
        };
        let shortages = match mv {
            Move::Dice { faces: [low, high] } => self.shortages(before, low + high),
            _ => Vec::new(),
        };
        Event { seat, action, changes, shortages, award: award(before, &after) }
    }
}

fn change(before: &State, after: &State, seat: Seat) -> Option<Change> {
    let (old, new) = (before.player(seat).resources, after.player(seat).resources);
    (old != new).then(|| Change { seat, gained: new.without(old), lost: old.without(new) })
}

fn award(before: &State, after: &State) -> Option<Award> {
    if after.longest_road != before.longest_road {
        return Some(Award::LongestRoad { holder: after.longest_road });
    }
    let holder = after.largest_army.filter(|_| after.largest_army != before.largest_army)?;
    Some(Award::LargestArmy { holder })
}
