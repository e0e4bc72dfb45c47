//! A game as lines of text: for bots, scripts and screen readers.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};
use colony_rules::input::decode;
use colony_rules::{Reason, Seat};

use super::{COMMAND_NAMES, Command, Parting, Session, SharedBot};
use crate::command::output::{self, line_if_read as say};
use crate::command::signals::is_interrupted;
use crate::command::{limits, reading};

/// How often a wait for input looks whether a signal has come.
const POLL: Duration = Duration::from_millis(100);
const LINE_WIDTH: usize = 80;

struct Dialogue<'a> {
    session: &'a mut Session,
    /// Started when a person is first to move, so that a game of bots leaves the input alone.
    input: Option<Receiver<Result<String>>>,
    /// How many lines of the log have been printed.
    narrated: usize,
    /// Passes that were made for a person. A script may spell them out too.
    unspoken_passes: usize,
}

pub fn run(session: &mut Session) -> Result<Parting> {
    let narrated = session.told().len();
    let mut dialogue = Dialogue { session, input: None, narrated, unspoken_passes: 0 };
    if !dialogue.session.humans().is_empty() {
        dialogue.help()?;
    }
    while let Some(seat) = dialogue.session.turn() {
        if let Some(parting) = dialogue.take_turn(seat)? {
            return Ok(parting);
        }
        dialogue.session.autosave()?;
        dialogue.narrate()?;
    }
    say(format_args!("\n{}", session.diagram(session.viewer()).text()))?;
    Ok(Parting::Willing)
}

impl Dialogue<'_> {
    /// Gets one move or command that changes the game, unless the playing stops first.
    fn take_turn(&mut self, seat: Seat) -> Result<Option<Parting>> {
        if let Some(bot) = self.session.bot(seat) {
            let answer = bot.think(self.session.play(), seat, &is_interrupted);
            if is_interrupted() {
                return Ok(Some(Parting::Sudden));
            }
            self.session.play_answer(seat, answer)?.into_iter().for_each(output::note);
            return Ok(None);
        }
        let legal = self.session.legal(seat);
        if let Some(pass) = Session::forced_pass(&legal) {
            self.unspoken_passes += 1;
            return self.session.play_move(seat, &pass).map(|()| None);
        }
        let diagram = self.session.diagram(Some(seat));
        say(format_args!("\n{}", diagram.text()))?;
        // Without a scene, nothing else tells what can be typed.
        if diagram.scene.text.is_some() {
            self.list_moves(seat)?;
        }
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
            match Command::read(&line, &legal).map(|command| self.obey(seat, command)) {
                None | Some(Ok(Step::Ask)) => {}
                Some(Ok(Step::Go)) => return Ok(None),
                // As with Ctrl-D, a person's unfinished game is kept.
                Some(Ok(Step::Quit)) if io::stdin().is_terminal() => {
                    return Ok(Some(Parting::Sudden));
                }
                Some(Ok(Step::Quit)) => return Ok(Some(Parting::Willing)),
                Some(Err(error)) => {
                    output::note(format_args!("{error:#}"));
                    self.session.refused_lines += usize::from(!io::stdin().is_terminal());
                }
            }
        }
    }

    fn obey(&mut self, seat: Seat, command: Command) -> Result<Step> {
        match command {
            Command::Move(text) => return self.play(seat, &text),
            Command::Undo => {
                self.session.undo()?;
                self.narrated = self.session.told().len();
                return say("Taken back.").map(|()| Step::Go);
            }
            Command::Resign => {
                return self.session.concede(seat, Reason::Resignation).map(|()| Step::Go);
            }
            Command::Quit => return Ok(Step::Quit),
            Command::Hint => {
                let play = self.session.play();
                let best = SharedBot::Adviser.think(play, seat, &is_interrupted)?;
                say(format_args!("Hint: {}", play.show_move(seat, &best)?.text))?;
            }
            Command::Moves => self.list_moves(seat)?,
            Command::Save(file) => say(self.session.save(file)?)?,
            Command::Help => self.help()?,
        }
        Ok(Step::Ask)
    }

    fn help(&self) -> Result<()> {
        say(format!("{}\nCommands: {COMMAND_NAMES}", self.session.about().notation).trim_start())
    }

    fn list_moves(&self, seat: Seat) -> Result<()> {
        say(output::wrap(&self.session.legal_text(seat), LINE_WIDTH).join("\n"))
    }

    fn play(&mut self, seat: Seat, text: &str) -> Result<Step> {
        let illegal = || format!("{text} is illegal");
        let mv = self.session.read_move(seat, text).with_context(illegal)?;
        if self.unspoken_passes > 0 && self.session.play().is_pass(&mv) {
            self.unspoken_passes -= 1;
            return Ok(Step::Ask);
        }
        self.session.play_move(seat, &mv).with_context(illegal)?;
        self.unspoken_passes = 0;
        Ok(Step::Go)
    }

    fn narrate(&mut self) -> Result<()> {
        let told = self.session.told();
        let new = &told[std::mem::replace(&mut self.narrated, told.len())..];
        new.iter().filter(|line| !line.text.is_empty()).try_for_each(|line| say(&line.text))
    }

    /// `None` at the end of the input, or after a signal.
    fn read_line(&mut self) -> Option<String> {
        let input = self.input.get_or_insert_with(read_in_background);
        while !is_interrupted() {
            match input.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => break,
                Ok(Ok(line)) => return Some(line),
                Ok(Err(error)) => {
                    output::note(format_args!("cannot read standard input: {error}"));
                    self.session.refused_lines += 1;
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
fn read_in_background() -> Receiver<Result<String>> {
    let (sender, receiver) = mpsc::sync_channel(0);
    std::thread::spawn(move || {
        reading::lines(io::stdin().lock(), limits::TYPED_LINE_MIB).try_for_each(|line| match line {
            // A script's lines may end in a carriage return alone.
            Ok(line) => decode(&line)
                .trim_end()
                .split('\r')
                .try_for_each(|part| sender.send(Ok(part.into()))),
            Err(error) => sender.send(Err(error)),
        })
    });
    receiver
}
