//! [`Play`] for each [`Playable`] game.

use colony_ai::{Limits, Request};
use colony_rules::{
    Entry, IllegalMove, Match, Meta, Reason, Seat, Seats, SetupError, Status, Viewer,
};
use serde_json::Value;

use super::{Play, Thought, Traits};
use crate::catalog::{GameId, Playable, PlayerSpec};
use crate::job::Stop;
use crate::protocol::{Cause, Format, Frame, LogEntry, Refusal, Stage};

#[derive(Clone)]
pub struct Live<G: Playable> {
    id: GameId,
    pub(super) played: Match<G>,
    /// The moment before the last move, from which news is told without a replay.
    pub(super) before: Moment<G>,
}

#[derive(Clone)]
pub struct Moment<G: Playable> {
    pub state: G::State,
    pub entries: usize,
    pub plies: usize,
}

impl<G: Playable> Moment<G> {
    pub fn start(game: &G) -> Moment<G> {
        Moment { state: game.start(), entries: 0, plies: 0 }
    }
}

impl<G: Playable> Live<G> {
    pub fn new(id: GameId, played: Match<G>) -> Live<G> {
        Live { id, before: Moment::start(played.game()), played }
    }

    pub(super) fn write(&self, mv: &G::Move) -> Value {
        let written = self.played.game().write_move(mv, serde_json::value::Serializer);
        written.expect("a game's moves are expressible as JSON")
    }

    fn advance(&mut self, seat: Seat, mv: G::Move) -> Result<(), IllegalMove> {
        let state = self.played.state().clone();
        let before = Moment { state, entries: self.entries(), plies: self.plies() };
        self.played.play_as(seat, mv)?;
        self.before = before;
        Ok(())
    }

    /// Plays the first `plies` moves again, and calls `visit` before each.
    fn replayed(&self, plies: usize, visit: &mut dyn FnMut(&dyn Play)) -> Live<G> {
        let start = Match::new(self.played.game().clone(), self.played.seed());
        let mut again = Live::new(self.id, start);
        for (seat, mv) in self.played.entries().iter().filter_map(Entry::played).take(plies) {
            visit(&again);
            again.advance(seat, mv.clone()).expect("the move was legal the first time");
        }
        again
    }
}

impl<G: Playable> Play for Live<G> {
    fn copy(&self) -> Box<dyn Play> {
        Box::new(self.clone())
    }

    fn id(&self) -> GameId {
        self.id
    }

    fn traits(&self) -> Traits {
        Traits { secrets: G::SECRETS, dealt: G::DEALT, pays_experience: G::PAYS_EXPERIENCE }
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

    fn result_text(&self) -> String {
        self.played.result_text()
    }

    fn plies(&self) -> usize {
        self.played.plies()
    }

    fn entries(&self) -> usize {
        self.played.entries().len()
    }

    fn plies_of(&self, seats: Seats) -> Vec<usize> {
        let plies = self.played.entries().iter().filter_map(Entry::played).enumerate();
        let game = self.played.game();
        let own = plies.filter(|(_, (seat, mv))| seats.contains(*seat) && !game.is_pass(mv));
        own.map(|(ply, _)| ply).collect()
    }

    fn is_negotiating(&self) -> bool {
        self.played.game().is_negotiating(&self.played.view(Viewer::Spectator))
    }

    fn board_name(&self) -> Option<String> {
        self.public_scene().board.name().map(str::to_owned)
    }

    fn stage(&self) -> Stage {
        let game = self.played.game();
        let setup = serde_json::to_value(game.setup()).expect("a setup is expressible as JSON");
        Stage { board: (&self.public_scene().board).into(), layout: game.layout_json(), setup }
    }

    fn frame(&self, viewer: Option<Seat>) -> Frame {
        self.frame_for(viewer)
    }

    fn log(&self, viewer: Option<Seat>, from: usize) -> Vec<LogEntry> {
        self.log_for(viewer, from)
    }

    fn export(&self, meta: &Meta, format: Format) -> String {
        if format == Format::Pgn {
            return self.played.pgn(meta);
        }
        let mut record = self.played.record();
        *record.meta_mut() = meta.clone();
        record.to_string()
    }

    fn retrace(&self, visit: &mut dyn FnMut(&dyn Play)) {
        let before = self.replayed(self.plies(), visit).before;
        // The match itself comes last, since it may have ended without a move.
        visit(&Live { before, ..self.clone() });
    }

    fn understand(&self, proposal: &Value) -> Result<Value, IllegalMove> {
        let Value::String(text) = proposal else { return Ok(proposal.clone()) };
        let mv = self.played.game().parse_move(self.played.state(), text);
        Ok(self.write(&mv.map_err(|error| IllegalMove::new(error.to_string()))?))
    }

    fn harmless_move(&self, seat: Seat) -> Option<Value> {
        Playable::harmless_move(self.played.game(), self.played.state(), seat)
            .map(|mv| self.write(&mv))
    }

    fn check_bot(&self, spec: &PlayerSpec) -> Result<(), SetupError> {
        spec.bot(self.played.game()).map(drop)
    }

    fn think(
        &self,
        seat: Seat,
        bot: &PlayerSpec,
        limits: Limits,
        stop: Stop,
    ) -> Result<Thought, Refusal> {
        let request = Request::new(&self.played, seat).with_limits(limits).with_stop(stop);
        let report = bot.bot(self.played.game())?.search(&request);
        let report = report.map_err(|error| Cause::Internal.because(format!("{bot}: {error}")))?;
        Ok(Thought {
            stored: self.write(report.best()),
            shown: self.show_move(request.view(), report.best()),
            score: report.score(),
        })
    }

    fn play(&mut self, seat: Seat, mv: &Value) -> Result<(), IllegalMove> {
        let read = self.played.game().read_move(mv);
        self.advance(seat, read.map_err(|error| IllegalMove::new(error.to_string()))?)
    }

    fn resign(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        self.played.concede(seat, Reason::Resignation)
    }

    fn agree_draw(&mut self) -> Result<(), IllegalMove> {
        self.played.agree_draw()
    }

    fn rewind(&mut self, plies: usize) {
        *self = self.replayed(plies, &mut |_| {});
    }
}
