//! A directory with a record of each game, of one match at a time.

use std::io::ErrorKind;
use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result};
use colony_rules::Record;

use crate::command::writing::{self, cannot_write};
use crate::command::{check_writable, limits, output, reading, write_file};

/// The tag that tells the records of one match from another's.
pub const MATCH_TAG: &str = "Match";

pub struct Records<'a> {
    folder: &'a Path,
    /// The match whose records stay, if other shards or an earlier run have played a part of it.
    shared: Option<String>,
    is_cleared: bool,
}

impl<'a> Records<'a> {
    pub fn new(folder: &'a Path, shared: Option<String>) -> Result<Records<'a>> {
        fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
        check_writable(&folder.join(name(0)))?;
        Ok(Records { folder, shared, is_cleared: false })
    }

    pub fn save(&mut self, number: usize, text: &str) -> Result<()> {
        if !std::mem::replace(&mut self.is_cleared, true) {
            self.clear().with_context(|| cannot_write(self.folder))?;
        }
        write_file(&self.folder.join(name(number)), text)
    }

    /// Sets the records of earlier matches aside, or a shorter match would leave some among its own.
    fn clear(&self) -> io::Result<()> {
        let mut count = 0;
        for entry in fs::read_dir(self.folder)?.collect::<io::Result<Vec<_>>>()? {
            let path = entry.path();
            if is_game(&entry.file_name().to_string_lossy()) && !self.is_shared(&path) {
                match writing::set_aside(&path) {
                    // Another shard was quicker.
                    Err(error) if error.kind() == ErrorKind::NotFound => {}
                    moved => count += moved.map(|_| 1)?,
                }
            }
        }
        if count > 0 {
            let folder = self.folder.display();
            output::note(format_args!(
                "The earlier records in {folder}, {count} in all, are kept as NAME.~N~"
            ));
        }
        Ok(())
    }

    fn is_shared(&self, path: &Path) -> bool {
        let read = || reading::read_text(path, limits::RECORD_MIB).ok()?.parse::<Record>().ok();
        self.shared.is_some()
            && read()
                .is_some_and(|record| record.meta().tags.get(MATCH_TAG) == self.shared.as_ref())
    }
}

fn name(number: usize) -> String {
    format!("game-{number:06}.json")
}

fn is_game(file: &str) -> bool {
    let digits = file.strip_prefix("game-").and_then(|rest| rest.strip_suffix(".json"));
    digits.and_then(|digits| digits.parse().ok()).is_some_and(|number| name(number) == file)
}
