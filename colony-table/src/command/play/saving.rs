//! Where a game is saved.

use std::path::{Path, PathBuf};

use anyhow::Result;
use colony_rules::Meta;

use crate::command::stored::Format;
use crate::command::writing::{self, Earlier, Staged};
use crate::play::Play;

pub struct Saver {
    path: Option<PathBuf>,
    /// Whether the file holds something else than this game, of which a copy is to be kept.
    is_foreign: bool,
    /// Where those copies went.
    pub copies: Vec<String>,
}

impl Saver {
    /// Refuses a file that cannot be written before the game starts, and not after.
    pub fn new(play: &dyn Play, record: Option<&Path>, resumed: Option<&Path>) -> Result<Saver> {
        let path = record.or(resumed.filter(|path| path.is_file()));
        path.map(writing::check_writable).transpose()?;
        path.and_then(Format::of).map(|format| format.write(play, &Meta::default())).transpose()?;
        // Saving would drop the comments and variations of a PGN.
        let is_foreign = path != resumed || path.and_then(Format::of) == Some(Format::Pgn);
        Ok(Saver { path: path.map(PathBuf::from), is_foreign, copies: Vec::new() })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves to `wanted`, or else where it did before, or else to a new file here.
    pub fn save(&mut self, play: &dyn Play, meta: &Meta, wanted: Option<PathBuf>) -> Result<&Path> {
        let fresh =
            || writing::unused(|number| format!("{}-{number}.json", play.traits().id).into());
        let path = wanted.or_else(|| self.path.clone()).unwrap_or_else(fresh);
        let text = Format::of(&path).unwrap_or(Format::Json).write(play, meta)?;
        let is_own = !self.is_foreign && self.path.as_ref() == Some(&path);
        let earlier = if is_own { Earlier::Discard } else { Earlier::Keep };
        self.copies.extend(Staged::new(&path, &mut text.as_bytes())?.commit(earlier)?);
        self.is_foreign = false;
        Ok(self.path.insert(path))
    }
}
