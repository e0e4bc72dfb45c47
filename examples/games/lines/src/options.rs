//! What can be chosen before a game.

use colony_rules::SetupError;
use colony_rules::input::{quoted, switch};

use crate::MAX_SEATS;

/// The options of a game. [`Lines::with_options`](crate::Lines::with_options) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many play, from 2 to 5.
    pub seats: usize,
    /// How many stones in a row win. `None` is 5, or the board's longest line if that is shorter.
    pub k: Option<usize>,
    /// Whether a stone falls to the lowest empty cell of its column.
    pub gravity: bool,
    /// Whether only a line of exactly k wins, and a longer one does not.
    pub exact: bool,
    /// Another number of columns for a rectangular board.
    pub width: Option<usize>,
    /// Another number of rows for a rectangular board.
    pub height: Option<usize>,
}

impl Default for Options {
    fn default() -> Options {
        Options { seats: 2, k: None, gravity: false, exact: false, width: None, height: None }
    }
}

impl Options {
    /// The names that [`set`](Options::set) knows, apart from `exact`.
    pub const NAMES: [&str; 5] = ["seats", "k", "gravity", "width", "height"];

    /// Sets an option from text, as in `--rule k=4`.
    ///
    /// # Errors
    /// If there is no such option, or the value is not of its kind.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let name = name.trim().to_ascii_lowercase();
        let refuse =
            |wanted: &str| SetupError::new(format!("{name} takes {wanted}, not {}", quoted(value)));
        let number = |wanted: &str| value.trim().parse::<usize>().map_err(|_| refuse(wanted));
        match name.as_str() {
            "seats" => self.seats = number(&format!("a number from 2 to {MAX_SEATS}"))?,
            "k" => self.k = Some(number("a number from 2 to the board's longest line")?),
            "width" => self.width = Some(number("a number of columns, from 1")?),
            "height" => self.height = Some(number("a number of rows, from 1")?),
            "gravity" => self.gravity = switch(value).ok_or_else(|| refuse("on or off"))?,
            "exact" => self.exact = switch(value).ok_or_else(|| refuse("on or off"))?,
            _ => {
                let (name, known) = (quoted(&name), Self::NAMES.join(", "));
                return Err(SetupError::new(format!(
                    "Lines has no rule {name}: choose from {known}, exact"
                )));
            }
        }
        Ok(())
    }
}
