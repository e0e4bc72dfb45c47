//! Which moves have refuted others lately.

use colony_rules::Seat;

const SLOTS: usize = 1 << 13;
/// No entry grows beyond this, in either direction.
pub(super) const FULL: i32 = 1 << 14;

/// A running score for each [`Evaluator::move_id`](crate::Evaluator::move_id), with neighbouring seats kept apart.
#[derive(Clone)]
pub(super) struct History(Box<[i16; 2 * SLOTS]>);

impl Default for History {
    fn default() -> Self {
        History(Box::new([0; 2 * SLOTS]))
    }
}

impl History {
    pub(super) fn clear(&mut self) {
        self.0.fill(0);
    }

    #[inline]
    fn slot(seat: Seat, id: usize) -> usize {
        seat.index() % 2 * SLOTS + id % SLOTS
    }

    #[inline]
    pub(super) fn get(&self, seat: Seat, id: usize) -> i32 {
        self.0[History::slot(seat, id)].into()
    }

    /// Moves an entry towards [`FULL`] or its negative: the less, the nearer it already is.
    #[inline]
    pub(super) fn update(&mut self, seat: Seat, id: usize, depth: i32, refuted: bool) {
        const STEP_PER_DEPTH: i32 = 160;
        let step = (STEP_PER_DEPTH * depth).min(FULL / 8);
        let old = self.get(seat, id);
        let new = old + if refuted { step } else { -step } - old * step / FULL;
        self.0[History::slot(seat, id)] = new as i16;
    }
}

impl std::fmt::Debug for History {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("History").finish_non_exhaustive()
    }
}
