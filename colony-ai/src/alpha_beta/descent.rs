//! From a position to the next: principal variation search, extensions and repetition.

use colony_rules::{Game, Status};

use super::frame::Stage;
use super::search::{Node, Search, Window};
use crate::{Evaluator, SearchError, repetition};

/// How a move is to be searched.
#[derive(Clone, Copy)]
pub(super) struct Attempt {
    /// The plies to look ahead, the move included.
    pub(super) depth: i32,
    pub(super) window: Window,
    /// If set, the move is first only tested against alpha, that many plies less deep.
    pub(super) scout: Option<i32>,
    pub(super) is_pv: bool,
}

impl<G: Game, E: Evaluator<G>> Search<'_, '_, G, E> {
    /// The score of a move for its mover. `None` if the search must stop; called again with the same
    /// `stage`, it goes on from there.
    #[inline(always)]
    pub(super) fn try_move(
        &mut self,
        node: &Node<'_, G>,
        mv: &G::Move,
        mut attempt: Attempt,
        stage: &mut Stage,
    ) -> Option<i32> {
        if *stage == Stage::NotBegun && !self.budget.spend() {
            return None;
        }
        let game = self.game;
        let state = game.apply_unchecked(node.state, mv);
        // A full search has no evaluation to make while it waits for the table, so it asks here.
        if attempt.depth > 2 && self.settings.pruning.is_none() {
            self.key(&state).into_iter().for_each(|key| self.table.prefetch(key));
        }
        let ply = node.ply + 1;
        if attempt.is_pv && *stage == Stage::NotBegun {
            self.stack.lines[ply].clear();
        }
        let seat = match game.status(&state) {
            Status::Turn(seat) => seat,
            Status::Over(outcome) => return Some(self.final_score(node, &state, outcome)),
            status => status.acting().first().or_else(|| self.refuse_chance())?,
        };
        let mark = self.stack.repetitions.mark(game);
        if self.stack.repetitions.draws_on_entering(game, &state) {
            // The draw belongs to this path and not to the position, so it makes no result final.
            self.stack.estimates += 1;
            return Some(self.final_score(node, &state, repetition::drawn(game, &state)));
        }
        if attempt.depth > 0 && self.evaluator.extends(game, node.state, mv, &state) {
            self.extend(ply, &mut attempt);
        }

        let sign = self.sign(node.seat) * self.sign(seat);
        self.evaluator.enter(game, node.state, mv, &state);
        let score = self.descend(&Node { state: &state, seat, ply }, sign, attempt, stage);
        self.evaluator.leave();
        self.stack.repetitions.rewind(game, mark);
        score
    }

    #[cold]
    fn refuse_chance<T>(&mut self) -> Option<T> {
        let cause = "alpha-beta cannot search a game with chance: use Expectimax or Mcts";
        self.stack.failure = Some(SearchError::Unsupported(cause.into()));
        None
    }

    /// Extension: the move costs no depth and is not reduced. The horizon ends a line of such moves.
    fn extend(&mut self, ply: usize, attempt: &mut Attempt) {
        self.stack.withholds_scores |= self.settings.is_exact;
        let last_ply = ply + attempt.depth as usize;
        if last_ply <= self.stack.horizon {
            self.stack.reserve(last_ply);
            attempt.depth += 1;
            attempt.scout = attempt.scout.map(|_| 0);
        }
    }

    /// Principal variation search with late move reductions. A late move is expected to fail low, which
    /// a shallow search with a null window shows cheaply. Only if it does not is it searched in full.
    ///
    /// `sign` is 1 if the same camp moves again, and -1 if the turn changes camps.
    #[inline(always)]
    fn descend(
        &mut self,
        child: &Node<'_, G>,
        sign: i32,
        Attempt { depth, window: (alpha, beta), scout, is_pv }: Attempt,
        stage: &mut Stage,
    ) -> Option<i32> {
        let depth = depth - 1;
        let paused = *stage;
        let facing = |low: i32, high: i32| if sign > 0 { (low, high) } else { (-high, -low) };
        if let Some(reduction) = scout.filter(|_| depth > 0 && paused < Stage::FullWindow) {
            let window = facing(alpha, alpha + 1);
            let mut score = alpha + 1;
            if paused <= Stage::Reduced {
                *stage = Stage::Reduced;
                let reduced = (depth - reduction).max(0);
                score = sign * self.search(child, reduced, window, false, paused == *stage)?;
            }
            if score > alpha && reduction > 0 {
                *stage = Stage::NullWindow;
                score = sign * self.search(child, depth, window, false, paused == *stage)?;
            }
            if !is_pv || score <= alpha || score >= beta {
                return Some(score);
            }
        }
        *stage = Stage::FullWindow;
        Some(sign * self.search(child, depth, facing(alpha, beta), is_pv, paused == *stage)?)
    }

    /// Fail-soft alpha-beta.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        window: Window,
        is_pv: bool,
        was_paused: bool,
    ) -> Option<i32> {
        match depth {
            _ if was_paused => self.resume(node),
            ..=0 => self.quiesce(node, depth, window),
            _ if is_pv => self.search_pv(node, depth, window),
            // Most nodes are at the last ply, and copies made just for it are far leaner.
            1 if self.settings.pruning.is_none() => {
                self.search_null_window::<true, false>(node, 1, window)
            }
            1 => self.search_null_window::<true, true>(node, 1, window),
            _ => self.search_null_window::<false, true>(node, depth, window),
        }
    }
}
