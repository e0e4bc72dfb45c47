//! Five in a row against Rapfi, through the Gomocup protocol.

use std::fmt::Write;
use std::io;
use std::process::Command;
use std::time::Duration;

use colony_ai::arena::{Arena, read_openings};
use colony_ai::learn::Weights;
use colony_ai::{Report, Request, SearchError, Searcher};
use colony_boards::Cell;
use colony_lines::Lines;
use colony_rules::{Entry, Match, ParseError};

use crate::Outcome;
use crate::engine::Engine;
use crate::equal_time::{self, Pace};

const SIDE: usize = 15;
/// Rapfi keeps 30 ms of this back.
const TURN_MS: u32 = 50;
/// It drops commands for a moment after it has moved.
const REST: Duration = Duration::from_millis(3);

struct Rapfi<'a> {
    engine: Engine,
    pace: &'a Pace,
    is_new_game: bool,
}

impl Rapfi<'_> {
    fn choose(&mut self, request: &Request<'_, Lines>) -> io::Result<Cell> {
        std::thread::sleep(REST);
        if std::mem::take(&mut self.is_new_game) {
            let start = format!("INFO rule 0\nINFO timeout_turn {TURN_MS}\nSTART {SIDE}");
            self.engine.ask(&start, |line| (line == "OK").then_some(()))?;
        }
        let mut board = String::from("BOARD\n");
        for entry in request.history() {
            if let Entry::Move { seat, mv } = entry {
                let owner = if *seat == request.seat() { 1 } else { 2 };
                let _ = writeln!(board, "{},{},{owner}", mv.index() % SIDE, mv.index() / SIDE);
            }
        }
        board += "DONE";
        let cell = |line: &str| {
            let (x, y) = line.split_once(',')?;
            Some(Cell::new(y.parse::<usize>().ok()? * SIDE + x.parse::<usize>().ok()?))
        };
        self.pace.time(|| self.engine.ask(&board, cell))
    }
}

impl Searcher<Lines> for Rapfi<'_> {
    fn search(&mut self, request: &Request<'_, Lines>) -> Result<Report<Cell>, SearchError> {
        self.choose(request)
            .map(Report::new)
            .map_err(|error| SearchError::Failed(error.to_string()))
    }

    fn reset(&mut self) {
        self.is_new_game = true;
    }
}

/// Each line of `openings` is played from both sides.
pub fn play(weights: Weights, program: &str, openings: &str) -> Outcome {
    let game = Lines::preset("five")?;
    let only_moves = |_: &Lines, _: &str| Err(ParseError::new("an opening is a list of moves"));
    let openings = read_openings(openings, &Match::new(game.clone(), 1), only_moves)?;
    let games = 2 * openings.len();
    let pace = Pace::default();
    let start = || {
        let engine = Engine::start(&mut Command::new(program))?;
        io::Result::Ok(Rapfi { engine, pace: &pace, is_new_game: true })
    };
    let arena = Arena::from_openings(openings).with_fallible_player("Rapfi", start);
    equal_time::play(arena.with_games(games), game, weights, &pace)
}
