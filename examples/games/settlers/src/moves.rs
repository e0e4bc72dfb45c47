//! Moves, and the results of chance.

use colony_boards::{Cell, Corner, Edge};
use colony_rules::Seat;
use serde::{Deserialize, Serialize};

use crate::{Card, Resource, Resources};

/// A seat's move or a result of chance. As JSON it is `{"type": "road", "edge": 12}`.
///
/// A move that names no `seat` belongs to the seat whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    /// Throws the dice.
    Roll,
    /// Ends the turn.
    EndTurn,
    /// Builds a road: a paid one, a free one or one of the first two.
    Road {
        /// Where.
        edge: Edge,
    },
    /// Builds a settlement: a paid one or one of the first two.
    Settlement {
        /// Where.
        corner: Corner,
    },
    /// Replaces a settlement with a city.
    City {
        /// Where.
        corner: Corner,
    },
    /// Buys a development card.
    BuyCard,
    /// Plays a knight. The robber moves next.
    Knight,
    /// Plays road building. The free roads come next.
    RoadBuilding,
    /// Plays plenty.
    Plenty {
        /// Two resources, or the bank's last.
        resources: Resources,
    },
    /// Plays monopoly.
    Monopoly {
        /// What the other seats hand over.
        resource: Resource,
    },
    /// Gives half of a large hand to the bank after a 7.
    Discard {
        /// Who discards.
        seat: Seat,
        /// What goes.
        resources: Resources,
    },
    /// Moves the robber.
    Robber {
        /// Where to.
        hex: Cell,
        /// Whom to rob, unless no other seat there holds a resource.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        victim: Option<Seat>,
    },
    /// Trades with the bank at the seat's best rate.
    BankTrade {
        /// What the seat pays two, three or four of.
        give: Resource,
        /// What it gets one of.
        get: Resource,
    },
    /// Offers a trade to all other seats.
    Offer {
        /// What the offerer would give.
        give: Resources,
        /// What it would get.
        get: Resources,
    },
    /// Agrees to the open offer.
    Accept {
        /// Who answers.
        seat: Seat,
    },
    /// Turns the open offer down.
    Decline {
        /// Who answers.
        seat: Seat,
    },
    /// Makes the trade with one of the seats that accepted.
    Confirm {
        /// With whom.
        partner: Seat,
    },
    /// Withdraws an offer that was accepted.
    Cancel,
    /// Chance: how the dice fell.
    Dice {
        /// The two faces, the lower first.
        faces: [u8; 2],
    },
    /// Chance: what the robber took.
    Theft {
        /// The stolen resource.
        resource: Resource,
    },
    /// Chance: which card was bought.
    Draw {
        /// The card.
        card: Card,
    },
}

const _: () = assert!(size_of::<Move>() == 12);

impl Move {
    /// The development card that this move plays.
    #[inline]
    pub fn card(self) -> Option<Card> {
        match self {
            Move::Knight => Some(Card::Knight),
            Move::RoadBuilding => Some(Card::RoadBuilding),
            Move::Plenty { .. } => Some(Card::Plenty),
            Move::Monopoly { .. } => Some(Card::Monopoly),
            _ => None,
        }
    }
}
