//! Records and PGN.

use colony_rules::input::{check_revision, quoted};
use colony_rules::pgn::{Pgn, PgnGame};
use colony_rules::{Recordable, Seat, SetupError};
use serde::{Deserialize, Serialize};

use crate::Chess;

/// The revision of the rules that is written into setups.
const REVISION: u32 = 1;

/// A game as records store it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
    fen: String,
}

impl Recordable for Chess {
    const ID: &str = "chess";
    type Setup = Setup;

    fn setup(&self) -> Setup {
        Setup { revision: REVISION, fen: self.start.to_string() }
    }

    fn from_setup(setup: Setup) -> Result<Chess, SetupError> {
        check_revision(setup.revision, REVISION)?;
        Ok(Chess::from_fen(&setup.fen)?)
    }
}

impl Pgn for Chess {
    const SETUP_TAGS: &[&str] = &["SetUp", "FEN"];

    fn setup_tags(&self) -> Vec<(&'static str, String)> {
        if *self == Chess::default() {
            return Vec::new();
        }
        vec![("SetUp", "1".into()), ("FEN", self.start.to_string())]
    }

    fn from_tags(pgn: &PgnGame) -> Result<Chess, SetupError> {
        const STANDARD: [&str; 5] = ["", "standard", "chess", "normal", "from position"];
        let variant = pgn.tag("Variant").unwrap_or_default().trim();
        if !STANDARD.iter().any(|name| name.eq_ignore_ascii_case(variant)) {
            return Err(SetupError::new(format!("{} is not standard chess", quoted(variant))));
        }
        Ok(pgn.tag("FEN").map(Chess::from_fen).transpose()?.unwrap_or_default())
    }

    fn white(&self) -> Seat {
        Seat::FIRST
    }

    fn first_move_number(&self) -> u32 {
        self.start.fullmove_number().into()
    }
}
