//! Storing one state without its history.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::file::{FORMAT, read_setup, read_versioned, to_json};
use super::json::{Json, read_json};
use super::{RecordError, Recordable};
use crate::SetupError;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SnapshotFile {
    format: u64,
    game: String,
    setup: Json,
    state: Json,
}

/// A game whose states can be stored on their own, and are validated when they are loaded.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_rules::{Game, Snapshots, colony::Colony};
///
/// let game = Colony::preset("hex58")?;
/// let text = game.save_state(&game.start());
/// assert_eq!(Colony::load_state(&text)?, (game.clone(), game.start()));
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Snapshots: Recordable {
    /// A state as plain data that anyone may have edited.
    type Snapshot: Serialize + DeserializeOwned;

    /// The state as data.
    fn snapshot(&self, state: &Self::State) -> Self::Snapshot;

    /// The state that the data describes.
    ///
    /// # Errors
    /// If it breaks something that the rules rely on.
    fn restore(&self, snapshot: Self::Snapshot) -> Result<Self::State, SetupError>;

    /// The game and the state as JSON, with the keys `format`, `game`, `setup` and `state`.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_rules::{colony::Colony, Match, Snapshots};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// played.play_text("b6")?;
    /// let (_, state) = Colony::load_state(&played.game().save_state(played.state()))?;
    /// assert_eq!(&state, played.state());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn save_state(&self, state: &Self::State) -> String {
        let file = SnapshotFile {
            format: FORMAT,
            game: Self::ID.to_owned(),
            setup: Json::of(&self.setup()),
            state: Json::of(&self.snapshot(state)),
        };
        to_json(&file).to_string()
    }

    /// Reads what [`save_state`](Snapshots::save_state) wrote.
    ///
    /// # Errors
    /// If the text is not a snapshot of this game, or its setup or state is not valid.
    fn load_state(text: &str) -> Result<(Self, Self::State), RecordError> {
        let file: SnapshotFile = read_versioned(text, "snapshot")?;
        let setup = read_setup::<Self>(&file.game, &file.setup)?;
        let game = Self::from_setup(setup).map_err(RecordError::Setup)?;
        let state = read_json::<Self, _>(file.state.as_str())
            .map_err(SetupError::new)
            .and_then(|snapshot| game.restore(snapshot))
            .map_err(RecordError::State)?;
        Ok((game, state))
    }
}
