//! Move ordering: the table's move, the evaluator's priorities, the history heuristic and killer moves.

use colony_rules::{Game, Status};

use super::frame::{Frame, Phase};
use super::history::STEP_PER_DEPTH;
use super::search::{Node, Search};
use crate::{Evaluator, Score};

/// From this depth on, moves that the evaluator does not order are ordered by where they lead.
const LOOK_AHEAD_DEPTH: i32 = 4;
/// Above every estimate: the table has a cutoff for this move, or it refuted the last sibling.
const TRANSPOSITION_CUTOFF: i32 = Score::MAX_ESTIMATE + 2;
const KILLER: i32 = Score::MAX_ESTIMATE + 1;

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// The index of the next move. The moves are ranked only if the table's does not cut off. `None` if
    /// the search must stop.
    #[inline(always)]
    pub(super) fn pick(&mut self, node: &Node<'_, G>, frame: &mut Frame) -> Option<usize> {
        if let Some(index) = frame.table_move.filter(|_| frame.tried == 0) {
            return Some(index);
        }
        if frame.tried == usize::from(frame.table_move.is_some()) {
            let first = match frame.phase {
                Phase::LookingAhead(first) => Some(first),
                _ => self.rank_moves(node, frame).then_some(0),
            };
            if let Some(first) = first
                && let Err(next) =
                    self.look_ahead(node, frame.depth, frame.beta, frame.table_move, first)
            {
                frame.phase = Phase::LookingAhead(next);
                return None;
            }
        }
        Some(self.stack.pickers[node.ply].next())
    }

    /// Readies the node's picker, or returns `true` if that takes a look ahead.
    #[inline(always)]
    fn rank_moves(&mut self, node: &Node<'_, G>, frame: &Frame) -> bool {
        let picker = &mut self.stack.pickers[node.ply];
        let pruning = frame.pruning(&self.settings);
        if pruning.is_some() {
            picker.noisy.clear();
            self.evaluator.noisy_moves(self.game, node.state, node.seat, &mut picker.noisy);
        }
        let (moves, priorities) = picker.blank_priorities();
        self.evaluator.order(self.game, node.state, moves, priorities);
        for (mv, priority) in moves.iter().zip(priorities.iter_mut()) {
            if let Some(id) = self.evaluator.move_id(self.game, mv) {
                let history = self.history.get(node.seat, id);
                let bonus = pruning.map_or(history, |pruning| pruning.history_bonus(history));
                *priority = priority.saturating_add(bonus);
            }
        }
        if picker.has_priorities() {
            picker.start_by_priority(frame.table_move);
        } else if frame.depth >= LOOK_AHEAD_DEPTH && pruning.is_none() {
            return true;
        } else {
            // Just above the leaves, the game's own order has proved better than the killer.
            picker.start_as_listed(frame.table_move, frame.depth == 1);
        }
        false
    }

    /// Orders the moves from `first` on by what is known of the position after each. The error is the
    /// move at which the search had to stop.
    fn look_ahead(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        beta: i32,
        skip: Option<usize>,
        first: usize,
    ) -> Result<(), usize> {
        // These evaluations only order moves: no score rests on them.
        let estimates = self.stack.estimates;
        let count = self.stack.pickers[node.ply].moves.len();
        for index in (first..count).filter(|&index| Some(index) != skip) {
            if !self.budget.spend() {
                return Err(index);
            }
            let mv = self.stack.pickers[node.ply].moves[index].clone();
            self.stack.pickers[node.ply].priorities[index] = self.priority(node, &mv, depth, beta);
            self.stack.estimates = estimates;
        }
        self.stack.pickers[node.ply].start_by_priority(skip);
        Ok(())
    }

    #[inline]
    fn priority(&mut self, node: &Node<'_, G>, mv: &G::Move, depth: i32, beta: i32) -> i32 {
        let state = self.game.apply_unchecked(node.state, mv);
        let seat = match self.game.status(&state) {
            Status::Over(outcome) => return self.final_score(node, &state, outcome),
            status => status.acting().first().unwrap_or(node.seat),
        };
        let sign = self.sign(node.seat) * self.sign(seat);
        let stored = self.key(&state).and_then(|key| self.table.get(key, node.ply + 1));
        if stored.is_some_and(|stored| {
            sign < 0 && i32::from(stored.depth) >= depth - 1 && stored.settles(-beta, i32::MAX)
        }) {
            return TRANSPOSITION_CUTOFF;
        }
        if self.stack.pickers[node.ply].killer.as_ref() == Some(mv) {
            return KILLER;
        }
        self.evaluator.enter(self.game, node.state, mv, &state);
        let score = self.evaluate(&state, seat);
        self.evaluator.leave();
        sign * score
    }

    /// Remembers a move that did not cut off, to lower its history if a later one does.
    #[inline(always)]
    pub(super) fn note_failure(&mut self, node: &Node<'_, G>, frame: &mut Frame, mv: &G::Move) {
        if let Some(id) = self.evaluator.move_id(self.game, mv)
            && frame.tried < self.stack.pickers[node.ply].failures.len()
        {
            self.stack.pickers[node.ply].failures[frame.failures] = id;
            frame.failures += 1;
        }
    }

    /// Favours the move that caused a cutoff over those that were tried before it.
    #[inline(always)]
    pub(super) fn reward_cutoff(&mut self, node: &Node<'_, G>, frame: &Frame, mv: G::Move) {
        let picker = &mut self.stack.pickers[node.ply];
        if let Some(id) = self.evaluator.move_id(self.game, &mv) {
            let pruning = frame.pruning(&self.settings);
            let base = pruning.map_or(0, |pruning| pruning.refinements.history_step);
            let step = base + STEP_PER_DEPTH * frame.depth;
            self.history.update(node.seat, id, step, true);
            for &id in &picker.failures[..frame.failures] {
                self.history.update(node.seat, id, step, false);
            }
        }
        picker.killer = Some(mv);
    }
}
