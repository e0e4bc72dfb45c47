//! Deciding in which order to try the moves of a position.

use colony_rules::Game;

use super::node::{INFINITY, Node, Search};
use crate::Evaluator;

/// From this depth on, moves that the evaluator does not order are ordered by where they lead.
const LOOK_AHEAD_DEPTH: i32 = 4;

impl<G: Game, E: Evaluator<G>> Search<'_, G, E> {
    /// Readies the node's picker. `skip` has been tried already. `None` if the search must stop.
    #[inline]
    pub(super) fn rank_moves(&mut self, node: &Node<'_, G>, depth: i32, skip: Option<usize>) -> Option<()> {
        let (moves, priorities) = self.pickers[node.ply].blank_priorities();
        self.evaluator.order(self.game, node.state, moves, priorities);
        for (mv, priority) in moves.iter().zip(priorities.iter_mut()) {
            if let Some(id) = self.evaluator.move_id(mv) {
                let history = self.history.get(node.seat, id);
                let bonus = self.settings.selectivity.map_or(history, |selectivity| selectivity.history_bonus(history));
                *priority = priority.saturating_add(bonus);
            }
        }
        if priorities.iter().any(|&priority| priority != 0) {
            self.pickers[node.ply].start_by_priority(skip);
        } else if depth >= LOOK_AHEAD_DEPTH {
            self.look_ahead(node, skip)?;
            self.pickers[node.ply].start_by_priority(skip);
        } else {
            self.pickers[node.ply].start_as_listed(skip);
        }
        Some(())
    }

    /// Makes each move's priority the score of the position after it.
    fn look_ahead(&mut self, node: &Node<'_, G>, skip: Option<usize>) -> Option<()> {
        // These estimates only order moves: no score rests on them.
        let estimates = self.estimates;
        for index in (0..self.pickers[node.ply].moves.len()).filter(|&index| Some(index) != skip) {
            let mv = self.pickers[node.ply].moves[index].clone();
            let score = self.try_move::<false>(node, &mv, 1, (-INFINITY, INFINITY), None)?;
            self.pickers[node.ply].priorities[index] = score;
        }
        self.estimates = estimates;
        Some(())
    }

    /// Favours the move that caused a cutoff over those that were tried before it.
    #[inline]
    pub(super) fn learn(&mut self, node: &Node<'_, G>, depth: i32, cutting: usize, refused: &[usize]) {
        let moves = &self.pickers[node.ply].moves;
        for &index in refused.iter().chain([&cutting]) {
            if let Some(id) = self.evaluator.move_id(&moves[index]) {
                self.history.update(node.seat, id, depth, index == cutting);
            }
        }
    }
}
