//! The list of the games.

use std::fmt;
use std::str::FromStr;

use colony_rules::SetupError;
use serde::{Deserialize, Serialize};

use super::About;
use super::about::unknown;

/// The type of each game.
pub mod types {
    pub use colony_expansion::Expansion;
    pub use colony_lines::Lines;
    pub use colony_rules::colony::Colony;
    pub use colony_settlers::Settlers;
}

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameId {
    /// The Ataxx and Hexxagon family.
    #[default]
    Colony,
    /// k in a row.
    Lines,
    /// Color Expansion.
    Expansion,
    /// Dice, trade and building on an island.
    Settlers,
}

/// Evaluates an expression with a type name standing for the game that a [`GameId`] names:
/// `with_game!(id, G => run::<G>(arguments))`.
#[macro_export]
macro_rules! with_game {
    ($id:expr, $game:ident => $body:expr) => {
        match $id {
            $crate::catalog::GameId::Colony => {
                type $game = $crate::catalog::types::Colony;
                $body
            }
            $crate::catalog::GameId::Lines => {
                type $game = $crate::catalog::types::Lines;
                $body
            }
            $crate::catalog::GameId::Expansion => {
                type $game = $crate::catalog::types::Expansion;
                $body
            }
            $crate::catalog::GameId::Settlers => {
                type $game = $crate::catalog::types::Settlers;
                $body
            }
        }
    };
}

impl GameId {
    /// Every game, in the order of a menu.
    pub const ALL: [GameId; 4] =
        [GameId::Colony, GameId::Lines, GameId::Expansion, GameId::Settlers];

    /// The game's name in records and on the command line.
    pub fn as_str(self) -> &'static str {
        match self {
            GameId::Colony => "colony",
            GameId::Lines => "lines",
            GameId::Expansion => "expansion",
            GameId::Settlers => "settlers",
        }
    }

    /// What a menu says of the game.
    pub fn about(self) -> About {
        with_game!(self, G => <G as super::Playable>::about())
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for GameId {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<GameId, SetupError> {
        let found =
            GameId::ALL.into_iter().find(|id| id.as_str().eq_ignore_ascii_case(text.trim()));
        found.ok_or_else(|| unknown("game", text, GameId::ALL.map(GameId::as_str)))
    }
}
