//! The game's rule of repetition, as every searcher applies it along the line that it is in.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::BuildHasherDefault;

use ahash::AHasher;
use colony_rules::{Game, Outcome, Reason, Seats};

/// How often each position has occurred: in the game so far, and then in the line being searched.
/// In a game without the rule it stays empty, and its methods compile to nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Repetitions {
    counts: HashMap<u64, u64, BuildHasherDefault<AHasher>>,
    line: Vec<u64>,
    limit: u64,
    /// What one occurrence in the line adds to a count.
    weight: u64,
    /// Added to every key, so that nothing before a null move is taken to repeat after it.
    offset: u64,
    fingerprint: u64,
}

/// Any odd number with well-spread bits.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

impl Repetitions {
    /// `keys` gives the positions of the game so far, ending with the present one.
    pub(crate) fn new<G: Game>(game: &G, keys: impl FnOnce() -> Vec<u64>) -> Repetitions {
        let Some(limit) = game.repetition_limit() else { return Repetitions::default() };
        let mut new = Repetitions { limit: limit.max(2).into(), weight: 1, ..Default::default() };
        for key in keys() {
            let count = new.counts.entry(key).or_default();
            *count += 1;
            if *count + 1 == new.limit {
                new.fingerprint = (new.fingerprint ^ !key).wrapping_mul(SPREAD).rotate_left(29);
            }
        }
        new
    }

    /// Counts a position as drawn as soon as the line returns to it. If going round once is best for
    /// both sides then so is going round again, so the draw is seen sooner and no value changes.
    pub(crate) fn drawing_at_first_return(self) -> Repetitions {
        Repetitions { weight: self.limit, ..self }
    }

    /// Stands for the set of positions that draw if they occur once more. A stored score holds only
    /// while that set is the same.
    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    /// Whether the line draws by reaching this position, in which a seat must act, without adding it.
    #[inline]
    pub(crate) fn would_draw<G: Game>(&self, game: &G, state: &G::State) -> bool {
        let count = self.key(game, state).and_then(|key| self.counts.get(&key));
        count.is_some_and(|count| count + 1 >= self.limit)
    }

    /// Adds a position in which a seat must act to the line, unless that draws, which it returns.
    #[inline]
    pub(crate) fn draws_on_entering<G: Game>(&mut self, game: &G, state: &G::State) -> bool {
        let Some(key) = self.key(game, state) else { return false };
        let count = self.counts.entry(key).or_default();
        if *count + 1 >= self.limit {
            return true;
        }
        *count += self.weight;
        self.line.push(key);
        false
    }

    /// The length of the line, for [`rewind`](Repetitions::rewind).
    #[inline]
    pub(crate) fn mark<G: Game>(&self, game: &G) -> usize {
        game.repetition_limit().map_or(0, |_| self.line.len())
    }

    /// Takes the positions after a mark off the line.
    #[inline]
    pub(crate) fn rewind<G: Game>(&mut self, game: &G, mark: usize) {
        if game.repetition_limit().is_none() {
            return;
        }
        for key in self.line.drain(mark..) {
            if let Entry::Occupied(mut count) = self.counts.entry(key) {
                *count.get_mut() -= self.weight;
                if *count.get() == 0 {
                    count.remove();
                }
            }
        }
    }

    pub(crate) fn enter_null_move(&mut self) {
        self.offset = self.offset.wrapping_add(SPREAD);
    }

    pub(crate) fn leave_null_move(&mut self) {
        self.offset = self.offset.wrapping_sub(SPREAD);
    }

    #[inline]
    fn key<G: Game>(&self, game: &G, state: &G::State) -> Option<u64> {
        game.repetition_limit()?;
        Some(game.key(state)?.wrapping_add(self.offset))
    }
}

/// How a match ends when this position repeats: in a draw between the sides still in the game.
pub(crate) fn drawn<G: Game>(game: &G, state: &G::State) -> Outcome {
    let remaining = Seats::all(game.seats()).without(game.eliminated(state));
    let sides = remaining.iter().fold(remaining, |all, seat| all.with(game.team(seat)));
    Outcome::draw_between(sides).because(Reason::Repetition)
}
