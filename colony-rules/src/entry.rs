//! The steps of a match.

use serde::{Deserialize, Serialize};

use crate::{Outcome, Seat};

/// One thing that happened in a match. `M` is a move, or what a viewer saw of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Entry<M> {
    /// A seat moved.
    Move {
        /// Who moved.
        seat: Seat,
        /// The move.
        #[serde(rename = "move")]
        mv: M,
    },
    /// A seat made a move that the game calls a pass.
    Pass {
        /// Who passed.
        seat: Seat,
        /// The move.
        #[serde(rename = "move")]
        mv: M,
    },
    /// Chance acted.
    Chance {
        /// What the seed drew.
        #[serde(rename = "result")]
        mv: M,
    },
    /// A seat left the game for good.
    Eliminated {
        /// Who left.
        seat: Seat,
    },
    /// The game ended.
    End {
        /// The result and its reason.
        outcome: Outcome,
        /// The seat that resigned, forfeited or ran out of time.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
}

impl<M> Entry<M> {
    /// The move, pass or result of chance, if this entry changed the state.
    pub fn applied(&self) -> Option<&M> {
        match self {
            Entry::Move { mv, .. } | Entry::Pass { mv, .. } | Entry::Chance { mv } => Some(mv),
            Entry::Eliminated { .. } | Entry::End { .. } => None,
        }
    }

    /// The seat and its move or pass, if this entry is a seat's decision.
    pub fn played(&self) -> Option<(Seat, &M)> {
        match self {
            Entry::Move { seat, mv } | Entry::Pass { seat, mv } => Some((*seat, mv)),
            _ => None,
        }
    }

    /// The same entry with its move, if it has one, converted.
    pub fn map<N>(&self, convert: impl FnOnce(&M) -> N) -> Entry<N> {
        match *self {
            Entry::Move { seat, ref mv } => Entry::Move { seat, mv: convert(mv) },
            Entry::Pass { seat, ref mv } => Entry::Pass { seat, mv: convert(mv) },
            Entry::Chance { ref mv } => Entry::Chance { mv: convert(mv) },
            Entry::Eliminated { seat } => Entry::Eliminated { seat },
            Entry::End { outcome, seat } => Entry::End { outcome, seat },
        }
    }
}
