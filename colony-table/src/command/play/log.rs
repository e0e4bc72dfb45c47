//! What has happened, in words.

use colony_rules::Seat;

use crate::play::Play;
use crate::protocol::{EntryKind, LogEntry};
use crate::scene::Gesture;

/// One entry of the match, as a viewer saw it.
pub struct Told {
    pub seat: Option<Seat>,
    pub text: String,
    /// How a move is marked on the board.
    pub gesture: Option<Gesture>,
    /// A pass or an elimination, which the board does not show.
    pub is_news: bool,
}

/// The entries from this index on.
pub fn since(play: &dyn Play, viewer: Option<Seat>, from: usize) -> Vec<Told> {
    let tell = |LogEntry { kind, seat, sentence, gesture, .. }| {
        let (seat, text) = match (kind, seat) {
            (EntryKind::Eliminated, Some(out)) => (seat, format!("Seat {out} is out.")),
            (EntryKind::End, _) => (None, format!("Result: {}", play.result_text())),
            _ => (seat, sentence.text),
        };
        Told {
            seat,
            text,
            gesture,
            is_news: matches!(kind, EntryKind::Pass | EntryKind::Eliminated),
        }
    };
    play.log(viewer, from).into_iter().map(tell).collect()
}
