//! Saving a match as it goes, so that an interrupted one loses no game.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use colony_ai::arena::{GameResult, Results};
use colony_rules::Meta;

use super::pgn_file::PgnFile;
use super::plan::Entrant;
use super::records::{MATCH_TAG, Records};
use super::{Args, Plan, shards};
use crate::App;
use crate::command::stored::Format;
use crate::command::writing::{Earlier, Staged};
use crate::play::Play;

/// The state is written whole, so it is written at most this often, and less often as it grows.
const STATE_EVERY: Duration = Duration::from_secs(1);
const PLAY_PER_SAVE: u32 = 50;

pub struct Archive<'a> {
    args: &'a Args,
    players: &'a [Entrant],
    event: String,
    id: String,
    pgn: Option<PgnFile<'a>>,
    records: Option<Records<'a>>,
    /// Games that join the PGN when the state next does, so that a resumed match adds none twice.
    waiting: String,
    state_due: Instant,
    /// How many games the files have.
    saved_games: usize,
}

impl<'a> Archive<'a> {
    /// No file is changed before a game has been played.
    pub fn new(app: &App, start: &dyn Play, plan: &Plan<'a>) -> Result<Archive<'a>> {
        let args = plan.args;
        let saved_games = plan.so_far.as_ref().map_or(0, |results| results.games().len());
        if args.pgn.is_some() {
            start.pgn(&Meta::default())?;
        }
        let pgn = args.pgn.as_ref().map(|path| PgnFile::new(path, args.append || saved_games > 0));
        let is_part = args.shard.is_some() || saved_games > 0;
        let records =
            args.records.as_ref().map(|folder| Records::new(folder, is_part.then(|| plan.id())));
        Ok(Archive {
            args,
            players: plan.players,
            event: format!("{} match", app.games.name()),
            id: plan.id(),
            pgn: pgn.transpose()?,
            records: records.transpose()?,
            waiting: String::new(),
            state_due: Instant::now(),
            saved_games,
        })
    }

    pub fn save(
        &mut self,
        game: &GameResult,
        played: &dyn Fn() -> Box<dyn Play>,
        so_far: &Results,
    ) -> Result<()> {
        if self.pgn.is_some() || self.records.is_some() {
            let number = game.index() + 1;
            let (play, meta) = (played(), self.meta(game));
            let write = |format: Format, meta: &Meta| {
                format.write(&*play, meta).with_context(|| format!("cannot save game {number}"))
            };
            if self.pgn.is_some() {
                self.waiting += &write(Format::Pgn, &meta)?;
            }
            if let Some(records) = &mut self.records {
                records.save(number, &write(Format::Json, &meta.with_tag(MATCH_TAG, &self.id))?)?;
            }
        }
        if self.args.state.is_none() || Instant::now() >= self.state_due {
            self.flush(so_far)?;
        }
        Ok(())
    }

    /// Brings the PGN and the state up to these results.
    pub fn flush(&mut self, results: &Results) -> Result<()> {
        if results.games().len() == self.saved_games {
            return Ok(());
        }
        let mut state = None;
        if let Some(path) = &self.args.state {
            let started = Instant::now();
            state = Some(Staged::new(path, &mut shards::state(results)?.as_bytes())?);
            self.state_due = Instant::now() + STATE_EVERY.max(started.elapsed() * PLAY_PER_SAVE);
        }
        if let Some(pgn) = &mut self.pgn {
            pgn.add(&std::mem::take(&mut self.waiting))?;
        }
        state.map(|state| state.commit(Earlier::Discard)).transpose()?;
        self.saved_games = results.games().len();
        Ok(())
    }

    fn meta(&self, game: &GameResult) -> Meta {
        let mut meta = Meta::default();
        meta.players =
            game.players().iter().map(|&player| self.players[player].name.clone()).collect();
        meta.tags.insert("Event".into(), self.event.clone());
        meta.tags.insert("Round".into(), (game.index() + 1).to_string());
        meta.tags.extend(game.forfeit().map(|forfeit| ("Forfeit".into(), forfeit.reason().into())));
        meta
    }
}
