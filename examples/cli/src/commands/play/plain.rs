//! A game as lines of text: for bots, scripts, screen readers and games with secrets.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};
use colony_room::catalog::Playable;
use colony_rules::{Reason, Seat};

use super::Parting;
use super::command::{self, Command};
use super::table::Table;
use crate::draw::{caption, text};
use crate::{files, limits, output};

/// How often a wait for input looks whether a signal has come.
const POLL: Duration = Duration::from_millis(100);
const LINE_WIDTH: usize = 80;

struct Dialogue<'a, G: Playable> {
    table: &'a mut Table<G>,
    interrupted: &'a AtomicBool,
    /// Started when a person is first to move, so that a game of bots leaves the input alone.
    input: Option<Receiver<Result<Vec<u8>>>>,
    /// How many lines of the log have been printed.
    narrated: usize,
    /// Passes that were made for a person. A script may spell them out too.
    unspoken_passes: usize,
}

pub fn run<G: Playable>(table: &mut Table<G>, interrupted: &AtomicBool) -> Result<Parting> {
    let narrated = table.told().len();
    let mut dialogue = Dialogue { table, interrupted, input: None, narrated, unspoken_passes: 0 };
    if !dialogue.table.humans().is_empty() {
        say(format_args!("{}\nCommands: {}", G::about().notation, command::NAMES))?;
    }
    while let Some(seat) = dialogue.table.played().turn() {
        if let Some(parting) = dialogue.take_turn(seat)? {
            return Ok(parting);
        }
        dialogue.table.autosave()?;
        dialogue.narrate()?;
    }
    let table = dialogue.table;
    say(format_args!("\n{}", text::view(table.played(), table.viewer(), table.players())))?;
    Ok(Parting::Willing)
}

impl<G: Playable> Dialogue<'_, G> {
    /// Gets one move or command that changes the game, unless the playing stops first.
    fn take_turn(&mut self, seat: Seat) -> Result<Option<Parting>> {
        let interrupted = self.interrupted;
        let is_interrupted = || interrupted.load(Ordering::Relaxed);
        if let Some(bot) = self.table.bot(seat) {
            let answer = bot.think(self.table.played(), seat, &is_interrupted);
            if is_interrupted() {
                return Ok(Some(Parting::Sudden));
            }
            self.table.play_answer(seat, answer)?.into_iter().for_each(output::note);
            return Ok(None);
        }
        if let Some(pass) = self.table.forced_pass(seat) {
            self.unspoken_passes += 1;
            return self.table.play(seat, pass).map(|()| None);
        }
        let board = text::view(self.table.played(), seat.into(), self.table.players());
        say(format_args!("\n{board}"))?;
        loop {
            output::text_if_read(format_args!("Seat {seat}> "))?;
            let Some(line) = self.read_line() else {
                say("")?;
                let is_sudden = is_interrupted() || io::stdin().is_terminal();
                return Ok(Some(if is_sudden { Parting::Sudden } else { Parting::Willing }));
            };
            if !io::stdin().is_terminal() {
                say(output::printable(line.trim_end()))?;
            }
            match Command::read(&line).map(|command| self.obey(seat, command)) {
                None | Some(Ok(Step::Ask)) => {}
                Some(Ok(Step::Go)) => return Ok(None),
                // As with Ctrl-D, a person's unfinished game is kept.
                Some(Ok(Step::Quit)) if io::stdin().is_terminal() => {
                    return Ok(Some(Parting::Sudden));
                }
                Some(Ok(Step::Quit)) => return Ok(Some(Parting::Willing)),
                Some(Err(error)) => {
                    output::note(format_args!("{error:#}"));
                    self.table.refused_lines += usize::from(!io::stdin().is_terminal());
                }
            }
        }
    }

    fn obey(&mut self, seat: Seat, command: Command) -> Result<Step> {
        match command {
            Command::Move(text) => return self.play(seat, &text),
            Command::Undo => {
                self.table.undo()?;
                self.narrated = self.table.told().len();
                return say("Taken back.").map(|()| Step::Go);
            }
            Command::Resign => {
                return self.table.concede(seat, Reason::Resignation).map(|()| Step::Go);
            }
            Command::Quit => return Ok(Step::Quit),
            Command::Hint => {
                let stop = || self.interrupted.load(Ordering::Relaxed);
                let best = self.table.adviser()?.think(self.table.played(), seat, &stop)?;
                say(format_args!("Hint: {}", self.table.move_text(&best)))?;
            }
            Command::Moves => {
                say(caption::wrap(&self.table.legal_text(seat), LINE_WIDTH).join("\n"))?
            }
            Command::Save(file) => say(self.table.save(file)?)?,
            Command::Help => {
                say(format_args!("{}\nCommands: {}", G::about().notation, command::NAMES))?
            }
        }
        Ok(Step::Ask)
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<Step> {
        let illegal = || format!("{text} is illegal");
        let mv = self.table.read_move(text).with_context(illegal)?;
        if self.unspoken_passes > 0 && self.table.played().game().is_pass(&mv) {
            self.unspoken_passes -= 1;
            return Ok(Step::Ask);
        }
        self.table.play(seat, mv).with_context(illegal)?;
        self.unspoken_passes = 0;
        Ok(Step::Go)
    }

    fn narrate(&mut self) -> Result<()> {
        let told = self.table.told();
        let new = &told[std::mem::replace(&mut self.narrated, told.len())..];
        new.iter().try_for_each(|line| say(&line.text))
    }

    /// `None` at the end of the input, or after a signal.
    fn read_line(&mut self) -> Option<String> {
        let input = self.input.get_or_insert_with(read_in_background);
        while !self.interrupted.load(Ordering::Relaxed) {
            match input.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
                Ok(Ok(line)) => return Some(String::from_utf8_lossy(&line).into_owned()),
                Ok(Err(error)) => {
                    output::note(format_args!("cannot read standard input: {error}"));
                    self.table.refused_lines += 1;
                }
            }
        }
        None
    }
}

/// What follows a line of input.
enum Step {
    Ask,
    Go,
    Quit,
}

/// A blocked read cannot notice a signal, so it has a thread of its own.
fn read_in_background() -> Receiver<Result<Vec<u8>>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        for line in files::lines(io::stdin().lock(), limits::TYPED_LINE_MIB) {
            if sender.send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

/// A game goes on to its end and its record when nobody reads about it.
fn say(line: impl Display) -> Result<()> {
    output::text_if_read(format_args!("{line}\n"))
}
