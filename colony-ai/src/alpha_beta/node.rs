//! The search below the root.

use colony_rules::{Game, Outcome, Seat, Seats, Status};

use super::Settings;
use super::history::History;
use super::picker::Picker;
use super::root::Root;
use super::selectivity::{Late, Selectivity, UNFAMILIAR_DEPTH};
use super::table::{Bound, Stored, Table};
use crate::{Budget, Evaluator, Score};

/// The deepest that a search goes, which also bounds the stack in a game with cycles.
pub(super) const MAX_PLY: usize = 200;
pub(super) const INFINITY: i32 = Score::WIN + 1;

/// One thread's search. A score is always for the camp of the seat to move: the root's team, or
/// everyone else.
pub(super) struct Search<'a, G: Game, E> {
    pub(super) game: &'a G,
    pub(super) evaluator: &'a mut E,
    pub(super) history: &'a mut History,
    pub(super) table: &'a Table,
    pub(super) budget: Budget<'a>,
    pub(super) settings: Settings,
    root_seat: Seat,
    root_team: Seats,
    /// With more than two sides every score is from the root's point of view, and is stored apart.
    salt: Option<u64>,
    pub(super) pickers: Vec<Picker<G::Move>>,
    /// The best line from each ply, last move first.
    pub(super) lines: Vec<Vec<G::Move>>,
    /// Counts the times that a score was guessed. If it stands still, the result is final.
    pub(super) estimates: u64,
    pub(super) met_chance: bool,
}

/// A position in the search, and the seat to move in it.
pub(super) struct Node<'s, G: Game> {
    pub(super) state: &'s G::State,
    pub(super) seat: Seat,
    pub(super) ply: usize,
}

impl<'a, G: Game, E: Evaluator<G>> Search<'a, G, E> {
    pub(super) fn new(
        root: &Root<'a, G>,
        evaluator: &'a mut E,
        history: &'a mut History,
        table: &'a Table,
        budget: Budget<'a>,
    ) -> Self {
        let game = root.game;
        let root_team = game.team(root.seat);
        let rivals = Seats::all(game.seats()).without(root_team);
        let two_sides = rivals.first().is_some_and(|rival| game.team(rival) == rivals);
        Search {
            game,
            evaluator,
            history,
            table,
            budget,
            settings: root.settings,
            root_seat: root.seat,
            root_team,
            salt: (!two_sides).then(|| Table::mix(root.seat.index() as u64)),
            pickers: Vec::new(),
            lines: Vec::new(),
            estimates: 0,
            met_chance: false,
        }
    }

    /// Makes room for a search of this depth.
    pub(super) fn prepare(&mut self, depth: i32) {
        let plies = self.lines.len().max(depth as usize + 2);
        self.pickers.resize_with(plies, Picker::default);
        self.lines.resize_with(plies, Vec::new);
    }

    #[inline]
    pub(super) fn sign(&self, seat: Seat) -> i32 {
        if self.root_team.contains(seat) { 1 } else { -1 }
    }

    #[inline]
    pub(super) fn key(&self, state: &G::State) -> Option<u64> {
        self.game.key(state).map(|key| Table::mix(key) ^ self.salt.unwrap_or(0))
    }

    /// The score for the camp of `seat` of a game that ends `ply` moves below the root.
    #[inline]
    pub(super) fn final_score(&self, outcome: Outcome, seat: Seat, ply: usize) -> i32 {
        self.sign(seat) * Score::from_verdict(outcome.verdict(self.root_seat), ply as u32).0
    }

    #[inline]
    pub(super) fn estimate(&mut self, state: &G::State, seat: Seat) -> i32 {
        self.estimates += 1;
        match self.salt {
            None => self.evaluator.evaluate(self.game, state, seat).0,
            Some(_) => {
                self.sign(seat) * self.evaluator.evaluate(self.game, state, self.root_seat).0
            }
        }
    }

    /// The score of a move for its mover, looking `depth` plies ahead, the move included. `None` if
    /// the search must stop.
    ///
    /// With `scout`, a move is first only tested against alpha, that many plies less deep.
    #[inline(always)]
    pub(super) fn try_move<const PV: bool>(
        &mut self,
        node: &Node<'_, G>,
        mv: &G::Move,
        depth: i32,
        (alpha, beta): (i32, i32),
        scout: Option<i32>,
    ) -> Option<i32> {
        if !self.budget.spend() {
            return None;
        }
        let (state, ply) = (self.game.apply_unchecked(node.state, mv), node.ply + 1);
        if PV {
            self.lines[ply].clear();
        }
        let seat = match self.game.status(&state) {
            Status::Turn(seat) => seat,
            Status::Over(outcome) => return Some(self.final_score(outcome, node.seat, ply)),
            status => {
                self.met_chance = status.acting().is_empty();
                status.acting().first()?
            }
        };
        let sign = self.sign(node.seat) * self.sign(seat);
        self.evaluator.enter(self.game, node.state, mv, &state);
        let score = if depth <= 1 {
            Some(sign * self.estimate(&state, seat))
        } else {
            self.descend::<PV>(
                &Node { state: &state, seat, ply },
                sign,
                depth - 1,
                (alpha, beta),
                scout,
            )
        };
        self.evaluator.leave();
        score
    }

    /// `sign` is 1 if the same camp moves again, and -1 if the turn changes camps.
    #[inline(always)]
    fn descend<const PV: bool>(
        &mut self,
        child: &Node<'_, G>,
        sign: i32,
        depth: i32,
        (alpha, beta): (i32, i32),
        scout: Option<i32>,
    ) -> Option<i32> {
        let facing = |low: i32, high: i32| if sign > 0 { (low, high) } else { (-high, -low) };
        if let Some(reduction) = scout {
            let mut score = match depth - reduction {
                ..=0 => sign * self.estimate(child.state, child.seat),
                reduced => sign * self.search::<false>(child, reduced, facing(alpha, alpha + 1))?,
            };
            if score > alpha && reduction > 0 {
                score = sign * self.search::<false>(child, depth, facing(alpha, alpha + 1))?;
            }
            if !PV || score <= alpha || score >= beta {
                return Some(score);
            }
        }
        Some(sign * self.search::<PV>(child, depth, facing(alpha, beta))?)
    }

    /// Fail-soft alpha-beta. Only a `PV` node has an open window, and records its best line.
    #[inline(always)]
    fn search<const PV: bool>(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        window: (i32, i32),
    ) -> Option<i32> {
        // Most nodes are at the last ply, and a copy made just for it is far leaner.
        if depth == 1 {
            self.search_at::<PV, true>(node, 1, window)
        } else {
            self.search_at::<PV, false>(node, depth, window)
        }
    }

    fn search_at<const PV: bool, const LAST: bool>(
        &mut self,
        node: &Node<'_, G>,
        depth: i32,
        (mut alpha, beta): (i32, i32),
    ) -> Option<i32> {
        let (game, ply, mut depth) = (self.game, node.ply, if LAST { 1 } else { depth.max(2) });
        // In a full search, the last ply costs less than a look in the table does.
        let uses_table = depth > 1 || self.settings.selectivity.is_some();
        let key = if uses_table { self.key(node.state) } else { None };
        let (selectivity, estimates, mut standing) = (self.settings.selectivity, self.estimates, 0);
        if selectivity.is_some() {
            // The estimate is made while the table's entry is on its way from memory.
            key.into_iter().for_each(|key| self.table.prefetch(key));
            standing = self.estimate(node.state, node.seat);
        }
        let stored = key.and_then(|key| self.table.get(key, ply));
        // The key leaves out the counters, so a score that may have met one is neither used nor kept.
        let plies_to_cap = game.plies_to_cap(node.state).unwrap_or(u32::MAX);
        if let Some(stored) = stored.filter(|stored| !PV && u32::from(stored.depth) < plies_to_cap)
        {
            let surplus = i32::from(stored.depth) - depth;
            if (surplus == 0 || surplus > 0 && self.settings.reuse_deeper)
                && stored.settles(alpha, beta)
            {
                self.estimates += u64::from(stored.estimated);
                return Some(stored.score);
            }
        }

        if let Some(selectivity) = selectivity {
            if let Some(stored) = stored.filter(|stored| u32::from(stored.depth) < plies_to_cap) {
                standing = stored.refine(standing);
            }
            let is_open = alpha.abs() < Score::MAX_ESTIMATE;
            if !PV && is_open && selectivity.trusts(depth, standing - alpha) {
                return Some(Selectivity::tempered(standing, beta));
            }
            depth -= i32::from(
                depth >= UNFAMILIAR_DEPTH && stored.is_none_or(|stored| stored.best.is_none()),
            );
        }

        self.pickers[ply].moves.clear();
        self.evaluator.moves(game, node.state, node.seat, &mut self.pickers[ply].moves);
        let count = self.pickers[ply].moves.len();
        if count == 0 {
            return Some(self.estimate(node.state, node.seat));
        }
        let hinted =
            stored.and_then(|stored| stored.best).map(usize::from).filter(|&index| index < count);

        let (mut best, mut best_index, mut bound) = (-INFINITY, hinted, Bound::Upper);
        let mut refused = [0; 8];
        for tried in 0..count {
            let index = match hinted {
                Some(index) if tried == 0 => index,
                _ => {
                    if tried == usize::from(hinted.is_some()) {
                        self.rank_moves(node, depth, beta, hinted)?;
                    }
                    self.pickers[ply].next()
                }
            };
            let mut scout = (tried > 0).then_some(0);
            // While every move so far loses, none is pruned: a loss must be proven.
            if let Some(selectivity) = selectivity.filter(|_| best >= -Score::MAX_ESTIMATE) {
                let gap = self.pickers[ply].gap(index);
                let late = Late { depth, tried, gap, deficit: alpha - standing, is_main_line: PV };
                if selectivity.is_hopeless(late) {
                    break;
                }
                scout = Some(selectivity.reduction(late));
            }
            let mv = self.pickers[ply].moves[index].clone();
            let score = self.try_move::<PV>(node, &mv, depth, (alpha, beta), scout)?;
            best = best.max(score);
            if score >= beta {
                (best_index, bound) = (Some(index), Bound::Lower);
                self.learn(node, depth, mv, &refused[..tried.min(refused.len())]);
                break;
            }
            if PV && score > alpha {
                (alpha, best_index, bound) = (score, Some(index), Bound::Exact);
                self.lines.swap(ply, ply + 1);
                self.lines[ply].push(mv);
            }
            if let Some(slot) = refused.get_mut(tried) {
                *slot = index;
            }
        }

        if let Some(key) = key {
            let stored = Stored {
                score: best,
                best: best_index.and_then(|index| index.try_into().ok()),
                depth: depth as u8,
                bound: if (depth as u32) < plies_to_cap { bound } else { Bound::Unknown },
                estimated: self.estimates != estimates,
            };
            self.table.put(key, ply, stored);
        }
        Some(best)
    }
}
