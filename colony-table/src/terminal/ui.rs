//! The state of the screen, and what a player's wishes do to it.

use std::time::Duration;

use anyhow::{Context, Result, bail};
use colony_boards::Cell;
use colony_rules::{Reason, Seat};
use serde_json::Value;

use super::picker::{Picker, Pressed};
use super::pointer::{Pointer, Target};
use super::thinker::Thinker;
use crate::command::play::{Command, Parting, Session, SharedBot};
use crate::pictures::diagram::Diagram;
use crate::scene::{Scene, Step};

/// The least time between a move and a bot's reply.
const BOT_PAUSE: Duration = Duration::from_millis(450);

/// What covers the game, and takes the next key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveFirst,
}

pub struct Ui<'a> {
    pub session: &'a mut Session,
    pub diagram: Diagram,
    pub picker: Picker,
    pub pointer: Pointer,
    /// The move or command being typed.
    pub typed: String,
    /// The latest news, or the reason for a refusal.
    pub message: String,
    pub dialog: Option<Dialog>,
    pub parting: Option<Parting>,
    /// The lines of a view as text that have been scrolled out of sight.
    pub text_scroll: u16,
    /// Of several people with secrets, the one who last said that they have the keyboard.
    keyboard: Option<Seat>,
    opponent: Option<Thinker>,
    adviser: Option<Thinker>,
    /// How many lines of the log have been looked through for news.
    announced: usize,
}

impl<'a> Ui<'a> {
    pub fn new(session: &'a mut Session) -> Ui<'a> {
        let diagram = session.diagram(session.viewer());
        let mut pointer = Pointer::default();
        pointer.cursor = diagram.scene.board.as_ref().map(|board| {
            let own =
                board.cells().find(|&cell| diagram.scene[cell].owner == session.humans().first());
            let row = &board.rows()[board.rows().len() / 2];
            own.unwrap_or(row[row.len() / 2])
        });
        pointer.lay_out(&diagram);
        let mut ui = Ui {
            announced: session.told().len(),
            message: session.about().notation.to_owned(),
            session,
            diagram,
            picker: Picker::default(),
            pointer,
            typed: String::new(),
            dialog: None,
            parting: None,
            text_scroll: 0,
            keyboard: None,
            opponent: None,
            adviser: None,
        };
        ui.refresh();
        ui
    }

    /// Lets bots and forced passes go on. The result says whether anything changed.
    pub fn advance(&mut self) -> Result<bool> {
        if let Some(advice) = self.adviser.as_ref().and_then(Thinker::answer) {
            self.adviser = None;
            self.report(|ui| advice.map(|mv| ui.show_hint(&mv)).map_err(Into::into));
            return Ok(true);
        }
        let Some(seat) = self.session.turn() else { return Ok(false) };
        if let Some(answer) = self.opponent.as_ref().and_then(Thinker::answer) {
            if let Some(forfeit) = self.session.play_answer(seat, answer)? {
                self.message = forfeit;
            }
        } else if let Some(bot) = self.session.bot(seat) {
            let play = self.session.play();
            self.opponent.get_or_insert_with(|| Thinker::start(bot, play, seat, BOT_PAUSE));
            return Ok(false);
        } else if let Some(pass) = Session::forced_pass(&self.picker.moves) {
            self.session.play_move(seat, &pass)?;
        } else {
            return Ok(false);
        }
        self.refresh();
        Ok(true)
    }

    /// The person who is to move but must first take the keyboard, so that nobody else sees their
    /// secrets.
    pub fn awaited(&self) -> Option<Seat> {
        let is_shared = self.session.play().traits().has_secrets && self.session.humans().len() > 1;
        self.person_to_move().filter(|&seat| is_shared && self.keyboard != Some(seat))
    }

    pub fn hand_over(&mut self) {
        self.keyboard = self.person_to_move();
        self.refresh();
    }

    /// Carries out a wish. If it is refused, the message says why.
    pub fn report(&mut self, wish: impl FnOnce(&mut Self) -> Result<()>) {
        self.message.clear();
        if let Err(error) = wish(self) {
            self.message = format!("{error:#}");
        }
    }

    pub fn obey(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Move(text) => {
                let seat = self.human_turn()?;
                let played = self.session.read_move(seat, &text).and_then(|mv| self.play(&mv));
                played.with_context(|| format!("{text} is illegal"))?;
            }
            Command::Undo => {
                self.session.undo()?;
                self.announced = self.session.told().len();
                self.message = "Taken back".into();
                self.refresh();
            }
            Command::Hint => {
                let seat = self.human_turn()?;
                let play = self.session.play();
                self.adviser = Some(Thinker::start(SharedBot::Adviser, play, seat, Duration::ZERO));
                self.message = "Looking for a hint…".into();
            }
            Command::Moves => self.message = self.session.legal_text(self.human_turn()?),
            Command::Save(file) => self.message = self.session.save(file)?,
            Command::Resign => {
                self.session.concede(self.human_turn()?, Reason::Resignation)?;
                self.refresh();
            }
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit if self.session.is_at_risk() => self.dialog = Some(Dialog::SaveFirst),
            Command::Quit => self.parting = Some(Parting::Willing),
        }
        Ok(())
    }

    /// Presses what the pointer is on.
    pub fn press(&mut self) -> Result<()> {
        self.human_turn()?;
        let step = match self.pointer.target(&self.diagram.scene).context("Type a move")? {
            Target::Move(index) => return self.play(&self.picker.moves[index].mv.clone()),
            Target::Step(step) => step,
        };
        let pressed = self.picker.press(&step);
        if let Pressed::Move(index) = pressed {
            return self.play(&self.picker.moves[index].mv.clone());
        }
        self.pointer.follow(&self.picker, &self.diagram.scene);
        let name = self.name(&step);
        match (pressed, step) {
            (Pressed::Step, _) => Ok(()),
            (_, step) if self.picker.comes_later(&step) => {
                bail!("To reach {name}, first pick what can go there")
            }
            (_, Step::Cell(_)) => bail!("No move starts or ends on {name}"),
            _ => bail!("You cannot pick {name} now"),
        }
    }

    /// Points at something and presses it. Where colours are picked, a cell stands for its own.
    pub fn click(&mut self, target: Target) -> Result<()> {
        self.human_turn()?;
        self.pointer.point_at(self.meant(target));
        self.press()
    }

    pub fn meant(&self, target: Target) -> Target {
        let Target::Step(Step::Cell(cell)) = target else { return target };
        let paint = self.diagram.scene[cell].paint.filter(|_| self.picker.next_cells().is_empty());
        paint.map_or(target, |paint| Target::Step(Step::Paint(paint)))
    }

    /// Takes back all steps.
    pub fn put_down(&mut self) {
        self.picker.taken.clear();
        self.pointer.follow(&self.picker, &self.diagram.scene);
    }

    /// The cells that the colour under the cursor would win.
    pub fn gains(&self) -> Vec<Cell> {
        let Some(Target::Step(step @ Step::Paint(_))) = &self.pointer.focus else {
            return Vec::new();
        };
        let is_picked = |steps: &[Step]| steps == std::slice::from_ref(step);
        let mut moves = self.picker.moves.iter();
        let legal = moves.find(|legal| legal.gestures.iter().any(|way| is_picked(way.steps())));
        let Some(after) = legal.and_then(|legal| self.preview(&legal.mv)) else {
            return Vec::new();
        };
        let spots = after.spots.iter().zip(&self.diagram.scene.spots).enumerate();
        spots
            .filter(|(_, (new, old))| new.owner != old.owner)
            .map(|(at, _)| Cell::new(at))
            .collect()
    }

    pub fn name(&self, step: &Step) -> String {
        let scene = &self.diagram.scene;
        match step {
            Step::Cell(cell) => scene.board.iter().map(|board| board.cell_name(*cell)).collect(),
            Step::Paint(index) => scene.palette[*index].name.clone(),
            Step::Card(name) | Step::Pile(name) | Step::Choice(name) => name.clone(),
        }
    }

    /// The seat of the person who is to move, if a person is.
    pub fn person_to_move(&self) -> Option<Seat> {
        self.session.turn().filter(|&seat| self.session.humans().contains(seat))
    }

    /// The scene after a move, unless that would show a secret or a roll.
    fn preview(&self, mv: &Value) -> Option<Scene> {
        let mut after = self.session.play().copy();
        let seat = self.person_to_move()?;
        after.play(seat, mv).ok()?;
        after.undo_target(seat.into()).ok().map(|_| after.scene(self.diagram.viewer))
    }

    fn human_turn(&self) -> Result<Seat> {
        self.session.turn().context("The game is over")?;
        self.person_to_move().context("It is not your turn")
    }

    fn play(&mut self, mv: &Value) -> Result<()> {
        self.session.play_move(self.human_turn()?, mv)?;
        self.refresh();
        Ok(())
    }

    /// Takes the move's steps but for the last, so that Enter makes it.
    fn show_hint(&mut self, mv: &Value) {
        let Some(index) = self.picker.moves.iter().position(|legal| legal.mv == *mv) else {
            return;
        };
        let legal = &self.picker.moves[index];
        self.message = format!("Hint: {}. Enter plays it.", legal.text);
        let steps = legal.gestures.first().map_or(Vec::new(), |gesture| gesture.steps().to_vec());
        self.picker.taken.clear();
        let mut target = Target::Move(index);
        for step in steps {
            if self.picker.press(&step) == Pressed::Move(index) {
                self.picker.taken.pop();
                target = Target::Step(step);
            }
        }
        self.pointer.follow(&self.picker, &self.diagram.scene);
        self.pointer.point_at(target);
    }

    /// Follows a change of the match.
    fn refresh(&mut self) {
        (self.opponent, self.adviser) = (None, None);
        let mover = self.person_to_move().filter(|_| self.awaited().is_none());
        let viewer = mover.filter(|_| self.session.play().traits().has_secrets);
        let was_flipped = self.diagram.is_flipped;
        self.diagram = self.session.diagram(viewer.or(self.session.viewer()));
        if self.diagram.is_flipped != was_flipped {
            self.pointer.lay_out(&self.diagram);
        }
        let moves = mover.map(|seat| self.session.legal(seat)).unwrap_or_default();
        self.picker = Picker { moves, taken: Vec::new() };
        self.pointer.focus = None;
        self.pointer.follow(&self.picker, &self.diagram.scene);

        let told = self.session.told();
        let new = &told[std::mem::replace(&mut self.announced, told.len())..];
        let news: Vec<_> = new.iter().filter(|line| line.is_news).map(|line| &*line.text).collect();
        if !news.is_empty() {
            self.message = news.join(" ");
        }
        if let Err(error) = self.session.autosave() {
            self.message = format!("{error:#}");
        }
    }
}
