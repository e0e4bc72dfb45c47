//! The best lines of one pass over the root's moves.

use crate::{Line, ranking};

/// A move of the root with its exact score.
pub(super) struct Found<M> {
    pub(super) index: usize,
    pub(super) rank: i64,
    pub(super) line: Line<M>,
}

/// Holds as many lines as are wanted. It sorts them only once it is full, so that asking for every line
/// of a position with very many moves takes no quadratic time.
pub(super) struct Top<M> {
    found: Vec<Found<M>>,
    wanted: usize,
    best_score: Option<i32>,
}

impl<M> Top<M> {
    pub(super) fn new(wanted: usize) -> Self {
        Top { found: Vec::new(), wanted, best_score: None }
    }

    /// Leaves an empty one behind.
    pub(super) fn take(&mut self) -> Self {
        std::mem::replace(self, Top::new(self.wanted))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.found.is_empty()
    }

    pub(super) fn best_score(&self) -> Option<i32> {
        self.best_score
    }

    /// The line that a move must beat, once there are enough.
    pub(super) fn last(&self) -> Option<&Found<M>> {
        self.found.get(self.wanted - 1)
    }

    pub(super) fn add(&mut self, found: Found<M>) {
        self.best_score = self.best_score.max(Some(found.line.score().0));
        if self.last().is_some() {
            let place = self.found.partition_point(|other| other.rank >= found.rank);
            self.found.insert(place, found);
            self.found.pop();
        } else {
            self.found.push(found);
            if self.wanted > 1 && self.last().is_some() {
                let order = self.order();
                let mut unsorted = Vec::from_iter(self.found.drain(..).map(Some));
                self.found.extend(order.into_iter().filter_map(|place| unsorted[place].take()));
            }
        }
    }

    /// The best first, and among equals the one that was found first.
    pub(super) fn sorted(&self) -> Vec<&Found<M>> {
        self.order().into_iter().map(|place| &self.found[place]).collect()
    }

    fn order(&self) -> Vec<usize> {
        ranking::highest_first(self.found.iter().map(|found| found.rank.into()))
    }
}
