//! Fitting the move order to the moves that were played.

use colony_boards::Board;

use crate::colony::cells::members;
use crate::colony::policy::Policy;
use crate::colony::policy::tactical::{COPY, Layout, ROLES, SOURCE, TARGET};
use crate::cpu::Bits;

/// The lead in priority at which a move is played e times as often as another.
const PRIORITY_PER_LOGIT: f32 = 95.0;
const RATE: f32 = 0.1;
/// Most moves are so unlikely that their step is not worth its time.
const LEAST_SLOPE: f32 = 1e-3;

/// A softmax over each position's moves, learned by Adagrad.
pub(super) struct Imitation {
    layout: Layout,
    board: u64,
    logits: Vec<f32>,
    squares: Vec<f32>,
    moves: Vec<Candidate>,
}

struct Candidate {
    from: usize,
    to: usize,
    /// That of `from`.
    role: usize,
    reply: usize,
    odds: f32,
}

impl Imitation {
    /// `None` where there is no policy.
    pub(super) fn new(board: &Board) -> Option<Imitation> {
        let layout = Layout::new(board)?;
        Some(Imitation {
            board: u64::MAX >> (64 - board.len()),
            logits: logits(&layout.prior()),
            squares: vec![1.0; layout.entries],
            moves: Vec::new(),
            layout,
        })
    }

    /// Goes on from a policy for this board, unless it is of the older kind.
    pub(super) fn load(&mut self, policy: &Policy) {
        if let Policy::Tactical(entries) = policy {
            self.logits = logits(entries);
        }
    }

    /// Learns from two positions in a row, each as the network reads it.
    #[inline(always)]
    pub(super) fn learn(&mut self, bits: Bits, [own, other, next_own, next_other]: [u64; 4]) {
        let changed = (own | other) ^ (next_own | next_other);
        let empty = self.board & !(own | other);
        let (own, other) = (own & !other, other & !own);
        let scene = self.layout.scene(bits, own, other, empty);
        let mut entries = [[0; 4]; 64];
        let mut sums = [[0.0; ROLES]; 64];
        for cell in members(0, own | empty) {
            entries[cell] = scene.cell_entries(cell);
            for (role, sum) in sums[cell].iter_mut().enumerate() {
                *sum = entries[cell].iter().map(|entry| self.logits[entry + role]).sum();
            }
        }

        self.moves.clear();
        for to in members(0, empty) {
            let near = self.layout.rings.near[to];
            let jumps = self.layout.rings.within_two[to] & !near & own;
            for from in members(0, jumps | u64::from(near & own != 0) << to) {
                let role = if from == to { COPY } else { SOURCE };
                let reply = scene.reply_entry(from, to);
                let odds = libm::expf(sums[to][TARGET] + sums[from][role] + self.logits[reply]);
                self.moves.push(Candidate { from, to, role, reply, odds });
            }
        }
        let total: f32 = self.moves.iter().map(|mv| mv.odds).sum();
        let was_played = |mv: &Candidate| changed == 1 << mv.from | 1 << mv.to;
        if !total.is_normal() || !self.moves.iter().any(was_played) {
            return;
        }

        let mut step = |entry: usize, slope: f32| {
            if slope.abs() > LEAST_SLOPE {
                self.squares[entry] += slope * slope;
                self.logits[entry] -= RATE * slope / self.squares[entry].sqrt();
            }
        };
        let mut slopes = [[0.0; ROLES]; 64];
        for mv in &self.moves {
            let slope = mv.odds / total - f32::from(was_played(mv));
            slopes[mv.to][TARGET] += slope;
            slopes[mv.from][mv.role] += slope;
            step(mv.reply, slope);
        }
        for cell in members(0, own | empty) {
            for (role, slope) in slopes[cell].into_iter().enumerate() {
                entries[cell].iter().for_each(|entry| step(entry + role, slope));
            }
        }
    }

    pub(super) fn rounded(&self) -> Policy {
        let priority = |logit| libm::roundf(logit * PRIORITY_PER_LOGIT) as i16;
        Policy::Tactical(self.logits.iter().map(priority).collect())
    }
}

fn logits(priorities: &[i16]) -> Vec<f32> {
    priorities.iter().map(|&priority| f32::from(priority) / PRIORITY_PER_LOGIT).collect()
}
