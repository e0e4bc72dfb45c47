//! What people choose before a game starts.

use colony_boards::Board;
use colony_rules::{SetupError, SetupErrorKind};
use serde::{Deserialize, Serialize};

use super::About;
use super::about::unknown;

/// A board, by name or in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BoardChoice {
    /// One of [`About::boards`].
    Preset(String),
    /// A board from a file or an editor.
    Custom(Board),
}

/// The board, rules, seats and position of a game. Whatever is left out takes the game's default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Choice {
    /// The board.
    pub board: Option<BoardChoice>,
    /// Names from [`About::rules`], each with its value.
    pub rules: Vec<(String, String)>,
    /// How many seats play.
    pub seats: Option<usize>,
    /// The position to start from, as text.
    pub position: Option<String>,
}

impl Choice {
    /// The chosen board, or else the preset named `default`. `preset` finds one by its name in lower case.
    ///
    /// ```
    /// use colony_boards::Board;
    /// use colony_table::{BoardChoice, Choice};
    ///
    /// let mut choice = Choice::default();
    /// choice.board = Some(BoardChoice::Preset("Hex58".into()));
    /// let board = choice.find_board("ataxx", &["ataxx", "hex58"], |name| Board::preset(name).ok())?;
    /// assert_eq!(board.name(), Some("hex58"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such preset. The message offers those with these `names`.
    pub fn find_board(
        &self,
        default: &str,
        names: &[&str],
        preset: impl Fn(&str) -> Option<Board>,
    ) -> Result<Board, SetupError> {
        let name = match &self.board {
            Some(BoardChoice::Custom(board)) => return Ok(board.clone()),
            Some(BoardChoice::Preset(name)) => name,
            None => default,
        };
        let offered = names.iter().copied().chain(["or a board file"]);
        preset(&name.trim().to_lowercase()).ok_or_else(|| unknown("board", name, offered))
    }

    /// Refuses what the game does not offer, since its own code would pass over it in silence.
    pub(super) fn check(&self, about: &About) -> Result<(), SetupError> {
        let [fewest, most] = about.seats;
        let fault = match (self.seats, self.rules.first()) {
            (Some(seats), _) if !(fewest..=most).contains(&seats) => {
                let cause =
                    format!("{} takes {} players, not {seats}", about.title, about.seats_text());
                return Err(SetupErrorKind::Seats.because(cause));
            }
            (_, Some(_)) if about.rules.is_empty() => "has no rules to set".to_owned(),
            _ if self.board.is_some() && about.boards.is_empty() => {
                "has no boards to choose from".to_owned()
            }
            _ => return Ok(()),
        };
        Err(SetupError::new(format!("{} {fault}", about.title)))
    }
}
