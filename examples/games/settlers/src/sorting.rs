//! Sorting short lists. Each use of a slice's own sort adds half a second to a release build.

use std::collections::BinaryHeap;

/// A stable sort, which asks for each key once.
pub fn sort_by_key<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    let keyed = BinaryHeap::from_iter(items.iter().map(key).zip(0..)).into_sorted_vec();
    let sorted = Vec::from_iter(keyed.into_iter().map(|(_, place): (K, usize)| items[place]));
    items.copy_from_slice(&sorted);
}
