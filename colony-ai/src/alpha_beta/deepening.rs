//! Iterative deepening with aspiration windows, over the moves of the root.

use colony_rules::Game;

use super::descent::Attempt;
use super::frame::Stage;
use super::root::Root;
use super::search::{INFINITY, Node, Search};
use super::selectivity::LateMove;
use super::top::{Found, Top};
use crate::{Evaluator, Line, Report, Score, SearchError, ranking};

/// How far a search has got at its root.
pub(super) struct Deepening<M> {
    /// The indices of the root's moves, as they are to be tried.
    order: Vec<usize>,
    /// How far each move's priority is below the highest.
    gaps: Vec<i32>,
    /// The last whole iteration's depth and lines.
    reached: i32,
    lines: Top<M>,
    /// The iteration under way, with the count of estimates at its start.
    depth: i32,
    estimates: u64,
    low: i32,
    high: i32,
    width: i32,
    /// The lines of the last pass, if it failed high.
    promising: Top<M>,
    /// The pass under way.
    top: Top<M>,
    tried: usize,
    stage: Stage,
}

impl<M: Clone> Deepening<M> {
    pub(super) fn new<G: Game<Move = M>>(
        game: &G,
        root: &Root<G>,
        evaluator: &mut impl Evaluator<G>,
    ) -> Self {
        let moves = Vec::from_iter(root.moves.iter().map(|(mv, _)| mv.clone()));
        let mut priorities = vec![0; moves.len()];
        evaluator.begin(game, &root.state);
        evaluator.order(game, &root.state, &moves, &mut priorities);
        let highest = priorities.iter().copied().max().unwrap_or(0);
        Deepening {
            gaps: priorities.iter().map(|&priority| highest.saturating_sub(priority)).collect(),
            order: ranking::highest_first(priorities.iter().map(|&priority| priority.into())),
            reached: 0,
            lines: Top::new(root.wanted),
            depth: (root.max_depth - 1) % root.step + 1,
            estimates: 0,
            low: -INFINITY,
            high: INFINITY,
            width: INFINITY,
            promising: Top::new(root.wanted),
            top: Top::new(root.wanted),
            tried: 0,
            stage: Stage::NotBegun,
        }
    }

    pub(super) fn report<G: Game<Move = M>>(&self, root: &Root<G>, nodes: u64) -> Report<M> {
        // Half an iteration still tells if a move beats the best so far, which was tried first.
        let trusts_half = root.wanted == 1 || root.glance.margin.is_some() || self.reached == 0;
        let half =
            [&self.top, &self.promising].into_iter().find(|top| trusts_half && !top.is_empty());
        let found = half.unwrap_or(&self.lines).sorted();
        let best = found.first().map_or(self.order[0], |found| found.index);
        let depth = self.reached.max(i32::from(!found.is_empty()));
        Report::new(root.moves[best].0.clone())
            .with_lines(found.into_iter().map(|found| found.line.clone()).collect())
            .with_effort(depth as u32, nodes)
    }

    /// Ends a pass, and returns whether that ends the iteration. A score outside the window widens it.
    fn end_pass(&mut self) -> bool {
        let top = self.top.take();
        let leaders = Vec::from_iter(top.sorted().iter().map(|found| found.index));
        let mut is_leader = vec![false; self.order.len()];
        leaders.iter().for_each(|&index| is_leader[index] = true);
        self.order.retain(|&index| !is_leader[index]);
        self.order.splice(..0, leaders);
        self.tried = 0;
        self.width = self.width.saturating_mul(2);
        match top.best_score() {
            Some(score) if score >= self.high => {
                self.high = self.high.saturating_add(self.width).min(INFINITY);
                self.promising = top;
                false
            }
            None if self.low > -INFINITY => {
                self.low = self.low.saturating_sub(self.width).max(-INFINITY);
                false
            }
            _ => {
                self.promising.take();
                self.lines = top;
                self.reached = self.depth;
                true
            }
        }
    }

    /// The score seldom moves far from one depth to the next, and a narrow window cuts off more.
    fn begin_iteration<G: Game>(&mut self, root: &Root<G>, estimates: u64) {
        self.depth += root.step;
        self.estimates = estimates;
        let is_plain = root.wanted == 1 && root.moves.iter().all(|(_, rank)| rank.is_plain());
        let centre = self.lines.best_score().and_then(|score| Score(score).estimate());
        let width = root.settings.pruning.and_then(|pruning| pruning.aspiration_width(self.depth));
        let (centre, width) = centre.zip(width).filter(|_| is_plain).unwrap_or((0, INFINITY));
        self.low = (centre - width).max(-INFINITY);
        self.high = (centre + width).min(INFINITY);
        self.width = width;
    }
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// Deepens until the budget stops it, telling `progress` the nodes spent after each iteration.
    /// Returns whether nothing is left to do.
    pub(super) fn deepen(
        &mut self,
        root: &Root<G>,
        deepening: &mut Deepening<G::Move>,
        progress: &dyn Fn(&Deepening<G::Move>, u64),
    ) -> Result<bool, SearchError> {
        loop {
            let pass = self.search_root(root, deepening);
            if let Some(error) = self.stack.failure.take() {
                return Err(error);
            }
            if pass.is_none() {
                return Ok(false);
            }
            if !deepening.end_pass() {
                continue;
            }
            progress(deepening, self.budget.nodes());
            let is_proven = |found: &&Found<_>| self.is_proven(found.line.score(), deepening.depth);
            let is_final = self.stack.estimates == deepening.estimates
                || deepening.lines.sorted().iter().all(is_proven);
            if is_final || deepening.depth == root.max_depth || self.budget.has_had_its_share() {
                return Ok(true);
            }
            deepening.begin_iteration(root, self.stack.estimates);
        }
    }

    /// Whether deeper search would find no quicker end. A selective one needs more depth to be sure.
    fn is_proven(&self, score: Score, depth: i32) -> bool {
        let needed = |plies| if self.settings.pruning.is_some() { 2 * plies + 2 } else { plies };
        let plies = score.plies_to_win().or(score.plies_to_loss());
        plies.is_some_and(|plies| needed(plies) <= depth as u32)
    }

    /// One pass over the moves, or what is left of it. `None` if the search must stop.
    ///
    /// A move enters the top only by beating its last line outright: a score that equals a bound may be
    /// far worse than the bound, and must never pass for a tie.
    fn search_root(&mut self, root: &Root<G>, deepening: &mut Deepening<G::Move>) -> Option<()> {
        let Deepening {
            ref order,
            ref gaps,
            depth,
            low,
            high,
            ref mut top,
            ref mut tried,
            ref mut stage,
            ..
        } = *deepening;
        self.stack.reserve(depth as usize);
        self.stack.horizon = if root.glance.ignores_replies { 0 } else { 2 * depth as usize };
        let node = Node { state: &root.state, seat: root.seat, ply: 0 };
        while let Some(&index) = order.get(*tried) {
            let (mv, rank) = &root.moves[index];
            let to_beat = top.last().map(|last| rank.score_to_beat(last.rank));
            // The first iteration scores every move, since the next one takes its order from that.
            let margin = root.glance.margin.filter(|_| depth > 1);
            let in_reach =
                top.best_score().zip(margin).map(|(best, margin)| best.saturating_sub(margin));
            let alpha = to_beat.max(in_reach).map_or(low, |score| score.clamp(low, high - 1));

            let pruning = self.settings.pruning.as_ref();
            let gap = pruning.map_or(0, |pruning| pruning.root_gap(gaps[index]));
            let late = LateMove { depth, tried: *tried, gap, deficit: 0, is_pv: true };
            // The first iteration looks at every move, and none is skipped while the lines lose or loop.
            let is_sound = |last: &Found<G::Move>| {
                last.line.score().plies_to_loss().is_none() && root.moves[last.index].1.is_plain()
            };
            let may_skip = depth > 1 && top.last().is_some_and(is_sound);
            if may_skip && pruning.is_some_and(|pruning| pruning.skips(late)) {
                break;
            }
            let reduction = pruning.map_or(0, |pruning| pruning.reduction(late));
            let scout = (*tried >= root.wanted).then_some(reduction);
            let attempt = Attempt { depth, window: (alpha, high), scout, is_pv: true };
            let score = self.try_move(&node, mv, attempt, stage)?;
            *stage = Stage::NotBegun;
            *tried += 1;
            if score > alpha {
                let rest = self.stack.lines[1].iter().rev().cloned();
                let line = Line::new(Score(score), mv.clone(), rest);
                top.add(Found { index, rank: rank.of(Score(score)), line });
            }
            if score >= high {
                break;
            }
        }
        Some(())
    }
}
