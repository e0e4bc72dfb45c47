//! Fitting the move order to the moves that were played.

use crate::colony::cells::members;
use crate::colony::policy::{self, ENTRIES, Policy, Rings};

/// The lead in priority at which a move is played e times as often as another.
const PRIORITY_PER_LOGIT: f32 = 95.0;
const RATE: f32 = 0.1;
/// The hand-made policy, from which it starts, is surer of itself than it should be.
const FIRST_TRUST: f32 = 0.4;

/// A softmax over each position's moves, learned by Adagrad.
pub(super) struct Imitation {
    rings: Rings,
    board: u64,
    logits: Vec<f32>,
    squares: Vec<f32>,
    /// Each move's entries, its odds, and whether it was played.
    moves: Vec<([usize; 4], f32, bool)>,
}

impl Imitation {
    /// `None` where there is no policy.
    pub(super) fn new(board: &colony_boards::Board) -> Option<Imitation> {
        let logit = |priority| FIRST_TRUST * f32::from(priority) / PRIORITY_PER_LOGIT;
        Some(Imitation {
            rings: Rings::new(board)?,
            board: u64::MAX >> (64 - board.len()),
            logits: policy::handmade().map(logit).into(),
            squares: vec![1.0; ENTRIES],
            moves: Vec::new(),
        })
    }

    /// Learns from two positions in a row, each as the network reads it.
    #[inline(always)]
    pub(super) fn learn(&mut self, &[own, other, next_own, next_other]: &[u64; 4]) {
        let changed = (own | other) ^ (next_own | next_other);
        let (own, other, empty) = (own & !other, other & !own, self.board & !(own | other));
        let scene = self.rings.scene(own, other, empty);
        self.moves.clear();
        for to in members(0, empty) {
            let (near, within_two) = (self.rings.near[to], self.rings.within_two[to]);
            for from in members(0, within_two & !near & own | u64::from(near & own != 0) << to) {
                let entries = scene.entries(from, to);
                let odds = libm::expf(entries.iter().map(|&entry| self.logits[entry]).sum());
                self.moves.push((entries, odds, changed == 1 << from | 1 << to));
            }
        }
        let total: f32 = self.moves.iter().map(|&(_, odds, _)| odds).sum();
        if !total.is_normal() || !self.moves.iter().any(|&(.., was_played)| was_played) {
            return;
        }
        for &(entries, odds, was_played) in &self.moves {
            let slope = odds / total - f32::from(was_played);
            for entry in entries {
                self.squares[entry] += slope * slope;
                self.logits[entry] -= RATE * slope / self.squares[entry].sqrt();
            }
        }
    }

    pub(super) fn rounded(&self) -> Policy {
        std::array::from_fn(|entry| (self.logits[entry] * PRIORITY_PER_LOGIT).round() as i16)
    }
}
