//! Saving each game as it ends, so that an interrupted match loses none.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use colony_ai::arena::GameResult;
use colony_room::catalog::Playable;
use colony_rules::{Match, Meta};

use super::Args;
use crate::files;

pub struct Archive<'a> {
    names: &'a [String],
    pgn: Option<(&'a Path, File)>,
    records: Option<&'a Path>,
}

impl<'a> Archive<'a> {
    pub fn open(args: &'a Args, names: &'a [String]) -> Result<Archive<'a>> {
        let records = args.records.as_deref();
        if let Some(folder) = records {
            fs::create_dir_all(folder).with_context(|| cannot_write(folder))?;
        }
        let create = |path| File::create(path).with_context(|| cannot_write(path));
        let pgn = args.pgn.as_deref().map(|path| create(path).map(|file| (path, file)));
        Ok(Archive { names, pgn: pgn.transpose()?, records })
    }

    pub fn save<G: Playable>(&mut self, game: &GameResult, played: &Match<G>) -> Result<()> {
        if let Some((path, file)) = &mut self.pgn {
            let text = played.pgn(&meta(game, self.names));
            file.write_all(text.as_bytes()).with_context(|| cannot_write(path))?;
        }
        if let Some(folder) = self.records {
            let mut record = played.record();
            *record.meta_mut() = meta(game, self.names);
            let path = folder.join(format!("game-{:06}.json", game.index() + 1));
            files::write(&path, record.to_string())?;
        }
        Ok(())
    }
}

fn meta(game: &GameResult, names: &[String]) -> Meta {
    let mut meta = Meta::default();
    meta.players = game.players().iter().map(|&player| names[player].clone()).collect();
    meta.tags.insert("Event".into(), "colony match".into());
    meta.tags.insert("Round".into(), (game.index() + 1).to_string());
    meta.tags.extend(game.forfeit().map(|forfeit| ("Forfeit".into(), forfeit.reason().into())));
    meta
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
