//! Moves and positions as text.

use crate::{Game, ParseError};

/// Moves as people type them.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Game, Notation, colony::Colony};
///
/// let game = Colony::preset("ataxx")?;
/// let jump = game.parse_move(&game.start(), "A7-C5")?;
/// assert_eq!(game.move_text(&game.start(), &jump), "a7c5");
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Notation: Game {
    /// The move as one word. So that it can stand in PGN, it has no blank and none of
    /// `. ! ? $ ; ( ) { } [ ] " *`, and it does not look like a result such as `1-0` (but `0-0` may be a move).
    fn move_text(&self, state: &Self::State, mv: &Self::Move) -> String;

    /// Reads a move. Whether it is legal is for [`Game::check`] to say; `state` only fills in what
    /// the text leaves out.
    ///
    /// # Errors
    /// If the text names no move of this game.
    fn parse_move(&self, state: &Self::State, text: &str) -> Result<Self::Move, ParseError>;

    /// The moves in one word, for a game whose players join them, as in Connect Four's `4453`. Lists
    /// of [typed moves](crate::input::play_moves) and of openings use it, and PGN does not.
    fn split_moves<'t>(&self, word: &'t str) -> Vec<&'t str> {
        vec![word]
    }
}

/// Positions as one line of text.
#[doc(alias("FEN"))]
pub trait PositionText: Game + Sized {
    /// The position as text.
    fn position_text(&self, state: &Self::State) -> String;

    /// A game with the same options that starts at this position.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Game, PositionText};
    /// let game = Colony::preset("ataxx")?.starting_at("xx4o/7/7/7/7/7/o5x o")?;
    /// assert_eq!(game.position_text(&game.start()), "xx4o/7/7/7/7/7/o5x o 0 1");
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not a position on this game's board.
    fn starting_at(&self, text: &str) -> Result<Self, ParseError>;
}
