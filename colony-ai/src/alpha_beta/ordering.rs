//! Deciding in which order to try the moves of a position.

use colony_rules::{Game, Status};

use super::node::{Node, Search};
use crate::{Evaluator, Score};

/// From this depth on, moves that the evaluator does not order are ordered by where they lead.
const LOOK_AHEAD_DEPTH: i32 = 4;
/// Above every estimate: the table has a cutoff for this move, or it refuted the last sibling.
const SETTLED: i32 = Score::MAX_ESTIMATE + 2;
const KILLER: i32 = Score::MAX_ESTIMATE + 1;

impl<G: Game, E: Evaluator<G>> Search<'_, G, E> {
    /// Readies the node's picker. `skip` has been tried already. `None` if the search must stop.
    #[inline(always)]
    pub(super) fn rank_moves(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        beta: i32,
        skip: Option<usize>,
    ) -> Option<()> {
        let picker = &mut self.pickers[node.ply];
        let (moves, priorities) = picker.blank_priorities();
        self.evaluator.order(self.game, node.state, moves, priorities);
        for (mv, priority) in moves.iter().zip(priorities.iter_mut()) {
            if let Some(id) = self.evaluator.move_id(self.game, mv) {
                let history = self.history.get(node.seat, id);
                let bonus = self
                    .settings
                    .selectivity
                    .map_or(history, |selectivity| selectivity.history_bonus(history));
                *priority = priority.saturating_add(bonus);
            }
        }
        if priorities.iter().any(|&priority| priority != 0) {
            picker.start_by_priority(skip);
        } else if depth >= LOOK_AHEAD_DEPTH && self.settings.selectivity.is_none() {
            self.look_ahead(node, depth, beta, skip)?;
        } else {
            // Just above the leaves, the game's own order has proved better than the killer.
            picker.start_as_listed(skip, depth == 1);
        }
        Some(())
    }

    /// Orders the moves by what is known of the position after each.
    fn look_ahead(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        beta: i32,
        skip: Option<usize>,
    ) -> Option<()> {
        // These estimates only order moves: no score rests on them.
        let estimates = self.estimates;
        for index in (0..self.pickers[node.ply].moves.len()).filter(|&index| Some(index) != skip) {
            self.budget.spend().then_some(())?;
            let mv = self.pickers[node.ply].moves[index].clone();
            self.pickers[node.ply].priorities[index] = self.promise(node, &mv, depth, beta);
        }
        self.estimates = estimates;
        self.pickers[node.ply].start_by_priority(skip);
        Some(())
    }

    #[inline]
    fn promise(&mut self, node: &Node<'_, G>, mv: &G::Move, depth: i32, beta: i32) -> i32 {
        let (state, ply) = (self.game.apply_unchecked(node.state, mv), node.ply + 1);
        let seat = match self.game.status(&state) {
            Status::Over(outcome) => return self.final_score(outcome, node.seat, ply),
            status => status.acting().first().unwrap_or(node.seat),
        };
        let sign = self.sign(node.seat) * self.sign(seat);
        let stored = self.key(&state).and_then(|key| self.table.get(key, ply));
        if stored.is_some_and(|stored| {
            sign < 0 && i32::from(stored.depth) >= depth - 1 && stored.settles(-beta, i32::MAX)
        }) {
            return SETTLED;
        }
        if self.pickers[node.ply].killer.as_ref() == Some(mv) {
            return KILLER;
        }
        self.evaluator.enter(self.game, node.state, mv, &state);
        let estimate = self.estimate(&state, seat);
        self.evaluator.leave();
        sign * estimate
    }

    /// Favours the move that caused a cutoff over those that were tried before it.
    #[inline(always)]
    pub(super) fn learn(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        cutting: G::Move,
        refused: &[usize],
    ) {
        let picker = &mut self.pickers[node.ply];
        if let Some(id) = self.evaluator.move_id(self.game, &cutting) {
            self.history.update(node.seat, id, depth, true);
            for id in refused
                .iter()
                .filter_map(|&index| self.evaluator.move_id(self.game, &picker.moves[index]))
            {
                self.history.update(node.seat, id, depth, false);
            }
        }
        picker.killer = Some(cutting);
    }
}
