//! Ranking by number. A sort is much code, so the generic searchers share this one.

use std::cmp::Reverse;

/// The places of the keys from the highest to the lowest, and among equals from the first.
pub(crate) fn highest_first(keys: impl Iterator<Item = i128>) -> Vec<usize> {
    sorted_places(keys.map(Reverse).zip(0..).collect())
}

fn sorted_places(mut keyed: Vec<(Reverse<i128>, usize)>) -> Vec<usize> {
    keyed.sort_unstable();
    keyed.into_iter().map(|(_, place)| place).collect()
}
