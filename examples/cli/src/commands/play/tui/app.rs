//! The state of the screen, and what a player's wishes do to it.

use std::time::Duration;

use anyhow::{Context, Result};
use colony_boards::Cell;
use colony_room::catalog::{Gesture, Playable, Scene};
use colony_rules::{Reason, Seat, Viewer};

use super::pointer::Pointer;
use super::thinker::Thinker;
use crate::commands::play::Parting;
use crate::commands::play::command::Command;
use crate::commands::play::table::Table;

/// The least time between a move and a bot's reply.
const BOT_PAUSE: Duration = Duration::from_millis(450);

/// What covers the game, and takes the next key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Help,
    SaveFirst,
}

pub struct App<'a, G: Playable> {
    pub table: &'a mut Table<G>,
    pub scene: Scene,
    pub pointer: Pointer<G::Move>,
    /// The move or command being typed.
    pub typed: String,
    /// The latest news, or the reason for a refusal.
    pub message: String,
    pub dialog: Option<Dialog>,
    pub parting: Option<Parting>,
    opponent: Option<Thinker<G>>,
    adviser: Option<Thinker<G>>,
    /// How many lines of the log have been looked through for news.
    announced: usize,
}

impl<'a, G: Playable> App<'a, G> {
    pub fn new(table: &'a mut Table<G>) -> App<'a, G> {
        let scene = table.played().game().scene(&table.played().view(table.viewer()));
        let board = &scene.board;
        let own = board.cells().find(|&cell| scene.spot(cell).owner == table.humans().first());
        let row = &board.rows()[board.rows().len() / 2];
        let mut app = App {
            pointer: Pointer::new(board, own.unwrap_or(row[row.len() / 2])),
            announced: table.told().len(),
            table,
            scene,
            typed: String::new(),
            message: G::about().notation.to_owned(),
            dialog: None,
            parting: None,
            opponent: None,
            adviser: None,
        };
        app.refresh();
        app
    }

    /// Lets bots and forced passes go on. The result says whether anything changed.
    pub fn advance(&mut self) -> Result<bool> {
        if let Some(advice) = self.adviser.as_ref().and_then(Thinker::answer) {
            self.adviser = None;
            self.report(|app| advice.map(|mv| app.show_hint(&mv)).map_err(Into::into));
            return Ok(true);
        }
        let Some(seat) = self.table.played().turn() else { return Ok(false) };
        if let Some(answer) = self.opponent.as_ref().and_then(Thinker::answer) {
            if let Some(forfeit) = self.table.play_answer(seat, answer)? {
                self.message = forfeit;
            }
        } else if let Some(bot) = self.table.bot(seat) {
            let played = self.table.played();
            self.opponent.get_or_insert_with(|| Thinker::start(bot, played, seat, BOT_PAUSE));
            return Ok(false);
        } else if let Some(pass) = self.table.forced_pass(seat) {
            self.table.play(seat, pass)?;
        } else {
            return Ok(false);
        }
        self.refresh();
        Ok(true)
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
                self.human_turn()?;
                let played = self.table.read_move(&text).and_then(|mv| self.play(mv));
                played.with_context(|| format!("{text} is illegal"))?;
            }
            Command::Undo => {
                self.table.undo()?;
                self.announced = self.table.told().len();
                self.message = "Taken back".into();
                self.refresh();
            }
            Command::Hint => {
                let (seat, bot) = (self.human_turn()?, self.table.adviser()?);
                self.adviser = Some(Thinker::start(bot, self.table.played(), seat, Duration::ZERO));
                self.message = "Looking for a hint…".into();
            }
            Command::Moves => self.message = self.table.legal_text(self.human_turn()?),
            Command::Save(file) => self.message = self.table.save(file)?,
            Command::Resign => {
                self.table.concede(self.human_turn()?, Reason::Resignation)?;
                self.refresh();
            }
            Command::Help => self.dialog = Some(Dialog::Help),
            Command::Quit if self.table.is_at_risk() => self.dialog = Some(Dialog::SaveFirst),
            Command::Quit => self.parting = Some(Parting::Willing),
        }
        Ok(())
    }

    /// Presses where the cursor is.
    pub fn press(&mut self) -> Result<()> {
        self.human_turn()?;
        let pressed = self.pointer.press(&self.scene).map_err(anyhow::Error::msg)?;
        pressed.map_or(Ok(()), |mv| self.play(mv))
    }

    pub fn click_cell(&mut self, cell: Cell) -> Result<()> {
        if let Some(paint) = self.scene.spot(cell).paint {
            return self.click_paint(paint);
        }
        self.pointer.go_to(&self.scene.board, cell);
        self.press()
    }

    pub fn click_paint(&mut self, paint: usize) -> Result<()> {
        self.human_turn()?;
        let taken = || format!("You cannot pick {} now", self.scene.palette[paint].name);
        let mv = self.pointer.find(Gesture::Paint(paint)).with_context(taken)?;
        self.play(mv)
    }

    /// The cells that the colour under the cursor would win.
    pub fn gains(&self) -> Vec<Cell> {
        let mv = self.pointer.paint.and_then(|paint| self.pointer.find(Gesture::Paint(paint)));
        let Some(mv) = mv else { return Vec::new() };
        let (game, state) = (self.table.played().game(), self.table.played().state());
        let after = game.scene(&game.view(&game.apply_unchecked(state, &mv), Viewer::Spectator));
        let changes = |&cell: &Cell| after.spot(cell).owner != self.scene.spot(cell).owner;
        self.scene.board.cells().filter(changes).collect()
    }

    fn human_turn(&self) -> Result<Seat> {
        self.table.played().turn().context("The game is over")?;
        self.table.human_turn().context("It is not your turn")
    }

    fn play(&mut self, mv: G::Move) -> Result<()> {
        self.table.play(self.human_turn()?, mv)?;
        self.refresh();
        Ok(())
    }

    fn show_hint(&mut self, mv: &G::Move) {
        let played = self.table.played();
        if let Some(&gesture) =
            played.game().gestures(&played.view(self.table.viewer()), mv).first()
        {
            self.pointer.prepare(&self.scene.board, gesture);
        }
        self.message = format!("Hint: {}. Enter plays it.", self.table.move_text(mv));
    }

    /// Follows a change of the match.
    fn refresh(&mut self) {
        (self.opponent, self.adviser) = (None, None);
        let played = self.table.played();
        let (game, view) = (played.game(), played.view(self.table.viewer()));
        self.scene = game.scene(&view);
        let legal = self.table.human_turn().map(|seat| played.moves(seat)).unwrap_or_default();
        let ways = |mv: &G::Move| {
            Vec::from_iter(
                game.gestures(&view, mv).into_iter().map(|gesture| (gesture, mv.clone())),
            )
        };
        self.pointer.offer(legal.iter().flat_map(ways).collect());

        let told = self.table.told();
        let new = &told[std::mem::replace(&mut self.announced, told.len())..];
        let news: Vec<_> = new.iter().filter(|line| line.is_news).map(|line| &*line.text).collect();
        if !news.is_empty() {
            self.message = news.join(" ");
        }
        if let Err(error) = self.table.autosave() {
            self.message = format!("{error:#}");
        }
    }
}
