//! Counting move sequences, with the last positions counted many at a time.
//!
//! Every position one ply short of the depth is made and queued. The queue is then counted by strides,
//! in plain loops over lanes that the compiler turns into vector instructions.

use std::ops::RangeInclusive;

use super::{Duel, Stride};
use crate::colony::position::ones;

/// The positions counted together.
const LANES: usize = 32;
/// The queue is counted when it is this long, and so stays in the first-level cache.
const FULL: usize = 512;
/// A power of two with room for one more piece's moves and the last group's padding.
const CAPACITY: usize = 1024;

/// Positions that wait to have their moves counted.
#[repr(align(64))]
pub(super) struct Queue {
    own: [u64; CAPACITY],
    other: [u64; CAPACITY],
    len: usize,
    pub(super) total: u64,
}

impl Queue {
    pub(super) fn new() -> Queue {
        Queue { own: [0; CAPACITY], other: [0; CAPACITY], len: 0, total: 0 }
    }
}

impl Duel {
    /// Shallower needs no queue, and deeper could exhaust the stack along forced moves.
    pub(in crate::colony) const PERFT_DEPTHS: RangeInclusive<u32> = 2..=64;

    /// Calls `visit` with a source (0 for copies) and its targets. Returns whether there was any.
    #[inline(always)]
    fn each_source(&self, own: u64, other: u64, mut visit: impl FnMut(u64, u64)) -> bool {
        let empty = self.empty(own, other);
        let (mut copies, mut any) = (0, 0);
        for from in ones(own) {
            let targets = self.far[from] & empty;
            visit(1 << from, targets);
            copies |= self.near[from];
            any |= targets;
        }
        visit(0, copies & empty);
        any | copies & empty != 0
    }

    /// The position after a move, from the other seat's side.
    #[inline(always)]
    fn child(&self, staying: u64, other: u64, to: usize) -> (u64, u64) {
        let flipped = self.near[to] & other;
        (other ^ flipped, staying | flipped | 1 << to)
    }

    /// Whether a seat without a move passes; if not, the game is over.
    #[cold]
    fn must_pass(&self, own: u64, other: u64) -> bool {
        own != 0 && self.count_moves_inline(other, own) != 0
    }

    /// Calls `descend` with the position after each move.
    #[inline(always)]
    pub(super) fn each_child(&self, own: u64, other: u64, mut descend: impl FnMut(u64, u64)) {
        if other == 0 {
            return;
        }
        let moved = self.each_source(
            own,
            other,
            #[inline(always)]
            |source, targets| {
                for to in ones(targets) {
                    let (own, other) = self.child(own ^ source, other, to);
                    descend(own, other);
                }
            },
        );
        if !moved && self.must_pass(own, other) {
            descend(other, own);
        }
    }

    /// Queues the position after each move. `count` must empty the queue.
    #[inline(always)]
    pub(super) fn queue_children(
        &self,
        own: u64,
        other: u64,
        queue: &mut Queue,
        count: impl Fn(&mut Queue),
    ) {
        if other == 0 {
            return;
        }
        let mut len = queue.len;
        let moved = self.each_source(
            own,
            other,
            #[inline(always)]
            |source, targets| {
                if len >= FULL {
                    queue.len = std::mem::take(&mut len);
                    count(queue);
                }
                for to in ones(targets) {
                    (queue.own[len % CAPACITY], queue.other[len % CAPACITY]) =
                        self.child(own ^ source, other, to);
                    len += 1;
                }
            },
        );
        if !moved && self.must_pass(own, other) {
            (queue.own[len], queue.other[len]) = (other, own);
            len += 1;
        }
        queue.len = len;
    }

    /// Adds the moves of every queued position to the total, and empties the queue.
    #[inline(always)]
    pub(super) fn count_queue(&self, queue: &mut Queue) {
        let len = std::mem::take(&mut queue.len);
        let padded = len.next_multiple_of(LANES);
        queue.own[len..padded].fill(0);
        let groups = queue.own[..padded].as_chunks().0.iter().zip(queue.other.as_chunks().0);
        for (own, other) in groups {
            let counts = self.count_lanes(own, other);
            queue.total += counts.iter().sum::<u64>();
            let is_stuck = |lane: usize| (counts[lane] == 0) & (own[lane] != 0);
            if (0..LANES).fold(false, |any, lane| any | is_stuck(lane)) {
                let passes = (0..LANES)
                    .filter(|&lane| is_stuck(lane) && self.must_pass(own[lane], other[lane]));
                queue.total += passes.count() as u64;
            }
        }
    }

    #[inline(always)]
    fn count_lanes(&self, own: &[u64; LANES], other: &[u64; LANES]) -> [u64; LANES] {
        let mut empty = [0; LANES];
        for lane in 0..LANES {
            empty[lane] = self.empty(own[lane], other[lane]);
        }
        let mut copies = [0; LANES];
        for &Stride { shift, higher } in &self.near_strides {
            for lane in 0..LANES {
                copies[lane] |= own[lane] << shift & higher | (own[lane] & higher) >> shift;
            }
        }
        let mut counts = [0; LANES];
        for lane in 0..LANES {
            counts[lane] = u64::from((copies[lane] & empty[lane]).count_ones());
        }
        for &Stride { shift, higher } in &self.far_strides {
            for lane in 0..LANES {
                // A pair of cells gives a jump one way or the other, never both: one count serves.
                let jumps = own[lane] << shift & empty[lane] | empty[lane] << shift & own[lane];
                counts[lane] += u64::from((jumps & higher).count_ones());
            }
        }
        counts
    }
}
