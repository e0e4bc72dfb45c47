//! The game, its players and its file: all that both forms of `play` share.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Result, ensure};
use colony_ai::{Report, SearchError};
use colony_rules::{Meta, Reason, Seat, Seats};
use serde_json::Value;

use super::Parting;
use super::log::{self, Told};
use super::saving::Saver;
use crate::App;
use crate::command::{output, players};
use crate::listing::{About, PlayerSpec};
use crate::pictures::diagram::Diagram;
use crate::play::{Play, Player, Question, Stop};
use crate::scene::Gesture;

/// A bot that another thread can borrow.
#[derive(Clone)]
pub enum SharedBot {
    Seated(Arc<Mutex<Box<dyn Player>>>),
    /// The one that gives hints.
    Adviser,
}

impl SharedBot {
    pub fn think(&self, play: &dyn Play, seat: Seat, stop: Stop) -> Result<Value, SearchError> {
        let question = Question::new(seat, stop);
        let SharedBot::Seated(bot) = self else { return play.hint(&question) };
        let mut bot = bot.lock().unwrap_or_else(PoisonError::into_inner);
        bot.search(play, &question).map(Report::into_best)
    }
}

/// A legal move, and the ways to make it.
pub struct Legal {
    pub gestures: Vec<Gesture>,
    pub mv: Value,
    pub text: String,
    is_pass: bool,
}

pub struct Session {
    play: Box<dyn Play>,
    meta: Meta,
    /// By seat; none for a person.
    bots: Vec<Option<SharedBot>>,
    told: Vec<Told>,
    saver: Saver,
    is_unsaved: bool,
    /// How many lines of a script were no legal move or command.
    pub refused_lines: usize,
}

impl Session {
    pub fn new(
        app: &App,
        play: Box<dyn Play>,
        meta: Meta,
        players: &[PlayerSpec],
        saver: Saver,
    ) -> Result<Session> {
        let seat = |spec: &PlayerSpec| {
            if spec.is_human() {
                spec.allow_only(&[])?;
                return Ok(None);
            }
            let mut bot = players::bot(app, &*play, spec)?;
            bot.reset();
            Ok(Some(SharedBot::Seated(Arc::new(Mutex::new(bot)))))
        };
        let bots = players.iter().map(seat).collect::<Result<_>>()?;
        let told = Vec::new();
        let mut session =
            Session { play, meta, bots, told, saver, is_unsaved: false, refused_lines: 0 };
        session.told = log::since(session.play(), session.viewer(), 0);
        Ok(session)
    }

    pub fn play(&self) -> &dyn Play {
        &*self.play
    }

    pub fn about(&self) -> &About {
        &self.play.traits().about
    }

    pub fn players(&self) -> &[String] {
        &self.meta.players
    }

    /// One for each entry of the match.
    pub fn told(&self) -> &[Told] {
        &self.told
    }

    pub fn diagram(&self, viewer: Option<Seat>) -> Diagram {
        let last = self.told.iter().rev().find_map(|told| told.gesture.as_ref());
        Diagram::new(self.play(), viewer, self.players()).with_last(last)
    }

    pub fn humans(&self) -> Seats {
        Seats::all(self.bots.len())
            .iter()
            .filter(|seat| self.bots[seat.index()].is_none())
            .collect()
    }

    /// The seat whose view everybody at the terminal may see.
    pub fn viewer(&self) -> Option<Seat> {
        self.humans().first().filter(|_| self.humans().len() == 1)
    }

    /// Of several seats that may act, the first.
    pub fn turn(&self) -> Option<Seat> {
        self.play.status().acting().first()
    }

    pub fn bot(&self, seat: Seat) -> Option<SharedBot> {
        self.bots[seat.index()].clone()
    }

    pub fn legal(&self, seat: Seat) -> Vec<Legal> {
        let shown = self.play.frame(Some(seat)).moves.into_iter().zip(self.play.moves(seat));
        let legal = shown.map(|(shown, mv)| Legal {
            mv,
            text: shown.text,
            gestures: shown.gestures,
            is_pass: shown.pass,
        });
        legal.collect()
    }

    /// The pass of a seat that has nothing else.
    pub fn forced_pass(legal: &[Legal]) -> Option<Value> {
        match legal {
            [only] if only.is_pass => Some(only.mv.clone()),
            _ => None,
        }
    }

    pub fn legal_text(&self, seat: Seat) -> String {
        output::move_list(&Vec::from_iter(self.legal(seat).into_iter().map(|legal| legal.text)))
    }

    pub fn read_move(&self, seat: Seat, text: &str) -> Result<Value> {
        Ok(self.play.read_move(seat, &text.into())?)
    }

    pub fn play_move(&mut self, seat: Seat, mv: &Value) -> Result<()> {
        self.play.play(seat, mv)?;
        self.changed();
        Ok(())
    }

    /// Plays a bot's answer. A bot without a legal one forfeits, and the result says why.
    pub fn play_answer(
        &mut self,
        seat: Seat,
        answer: Result<Value, SearchError>,
    ) -> Result<Option<String>> {
        let Err(fault) = answer.map_err(Into::into).and_then(|mv| self.play_move(seat, &mv)) else {
            return Ok(None);
        };
        self.concede(seat, Reason::Forfeit)?;
        Ok(Some(format!("Seat {seat} forfeits: {fault}")))
    }

    pub fn concede(&mut self, seat: Seat, reason: Reason) -> Result<()> {
        self.play.concede(seat, reason)?;
        self.changed();
        Ok(())
    }

    /// Takes back a person's last choice and all that followed it.
    pub fn undo(&mut self) -> Result<()> {
        let plies = self.play.undo_target(self.humans())?;
        self.play.rewind(plies);
        self.told.truncate(self.play.entry_count());
        self.changed();
        Ok(())
    }

    /// Whether leaving now would lose moves.
    pub fn is_at_risk(&self) -> bool {
        self.is_unsaved && self.turn().is_some() && self.play.plies() > 0
    }

    /// Saves the game, and gives the words that say where.
    pub fn save(&mut self, wanted: Option<PathBuf>) -> Result<String> {
        let path = self.saver.save(&*self.play, &self.meta, wanted)?;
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
    pub fn leave(&mut self, app: &App, parting: Parting) -> Result<()> {
        let is_rescue =
            parting == Parting::Sudden && self.is_at_risk() && !self.humans().is_empty();
        let is_due = is_rescue || self.saver.path().is_some();
        let saved = if is_due { self.save(None).map(drop) } else { Ok(()) };
        self.saver.copies.iter().for_each(output::note);
        saved?;
        match (self.saver.path().map(|path| path.display()), self.turn()) {
            (Some(path), Some(_)) => {
                output::note(format_args!(
                    "Saved. To go on: {} play --resume {path}",
                    app.games.name()
                ));
            }
            (Some(path), None) => output::note(format_args!("Saved to {path}")),
            (None, _) => {}
        }
        let is_cut_short = self.humans().is_empty() && self.turn().is_some();
        ensure!(!is_cut_short, "interrupted before the end of the game");
        Ok(())
    }

    fn changed(&mut self) {
        self.is_unsaved = true;
        self.told.extend(log::since(self.play(), self.viewer(), self.told.len()));
    }
}
