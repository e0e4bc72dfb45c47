//! Moving all the cells of a set at once, on a board of any shape and size.

use std::collections::BTreeMap;

use super::{CellSet, WORD, bit};
use crate::Cell;

/// Pairs of cells, grouped so that one mask and one rotation of a word moves many. A direction on a
/// grid has a few such groups for each word.
pub(super) struct Relation {
    /// For each word of the result, what goes into it.
    parts: Vec<Vec<Part>>,
}

struct Part {
    word: u32,
    rotation: u32,
    sources: u64,
}

impl Relation {
    pub fn new(cells: usize, pairs: impl Iterator<Item = (Cell, Cell)>) -> Self {
        let mut groups = vec![BTreeMap::new(); cells.div_ceil(WORD)];
        for (from, to) in pairs {
            let rotation = to.index().wrapping_sub(from.index()) % WORD;
            let group = ((from.index() / WORD) as u32, rotation as u32);
            *groups[to.index() / WORD].entry(group).or_default() |= bit(from);
        }
        let part = |((word, rotation), sources)| Part { word, rotation, sources };
        let parts = groups.into_iter().map(|groups| groups.into_iter().map(part).collect());
        Self { parts: parts.collect() }
    }

    /// The second cell of each pair whose first is in the set.
    #[inline]
    pub fn image(&self, set: &CellSet) -> CellSet {
        let moved =
            |part: &Part| (set.word(part.word as usize) & part.sources).rotate_left(part.rotation);
        CellSet::from_fn(self.parts.len(), |index| {
            self.parts[index].iter().fold(0, |word, part| word | moved(part))
        })
    }

    /// The cells of `open` that one or more steps over `open` lead to.
    #[inline]
    pub fn fill(&self, from: &CellSet, open: &CellSet) -> CellSet {
        let mut wave = self.image(from) & open;
        let mut reached = CellSet::new();
        while !wave.is_empty() {
            reached |= &wave;
            wave = (self.image(&wave) & open) - &reached;
        }
        reached
    }
}
