//! The toy's notation and snapshots.

use colony_rules::pgn::Pgn;
use colony_rules::{Notation, ParseError, Seat, SetupError, Snapshots};

use crate::raid::{Camp, Move, ROUNDS, Raid};

/// A bid starts with `%`, which PGN treats specially at the start of a line.
impl Notation for Raid {
    fn move_text(&self, _: &Camp, mv: &Move) -> String {
        match mv {
            Move::Bid(seat, bid) => format!("%{seat}:{bid}"),
            Move::Roll(pips) => format!("roll{pips}"),
            Move::Take => "1".into(),
            Move::Pass => "0".into(),
        }
    }

    fn parse_move(&self, _: &Camp, text: &str) -> Result<Move, ParseError> {
        let bid = || {
            let (seat, bid) = text.strip_prefix('%')?.split_once(':')?;
            Some(Move::Bid(Seat::from_number(seat.parse().ok()?)?, bid.parse().ok()?))
        };
        match text {
            "1" => Ok(Move::Take),
            "0" => Ok(Move::Pass),
            _ => bid().ok_or_else(|| ParseError::new("no such move")),
        }
    }
}

impl Pgn for Raid {}

impl Snapshots for Raid {
    type Snapshot = Camp;

    fn snapshot(&self, camp: &Camp) -> Camp {
        camp.clone()
    }

    fn restore(&self, camp: Camp) -> Result<Camp, SetupError> {
        if camp.round <= ROUNDS { Ok(camp) } else { Err(SetupError::new("too many rounds")) }
    }
}
