//! The search of one position: the table, pruning, and the loop over its moves.

use std::ops::ControlFlow::{self, Break, Continue};

use colony_rules::Game;

use super::frame::{Frame, Phase};
use super::pruning::Pruning;
use super::search::{Node, Search, Window};
use super::selectivity::LateMove;
use super::table::{Bound, Stored};
use crate::{Evaluator, Score};

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// A position with a null window, as nearly all are.
    pub(super) fn search_null_window<const LAST: bool, const MAY_PRUNE: bool>(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        // The compiler is told which depths a copy is for.
        let depth = if LAST { 1 } else { depth.max(2) };
        let mut frame = Frame { may_prune: MAY_PRUNE, ..Frame::new(depth, window) };
        match self.probe(node, &mut frame) {
            Break(score) => Some(score),
            Continue(()) => self.search_or_suspend(node, frame),
        }
    }

    /// A position of the principal variation. The table never settles one, since its line is wanted.
    #[inline(never)]
    pub(super) fn search_pv(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let mut frame = Frame { is_pv: true, ..Frame::new(depth, window) };
        match self.probe(node, &mut frame) {
            Break(score) => Some(score),
            Continue(()) => self.search_from(node, frame),
        }
    }

    #[cold]
    pub(super) fn resume(&mut self, node: &Node<'_, G>) -> Option<i32> {
        let frame = self.stack.suspended.pop().expect("a paused position has left its frame");
        if frame.depth > 0 {
            self.search_from(node, frame)
        } else {
            self.quiesce_or_suspend(node, frame)
        }
    }

    /// The one copy for all the rare kinds of position.
    #[inline(never)]
    fn search_from(&mut self, node: &Node<'_, G>, frame: Frame) -> Option<i32> {
        self.search_or_suspend(node, frame)
    }

    #[inline(always)]
    fn search_or_suspend(&mut self, node: &Node<'_, G>, mut frame: Frame) -> Option<i32> {
        let score = self.search_moves(node, &mut frame);
        if score.is_none() {
            self.stack.suspended.push(frame);
        }
        score
    }

    /// Breaks with a score if the transposition table or the static evaluation settles the position.
    #[inline(always)]
    fn probe(&mut self, node: &Node<'_, G>, frame: &mut Frame) -> ControlFlow<i32> {
        let is_selective = frame.pruning(&self.settings).is_some();
        frame.estimates = self.stack.estimates;
        frame.is_forced = self.evaluator.is_forced(self.game, node.state, node.seat);
        // In a full search, the last ply costs less than a look in the table does.
        if frame.depth > 1 || is_selective {
            frame.key = self.key(node.state);
        }
        if is_selective {
            // The evaluation is made while the table's entry is on its way from memory.
            frame.key.into_iter().for_each(|key| self.table.prefetch(key));
            frame.static_eval = self.evaluate(node.state, node.seat);
        }
        let stored = frame.key.and_then(|key| self.table.get(key, node.ply));
        frame.table_move = stored.and_then(|stored| stored.best).map(usize::from);
        if let Some(stored) = stored.filter(|stored| self.is_before_cap(node, stored.depth.into()))
        {
            let surplus = i32::from(stored.depth) - frame.depth;
            let is_deep_enough = surplus == 0 || surplus > 0 && !self.settings.is_exact;
            if !frame.is_pv && is_deep_enough && stored.settles(frame.alpha, frame.beta) {
                self.stack.estimates += u64::from(stored.estimated);
                return Break(stored.score);
            }
            if is_selective {
                frame.static_eval = stored.refine(frame.static_eval);
            }
        }
        if !frame.is_pv && self.is_settled_statically(node, frame) {
            return Break(Pruning::tempered(frame.static_eval, frame.beta));
        }
        Continue(())
    }

    /// The key leaves out the counters, so a score that may have met one is neither used nor kept.
    #[inline(always)]
    fn is_before_cap(&self, node: &Node<'_, G>, depth: i32) -> bool {
        self.game.plies_to_cap(node.state).is_none_or(|plies| (depth as u32) < plies)
    }

    /// Reverse futility pruning and razoring: near the leaves, a static evaluation far outside the
    /// window is not expected to come back into it. A noisy move could bring it back from below.
    #[inline(always)]
    fn is_settled_statically(&mut self, node: &Node<'_, G>, frame: &Frame) -> bool {
        let Some(pruning) = frame.pruning(&self.settings) else { return false };
        if frame.is_forced || frame.alpha.abs() >= Score::MAX_ESTIMATE {
            return false;
        }
        let surplus = frame.static_eval - frame.alpha;
        pruning.is_reverse_futile(frame.depth, surplus)
            || pruning.is_razored(frame.depth, surplus) && !self.list_noisy(node)
    }

    #[inline(always)]
    fn search_moves(&mut self, node: &Node<'_, G>, frame: &mut Frame) -> Option<i32> {
        let ply = node.ply;
        if frame.phase == Phase::Listing {
            if !frame.is_pv
                && let Break(score) = self.try_null_move(node, frame)?
            {
                return Some(score);
            }
            if self.list_moves(node, frame) == 0 {
                return Some(self.evaluate(node.state, node.seat));
            }
        }
        let count = self.stack.pickers[ply].moves.len();
        while frame.tried < count {
            let (index, scout) = match frame.phase {
                Phase::Trying { index, scout } => (index, scout),
                _ => {
                    let index = self.pick(node, frame)?;
                    let Continue(scout) = self.scout(node, frame, index) else { break };
                    (index, scout)
                }
            };
            frame.phase = Phase::Trying { index, scout };
            let mv = self.stack.pickers[ply].moves[index].clone();
            let attempt = frame.attempt(scout);
            let score = self.try_move(node, &mv, attempt, &mut frame.stage)?;
            frame.best_score = frame.best_score.max(score);
            if score >= frame.beta {
                frame.best_move = Some(index);
                frame.bound = Bound::Lower;
                if let Some(pruning) = frame.pruning(&self.settings).filter(|_| !frame.is_pv) {
                    frame.best_score = pruning.tempered_cutoff(score, frame.beta, frame.depth);
                }
                self.reward_cutoff(node, frame, mv);
                break;
            }
            self.note_failure(node, frame, &mv);
            if frame.is_pv && score > frame.alpha {
                frame.alpha = score;
                frame.best_move = Some(index);
                frame.bound = Bound::Exact;
                self.stack.lines.swap(ply, ply + 1);
                self.stack.lines[ply].push(mv);
            }
            frame.next_move();
        }
        self.store(node, frame);
        Some(frame.best_score)
    }

    /// Returns how many moves there are.
    #[inline(always)]
    fn list_moves(&mut self, node: &Node<'_, G>, frame: &mut Frame) -> usize {
        // Internal iterative reduction: a position without a move in the table has not mattered yet.
        if frame.pruning(&self.settings).is_some() && frame.table_move.is_none() {
            frame.depth -= Pruning::internal_reduction(frame.depth);
        }
        let picker = &mut self.stack.pickers[node.ply];
        picker.moves.clear();
        self.evaluator.moves(self.game, node.state, node.seat, &mut picker.moves);
        let count = picker.moves.len();
        self.budget.note_listing(count);
        frame.table_move = frame.table_move.filter(|&index| index < count);
        frame.best_move = frame.table_move;
        frame.phase = Phase::Picking;
        count
    }

    /// The reduction with which to scout a move, if it is to be scouted. Breaks if this move and those
    /// after it are pruned.
    #[inline(always)]
    fn scout(
        &self,
        node: &Node<'_, G>,
        frame: &Frame,
        index: usize,
    ) -> ControlFlow<(), Option<i32>> {
        let unreduced = Continue((frame.tried > 0).then_some(0));
        let Some(pruning) = frame.pruning(&self.settings) else { return unreduced };
        let picker = &self.stack.pickers[node.ply];
        // While every move so far loses, none is pruned: a loss must be proven.
        if frame.best_score < -Score::MAX_ESTIMATE || frame.is_forced || picker.is_noisy(index) {
            return unreduced;
        }
        let late = LateMove {
            depth: frame.depth,
            tried: frame.tried,
            gap: picker.gap(index),
            deficit: frame.alpha - frame.static_eval,
            is_pv: frame.is_pv,
        };
        if pruning.skips(late) { Break(()) } else { Continue(Some(pruning.reduction(late))) }
    }

    #[inline(always)]
    fn store(&mut self, node: &Node<'_, G>, frame: &Frame) {
        let Some(key) = frame.key else { return };
        let is_reusable = self.is_before_cap(node, frame.depth) && !self.stack.withholds_scores;
        let stored = Stored {
            score: frame.best_score,
            best: frame.best_move.and_then(|index| index.try_into().ok()),
            depth: frame.depth as u8,
            bound: if is_reusable { frame.bound } else { Bound::Unknown },
            estimated: self.stack.estimates != frame.estimates,
        };
        self.table.put(key, node.ply, stored);
    }
}
