//! Handing out the moves of one position, the most promising first.

use colony_rules::MoveList;

/// Most positions need only their first few moves, so the rest is sorted only after this many.
const PICKS_BEFORE_SORTING: usize = 32;
const TAKEN: i64 = i64::MIN;
/// The ranks are in groups of this many, and a pick looks again at only the group that it took from.
const GROUP: usize = 8;
/// With room for this many moves from the start, a ply's lists seldom have to grow.
const USUAL_MOVES: usize = 128;

/// The working memory of one ply, reused by every position at that ply.
pub(super) struct Picker<M> {
    pub(super) moves: MoveList<M>,
    /// For each move, and then zeros up to a whole group at least.
    pub(super) priorities: Vec<i32>,
    /// Whether the priorities are known to be all zeros, as they stay if the evaluator gives none.
    is_blank: bool,
    /// The moves that a selective search neither prunes nor reduces.
    pub(super) noisy: MoveList<M>,
    /// The ids of the first moves that did not cut off.
    pub(super) failures: [usize; 8],
    /// A priority in the high half, and in the low half a number that is higher for earlier moves.
    ranks: Vec<i64>,
    /// The highest rank of each group.
    leaders: Vec<i64>,
    is_ranked: bool,
    highest: i32,
    /// In the listed order, the move that goes before the others.
    first: Option<usize>,
    /// The last move that caused a cutoff at this ply.
    pub(super) killer: Option<M>,
    picks: usize,
}

impl<M> Default for Picker<M> {
    fn default() -> Self {
        Picker {
            moves: MoveList::new(),
            priorities: Vec::with_capacity(USUAL_MOVES),
            is_blank: true,
            noisy: MoveList::new(),
            failures: [0; 8],
            ranks: Vec::with_capacity(USUAL_MOVES),
            leaders: Vec::with_capacity(USUAL_MOVES / GROUP),
            is_ranked: false,
            highest: 0,
            first: None,
            killer: None,
            picks: 0,
        }
    }
}

impl<M: Eq> Picker<M> {
    /// The moves, and a zero for each.
    #[inline]
    pub(super) fn blank_priorities(&mut self) -> (&[M], &mut [i32]) {
        let padded = self.moves.len().next_multiple_of(GROUP);
        if !std::mem::take(&mut self.is_blank) || self.priorities.len() != padded {
            self.priorities.clear();
            self.priorities.resize(padded, 0);
        }
        (&self.moves, &mut self.priorities[..self.moves.len()])
    }

    #[inline(always)]
    pub(super) fn has_priorities(&self) -> bool {
        let groups = self.priorities.as_chunks::<GROUP>().0;
        groups.iter().any(|group| group.iter().fold(0, |any, priority| any | priority) != 0)
    }

    /// For moves without priorities.
    #[inline]
    pub(super) fn start_as_listed(&mut self, skip: Option<usize>, killer_first: bool) {
        self.is_blank = true;
        let killer = self.killer.as_ref().filter(|_| killer_first);
        self.first = skip
            .or_else(|| killer.and_then(|killer| self.moves.iter().position(|mv| mv == killer)));
        (self.is_ranked, self.picks) = (false, usize::from(skip.is_some()));
    }

    #[inline]
    pub(super) fn start_by_priority(&mut self, skip: Option<usize>) {
        let rank = |(index, &priority): (usize, &i32)| {
            i64::from(priority) << 32 | i64::from(!(index as u32))
        };
        self.ranks.clear();
        self.ranks.extend(self.priorities[..self.moves.len()].iter().enumerate().map(rank));
        let skipped = skip.map_or(TAKEN, |index| std::mem::replace(&mut self.ranks[index], TAKEN));
        self.ranks.extend([TAKEN; GROUP - 1]);
        self.leaders.clear();
        self.leaders.extend(self.ranks.as_chunks().0.iter().map(leader));
        self.highest =
            (self.leaders.iter().fold(skipped, |best, &rank| best.max(rank)) >> 32) as i32;
        (self.is_ranked, self.picks) = (true, 0);
    }

    /// How far a move's priority is below the highest.
    #[inline]
    pub(super) fn gap(&self, index: usize) -> i32 {
        if self.is_ranked { self.highest.saturating_sub(self.priorities[index]) } else { 0 }
    }

    #[inline]
    pub(super) fn is_noisy(&self, index: usize) -> bool {
        !self.noisy.is_empty() && self.noisy.contains(&self.moves[index])
    }

    /// The next move's index. There must be one left.
    #[inline(always)]
    pub(super) fn next(&mut self) -> usize {
        let picks = self.picks;
        self.picks += 1;
        match self.first {
            _ if self.is_ranked => self.next_ranked(picks),
            Some(first) if picks == 0 => first,
            Some(first) => picks - usize::from(picks <= first),
            None => picks,
        }
    }

    fn next_ranked(&mut self, picks: usize) -> usize {
        let index = |rank: Option<i64>| !(rank.expect("a move is left") as u32) as usize;
        if picks < PICKS_BEFORE_SORTING {
            let index = index(self.leaders.iter().copied().max());
            self.ranks[index] = TAKEN;
            self.leaders[index / GROUP] = leader(&self.ranks.as_chunks().0[index / GROUP]);
            return index;
        }
        if picks == PICKS_BEFORE_SORTING {
            sort(&mut self.ranks);
        }
        index(self.ranks.pop())
    }
}

/// Outside the generic code, so that it is compiled once.
fn sort(ranks: &mut [i64]) {
    ranks.sort_unstable();
}

/// In pairs, so that no comparison waits for more than two others.
#[inline(always)]
fn leader(&[a, b, c, d, e, f, g, h]: &[i64; GROUP]) -> i64 {
    (a.max(b).max(c.max(d))).max(e.max(f).max(g.max(h)))
}
