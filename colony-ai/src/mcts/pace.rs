//! Keeping the steps of a search equally dear.
//!
//! A move in the tree costs more than one in a playout, so simulations get dearer as the tree deepens.
//! A step then ends a few simulations early, and a frame loop keeps the rate that it began with.

/// So many simulations at the start show what one usually costs.
const SAMPLE: u32 = 1_000;
/// A move in the tree costs up to this many playout moves, where those are as cheap as they come.
const TREE_MOVE: i64 = 16;
/// Cheap simulations make up for dear ones, by this many simulations' cost at most.
const MOST_CREDIT: i64 = 32;

#[derive(Default)]
pub(super) struct Pace {
    sampled: u32,
    /// The cost of the whole sample, in playout moves.
    usual: i64,
    /// What has been spent beyond the usual, on the scale on which a simulation costs `usual`.
    excess: i64,
}

impl Pace {
    /// Counts a simulation, and returns how many fewer the step now has room for.
    #[inline]
    pub(super) fn count(&mut self, tree_moves: usize, playout_moves: u32) -> u64 {
        let cost = 1 + TREE_MOVE * tree_moves as i64 + i64::from(playout_moves);
        if self.sampled < SAMPLE {
            self.sampled += 1;
            self.usual += cost;
            return 0;
        }
        self.excess += cost * i64::from(SAMPLE) - self.usual;
        self.excess = self.excess.max(-MOST_CREDIT * self.usual);
        let fewer = self.excess.max(0) / self.usual;
        self.excess -= fewer * self.usual;
        fewer as u64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_exceeds_the_first_simulations_shortens_a_step() {
        let mut pace = Pace::default();
        let mut fewer = |costs: &[u32]| {
            let moves = costs.iter().cycle().take(SAMPLE as usize);
            moves.map(|cost| pace.count(0, cost - 1)).sum::<u64>()
        };
        assert_eq!(fewer(&[20]), 0);
        assert_eq!(fewer(&[10, 30]), 0);
        assert_eq!(fewer(&[30]), 500);
        assert_eq!(fewer(&[10]), 0);
        assert_eq!(fewer(&[40]), 1_000 - MOST_CREDIT as u64);
    }
}
