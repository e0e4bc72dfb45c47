//! The rule that a position which keeps coming back is a draw.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use ahash::AHasher;

use crate::Game;

/// How often each position has occurred. It stays empty in a game without the rule.
#[derive(Clone, Debug, Default)]
pub(crate) struct Occurrences(HashMap<u64, u32, BuildHasherDefault<AHasher>>);

impl Occurrences {
    /// Counts a position in which a seat must act, and returns whether this occurrence draws.
    #[inline]
    pub(crate) fn count<G: Game>(&mut self, game: &G, state: &G::State) -> bool {
        let Some(limit) = game.repetition_limit() else { return false };
        let Some(key) = game.key(state) else { return false };
        let count = self.0.entry(key).or_default();
        *count += 1;
        *count >= limit.max(2)
    }

    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }
}
