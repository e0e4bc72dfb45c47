//! A match of any game behind one trait, so that a room is not generic.

mod live;
mod sight;

use colony_ai::{Limits, Score};
use colony_rules::{IllegalMove, Match, Meta, Seat, Seats, Seed, SetupError, Status};
use serde_json::Value;

use crate::catalog::{Choice, GameId, Playable, PlayerSpec};
use crate::job::Stop;
use crate::protocol::{Cause, Format, Frame, LegalMove, LogEntry, Refusal, Stage};
use crate::with_game;
use live::Live;

/// A bot's answer.
pub struct Thought {
    /// The move, as a record writes it.
    pub stored: Value,
    pub shown: LegalMove,
    pub score: Option<Score>,
}

/// The constants of [`Playable`].
#[derive(Clone, Copy)]
pub struct Traits {
    pub secrets: bool,
    pub dealt: bool,
    pub pays_experience: bool,
}

/// A [`Match`]. Moves are given and taken as a record writes them, and a viewer is a seat or nobody.
pub trait Play: Send + Sync {
    fn copy(&self) -> Box<dyn Play>;
    fn id(&self) -> GameId;
    fn traits(&self) -> Traits;
    fn seats(&self) -> usize;
    fn team(&self, seat: Seat) -> Seats;
    fn status(&self) -> Status;
    fn result_text(&self) -> String;
    fn plies(&self) -> usize;
    fn entries(&self) -> usize;
    /// The plies, from 0, in which one of `seats` made a move other than a pass.
    fn plies_of(&self, seats: Seats) -> Vec<usize>;
    fn is_negotiating(&self) -> bool;
    fn board_name(&self) -> Option<String>;
    fn stage(&self) -> Stage;
    fn frame(&self, viewer: Option<Seat>) -> Frame;
    /// The entries from this index on.
    fn log(&self, viewer: Option<Seat>, from: usize) -> Vec<LogEntry>;
    fn export(&self, meta: &Meta, format: Format) -> String;
    /// Calls `visit` at the start and after each move.
    fn retrace(&self, visit: &mut dyn FnMut(&dyn Play));

    /// Reads a client's move, which may be text.
    fn understand(&self, proposal: &Value) -> Result<Value, IllegalMove>;
    fn harmless_move(&self, seat: Seat) -> Option<Value>;
    fn check_bot(&self, spec: &PlayerSpec) -> Result<(), SetupError>;
    fn think(
        &self,
        seat: Seat,
        bot: &PlayerSpec,
        limits: Limits,
        stop: Stop,
    ) -> Result<Thought, Refusal>;

    fn play(&mut self, seat: Seat, mv: &Value) -> Result<(), IllegalMove>;
    fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove>;
    fn agree_draw(&mut self) -> Result<(), IllegalMove>;
    fn rewind(&mut self, plies: usize);
}

pub fn of_match<G: Playable>(id: GameId, played: Match<G>) -> Box<dyn Play> {
    Box::new(Live::new(id, played))
}

/// Starts the game that someone chose.
pub fn start(
    id: GameId,
    choice: &Choice,
    seed: Seed,
    limits: &crate::Limits,
) -> Result<Box<dyn Play>, Refusal> {
    let play = with_game!(id, G => choice.start::<G>(seed).map(|played| of_match(id, played)))?;
    check_size(&*play, limits)?;
    Ok(play)
}

/// Starts a game from its stored setup, which does not depend on any preset.
pub fn from_setup(id: GameId, setup: &Value, seed: Seed) -> Result<Box<dyn Play>, SetupError> {
    fn make<G: Playable>(setup: &Value) -> Result<G, SetupError> {
        let setup = serde::Deserialize::deserialize(setup);
        G::from_setup(setup.map_err(|error| SetupError::new(error.to_string()))?)
    }
    with_game!(id, G => make::<G>(setup).map(|game| of_match(id, Match::new(game, seed))))
}

pub fn check_size(play: &dyn Play, limits: &crate::Limits) -> Result<(), Refusal> {
    let sizes = [
        ("cells", play.stage().board.cells.len(), limits.cells),
        ("moves", play.plies(), limits.plies),
    ];
    match sizes.into_iter().find(|(_, size, most)| size > most) {
        Some((unit, size, most)) => Err(Cause::Limit
            .because(format!("a game at this table may have {most} {unit}, and this has {size}"))),
        None => Ok(()),
    }
}
