//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Score, SearchError};

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    /// Nothing: only the move is of use.
    Unknown = 0,
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stored {
    pub(super) score: i32,
    /// The best move's place in the list of moves, so that a collision cannot bring an illegal one.
    pub(super) best: Option<u16>,
    pub(super) depth: u8,
    pub(super) bound: Bound,
    /// Whether an estimate went into the score, as opposed to only ends of the game.
    pub(super) estimated: bool,
}

const AGES: u8 = 32;

impl Stored {
    #[inline]
    fn pack(self, age: u8) -> u64 {
        let flags = self.bound as u8 | u8::from(self.estimated) << 2 | age << 3;
        u64::from(self.score as u32)
            | u64::from(self.best.map_or(0, |index| index.wrapping_add(1))) << 32
            | u64::from(self.depth) << 48
            | u64::from(flags) << 56
    }

    #[inline]
    fn unpack(word: u64) -> Stored {
        let flags = (word >> 56) as u8;
        Stored {
            score: word as i32,
            best: ((word >> 32) as u16).checked_sub(1),
            depth: (word >> 48) as u8,
            bound: [Bound::Unknown, Bound::Lower, Bound::Upper, Bound::Exact]
                [usize::from(flags & 3)],
            estimated: flags & 4 != 0,
        }
    }

    /// The stored score in place of an estimate, where its bound shows it to be nearer the truth.
    #[inline]
    pub(super) fn refine(&self, estimate: i32) -> i32 {
        let is_better = self.score.abs() <= Score::MAX_ESTIMATE && self.settles(estimate, estimate);
        if is_better { self.score } else { estimate }
    }

    /// Whether the score answers a search with this window.
    #[inline]
    pub(super) fn settles(&self, alpha: i32, beta: i32) -> bool {
        self.bound as u8 & Bound::Lower as u8 != 0 && self.score >= beta
            || self.bound as u8 & Bound::Upper as u8 != 0 && self.score <= alpha
    }
}

/// `check` is the key XOR the data, so a slot that two threads wrote half each matches no key.
#[derive(Default)]
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self, key: u64) -> Option<u64> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == key).then_some(data)
    }
}

/// One cache line. A new entry takes the place of the oldest, or among equals the shallowest.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub(crate) struct Table {
    buckets: Vec<Bucket>,
    wanted: usize,
    age: u8,
    /// Whether a search has begun since it was cleared.
    is_used: bool,
}

impl Table {
    pub(crate) fn new(bytes: usize) -> Table {
        Table { buckets: Vec::new(), wanted: bytes / size_of::<Bucket>(), age: 0, is_used: false }
    }

    pub(super) fn begin_search(&mut self) -> Result<(), SearchError> {
        if self.buckets.len() != self.wanted {
            self.buckets.try_reserve_exact(self.wanted).map_err(|_| {
                let bytes = self.wanted * size_of::<Bucket>();
                SearchError::Failed(format!("there is no memory for a table of {bytes} bytes"))
            })?;
            self.buckets.resize_with(self.wanted, Bucket::default);
        }
        self.age = (self.age + 1) % AGES;
        self.is_used = true;
        Ok(())
    }

    pub(super) fn clear(&mut self) {
        if std::mem::take(&mut self.is_used) {
            self.buckets.fill_with(Bucket::default);
        }
        self.age = 0;
    }

    /// Spreads a game's key over all 64 bits without losing any: it may be as weak as a bitboard.
    #[inline]
    pub(super) fn mix(key: u64) -> u64 {
        const ODD: u64 = 0xd6e8_feb8_6659_fd93;
        let key = (!key ^ key >> 32).wrapping_mul(ODD);
        (key ^ key >> 32).wrapping_mul(ODD)
    }

    #[inline]
    fn bucket(&self, key: u64) -> Option<&Bucket> {
        self.buckets.get(((u128::from(key) * self.buckets.len() as u128) >> 64) as usize)
    }

    #[inline]
    pub(super) fn prefetch(&self, key: u64) {
        self.bucket(key).into_iter().for_each(crate::prefetch::prefetch);
    }

    /// The entry for a position `ply` moves below the root.
    #[inline]
    pub(super) fn get(&self, key: u64, ply: usize) -> Option<Stored> {
        let stored = Stored::unpack(self.bucket(key)?.0.iter().find_map(|slot| slot.read(key))?);
        Some(Stored { score: nearer(stored.score, -(ply as i32)), ..stored })
    }

    #[inline]
    pub(super) fn put(&self, key: u64, ply: usize, stored: Stored) {
        let Some(Bucket(slots)) = self.bucket(key) else { return };
        let worth = |place: usize| {
            let held = slots[place].data.load(Relaxed);
            let is_same = slots[place].check.load(Relaxed) ^ held == key;
            let is_recent = (held >> 59) as u8 == self.age;
            let worth = 1 + usize::from(Stored::unpack(held).depth) + 256 * usize::from(is_recent);
            // The place rides in the low bits, so that the choice needs no branch.
            worth * usize::from(!is_same) * slots.len() + place
        };
        let slot = &slots[(0..slots.len()).map(worth).fold(usize::MAX, usize::min) % slots.len()];
        let data = Stored { score: nearer(stored.score, ply as i32), ..stored }.pack(self.age);
        slot.check.store(key ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }
}

/// The search counts the plies to a win or a loss from its root, and the table from the position.
#[inline]
fn nearer(score: i32, plies: i32) -> i32 {
    if score.abs() > Score::MAX_ESTIMATE { score + score.signum() * plies } else { score }
}

impl std::fmt::Debug for Table {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Table").field("buckets", &self.wanted).finish_non_exhaustive()
    }
}
