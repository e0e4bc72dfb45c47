//! Reversi against `gtp-rhino` at level 3, through the Go Text Protocol.

use std::io;
use std::process::Command;

use colony_ai::arena::Arena;
use colony_ai::learn::Weights;
use colony_ai::{Report, Request, SearchError, Searcher};
use colony_boards::Cell;
use colony_reversi::Reversi;
use colony_rules::{Entry, Notation, Seat};

use crate::Outcome;
use crate::engine::Engine;
use crate::equal_time::{self, Pace};

const RANDOM_PLIES: usize = 6;

struct Rhino<'a> {
    engine: Engine,
    pace: &'a Pace,
    /// How much of the history it knows.
    known: usize,
}

impl Rhino<'_> {
    fn order(&mut self, command: &str) -> io::Result<String> {
        let is_answer = |line: &str| line.starts_with(['=', '?']).then(|| line.to_owned());
        let answer = self.engine.ask(command, is_answer)?;
        let refused = || io::Error::other(format!("{command}: {answer}"));
        Ok(answer.strip_prefix('=').ok_or_else(refused)?.trim().to_lowercase())
    }

    fn choose(&mut self, request: &Request<'_, Reversi>) -> io::Result<Option<Cell>> {
        let colour = |seat: Seat| if seat == Seat::FIRST { "black" } else { "white" };
        let game = request.game();
        // It passes by itself.
        if request.moves() == [None] {
            return Ok(None);
        }
        if self.known == 0 {
            self.order("clear_board")?;
        }
        for entry in &request.history()[self.known..] {
            if let Entry::Move { seat, mv } = entry {
                let text = game.move_text(request.view(), mv);
                self.order(&format!("play {} {text}", colour(*seat)))?;
            }
        }
        self.known = request.history().len() + 1;
        let answer =
            self.pace.time(|| self.order(&format!("genmove {}", colour(request.seat()))))?;
        game.parse_move(request.view(), &answer).map_err(io::Error::other)
    }
}

impl Searcher<Reversi> for Rhino<'_> {
    fn search(
        &mut self,
        request: &Request<'_, Reversi>,
    ) -> Result<Report<Option<Cell>>, SearchError> {
        self.choose(request)
            .map(Report::new)
            .map_err(|error| SearchError::Failed(error.to_string()))
    }

    fn reset(&mut self) {
        self.known = 0;
    }
}

pub fn play(weights: Weights, program: &str, games: usize) -> Outcome {
    let pace = Pace::default();
    let start = || {
        let engine = Engine::start(Command::new(program).arg("--level=3"))?;
        io::Result::Ok(Rhino { engine, pace: &pace, known: 0 })
    };
    let arena = Arena::new(Reversi::standard()).with_fallible_player("gtp-rhino", start);
    let arena = arena.with_random_plies(RANDOM_PLIES).with_games(games);
    equal_time::play(arena, Reversi::standard(), weights, &pace)
}
