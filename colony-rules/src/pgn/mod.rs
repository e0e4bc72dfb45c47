//! PGN, the text form of games that Ataxx programs exchange, for any game with a [`Notation`].
//!
//! Reading has two steps. A [`PgnReader`] splits text into [`PgnGame`]s without knowing any rules,
//! and [`PgnGame::replay`] plays one.

mod draft;
mod error;
mod game;
mod lines;
mod reader;
mod replay;
mod tag;
mod termination;
mod tokens;
mod write;

pub use error::{PgnError, PgnErrorKind};
pub use game::PgnGame;
pub use reader::PgnReader;

pub(crate) use tokens::is_move_word;

use crate::record::read_json;
use crate::{Notation, Recordable, Seat, SetupError};

/// With the value `0`, says that the setup was chosen and not dealt from the seed.
const DEALT_TAG: &str = "SeedDealt";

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

    /// Which of two seats the `White` tag names. By default it is the second, as in Ataxx, Go and
    /// Reversi; chess says [`Seat::FIRST`]. A result gives the first seat's score first either way.
    fn white(&self) -> Seat {
        Seat::SECOND
    }

    /// The number of the first move from this game's start, such as a FEN's full-move counter.
    fn first_move_number(&self) -> u32 {
        1
    }

    /// Whether the moves are written in lines of under 80 characters, as the standard asks, or
    /// else on one line.
    fn wraps_lines(&self) -> bool {
        true
    }
}

pub(crate) fn setup_json<G: Recordable>(game: &G) -> String {
    serde_json::to_string(&game.setup()).expect("a game's setup must be expressible as JSON")
}

pub(crate) fn from_setup_json<G: Recordable>(json: &str) -> Result<G, SetupError> {
    let setup = read_json::<G, _>(json);
    G::from_setup(setup.map_err(|error| SetupError::new(format!("GameSetup tag: {error}")))?)
}

/// The tag that names each seat's player.
fn player_tags<G: Pgn>(game: &G) -> Vec<String> {
    match game.seats() {
        2 if game.white() == Seat::FIRST => vec!["White".into(), "Black".into()],
        2 => vec!["Black".into(), "White".into()],
        seats => (1..=seats).map(|number| format!("Seat{number}")).collect(),
    }
}
