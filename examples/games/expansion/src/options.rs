//! What can be chosen before a game.

use colony_boards::Board;
use colony_rules::input::quoted;
use colony_rules::{SetupError, SetupErrorKind};

use crate::Colour;

/// A move needs a colour that is neither seat's.
const MIN_COLOURS: usize = 3;

/// The options of a game. [`Setup::new`](crate::Setup::new) checks them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many play: only 2 is valid.
    pub seats: usize,
    /// How many colours there are, from 3 to 16.
    pub colours: usize,
    /// Another number of columns for a rectangular board.
    pub width: Option<usize>,
    /// Another number of rows for a rectangular board.
    pub height: Option<usize>,
}

impl Default for Options {
    fn default() -> Options {
        Options { seats: 2, colours: 6, width: None, height: None }
    }
}

impl Options {
    /// The names that [`set`](Options::set) knows.
    pub const NAMES: [&str; 5] = ["colours", "size", "width", "height", "seats"];

    /// Sets an option from text, as in `--rule colours=4`. `size` takes `20` or `20x12`.
    ///
    /// # Errors
    /// If there is no such option, or the value is not of its kind.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let name = name.trim().to_ascii_lowercase();
        let number = |text: &str, wanted: &str| {
            let refuse =
                |_| SetupError::new(format!("{name} takes {wanted}, not {}", quoted(value)));
            text.trim().parse::<usize>().map_err(refuse)
        };
        match name.as_str() {
            "colours" | "colors" => {
                let wanted = format!("a number from {MIN_COLOURS} to {}", Colour::MAX);
                self.colours = number(value, &wanted)?;
            }
            "size" => {
                let (width, height) = value.split_once(['x', 'X', '×']).unwrap_or((value, value));
                let side = |text| number(text, "a side such as 15, or two such as 20x12");
                (self.width, self.height) = (Some(side(width)?), Some(side(height)?));
            }
            "width" => self.width = Some(number(value, "a number of columns, from 1")?),
            "height" => self.height = Some(number(value, "a number of rows, from 1")?),
            "seats" => self.seats = number(value, "the number 2")?,
            _ => {
                let (name, known) = (quoted(&name), Self::NAMES.join(", "));
                let cause = format!("Expansion has no rule {name}: choose from {known}");
                return Err(SetupError::new(cause));
            }
        }
        Ok(())
    }

    /// The board at the chosen size, if a game can be played on it with these options.
    pub(crate) fn fit(&self, board: Board) -> Result<Board, SetupError> {
        let Options { seats, colours, .. } = *self;
        if seats != 2 {
            return Err(
                SetupErrorKind::Seats.because(format!("Expansion takes 2 seats, not {seats}"))
            );
        }
        if !(MIN_COLOURS..=Colour::MAX).contains(&colours) {
            let why = if colours < MIN_COLOURS {
                ": a move needs one that is neither seat's"
            } else {
                ""
            };
            let most = Colour::MAX;
            let cause =
                format!("Expansion takes {MIN_COLOURS} to {most} colours, not {colours}{why}");
            return Err(SetupError::new(cause));
        }
        let board = board.resized(self.width, self.height).map_err(SetupError::new)?;
        if board.cells().count() < 2 {
            return Err(SetupError::new("the board needs at least 2 tiles, one for each seat"));
        }
        if board.one_way_edges().next().is_some() {
            return Err(SetupError::new("Expansion cannot be played with one-way edges"));
        }
        Ok(board)
    }
}
