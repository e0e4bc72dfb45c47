//! All that a client learns of a game. It is made of views and events, which hold no secrets.

use std::borrow::Cow;

use colony_boards::Cell;
use colony_rules::{Entry, Seat, Seed, Viewer};

use super::live::{Live, Moment};
use crate::listing::Listable;
use crate::protocol::{Ending, EntryKind, Frame, LegalMove, LogEntry, SceneJson, Sentence};

impl<G: Listable> Live<G> {
    pub(super) fn frame_for(&self, seat: Option<Seat>) -> Frame {
        let game = self.played.game();
        let view = self.listing.view(&self.played, viewer(seat));
        let scene = self.listing.scene(game, &view);
        let earlier = self.listing.scene(game, &game.view(&self.before.state, viewer(seat)));
        let spots = earlier.spots.iter().zip(&scene.spots).enumerate();
        let changed = spots.filter(|(_, (old, new))| old != new).map(|(index, _)| Cell::new(index));
        let moves = seat.map(|seat| self.show_moves(seat, &self.played.moves(seat)));
        Frame {
            ply: self.played.plies(),
            acting: self.played.status().acting(),
            outcome: self.played.outcome().map(|outcome| Ending::new(outcome, game.seats())),
            changed: changed.collect(),
            scene: SceneJson::new(scene, seat),
            detail: self.listing.drawing.data.as_ref().map(|data| (data.write_view)(&view)),
            moves: moves.unwrap_or_default(),
        }
    }

    pub(super) fn show_moves(&self, seat: Seat, moves: &[G::Move]) -> Vec<LegalMove> {
        if moves.is_empty() {
            return Vec::new();
        }
        let game = self.played.game();
        let view = self.played.view(seat);
        let state = self.state_known_to(seat);
        let show = |mv| LegalMove {
            text: game.move_text(&state, mv),
            gestures: self.listing.gestures(game, &view, mv),
            pass: game.is_pass(mv),
            data: self.listing.drawing.data.as_ref().map(|_| self.write(mv)),
        };
        moves.iter().map(show).collect()
    }

    /// A state for the notation to work from. With secrets it is made up from the seat's view, so
    /// that neither a move's text nor the refusal of one can give any away.
    pub(super) fn state_known_to(&self, seat: Seat) -> Cow<'_, G::State> {
        if G::HIDES_NOTHING {
            return Cow::Borrowed(self.played.state());
        }
        Cow::Owned(self.played.game().imagine(&self.played.view(seat), &mut Seed::default().rng()))
    }

    pub(super) fn log_for(&self, seat: Option<Seat>, from: usize) -> Vec<LogEntry> {
        let game = self.played.game();
        let entries = self.played.entries();
        let mut log = Vec::new();
        if from >= entries.len() {
            return log;
        }
        let is_news = from >= self.before.entries;
        let mut moment = if is_news { self.before.clone() } else { Moment::start(game) };
        for (index, entry) in entries.iter().enumerate().skip(moment.entries) {
            moment.plies += usize::from(entry.played().is_some());
            if index >= from {
                log.push(self.describe(&moment, entry, viewer(seat)));
            }
            if let Some(mv) = entry.applied() {
                game.advance_unchecked(&mut moment.state, mv);
            }
        }
        log
    }

    fn describe(&self, before: &Moment<G>, entry: &Entry<G::Move>, viewer: Viewer) -> LogEntry {
        let mut line = LogEntry::of(&entry.map(|_| ()), before.plies);
        let Some(mv) = entry.applied() else { return line };
        let game = self.played.game();
        let view = game.view(&before.state, viewer);
        let event = game.event(&before.state, mv, viewer);
        line.data = self.listing.drawing.data.as_ref().map(|data| (data.write_event)(&event));
        if G::HIDES_NOTHING {
            line.mv = Some(game.move_text(&before.state, mv));
            line.gesture =
                line.seat.and_then(|_| self.listing.gestures(game, &view, mv).into_iter().next());
        }
        line.sentence = Sentence::new(match self.listing.drawing.event_text {
            Some(text) => text(game, &view, &event),
            None => usual_text(&line, &event),
        });
        line
    }
}

pub fn viewer(seat: Option<Seat>) -> Viewer {
    seat.map_or(Viewer::Spectator, Viewer::Seat)
}

/// What happened, for a game that has no words of its own.
fn usual_text(line: &LogEntry, event: &dyn std::fmt::Debug) -> String {
    match (line.seat, &line.mv) {
        (Some(seat), Some(_)) if line.kind == EntryKind::Pass => format!("Seat {seat} must pass."),
        (Some(seat), Some(text)) => format!("Seat {seat} plays {text}."),
        (Some(seat), None) => format!("Seat {seat}: {event:?}."),
        (None, Some(text)) => format!("Chance: {text}."),
        (None, None) => format!("Chance: {event:?}."),
    }
}
