//! Quiescence search: at the horizon, noisy moves are played out, so that no position is evaluated
//! in the middle of an exchange.

use colony_rules::Game;

use super::frame::{Frame, Phase};
use super::search::{Node, Search, Window};
use crate::Evaluator;

/// Bounds the stack in a game whose noisy moves need never end.
const MAX_PLIES: i32 = 64;

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// For an evaluator that knows no noisy or forced moves, this compiles to the evaluation alone.
    #[inline(always)]
    pub(super) fn quiesce(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let mut frame = Frame::new(depth, window);
        let may_go_on = depth > -MAX_PLIES && self.stack.horizon > 0;
        frame.is_forced = may_go_on && self.evaluator.is_forced(self.game, node.state, node.seat);
        if frame.is_forced {
            self.stack.noisy.clear();
            self.evaluator.moves(self.game, node.state, node.seat, &mut self.stack.noisy);
            if self.stack.noisy.is_empty() {
                return Some(self.evaluate(node.state, node.seat));
            }
        } else {
            // Standing pat: the seat need not make a noisy move, so it has at least the evaluation.
            frame.static_eval = self.evaluate(node.state, node.seat);
            if frame.static_eval >= frame.beta || !may_go_on || !self.list_noisy(node) {
                return Some(frame.static_eval);
            }
            frame.best_score = frame.static_eval;
            frame.alpha = frame.alpha.max(frame.static_eval);
        }
        self.quiesce_or_suspend(node, frame)
    }

    /// Returns whether there are any.
    #[inline(always)]
    pub(super) fn list_noisy(&mut self, node: &Node<'_, G>) -> bool {
        self.stack.noisy.clear();
        self.evaluator.noisy_moves(self.game, node.state, node.seat, &mut self.stack.noisy);
        !self.stack.noisy.is_empty()
    }

    #[inline(never)]
    pub(super) fn quiesce_or_suspend(
        &mut self,
        node: &Node<'_, G>,
        mut frame: Frame,
    ) -> Option<i32> {
        if frame.phase == Phase::Listing {
            self.order_noisy(node);
            frame.phase = Phase::Picking;
        }
        let score = self.search_noisy(node, &mut frame);
        if score.is_none() {
            self.stack.suspended.push(frame);
        }
        score
    }

    /// Hands the moves that were just listed to the node's picker.
    fn order_noisy(&mut self, node: &Node<'_, G>) {
        // A line now runs past its depth, where it may meet a cap that the table does not know of.
        self.stack.withholds_scores |=
            self.settings.is_exact && self.game.plies_to_cap(node.state).is_some();
        self.stack.reserve(node.ply);
        let picker = &mut self.stack.pickers[node.ply];
        std::mem::swap(&mut picker.moves, &mut self.stack.noisy);
        self.budget.note_listing(picker.moves.len());
        let (moves, priorities) = picker.blank_priorities();
        self.evaluator.order(self.game, node.state, moves, priorities);
        picker.start_by_priority(None);
    }

    #[inline(always)]
    fn search_noisy(&mut self, node: &Node<'_, G>, frame: &mut Frame) -> Option<i32> {
        while frame.tried < self.stack.pickers[node.ply].moves.len() && frame.alpha < frame.beta {
            let picker = &mut self.stack.pickers[node.ply];
            let index = match frame.phase {
                Phase::Trying { index, .. } => index,
                _ => picker.next(),
            };
            // Delta pruning: a move that falls short of alpha even with a margin is not worth trying.
            if let Some(pruning) = self.settings.pruning.as_ref().filter(|_| !frame.is_forced) {
                let hope = pruning.noisy_hope(frame.static_eval, picker.priorities[index]);
                if let Some(hope) = hope.filter(|&hope| hope <= frame.alpha) {
                    return Some(frame.best_score.max(hope));
                }
            }
            frame.phase = Phase::Trying { index, scout: None };
            let mv = picker.moves[index].clone();
            let attempt = frame.attempt(None);
            let score = self.try_move(node, &mv, attempt, &mut frame.stage)?;
            frame.best_score = frame.best_score.max(score);
            frame.alpha = frame.alpha.max(score);
            frame.next_move();
        }
        Some(frame.best_score)
    }
}
