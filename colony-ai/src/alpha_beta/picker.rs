//! Handing out the moves of one position, the most promising first.

use colony_rules::MoveList;

/// Most positions need only their first few moves, so the rest is sorted only after this many.
const PICKS_BEFORE_SORTING: usize = 10;
const TAKEN: i64 = i64::MIN;

/// The working memory of one ply, reused by every position at that ply.
pub(super) struct Picker<M> {
    pub(super) moves: MoveList<M>,
    priorities: Vec<i32>,
    /// A priority in the high half, and in the low half a number that is higher for earlier moves.
    ranks: Vec<i64>,
    picks: usize,
}

impl<M> Default for Picker<M> {
    fn default() -> Self {
        Picker { moves: MoveList::new(), priorities: Vec::new(), ranks: Vec::new(), picks: 0 }
    }
}

impl<M> Picker<M> {
    /// Has `order` fill in the priorities, and starts picking. `skip` has been tried already.
    #[inline]
    pub(super) fn rank(&mut self, skip: Option<usize>, order: impl FnOnce(&[M], &mut [i32])) {
        self.priorities.clear();
        self.priorities.resize(self.moves.len(), 0);
        order(&self.moves, &mut self.priorities);
        let rank = |(index, &priority): (usize, &i32)| {
            i64::from(priority) << 32 | i64::from(!(index as u32))
        };
        self.ranks.clear();
        self.ranks.extend(self.priorities.iter().enumerate().map(rank));
        if let Some(index) = skip {
            self.ranks[index] = TAKEN;
        }
        self.picks = 0;
    }

    /// The next move's index and priority.
    #[inline]
    pub(super) fn next(&mut self) -> Option<(usize, i32)> {
        let unsorted = self.picks < PICKS_BEFORE_SORTING;
        if self.picks == PICKS_BEFORE_SORTING {
            self.ranks.retain(|&rank| rank != TAKEN);
            self.ranks.sort_unstable();
        }
        self.picks += 1;
        let best = if unsorted { self.ranks.iter().copied().max() } else { self.ranks.pop() };
        let best = best.filter(|&rank| rank != TAKEN)?;
        let index = !(best as u32) as usize;
        if unsorted {
            self.ranks[index] = TAKEN;
        }
        Some((index, (best >> 32) as i32))
    }
}
