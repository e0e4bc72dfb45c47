//! Giving a node its edges.

use colony_rules::{MoveList, Seat, Views};

use super::Guide;
use super::simulation::Simulator;
use super::tree::ROOT;
use crate::lookup::member_of;

/// A seat is unsteady at a node that has this many edges, if this many of its moves are new again.
const CROWDED_EDGES: usize = 1024;
const MANY_NEW_MOVES: usize = 64;

impl<G: Views, U: Guide<G>> Simulator<'_, '_, G, U> {
    /// Gives the root the request's moves. A reused tree is dropped if it has others.
    pub(super) fn list_root(&mut self, state: &G::State, candidates: &[G::Move]) {
        let seat = self.progress.seat;
        self.moves.extend(candidates.iter().cloned());
        self.guide.prune(self.game, state, seat, &mut self.moves);
        self.moves.retain(member_of(candidates));
        if self.moves.is_empty() {
            self.moves.extend(candidates.iter().cloned());
        }
        if !self.tree[ROOT].edges_of(seat).map(|edge| &edge.mv).eq(&self.moves) {
            self.tree.clear();
            self.match_edges(ROOT, state, seat, true);
        }
        let root = &mut self.tree[ROOT];
        root.listed = root.listed.with(seat);
        root.width = candidates.len();
    }

    /// Fills `offered` with the edges that `seat` may take in this state.
    pub(super) fn offer(&mut self, node: usize, state: &G::State, seat: Seat) {
        self.offered.clear();
        if self.tree[node].listed.contains(seat) {
            let edges = &self.tree[node].edges;
            // Most nodes have one seat's edges alone, and a whole range is far quicker to add.
            if edges.iter().all(|edge| edge.seat == Some(seat)) {
                self.offered.extend(0..edges.len());
            } else {
                self.offered.extend((0..edges.len()).filter(|&i| edges[i].seat == Some(seat)));
            }
            return;
        }
        if self.tree[node].unsteady.contains(seat) {
            return;
        }
        self.moves.clear();
        self.game.moves(state, seat, &mut self.moves);
        self.tree[node].width = self.moves.len();
        self.guide.prune(self.game, state, seat, &mut self.moves);
        if self.moves.is_empty() {
            self.game.moves(state, seat, &mut self.moves);
        }
        let may_grow = self.has_room();
        self.match_edges(node, state, seat, may_grow);
        if G::HIDES_NOTHING && may_grow {
            self.tree[node].listed = self.tree[node].listed.with(seat);
        }
    }

    /// Adds the edge of each of `self.moves` to `offered`, making those that are new.
    fn match_edges(&mut self, node: usize, state: &G::State, seat: Seat, may_grow: bool) {
        let moves: MoveList<G::Move> = std::mem::take(&mut self.moves);
        let is_new = !self.tree[node].met.contains(seat);
        let is_crowded =
            !G::HIDES_NOTHING && !is_new && self.tree[node].edges.len() >= CROWDED_EDGES;
        if is_new && may_grow {
            self.tree[node].edges.reserve_exact(moves.len());
            self.tree[node].met = self.tree[node].met.with(seat);
        }
        self.priors.clear();
        let mut next = 0;
        let mut new_moves = 0;
        for (index, mv) in moves.iter().enumerate() {
            let known = if is_new { None } else { self.tree[node].find(Some(seat), mv, next) };
            new_moves += usize::from(known.is_none());
            if is_crowded && new_moves >= MANY_NEW_MOVES {
                self.tree[node].unsteady = self.tree[node].unsteady.with(seat);
                self.offered.clear();
                break;
            }
            if let Some(edge) = known {
                next = edge + 1;
                self.offered.push(edge);
            } else if may_grow {
                if self.priors.is_empty() && self.ask_priors(state, seat, &moves) {
                    self.tree[node].guided = self.tree[node].guided.with(seat);
                }
                let edge = self.tree.add_edge(node, Some(seat), mv.clone(), self.priors[index]);
                self.offered.push(edge);
            }
        }
        self.moves = moves;
    }

    /// Fills `priors` with shares that add up to 1, and returns whether they differ.
    fn ask_priors(&mut self, state: &G::State, seat: Seat, moves: &[G::Move]) -> bool {
        const HEAVIEST: f32 = 1e30;
        let priors = &mut self.priors;
        priors.resize(moves.len(), 1.0);
        self.guide.priors(self.game, state, seat, moves, priors);
        for weight in priors.iter_mut() {
            *weight = if *weight > 0.0 { weight.min(HEAVIEST) } else { f32::MIN_POSITIVE };
        }
        let differ = priors.iter().any(|&weight| weight != priors[0]);
        let sum: f32 = priors.iter().sum();
        priors.iter_mut().for_each(|weight| *weight /= sum);
        differ
    }
}
