//! All that a client learns of a game. It is made of views and events, which hold no secrets.

use colony_boards::Cell;
use colony_rules::{Entry, Seat, Viewer};

use super::live::{Live, Moment};
use crate::catalog::{Playable, Scene};
use crate::protocol::{Ending, EntryKind, Frame, LegalMove, LogEntry};

impl<G: Playable> Live<G> {
    pub(super) fn public_scene(&self) -> Scene {
        self.played.game().scene(&self.played.view(Viewer::Spectator))
    }

    pub(super) fn frame_for(&self, seat: Option<Seat>) -> Frame {
        let (game, viewer) = (self.played.game(), viewer(seat));
        let view = self.played.view(viewer);
        let scene = game.scene(&view);
        let earlier = game.scene(&game.view(&self.before.state, viewer)).spots;
        let changed = (0..earlier.len()).filter(|&index| earlier[index] != scene.spots[index]);
        let moves = seat.map(|seat| self.played.moves(seat)).unwrap_or_default();
        Frame {
            ply: self.played.plies(),
            acting: self.played.status().acting(),
            outcome: self.played.outcome().map(|outcome| Ending::new(outcome, game.seats())),
            changed: changed.map(Cell::new).collect(),
            scene: scene.into(),
            detail: game.view_json(&view),
            moves: moves.iter().map(|mv| self.show_move(&view, mv)).collect(),
        }
    }

    pub(super) fn show_move(&self, view: &G::View, mv: &G::Move) -> LegalMove {
        let game = self.played.game();
        LegalMove {
            text: game.move_text(self.played.state(), mv),
            gestures: game.gestures(view, mv),
            pass: game.is_pass(mv),
            data: G::SECRETS.then(|| self.write(mv)),
        }
    }

    pub(super) fn log_for(&self, seat: Option<Seat>, from: usize) -> Vec<LogEntry> {
        let (game, entries) = (self.played.game(), self.played.entries());
        let mut log = Vec::new();
        if from >= entries.len() {
            return log;
        }
        let is_news = from >= self.before.entries;
        let mut moment = if is_news { self.before.clone() } else { Moment::start(game) };
        for (index, entry) in entries.iter().enumerate().skip(moment.entries) {
            moment.plies += usize::from(entry.played().is_some());
            if index >= from {
                log.push(describe(game, &moment, entry, viewer(seat)));
            }
            if let Some(mv) = entry.applied() {
                game.advance_unchecked(&mut moment.state, mv);
            }
        }
        log
    }
}

fn viewer(seat: Option<Seat>) -> Viewer {
    seat.map_or(Viewer::Spectator, Viewer::Seat)
}

fn describe<G: Playable>(
    game: &G,
    before: &Moment<G>,
    entry: &Entry<G::Move>,
    viewer: Viewer,
) -> LogEntry {
    let (kind, seat, text) = match *entry {
        Entry::Move { seat, .. } => (EntryKind::Move, Some(seat), String::new()),
        Entry::Pass { seat, .. } => (EntryKind::Pass, Some(seat), String::new()),
        Entry::Eliminated { seat } => {
            (EntryKind::Eliminated, Some(seat), format!("seat {seat} is out"))
        }
        Entry::End { outcome, seat } => (EntryKind::End, seat, outcome.to_string()),
        _ => (EntryKind::Chance, None, String::new()),
    };
    let ply = before.plies;
    let mut line = LogEntry { kind, ply, seat, text, mv: None, gesture: None, data: None };
    if let Some(mv) = entry.applied() {
        let view = game.view(&before.state, viewer);
        let event = game.event(&before.state, mv, viewer);
        line.text = game.event_text(&view, &event);
        line.data = game.event_json(&event);
        if !G::SECRETS {
            line.mv = Some(game.move_text(&before.state, mv));
            line.gesture = game.gestures(&view, mv).first().copied();
        }
    }
    line
}
