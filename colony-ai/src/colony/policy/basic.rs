//! A move order from the numbers of pieces around a move's two cells.

use colony_rules::colony::Move;

use super::{COUNTS, Rings, ends};

/// The mover's neighbours, the other seat's, the empty ones, and whether the other seat can get there.
const CONTEXTS: usize = COUNTS * COUNTS * COUNTS * 2;

// Where each table begins. A copy counts as a move from its target.
const TARGETS: usize = 0;
const SOURCES: usize = TARGETS + CONTEXTS;
const COPIES: usize = SOURCES + CONTEXTS;
const PAIRS: usize = COPIES + CONTEXTS;
/// For each number of empty cells, a jump and a copy.
const STAGES: usize = PAIRS + 64 * 64;
pub(crate) const ENTRIES: usize = STAGES + 2 * 65;

pub(crate) type Table = [i16; ENTRIES];

/// One position, as the policy sees it.
pub(crate) struct Scene {
    contexts: [u64; 64],
    empty: usize,
}

impl Rings {
    #[inline(always)]
    pub(crate) fn scene(&self, own: u64, other: u64, empty: u64) -> Scene {
        let mut contexts = [0; 64];
        let used = &mut contexts[..self.cells.next_multiple_of(8)];
        for ((place, near), within_two) in used.iter_mut().zip(&self.near).zip(&self.within_two) {
            let count = |set: u64| u64::from((near & set).count_ones()).min(COUNTS as u64 - 1);
            *place = context([count(own), count(other), count(empty)], within_two & other != 0);
        }
        Scene { contexts, empty: empty.count_ones() as usize }
    }
}

#[inline(always)]
fn context([own, other, empty]: [u64; 3], is_reached: bool) -> u64 {
    ((own * COUNTS as u64 + other) * COUNTS as u64 + empty) * 2 + u64::from(is_reached)
}

impl Scene {
    #[inline(always)]
    pub(crate) fn order(&self, table: &Table, moves: &[Move], priorities: &mut [i32]) {
        for (mv, priority) in moves.iter().zip(priorities) {
            let Some((from, to)) = ends(mv) else { continue };
            *priority = self.entries(from, to).iter().map(|&entry| i32::from(table[entry])).sum();
        }
    }

    #[inline(always)]
    fn entries(&self, from: usize, to: usize) -> [usize; 4] {
        let (from, to) = (from % 64, to % 64);
        let is_copy = usize::from(from == to);
        [
            TARGETS + self.contexts[to] as usize,
            SOURCES + is_copy * (COPIES - SOURCES) + self.contexts[from] as usize,
            PAIRS + 64 * from + to,
            STAGES + 2 * self.empty + is_copy,
        ]
    }
}

/// A policy for any board: flip much, fill the cells among one's own, and leave no such cell behind.
pub(crate) fn handmade() -> Table {
    const FLIPPED: u64 = 160;
    const COPY: i16 = 120;
    /// For each of the mover's pieces around the target.
    const COVERED: u64 = 40;
    /// For each one around a jump's source, by whether the other seat can get there.
    const EXPOSED: [i16; 2] = [16, 80];
    let mut policy = [0; ENTRIES];
    let counts = || 0..COUNTS as u64;
    for (own, other) in counts().flat_map(|own| counts().map(move |other| (own, other))) {
        for (empty, is_reached) in counts().flat_map(|empty| [(empty, false), (empty, true)]) {
            let context = context([own, other, empty], is_reached) as usize;
            policy[TARGETS + context] = (FLIPPED * other + COVERED * own) as i16;
            policy[SOURCES + context] = -EXPOSED[usize::from(is_reached)] * own as i16;
            policy[COPIES + context] = COPY;
        }
    }
    policy
}
