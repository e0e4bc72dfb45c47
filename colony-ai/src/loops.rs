//! The rule against looping: a move that brings a position about for the third time gives way to the
//! best other move, if that is worse by no more than a tolerance.

use colony_rules::PerfectInformation;

use crate::budget::NODES_PER_POLL;
use crate::{Budget, Request, Score};

pub(crate) struct Loops<'r, G: PerfectInformation> {
    game: &'r G,
    state: &'r G::State,
    /// The keys that have occurred twice or more, sorted.
    repeated: Vec<u64>,
    tolerance: i32,
}

impl<'r, G: PerfectInformation> Loops<'r, G> {
    pub(crate) fn new(request: &'r Request<'_, G>, tolerance: i32) -> Self {
        Loops::of(request.game(), request.view(), request.keys(), tolerance)
    }

    /// `keys` are those of the game so far.
    pub(crate) fn of(game: &'r G, state: &'r G::State, keys: Vec<u64>, tolerance: i32) -> Self {
        Loops { game, state, repeated: repeated(keys), tolerance }
    }

    /// Each move with its rank. Once the search is interrupted, the rest are taken not to loop.
    pub(crate) fn ranked(
        &self,
        moves: &[G::Move],
        budget: &mut Budget<'_>,
    ) -> Vec<(G::Move, Rank)> {
        let mut ranked = Vec::with_capacity(moves.len());
        for chunk in moves.chunks(NODES_PER_POLL as usize) {
            let may_loop =
                !self.repeated.is_empty() && (ranked.is_empty() || !budget.is_interrupted());
            let rank = |mv| if may_loop { self.rank(mv) } else { Rank { penalty: 0 } };
            ranked.extend(chunk.iter().map(|mv| (mv.clone(), rank(mv))));
        }
        ranked
    }

    pub(crate) fn rank(&self, mv: &G::Move) -> Rank {
        let key = || self.game.key(&self.game.apply_unchecked(self.state, mv));
        let loops = !self.repeated.is_empty()
            && key().is_some_and(|key| self.repeated.binary_search(&key).is_ok());
        Rank { penalty: if loops { 2 * i64::from(self.tolerance) + 1 } else { 0 } }
    }
}

/// Turns one move's score into a number by which moves compare. It counts in half points, so that a
/// looping move never ties with another: it loses by the tolerance and a half.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rank {
    penalty: i64,
}

impl Rank {
    pub(crate) fn is_plain(self) -> bool {
        self.penalty == 0
    }

    pub(crate) fn of(self, score: Score) -> i64 {
        2 * i64::from(score.0) - self.penalty
    }

    /// The highest score with which this move does not outrank `rank`.
    pub(crate) fn score_to_beat(self, rank: i64) -> i32 {
        (rank + self.penalty).div_euclid(2).clamp(i32::MIN.into(), i32::MAX.into()) as i32
    }
}

/// The keys that occur more than once, in order.
fn repeated(mut keys: Vec<u64>) -> Vec<u64> {
    keys.sort_unstable();
    keys.chunk_by(u64::eq).filter(|same| same.len() > 1).map(|same| same[0]).collect()
}
