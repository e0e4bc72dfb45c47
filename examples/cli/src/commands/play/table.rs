//! The match, its players and its file: all that both forms of `play` share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use colony_ai::{Bot, Report, Request, SearchError};
use colony_room::catalog::{Playable, PlayerSpec};
use colony_rules::{Entry, Match, Meta, Reason, Seat, Seats, Viewer};

use super::Parting;
use super::log::{Log, Told};
use super::saving::Saver;
use crate::{output, players};

const ADVISER: &str = "level3";

/// A bot that another thread can borrow.
pub struct SharedBot<G: Playable>(Arc<Mutex<Bot<G>>>);

impl<G: Playable> SharedBot<G> {
    fn new(spec: &PlayerSpec, game: &G) -> Result<SharedBot<G>> {
        let mut bot = players::bot(spec, game)?;
        bot.reset();
        Ok(SharedBot(Arc::new(Mutex::new(bot))))
    }

    pub fn think(
        &self,
        played: &Match<G>,
        seat: Seat,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<G::Move, SearchError> {
        let mut bot = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        bot.search(&Request::new(played, seat).with_stop(stop)).map(Report::into_best)
    }
}

pub struct Table<G: Playable> {
    played: Match<G>,
    meta: Meta,
    /// By seat; none for a person.
    bots: Vec<Option<SharedBot<G>>>,
    log: Log<G>,
    saver: Saver,
    is_unsaved: bool,
    /// How many lines of a script were no legal move or command.
    pub refused_lines: usize,
}

impl<G: Playable> Table<G> {
    pub fn new(played: Match<G>, meta: Meta, players: &[PlayerSpec], saver: Saver) -> Result<Self> {
        let seat = |spec: &PlayerSpec| {
            if spec.is_human() {
                spec.allow_only(&[])?;
                return Ok(None);
            }
            SharedBot::new(spec, played.game()).map(Some)
        };
        let bots: Vec<_> = players.iter().map(seat).collect::<Result<_>>()?;
        let log = Log::new(&played, shared_viewer(humans(&bots)));
        Ok(Table { played, meta, bots, log, saver, is_unsaved: false, refused_lines: 0 })
    }

    pub fn played(&self) -> &Match<G> {
        &self.played
    }

    pub fn players(&self) -> &[String] {
        &self.meta.players
    }

    pub fn told(&self) -> &[Told] {
        self.log.told()
    }

    pub fn humans(&self) -> Seats {
        humans(&self.bots)
    }

    /// What everybody at the terminal may see.
    pub fn viewer(&self) -> Viewer {
        shared_viewer(self.humans())
    }

    /// The seat of the person who is to move, if a person is.
    pub fn human_turn(&self) -> Option<Seat> {
        self.played.turn().filter(|&seat| self.humans().contains(seat))
    }

    pub fn bot(&self, seat: Seat) -> Option<SharedBot<G>> {
        self.bots[seat.index()].as_ref().map(|bot| SharedBot(Arc::clone(&bot.0)))
    }

    /// A bot to ask for a hint.
    pub fn adviser(&self) -> Result<SharedBot<G>> {
        SharedBot::new(&PlayerSpec::named(ADVISER), self.played.game())
    }

    /// The pass of a seat that has nothing else.
    pub fn forced_pass(&self, seat: Seat) -> Option<G::Move> {
        match &self.played.moves(seat)[..] {
            [only] if self.played.game().is_pass(only) => Some(only.clone()),
            _ => None,
        }
    }

    pub fn move_text(&self, mv: &G::Move) -> String {
        self.played.game().move_text(self.played.state(), mv)
    }

    pub fn legal_text(&self, seat: Seat) -> String {
        Vec::from_iter(self.played.moves(seat).iter().map(|mv| self.move_text(mv))).join(" ")
    }

    pub fn read_move(&self, text: &str) -> Result<G::Move> {
        Ok(self.played.game().parse_move(self.played.state(), text)?)
    }

    pub fn play(&mut self, seat: Seat, mv: G::Move) -> Result<()> {
        self.played.play_as(seat, mv)?;
        self.changed();
        Ok(())
    }

    /// Plays a bot's answer. A bot without a legal one forfeits, and the result says why.
    pub fn play_answer(
        &mut self,
        seat: Seat,
        answer: Result<G::Move, SearchError>,
    ) -> Result<Option<String>> {
        let Err(fault) = answer.map_err(Into::into).and_then(|mv| self.play(seat, mv)) else {
            return Ok(None);
        };
        self.concede(seat, Reason::Forfeit)?;
        Ok(Some(format!("Seat {seat} forfeits: {fault}")))
    }

    pub fn concede(&mut self, seat: Seat, reason: Reason) -> Result<()> {
        self.played.concede(seat, reason)?;
        self.changed();
        Ok(())
    }

    /// Takes back a person's resignation, or else their last choice and all that followed it.
    pub fn undo(&mut self) -> Result<()> {
        let (humans, entries) = (self.humans(), self.played.entries());
        let resigned = matches!(entries.last(),
            Some(&Entry::End { seat: Some(seat), .. }) if humans.contains(seat));
        let moves = Vec::from_iter(entries.iter().filter_map(Entry::played));
        let chosen = moves
            .iter()
            .rposition(|&(seat, mv)| humans.contains(seat) && !self.played.game().is_pass(mv));
        let plies = if resigned { Some(moves.len()) } else { chosen };
        self.played.rewind(plies.context("there is no move to take back")?);
        self.log = Log::new(&self.played, self.viewer());
        self.changed();
        Ok(())
    }

    /// Whether leaving now would lose moves.
    pub fn is_at_risk(&self) -> bool {
        self.is_unsaved && self.played.turn().is_some() && self.played.plies() > 0
    }

    /// Saves the game, and gives the words that say where.
    pub fn save(&mut self, wanted: Option<PathBuf>) -> Result<String> {
        let path = self.saver.save(&self.played, &self.meta, wanted)?;
        self.is_unsaved = false;
        Ok(format!("Saved to {}", path.display()))
    }

    /// Keeps the file of a game with people in it up to date. Bots can play theirs again.
    pub fn autosave(&mut self) -> Result<()> {
        if self.is_unsaved && self.saver.path().is_some() && !self.humans().is_empty() {
            self.save(None)?;
        }
        Ok(())
    }

    /// Saves the game if it has a file or would be lost, and says how to go on with it.
    pub fn leave(&mut self, parting: Parting) -> Result<()> {
        let is_rescue =
            parting == Parting::Sudden && self.is_at_risk() && !self.humans().is_empty();
        let is_due = is_rescue || self.saver.path().is_some();
        let saved = if is_due { self.save(None).map(drop) } else { Ok(()) };
        self.saver.copies.iter().for_each(output::note);
        saved?;
        match (self.saver.path().map(|path| path.display()), self.played.turn()) {
            (Some(path), Some(_)) => {
                output::note(format_args!("Saved. To go on: colony play --resume {path}"));
            }
            (Some(path), None) => output::note(format_args!("Saved to {path}")),
            (None, _) => {}
        }
        let is_cut_short = self.humans().is_empty() && self.played.turn().is_some();
        ensure!(!is_cut_short, "interrupted before the end of the game");
        Ok(())
    }

    fn changed(&mut self) {
        self.is_unsaved = true;
        self.log.catch_up(&self.played);
    }
}

fn humans<T>(bots: &[Option<T>]) -> Seats {
    Seats::all(bots.len()).iter().filter(|seat| bots[seat.index()].is_none()).collect()
}

fn shared_viewer(humans: Seats) -> Viewer {
    humans.first().filter(|_| humans.len() == 1).map_or(Viewer::Spectator, Viewer::Seat)
}
