//! The history heuristic: which moves have caused cutoffs lately.

use colony_rules::Seat;

/// An id below this has a slot of its own.
const SMALL_IDS: usize = 1 << 13;
/// Larger ids, such as those of moves with several parts, are hashed to this many bits.
const HASH_BITS: u32 = 17;
/// No entry grows beyond this, in either direction.
pub(super) const FULL: i32 = 1 << 14;
/// A cutoff changes the history by this for each ply of its search.
pub(super) const STEP_PER_DEPTH: i32 = 160;

/// A running score for each [`Evaluator::move_id`](crate::Evaluator::move_id), with neighbouring seats kept apart.
#[derive(Clone)]
pub(super) struct History {
    small: Box<[i16; 2 * SMALL_IDS]>,
    /// Empty until a large id is met.
    hashed: Vec<i16>,
}

impl Default for History {
    fn default() -> Self {
        History { small: Box::new([0; 2 * SMALL_IDS]), hashed: Vec::new() }
    }
}

impl History {
    pub(super) fn clear(&mut self) {
        self.small.fill(0);
        self.hashed.clear();
    }

    #[inline]
    pub(super) fn get(&self, seat: Seat, id: usize) -> i32 {
        if id < SMALL_IDS {
            self.small[small_slot(seat, id)].into()
        } else {
            self.hashed.get(hashed_slot(seat, id)).map_or(0, |&score| score.into())
        }
    }

    /// Moves an entry towards [`FULL`] or its negative, in steps that shrink as it gets nearer, so that
    /// recent cutoffs outweigh old ones.
    #[inline]
    pub(super) fn update(&mut self, seat: Seat, id: usize, step: i32, cut_off: bool) {
        let entry = if id < SMALL_IDS {
            &mut self.small[small_slot(seat, id)]
        } else {
            self.hashed.resize(2 << HASH_BITS, 0);
            &mut self.hashed[hashed_slot(seat, id)]
        };
        let step = step.min(FULL / 8);
        let old = i32::from(*entry);
        *entry = (old + if cut_off { step } else { -step } - old * step / FULL) as i16;
    }
}

#[inline]
fn small_slot(seat: Seat, id: usize) -> usize {
    seat.index() % 2 * SMALL_IDS + id
}

/// Every bit of the id counts, and the slot is the same on every platform.
#[inline]
fn hashed_slot(seat: Seat, id: usize) -> usize {
    let hash = (id as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (u64::BITS - HASH_BITS);
    (seat.index() % 2) << HASH_BITS | hash as usize
}

impl std::fmt::Debug for History {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("History").finish_non_exhaustive()
    }
}
