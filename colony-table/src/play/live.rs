//! [`Play`] for each listed game.

use std::sync::Arc;

use colony_ai::{Limits, SolveError};
use colony_rules::{
    Entry, IllegalMove, Match, Meta, Reason, Record, Seat, Seats, Seed, SetupError, Status,
};
use serde_json::Value;

use super::frames::viewer;
use super::player::Typed;
use super::{Play, Player};
use crate::json;
use crate::listing::{Listable, Listing, PlayerSpec, Solved, Traits};
use crate::protocol::{Frame, LegalMove, LogEntry, Stage};
use crate::scene::Scene;

/// How many other seeds must deal the same setup before it counts as not dealt.
const TRIAL_DEALS: u64 = 32;

#[derive(Clone)]
pub struct Live<G: Listable> {
    pub listing: Arc<Listing<G>>,
    pub played: Match<G>,
    /// The moment before the last move, from which news is told without a replay.
    pub(super) before: Moment<G>,
}

#[derive(Clone)]
pub struct Moment<G: Listable> {
    pub state: G::State,
    pub entries: usize,
    pub plies: usize,
}

impl<G: Listable> Moment<G> {
    pub fn start(game: &G) -> Moment<G> {
        Moment { state: game.start(), entries: 0, plies: 0 }
    }
}

impl<G: Listable> Live<G> {
    pub fn new(listing: &Arc<Listing<G>>, played: Match<G>) -> Live<G> {
        Live { listing: Arc::clone(listing), before: Moment::start(played.game()), played }
    }

    pub fn boxed(listing: &Arc<Listing<G>>, played: Match<G>) -> Box<dyn Play> {
        Box::new(Live::new(listing, played))
    }

    pub fn write(&self, mv: &G::Move) -> Value {
        let written = self.played.game().write_move(mv, serde_json::value::Serializer);
        written.expect("a game's moves must be expressible as JSON")
    }

    pub fn read(&self, mv: &Value) -> Result<G::Move, IllegalMove> {
        self.played.game().read_move(mv).map_err(|error| IllegalMove::new(error.to_string()))
    }

    fn advance(&mut self, seat: Seat, mv: G::Move) -> Result<(), IllegalMove> {
        let state = self.played.state().clone();
        let before = Moment { state, entries: self.entry_count(), plies: self.plies() };
        self.played.play_as(seat, mv)?;
        self.before = before;
        Ok(())
    }

    /// Plays the first `plies` moves again, and calls `visit` before each.
    fn replayed(&self, plies: usize, visit: &mut dyn FnMut(&dyn Play)) -> Live<G> {
        let mut start = self.played.clone();
        start.rewind(0);
        let mut again = Live::new(&self.listing, start);
        for (seat, mv) in self.played.entries().iter().filter_map(Entry::played).take(plies) {
            visit(&again);
            again.advance(seat, mv.clone()).expect("the move was legal the first time");
        }
        again
    }
}

impl<G: Listable> Play for Live<G> {
    fn copy(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn again(&self, seed: Seed) -> Box<dyn Play> {
        Live::boxed(&self.listing, Match::new(self.played.game().clone(), seed))
    }

    fn traits(&self) -> &Traits {
        &self.listing.traits
    }

    fn seats(&self) -> usize {
        self.played.game().seats()
    }

    fn team(&self, seat: Seat) -> Seats {
        self.played.game().team(seat)
    }

    fn status(&self) -> Status {
        self.played.status()
    }

    fn plies(&self) -> usize {
        self.played.plies()
    }

    fn entry_count(&self) -> usize {
        self.played.entries().len()
    }

    fn outline(&self) -> Vec<Entry<()>> {
        self.played.entries().iter().map(|entry| entry.map(|_| ())).collect()
    }

    fn history(&self) -> Vec<(Seat, Value)> {
        let moves = self.played.entries().iter().filter_map(Entry::played);
        moves.map(|(seat, mv)| (seat, self.write(mv))).collect()
    }

    fn is_pass(&self, mv: &Value) -> bool {
        self.read(mv).is_ok_and(|mv| self.played.game().is_pass(&mv))
    }

    fn is_dealt(&self) -> bool {
        // A game that deals nothing leaves the generator as it was, which needs no second trial.
        let own = self.setup();
        (0..TRIAL_DEALS).find_map(|trial| {
            let mut setup = self.played.game().setup();
            let mut rng = Seed::from(trial).rng();
            let is_other = G::deal(&mut setup, &mut rng).is_err() || json::to_value(&setup) != own;
            let is_unused = rng.next_u64() == Seed::from(trial).rng().next_u64();
            (is_other || is_unused).then_some(is_other)
        }) == Some(true)
    }

    fn offerer(&self) -> Option<Seat> {
        self.listing.offerer(&self.played)
    }

    fn setup(&self) -> Value {
        json::to_value(&self.played.game().setup())
    }

    fn record(&self, meta: &Meta) -> Record {
        let mut record = self.played.record();
        *record.meta_mut() = meta.clone();
        record
    }

    fn pgn(&self, meta: &Meta) -> Result<String, SetupError> {
        self.listing.write_pgn(&self.played, meta)
    }

    fn stage(&self) -> Stage {
        Stage::new(self, self.listing.drawing.layout.as_ref().map(|data| data(self.played.game())))
    }

    fn scene(&self, seat: Option<Seat>) -> Scene {
        self.listing.scene(self.played.game(), &self.listing.view(&self.played, viewer(seat)))
    }

    fn own_text(&self, seat: Option<Seat>) -> Option<String> {
        Some(self.listing.drawing.text?(
            self.played.game(),
            &self.listing.view(&self.played, viewer(seat)),
        ))
    }

    fn position(&self, seat: Option<Seat>) -> String {
        self.listing.position(&self.played, viewer(seat))
    }

    fn frame(&self, viewer: Option<Seat>) -> Frame {
        self.frame_for(viewer)
    }

    fn log(&self, viewer: Option<Seat>, from: usize) -> Vec<LogEntry> {
        self.log_for(viewer, from)
    }

    fn moves(&self, seat: Seat) -> Vec<Value> {
        self.played.moves(seat).iter().map(|mv| self.write(mv)).collect()
    }

    fn show_move(&self, seat: Seat, mv: &Value) -> Result<LegalMove, IllegalMove> {
        Ok(self.show_moves(seat, &[self.read(mv)?]).remove(0))
    }

    fn retrace(&self, visit: &mut dyn FnMut(&dyn Play)) {
        let before = self.replayed(self.plies(), visit).before;
        // The match itself comes last, since it may have ended without a move.
        visit(&Live { before, ..self.clone() });
    }

    fn read_move(&self, seat: Seat, proposal: &Value) -> Result<Value, IllegalMove> {
        let Value::String(text) = proposal else { return Ok(proposal.clone()) };
        match self.played.game().parse_move(&self.state_known_to(seat), text) {
            Ok(mv) => Ok(self.write(&mv)),
            // A record may write a move as a string that is not its notation.
            Err(_) if self.moves(seat).contains(proposal) => Ok(proposal.clone()),
            Err(error) => Err(error.into()),
        }
    }

    fn harmless_move(&self, seat: Seat) -> Option<Value> {
        self.listing.harmless_move(&self.played, seat).map(|mv| self.write(&mv))
    }

    fn player(&self, spec: &PlayerSpec) -> Result<Box<dyn Player>, SetupError> {
        Ok(Box::new(Typed(self.listing.bot(self.played.game(), spec)?)))
    }

    fn solve(&self, limits: Limits) -> Result<Solved<Value>, SolveError> {
        let Solved { verdict, plies, best, nodes } =
            self.listing.solve(self.played.game(), self.played.state(), limits)?;
        Ok(Solved { verdict, plies, best: self.write(&best), nodes })
    }

    fn turn_at_end(&self) -> Seat {
        (self.listing.solving.turn_at_end)(self.played.state())
    }

    fn play(&mut self, seat: Seat, mv: &Value) -> Result<(), IllegalMove> {
        self.advance(seat, self.read(mv)?)
    }

    fn concede(&mut self, seat: Seat, reason: Reason) -> Result<(), IllegalMove> {
        self.played.concede(seat, reason)
    }

    fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.played.agree_draw()
    }

    fn rewind(&mut self, plies: usize) {
        *self = self.replayed(plies, &mut |_| {});
    }
}
