//! The lists that a game fills: moves, and the results of chance.

use std::ops::{Deref, DerefMut};

use crate::Rng;

/// A list of moves that grows as needed. Clear and reuse one to avoid allocating.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveList<M>(pub(crate) Vec<M>);

impl<M> MoveList<M> {
    /// An empty list.
    pub const fn new() -> Self {
        MoveList(Vec::new())
    }

    /// An empty list with room for `moves`.
    pub fn with_capacity(moves: usize) -> Self {
        MoveList(Vec::with_capacity(moves))
    }

    /// Adds a move.
    #[inline]
    pub fn push(&mut self, mv: M) {
        self.0.push(mv);
    }

    /// Removes every move and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// Keeps the first `len` moves.
    #[inline]
    pub fn truncate(&mut self, len: usize) {
        self.0.truncate(len);
    }

    /// Keeps the moves for which `keep` holds, in order.
    ///
    /// ```
    /// # use colony_rules::MoveList;
    /// let mut moves = MoveList::new();
    /// moves.extend(1..=6);
    /// moves.retain(|pips| pips % 2 == 0);
    /// assert_eq!(moves[..], [2, 4, 6]);
    /// ```
    #[inline]
    pub fn retain(&mut self, keep: impl FnMut(&M) -> bool) {
        self.0.retain(keep);
    }
}

impl<M> Default for MoveList<M> {
    fn default() -> Self {
        Self::new()
    }
}

impl<M> Deref for MoveList<M> {
    type Target = [M];

    #[inline]
    fn deref(&self) -> &[M] {
        &self.0
    }
}

impl<M> DerefMut for MoveList<M> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [M] {
        &mut self.0
    }
}

impl<M> Extend<M> for MoveList<M> {
    #[inline]
    fn extend<I: IntoIterator<Item = M>>(&mut self, moves: I) {
        self.0.extend(moves);
    }
}

impl<M> FromIterator<M> for MoveList<M> {
    fn from_iter<I: IntoIterator<Item = M>>(moves: I) -> Self {
        MoveList(moves.into_iter().collect())
    }
}

impl<M> IntoIterator for MoveList<M> {
    type Item = M;
    type IntoIter = std::vec::IntoIter<M>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a, M> IntoIterator for &'a MoveList<M> {
    type Item = &'a M;
    type IntoIter = std::slice::Iter<'a, M>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// What chance may do next: moves with whole-number weights.
///
/// Their order decides which one a seed draws, so it is part of a game's stored format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chances<M> {
    weighted: Vec<(M, u32)>,
    total: u64,
}

impl<M> Chances<M> {
    /// An empty list.
    pub const fn new() -> Self {
        Chances { weighted: Vec::new(), total: 0 }
    }

    /// Adds a result. One with weight 0 cannot happen and is left out.
    ///
    /// ```
    /// # use colony_rules::Chances;
    /// let mut sums = Chances::new();
    /// (2..=12u32).for_each(|sum| sums.push(sum, 6 - sum.abs_diff(7)));
    /// assert_eq!(sums.total(), 36);
    /// ```
    #[inline]
    pub fn push(&mut self, result: M, weight: u32) {
        if weight > 0 {
            self.weighted.push((result, weight));
            self.total += u64::from(weight);
        }
    }

    /// Removes every result and keeps the memory.
    #[inline]
    pub fn clear(&mut self) {
        self.weighted.clear();
        self.total = 0;
    }

    /// The sum of the weights.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Each result with its weight.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&M, u32)> {
        self.weighted.iter().map(|(result, weight)| (result, *weight))
    }

    /// One result, in proportion to the weights; `None` if there is none.
    ///
    /// ```
    /// # use colony_rules::{Chances, Seed};
    /// let mut coin = Chances::new();
    /// coin.push("heads", 1);
    /// coin.push("edge", 0);
    /// assert_eq!(coin.draw(&mut Seed::from(7).rng()), Some(&"heads"));
    /// ```
    pub fn draw(&self, rng: &mut Rng) -> Option<&M> {
        if self.total == 0 {
            return None;
        }
        let mut ticket = rng.below_u64(self.total);
        self.iter().find_map(|(result, weight)| match ticket.checked_sub(weight.into()) {
            Some(rest) => {
                ticket = rest;
                None
            }
            None => Some(result),
        })
    }
}

impl<M> Default for Chances<M> {
    fn default() -> Self {
        Self::new()
    }
}
