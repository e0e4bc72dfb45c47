//! PGN, the text form of games that Ataxx programs exchange, for any game with a [`Notation`].
//!
//! Reading has two steps. A [`PgnReader`] splits text into [`PgnGame`]s without knowing any rules,
//! and [`PgnGame::replay`] plays one.

mod draft;
mod game;
mod reader;
mod replay;
mod tokens;
mod write;

pub use game::{PgnError, PgnGame};
pub use reader::PgnReader;

pub(crate) use tokens::is_move_word;

use crate::{Notation, Recordable, SetupError};

/// A game that can be read from and written as PGN. An empty `impl` is enough: the setup then
/// travels as JSON in a `GameSetup` tag. To read other programs' files, which lack that tag, override
/// [`from_tags`](Pgn::from_tags).
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Meta, colony::Colony, pgn::PgnReader};
///
/// for game in PgnReader::new("1. b6 a2 1-0".as_bytes()) {
///     let played = game?.replay::<Colony>()?;
///     assert!(played.pgn(&Meta::default().with_tag("Event", "Cup")).starts_with("[Event \"Cup\"]"));
/// }
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Pgn: Recordable + Notation {
    /// The names of the tags that [`setup_tags`](Pgn::setup_tags) may write.
    const SETUP_TAGS: &'static [&'static str] = &["GameSetup"];

    /// The tags, as names and values, from which the game can be made again.
    fn setup_tags(&self) -> Vec<(&'static str, String)> {
        vec![("GameSetup", setup_json(self))]
    }

    /// Makes the game that the tags describe.
    ///
    /// # Errors
    /// If they describe none.
    fn from_tags(pgn: &PgnGame) -> Result<Self, SetupError> {
        let json = pgn.tag("GameSetup").ok_or_else(|| SetupError::new("no GameSetup tag"))?;
        from_setup_json(json)
    }
}

pub(crate) fn setup_json<G: Recordable>(game: &G) -> String {
    serde_json::to_string(&game.setup()).expect("a game's setup must be expressible as JSON")
}

pub(crate) fn from_setup_json<G: Recordable>(json: &str) -> Result<G, SetupError> {
    let setup = serde_json::from_str(json);
    G::from_setup(setup.map_err(|error| SetupError::new(format!("GameSetup tag: {error}")))?)
}

/// The tag that names a seat's player. As in Ataxx, Black moves first.
fn player_tag(index: usize, seats: usize) -> String {
    match (seats, index) {
        (2, 0) => "Black".into(),
        (2, _) => "White".into(),
        _ => format!("Seat{}", index + 1),
    }
}
