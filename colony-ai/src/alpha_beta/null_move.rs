//! Null move pruning: if the seat to move could skip its turn and still beat beta, then its best move
//! would too. That fails only in zugzwang, where the evaluator offers no null move.

use std::ops::ControlFlow::{self, Break, Continue};

use colony_rules::{Game, Status};

use super::frame::{Frame, Stage};
use super::search::{Node, Search};
use crate::{Evaluator, Score};

/// The reduction of a search that is not selective otherwise.
const PLAIN_REDUCTION: i32 = 2;

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// Breaks with the position's score if the null move cuts it off. `None` if the search must stop.
    #[inline(always)]
    pub(super) fn try_null_move(
        &mut self,
        node: &Node<'_, G>,
        frame: &mut Frame,
    ) -> Option<ControlFlow<i32>> {
        let is_promising = self.settings.pruning.is_none() || frame.static_eval >= frame.beta;
        let is_allowed = frame.depth > 1
            && !frame.is_forced
            && !self.settings.is_exact
            && node.ply != self.stack.null_ply
            && frame.beta.abs() < Score::MAX_ESTIMATE;
        if !is_allowed || !is_promising {
            return Some(Continue(()));
        }
        let Some(state) = self.evaluator.null_move(self.game, node.state, node.seat) else {
            return Some(Continue(()));
        };
        let score = self.search_null_move(node, &state, frame);
        self.evaluator.leave();
        let score = score?;
        frame.stage = Stage::NotBegun;
        if score < frame.beta {
            return Some(Continue(()));
        }
        // A win that rests on an illegal move is no proof.
        self.stack.estimates += 1;
        Some(Break(if score > Score::MAX_ESTIMATE { frame.beta } else { score }))
    }

    #[inline(always)]
    fn search_null_move(
        &mut self,
        node: &Node<'_, G>,
        state: &G::State,
        frame: &mut Frame,
    ) -> Option<i32> {
        let seat = match self.game.status(state) {
            Status::Turn(seat) if self.sign(seat) != self.sign(node.seat) => seat,
            _ => return Some(frame.alpha),
        };
        let was_paused = frame.stage != Stage::NotBegun;
        if !was_paused && !self.budget.spend() {
            return None;
        }
        frame.stage = Stage::Reduced;
        let reduction = self.settings.pruning.as_ref().map_or(PLAIN_REDUCTION, |pruning| {
            pruning.null_move_reduction(frame.depth, frame.static_eval - frame.beta)
        });
        let depth = (frame.depth - 1 - reduction).max(0);
        let child = Node { state, seat, ply: node.ply + 1 };

        let earlier_null_ply = std::mem::replace(&mut self.stack.null_ply, child.ply);
        self.stack.repetitions.enter_null_move();
        let score = self.search(&child, depth, (-frame.beta, 1 - frame.beta), false, was_paused);
        self.stack.repetitions.leave_null_move();
        self.stack.null_ply = earlier_null_ply;
        Some(-score?)
    }
}
