//! What has been proved about positions.

use super::question::{Answer, Distance};

#[derive(Clone, Copy, Debug)]
struct Entry {
    key: u64,
    distance: Distance,
}

/// One entry a slot, under its whole key. The newest stays.
#[derive(Clone, Default)]
pub(super) struct Table {
    entries: Vec<Entry>,
}

impl Table {
    pub fn new(bytes: usize) -> Table {
        let vacant = Entry { key: 0, distance: Distance::UNKNOWN };
        Table { entries: vec![vacant; (bytes / size_of::<Entry>()).max(1)] }
    }

    pub fn slots(&self) -> usize {
        self.entries.len()
    }

    #[inline]
    fn slot(&self, key: u64) -> usize {
        ((u128::from(key) * self.entries.len() as u128) >> u64::BITS) as usize
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        crate::prefetch::prefetch(&self.entries[self.slot(key)]);
    }

    #[inline]
    pub fn get(&self, key: u64) -> Distance {
        let entry = &self.entries[self.slot(key)];
        if entry.key == key { entry.distance } else { Distance::UNKNOWN }
    }

    #[inline]
    pub fn learn(&mut self, key: u64, answer: Answer) {
        let mut distance = self.get(key);
        distance.learn(answer);
        let slot = self.slot(key);
        self.entries[slot] = Entry { key, distance };
    }
}

/// Spreads a game's key, which may be as plain as a counter, over all bits. No two keys give the
/// same result. The constants are those of the SplitMix64 finaliser.
#[inline]
pub(super) fn mix(key: u64) -> u64 {
    let key = (key ^ (key >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let key = (key ^ (key >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ (key >> 31)
}
