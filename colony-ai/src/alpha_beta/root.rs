//! Iterative deepening over the moves of the root.

use std::cmp::Reverse;

use colony_rules::{Game, PerfectInformation, Seat};

use super::Settings;
use super::node::{INFINITY, MAX_PLY, Node, Search};
use super::selectivity::Late;
use crate::loops::{Loops, Rank};
use crate::{Evaluator, Limits, Line, Report, Request, Score, SearchError};

/// A request, reduced to what every thread needs of it.
pub(super) struct Root<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) seat: Seat,
    pub(super) settings: Settings,
    state: G::State,
    /// In the seed's order, which decides between equals.
    moves: Vec<(G::Move, Rank)>,
    wanted: usize,
    max_depth: i32,
    /// The plies from one iteration to the next.
    step: i32,
}

/// A move of the root with its exact score.
struct Found<M> {
    index: usize,
    rank: i64,
    line: Line<M>,
}

/// How one pass over the root's moves ended.
enum Pass {
    Done,
    AboveWindow,
    Stopped,
}

impl<'a, G: PerfectInformation> Root<'a, G> {
    pub(super) fn new(request: &Request<'a, G>, settings: &Settings) -> Result<Self, SearchError> {
        let loops = Loops::new(request, settings.loop_tolerance);
        let mut moves =
            Vec::from_iter(request.candidates()?.iter().map(|mv| (mv.clone(), loops.rank(mv))));
        request.rng().shuffle(&mut moves);
        // A caller that sets limits may want the score of a forced move; a player only wants to move.
        let limits = request.limits().or(settings.limits);
        let is_playing = request.limits() == Limits::UNSET || limits.target_time().is_some();
        let max_depth = if moves.len() == 1 && is_playing { Some(1) } else { limits.max_depth() };
        Ok(Root {
            game: request.game(),
            seat: request.seat(),
            settings: *settings,
            state: request.view().clone(),
            wanted: request.wanted_lines().min(moves.len()),
            max_depth: max_depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32) as i32,
            // With only a depth to reach, the iterations on the way serve just to order moves, and every
            // other one does that as well.
            step: if limits.max_depth().is_some_and(|depth| limits == Limits::depth(depth)) {
                2
            } else {
                1
            },
            moves,
        })
    }
}

impl<G: Game, E: Evaluator<G>> Search<'_, G, E> {
    pub(super) fn deepen(
        mut self,
        root: &Root<'_, G>,
        progress: impl Fn(&dyn Fn() -> Report<G::Move>),
    ) -> Result<Report<G::Move>, SearchError> {
        self.evaluator.begin(self.game, &root.state);
        let mut order = self.first_order(root);
        let (mut top, mut reached) = (Vec::new(), 0);
        let report = |order: &[usize], top: &[Found<G::Move>], depth: i32, nodes: u64| {
            let best = top.first().map_or(order[0], |found| found.index);
            let lines = top.iter().map(|found| found.line.clone()).collect();
            Report::new(root.moves[best].0.clone())
                .with_lines(lines)
                .with_effort(depth as u32, nodes)
        };

        for depth in (1..=root.max_depth).filter(|depth| (root.max_depth - depth) % root.step == 0)
        {
            let estimates = self.estimates;
            let (found, finished) = self.iterate(root, &mut order, depth, top.first());
            if self.met_chance {
                return Err(SearchError::Unsupported(
                    "alpha-beta cannot search a game with chance: use Expectimax or Mcts".into(),
                ));
            }
            // Half an iteration still tells if a move beats the best so far, which was tried first.
            if finished || root.wanted == 1 && !found.is_empty() {
                top = found;
            }
            if !finished {
                break;
            }
            reached = depth;
            progress(&|| report(&order, &top, depth, self.budget.nodes()));
            let is_final = self.estimates == estimates
                || top.iter().all(|found| self.is_proven(found.line.score(), depth));
            if is_final || self.budget.has_had_its_share() {
                break;
            }
        }
        Ok(report(&order, &top, reached, self.budget.nodes()))
    }

    fn first_order(&mut self, root: &Root<'_, G>) -> Vec<usize> {
        let moves = Vec::from_iter(root.moves.iter().map(|(mv, _)| mv.clone()));
        let mut priorities = vec![0; moves.len()];
        self.evaluator.order(self.game, &root.state, &moves, &mut priorities);
        let mut order = Vec::from_iter(0..moves.len());
        order.sort_by_key(|&index| Reverse(priorities[index]));
        order
    }

    /// Whether deeper search would find no quicker end. A selective one needs more depth to be sure.
    fn is_proven(&self, score: Score, depth: i32) -> bool {
        let needed =
            |plies| if self.settings.selectivity.is_some() { 2 * plies + 2 } else { plies };
        score
            .plies_to_win()
            .or(score.plies_to_loss())
            .is_some_and(|plies| needed(plies) <= depth as u32)
    }

    /// One depth, in a window around the last score that widens until the new score is inside it.
    fn iterate(
        &mut self,
        root: &Root<'_, G>,
        order: &mut [usize],
        depth: i32,
        previous: Option<&Found<G::Move>>,
    ) -> (Vec<Found<G::Move>>, bool) {
        self.prepare(depth);
        let centre = previous.and_then(|found| found.line.score().estimate());
        let width = self.settings.selectivity.and_then(|selectivity| selectivity.aspiration(depth));
        let plain = root.wanted == 1 && root.moves.iter().all(|(_, rank)| rank.is_plain());
        let (mut low, mut high, mut width) = match centre.zip(width).filter(|_| plain) {
            Some((centre, width)) => {
                ((centre - width).max(-INFINITY), (centre + width).min(INFINITY), width)
            }
            None => (-INFINITY, INFINITY, INFINITY),
        };
        let mut promising = Vec::new();
        loop {
            let mut top = Vec::with_capacity(root.wanted + 1);
            let pass = self.pass(root, order, depth, (low, high), &mut top);
            for found in top.iter().rev() {
                let place = order.iter().position(|&index| index == found.index).unwrap_or(0);
                order[..=place].rotate_right(1);
            }
            width = width.saturating_mul(2);
            match pass {
                Pass::Stopped => return (if top.is_empty() { promising } else { top }, false),
                Pass::AboveWindow => {
                    (high, promising) = (high.saturating_add(width).min(INFINITY), top)
                }
                Pass::Done if top.is_empty() && low > -INFINITY => {
                    low = low.saturating_sub(width).max(-INFINITY)
                }
                Pass::Done => return (top, true),
            }
        }
    }

    /// A move enters `top` only by beating its last line outright: a score that equals a bound may be
    /// far worse than the bound, and must never pass for a tie.
    fn pass(
        &mut self,
        root: &Root<'_, G>,
        order: &[usize],
        depth: i32,
        (low, high): (i32, i32),
        top: &mut Vec<Found<G::Move>>,
    ) -> Pass {
        let node = Node { state: &root.state, seat: root.seat, ply: 0 };
        for (tried, &index) in order.iter().enumerate() {
            let (mv, rank) = &root.moves[index];
            let to_beat = top.get(root.wanted - 1).map(|last| rank.score_to_beat(last.rank));
            let alpha = to_beat.map_or(low, |score| score.clamp(low, high - 1));
            let late = Late { depth, tried, gap: 0, deficit: 0, is_main_line: true };
            // The first iteration looks at every move, and none is skipped while the lines lose or loop.
            let are_sound = |last: &Found<G::Move>| {
                last.line.score().plies_to_loss().is_none() && root.moves[last.index].1.is_plain()
            };
            if depth > 1
                && top.get(root.wanted - 1).is_some_and(are_sound)
                && self
                    .settings
                    .selectivity
                    .is_some_and(|selectivity| selectivity.is_hopeless(late))
            {
                break;
            }
            let reduction =
                self.settings.selectivity.map_or(0, |selectivity| selectivity.reduction(late));
            let scout = (tried >= root.wanted).then_some(reduction);
            let Some(score) = self.try_move::<true>(&node, mv, depth, (alpha, high), scout) else {
                return Pass::Stopped;
            };
            if score > alpha {
                let line = Line::new(Score(score), mv.clone(), self.lines[1].iter().rev().cloned());
                let found = Found { index, rank: rank.of(Score(score)), line };
                top.insert(top.partition_point(|other| other.rank >= found.rank), found);
                top.truncate(root.wanted);
            }
            if score >= high {
                return Pass::AboveWindow;
            }
        }
        Pass::Done
    }
}
