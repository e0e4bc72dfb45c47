//! The positions that the game has been through.

use colony_rules::{Entry, PerfectInformation, Status, Views};

use super::Request;

impl<G: PerfectInformation> Request<'_, G> {
    /// The key of each position of the game so far, as far as the history is known.
    pub fn keys(&self) -> Vec<u64> {
        self.keys_by(self.view(), |mv| Some(mv))
    }
}

impl<G: Views> Request<'_, G> {
    /// The keys that the seat knows of, ending with that of `present`. With secrets it knows no others.
    pub(crate) fn known_keys(&self, present: &G::State) -> Vec<u64> {
        if G::HIDES_NOTHING {
            self.keys_by(present, G::event_as_move)
        } else {
            Vec::from_iter(self.game.key(present))
        }
    }

    fn keys_by(&self, present: &G::State, as_move: fn(&G::Event) -> Option<&G::Move>) -> Vec<u64> {
        if let Some(played) = self.source {
            return played.keys().to_vec();
        }
        let mut state = self.game.start();
        // As in a match, the states that chance leaves at once do not count.
        let key = |state: &G::State| {
            self.game.key(state).filter(|_| self.game.status(state) != Status::Chance)
        };
        let mut keys = Vec::from_iter(key(&state));
        for mv in self.history().iter().filter_map(Entry::applied).filter_map(as_move) {
            let Ok(next) = self.game.apply(&state, mv) else { break };
            keys.extend(key(&next));
            state = next;
        }
        // A history that leads elsewhere says nothing about this position.
        let present = self.game.key(present);
        if keys.last().copied() == present { keys } else { Vec::from_iter(present) }
    }
}
