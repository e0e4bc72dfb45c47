//! What people choose before a game starts.

use colony_boards::Board;
use colony_rules::{Match, Seed, SetupError};
use serde::{Deserialize, Serialize};

use super::Playable;

/// A board, by name or in full.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardChoice {
    /// One of [`About::boards`](super::About::boards).
    Preset(String),
    /// A board from a file or an editor.
    Custom(Board),
}

/// The board, rules, seats and position of a game. Whatever is left out takes the game's default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    /// The board.
    pub board: Option<BoardChoice>,
    /// Names from [`About::rules`](super::About::rules), each with its value.
    pub rules: Vec<(String, String)>,
    /// How many seats play.
    pub seats: Option<usize>,
    /// The position to start from, as text.
    pub position: Option<String>,
}

impl Choice {
    /// Makes the game, with the deal that `seed` gives if it is [dealt](Playable::DEALT).
    ///
    /// # Errors
    /// If the choices make no game. The message gives the cause and the valid choices.
    pub fn game<G: Playable>(&self, seed: Seed) -> Result<G, SetupError> {
        let about = G::about();
        let [fewest, most] = about.seats;
        if let Some(seats) = self.seats.filter(|seats| !(fewest..=most).contains(seats)) {
            let (title, range) = (about.title, about.seats_text());
            return Err(SetupError::new(format!("{title} takes {range} players, not {seats}")));
        }
        let mut game = Match::<G>::deal(G::setup_for(self)?, seed)?.game().clone();
        if let Some(text) = &self.position {
            let placed = game.at_position(text);
            game = placed.map_err(|error| SetupError::new(format!("position: {error}")))?;
        }
        match self.seats {
            Some(seats) if seats != game.seats() => Err(SetupError::new(format!(
                "this game has {} seats, but there are {seats} players",
                game.seats()
            ))),
            _ => Ok(game),
        }
    }

    /// Starts a match of [`game`](Choice::game).
    ///
    /// # Errors
    /// As [`game`](Choice::game).
    pub fn start<G: Playable>(&self, seed: Seed) -> Result<Match<G>, SetupError> {
        Ok(Match::new(self.game(seed)?, seed))
    }

    pub(super) fn to_table(&self) -> colony_table::Choice {
        let mut choice = colony_table::Choice::default();
        choice.board = self.board.clone().map(|board| match board {
            BoardChoice::Preset(name) => colony_table::BoardChoice::Preset(name),
            BoardChoice::Custom(board) => colony_table::BoardChoice::Custom(board),
        });
        choice.rules = self.rules.clone();
        choice.seats = self.seats;
        choice.position = self.position.clone();
        choice
    }
}
