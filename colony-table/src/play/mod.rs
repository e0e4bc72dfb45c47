//! A game in play, with its type erased: the one driver behind the rooms and the terminal.

mod frames;
mod live;
mod player;
mod rules;

use std::any::Any;

use colony_ai::{Limits, SolveError};
use colony_rules::{
    Entry, IllegalMove, Meta, Reason, Record, Seat, Seats, Seed, SetupError, Status,
};
use serde_json::Value;

use crate::listing::{PlayerSpec, Solved, Traits};
use crate::protocol::{Frame, LegalMove, LogEntry, Stage};
use crate::scene::Scene;
pub use live::Live;
pub use player::{Player, Question, Stop};

/// A [`Match`](colony_rules::Match). Moves are given and taken as a record writes them, and a viewer
/// is a seat or nobody.
pub trait Play: Any + Send + Sync {
    fn copy(&self) -> Box<dyn Play>;
    /// The same board and deal from the start, with other dice.
    fn again(&self, seed: Seed) -> Box<dyn Play>;
    fn traits(&self) -> &Traits;
    fn seats(&self) -> usize;
    fn team(&self, seat: Seat) -> Seats;
    fn status(&self) -> Status;
    fn plies(&self) -> usize;
    /// How many entries the match has.
    fn entry_count(&self) -> usize;
    /// What has happened, without the moves.
    fn outline(&self) -> Vec<Entry<()>>;
    /// The seats' moves so far, secret ones included.
    fn history(&self) -> Vec<(Seat, Value)>;
    fn is_pass(&self, mv: &Value) -> bool;
    /// Whether the seed decides the setup.
    fn is_dealt(&self) -> bool;
    /// The seat whose offer is open.
    fn offerer(&self) -> Option<Seat>;

    /// The setup, which may hold secrets.
    fn setup(&self) -> Value;
    fn record(&self, meta: &Meta) -> Record;
    fn pgn(&self, meta: &Meta) -> Result<String, SetupError>;

    fn stage(&self) -> Stage;
    fn scene(&self, viewer: Option<Seat>) -> Scene;
    /// The game's own text for a view, if it has one.
    fn own_text(&self, viewer: Option<Seat>) -> Option<String>;
    /// What a viewer sees, as one line.
    fn position(&self, viewer: Option<Seat>) -> String;
    fn frame(&self, viewer: Option<Seat>) -> Frame;
    /// The entries from this index on.
    fn log(&self, viewer: Option<Seat>, from: usize) -> Vec<LogEntry>;
    /// A seat's listed moves, in the order of a [`frame`](Play::frame)'s.
    fn moves(&self, seat: Seat) -> Vec<Value>;
    /// A legal move of a seat, as that seat is shown it.
    fn show_move(&self, seat: Seat, mv: &Value) -> Result<LegalMove, IllegalMove>;
    /// Calls `visit` at the start and after each move.
    fn retrace(&self, visit: &mut dyn FnMut(&dyn Play));

    /// Reads a seat's move, which may be text.
    fn read_move(&self, seat: Seat, proposal: &Value) -> Result<Value, IllegalMove>;
    fn harmless_move(&self, seat: Seat) -> Option<Value>;
    /// Makes a bot for this game.
    fn player(&self, spec: &PlayerSpec) -> Result<Box<dyn Player>, SetupError>;
    fn solve(&self, limits: Limits) -> Result<Solved<Value>, SolveError>;
    /// In a finished game, the seat whose turn it would be.
    fn turn_at_end(&self) -> Seat;

    fn play(&mut self, seat: Seat, mv: &Value) -> Result<(), IllegalMove>;
    fn concede(&mut self, seat: Seat, reason: Reason) -> Result<(), IllegalMove>;
    fn agree_draw(&mut self) -> Result<(), IllegalMove>;
    fn rewind(&mut self, plies: usize);
}
