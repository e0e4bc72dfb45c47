//! Where a game is saved.

use std::path::{Path, PathBuf};

use anyhow::Result;
use colony_room::catalog::Playable;
use colony_rules::{Match, Meta};

use crate::files::{self, AtomicFile};
use crate::stored::Format;

pub struct Saver {
    path: Option<PathBuf>,
    /// Whether the file holds something else than this game, of which a copy is to be kept.
    is_foreign: bool,
    /// Where those copies went.
    pub copies: Vec<String>,
}

impl Saver {
    /// Refuses a file that cannot be written before the game starts, and not after.
    pub fn new(record: Option<&Path>, resumed: Option<&Path>) -> Result<Saver> {
        let path = record.or(resumed.filter(|path| path.is_file()));
        path.map(AtomicFile::create).transpose()?;
        // Saving would drop the comments and variations of a PGN.
        let is_foreign = path != resumed || path.and_then(Format::of) == Some(Format::Pgn);
        Ok(Saver { path: path.map(PathBuf::from), is_foreign, copies: Vec::new() })
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Saves to `wanted`, or else where it did before, or else to a new file here.
    pub fn save<G: Playable>(
        &mut self,
        played: &Match<G>,
        meta: &Meta,
        wanted: Option<PathBuf>,
    ) -> Result<&Path> {
        let fresh = || files::unused(|number| format!("{}-{number}.json", G::ID).into());
        let path = wanted.or_else(|| self.path.clone()).unwrap_or_else(fresh);
        let text = Format::of(&path).unwrap_or(Format::Json).write(played, meta)?;
        if self.is_foreign || self.path.as_ref() != Some(&path) {
            self.copies.extend(files::back_up(&path, Some(&text))?);
        }
        files::write(&path, text)?;
        self.is_foreign = false;
        Ok(self.path.insert(path))
    }
}
