//! A PGN that grows by whole games.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::command::writing::{self, cannot_write};
use crate::command::{append_whole, stored, write_file};

pub struct PgnFile<'a> {
    path: &'a Path,
    /// Whether the games that it has stay in it.
    goes_on: bool,
    /// It is opened for the first game.
    file: Option<File>,
}

impl<'a> PgnFile<'a> {
    pub fn new(path: &'a Path, goes_on: bool) -> Result<PgnFile<'a>> {
        if goes_on && is_filled(path) {
            check_kind(path).with_context(|| format!("cannot add to {}", path.display()))?;
        }
        Ok(PgnFile { path, goes_on, file: None })
    }

    pub fn add(&mut self, games: &str) -> Result<()> {
        let path = self.path;
        if let Some(file) = &self.file {
            return append_whole(file, games.as_bytes()).with_context(|| cannot_write(path));
        }
        let target = writing::target(path)?.unwrap_or(path.into());
        let mut rest = games.to_owned();
        if is_filled(path) && self.goes_on {
            rest.insert_str(0, missing_blank_line(path).with_context(|| cannot_write(path))?);
        } else if is_filled(path) || !path.exists() {
            write_file(path, std::mem::take(&mut rest))?;
        }
        let file = File::options().append(true).open(target).with_context(|| cannot_write(path))?;
        self.file = Some(file);
        self.add(&rest)
    }
}

fn is_filled(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// More games would spoil a file of another kind, and could not be read back from it.
fn check_kind(path: &Path) -> Result<()> {
    const HEAD_BYTES: u64 = 4096;
    let mut head = Vec::new();
    File::open(path)?.take(HEAD_BYTES).read_to_end(&mut head)?;
    ensure!(!head.contains(&0), "it is UTF-16, or no text: convert it first");
    ensure!(!stored::opens_json(&head), "it holds records, not PGN");
    Ok(())
}

fn missing_blank_line(path: &Path) -> Result<&'static str> {
    let mut file = File::open(path)?;
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(2)))?;
    let mut end = Vec::new();
    file.read_to_end(&mut end)?;
    Ok(match end[..] {
        [b'\n', b'\n'] => "",
        [.., b'\n'] => "\n",
        _ => "\n\n",
    })
}
