//! Lines in the catalog.

use colony_ai::{Bot, Limits, SolveError};
use colony_boards::{Board, Cell};
use colony_lines::{Lines, MAX_SEATS, Options, Position, Setup, Tactics, bots};
use colony_rules::{Notation, ParseError, PositionText, Recordable, Seat, SetupError};

use super::playable::plain_event;
use super::solution::{self, Solution};
use super::{About, BoardChoice, BotInfo, Choice, Gesture, Item, Playable, PlayerSpec, Scene};

const DEFAULT_BOARD: &str = "four";

impl Playable for Lines {
    fn about() -> About {
        About {
            title: "Lines",
            summary: "Take turns to place a stone. The first to get enough in a row wins.",
            notation: "A move is a cell, as in b2, or under gravity the number of a column.",
            seats: [2, MAX_SEATS],
            boards: vec![
                Item::new("four", "Four in a row: 7 columns, 6 rows, gravity"),
                Item::new("three", "Three in a row on 3×3"),
                Item::new("five", "Five in a row on 15×15"),
            ],
            rules: vec![
                Item::new("k", "How many stones in a row win"),
                Item::new("gravity", "on: a stone falls down its column"),
                Item::new("width", "The number of columns"),
                Item::new("height", "The number of rows"),
            ],
            bots: [BotInfo::random()].into_iter().chain(BotInfo::levels()).collect(),
        }
    }

    fn setup_for(choice: &Choice) -> Result<Setup, SetupError> {
        let board = choice.board_or(DEFAULT_BOARD, Self::about, |name| {
            Lines::preset(name).map(|game| game.board().clone()).or(Board::preset(name)).ok()
        })?;
        let preset = match &choice.board {
            Some(BoardChoice::Preset(name)) => Lines::preset(name).ok(),
            Some(BoardChoice::Custom(_)) => None,
            None => Lines::preset(DEFAULT_BOARD).ok(),
        };
        let mut options = preset.map_or_else(Options::default, |game| game.options());
        options.seats = choice.seats.unwrap_or(options.seats);
        choice.set_rules(|name, value| options.set(name, value))?;
        Ok(Lines::with_options(board, options)?.setup())
    }

    fn at_position(&self, text: &str) -> Result<Lines, ParseError> {
        self.starting_at(text)
    }

    fn position(&self, view: &Position) -> String {
        self.position_text(view)
    }

    fn own_bot(&self, spec: &PlayerSpec) -> Result<Bot<Lines>, SetupError> {
        Ok(match spec.name() {
            "level1" => Box::new(bots::level1_with(spec.dials(bots::LEVEL1_DIALS, 1)?)),
            "level2" => Box::new(bots::level2()),
            "level3" => Box::new(bots::level3()),
            _ => return Err(spec.unknown::<Self>()),
        })
    }

    fn solve(&self, position: &Position, limits: Limits) -> Result<Solution<Cell>, SolveError> {
        solution::solve(self, position, Tactics, limits)
    }

    fn turn_at_end(&self, position: &Position) -> Seat {
        position.turn()
    }

    fn scene(&self, position: &Position) -> Scene {
        let mut scene = Scene::new(self.board());
        for cell in self.board().cells() {
            scene.spots[cell.index()].owner = self.owner(position, cell);
        }
        for cell in self.winning_cells(position) {
            scene.spots[cell.index()].marked = true;
        }
        let options = self.options();
        if options.gravity {
            scene.columns = self.columns().to_vec();
        }
        scene.notes.extend(options.k.map(|k| format!("{k} in a row wins")));
        scene
    }

    fn gestures(&self, _: &Position, &cell: &Cell) -> Vec<Gesture> {
        vec![Gesture::Place(cell)]
    }

    fn event_text(&self, before: &Position, mv: &Cell) -> String {
        plain_event(self, before, mv, &self.move_text(before, mv))
    }
}
