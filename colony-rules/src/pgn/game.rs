//! One game of a PGN, split into words but not yet played.

use std::fmt;

use super::tag::escaped;
use super::{PgnError, PgnErrorKind};

/// A piece of text and the line on which it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Located {
    pub(super) text: String,
    pub(super) line: usize,
}

/// The tags and the main line of one game. Comments, variations and annotations are left out.
///
/// `to_string` gives the shortest PGN that is read as the same tags, moves and result.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PgnGame {
    pub(super) number: usize,
    pub(super) line: usize,
    pub(super) tags: Vec<(String, String)>,
    pub(super) moves: Vec<Located>,
    /// The first move number that has a dot, and how many words stand before it.
    pub(super) first_number: Option<(u64, usize)>,
    pub(super) result: Option<Located>,
}

impl PgnGame {
    /// The game's place in the file, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The value of a tag, whose name may be in any case.
    ///
    /// ```
    /// # use colony_rules::pgn::PgnReader;
    /// let game = PgnReader::new("[Event \"Cup\"] 1. b6 *".as_bytes()).next().unwrap()?;
    /// assert_eq!(game.tag("event"), Some("Cup"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn tag(&self, name: &str) -> Option<&str> {
        let found = self.tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.as_str())
    }

    /// The [`Recordable::ID`](crate::Recordable::ID) in the `Game` tag, if there is one.
    pub fn game_id(&self) -> Option<&str> {
        self.tag("Game").map(str::trim)
    }

    /// The moves as they were written. Only the rules can tell whether a number without a dot is
    /// one, and it is included, or a `0-0` that ends the game, and it is left out.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = &str> {
        self.moves.iter().map(|word| word.text.as_str())
    }

    pub(super) fn error(&self, kind: PgnErrorKind, line: usize, cause: impl ToString) -> PgnError {
        PgnError { kind, game: self.number, line, cause: cause.to_string() }
    }
}

impl fmt::Display for PgnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (name, value) in &self.tags {
            writeln!(f, "[{name} \"{}\"]", escaped(value))?;
        }
        for (index, word) in self.moves.iter().chain(&self.result).enumerate() {
            if let Some((number, _)) = self.first_number.filter(|&(_, place)| place == index) {
                write!(f, " {number}...")?;
            }
            write!(f, " {}", word.text)?;
        }
        writeln!(f)
    }
}
