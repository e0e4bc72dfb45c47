//! What has happened, in words.

use colony_room::catalog::{Gesture, Playable};
use colony_rules::{Entry, Match, Seat, Viewer};

/// One entry of the match, as a viewer saw it.
pub struct Told {
    pub seat: Option<Seat>,
    pub text: String,
    /// How a move is marked on the board.
    pub gesture: Option<Gesture>,
    /// A pass or an elimination, which the board does not show.
    pub is_news: bool,
}

/// Follows a match, so that no entry is put into words twice.
pub struct Log<G: Playable> {
    viewer: Viewer,
    state: G::State,
    told: Vec<Told>,
}

impl<G: Playable> Log<G> {
    pub fn new(played: &Match<G>, viewer: Viewer) -> Log<G> {
        let mut log = Log { viewer, state: played.game().start(), told: Vec::new() };
        log.catch_up(played);
        log
    }

    /// One for each entry.
    pub fn told(&self) -> &[Told] {
        &self.told
    }

    /// Adds the new entries. After an undo, make a new log.
    pub fn catch_up(&mut self, played: &Match<G>) {
        for entry in &played.entries()[self.told.len()..] {
            let told = self.tell(played, entry);
            self.told.push(told);
            if let Some(mv) = entry.applied() {
                played.game().advance_unchecked(&mut self.state, mv);
            }
        }
    }

    fn tell(&self, played: &Match<G>, entry: &Entry<G::Move>) -> Told {
        let game = played.game();
        let news = |seat, text| Told { seat, text, gesture: None, is_news: true };
        match (entry, entry.applied()) {
            (_, Some(mv)) => {
                let before = game.view(&self.state, self.viewer);
                Told {
                    seat: entry.played().map(|(seat, _)| seat),
                    text: game.event_text(&before, &game.event(&self.state, mv, self.viewer)),
                    gesture: game.gestures(&before, mv).first().copied(),
                    is_news: game.is_pass(mv),
                }
            }
            (&Entry::Eliminated { seat }, _) => news(Some(seat), format!("Seat {seat} is out.")),
            _ => Told { is_news: false, ..news(None, format!("Result: {}", played.result_text())) },
        }
    }
}
