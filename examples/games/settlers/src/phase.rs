//! The steps of a turn.

use colony_boards::Corner;
use colony_rules::{Outcome, Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::Resources;

/// What the game waits for. All of it is public. As JSON it is `{"type": "free_roads", "left": 2}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Phase {
    /// One of a seat's first two settlements.
    PlaceSettlement,
    /// The road that goes with it.
    PlaceRoad {
        /// The settlement that the road must touch.
        corner: Corner,
    },
    /// The roll, or a card before it.
    Roll,
    /// Building, trading, a card or the end of the turn.
    Build,
    /// Discards after a 7, in any order.
    Discard {
        /// The seats that have yet to discard.
        waiting: Seats,
    },
    /// The robber's move.
    Robber,
    /// The roads of a road building card.
    FreeRoads {
        /// How many are still to be placed.
        left: u8,
    },
    /// Answers to an offer, in any order; then the offerer confirms or cancels. An offer that
    /// everyone declines closes by itself.
    Offer {
        /// What the offerer would give.
        give: Resources,
        /// What it would get.
        get: Resources,
        /// The seats that have yet to answer. All are asked, whatever they hold.
        waiting: Seats,
        /// The seats that have accepted.
        accepted: Seats,
    },
    /// Chance: the dice.
    Dice,
    /// Chance: the resource that the robber takes.
    Theft {
        /// Who loses it.
        victim: Seat,
    },
    /// Chance: the card that was bought.
    Draw,
    /// Nothing: the game has ended.
    Over {
        /// How.
        outcome: Outcome,
    },
}

impl Phase {
    /// Whether the first settlements and roads are still being placed.
    #[inline]
    pub fn is_opening(self) -> bool {
        matches!(self, Phase::PlaceSettlement | Phase::PlaceRoad { .. })
    }
}
