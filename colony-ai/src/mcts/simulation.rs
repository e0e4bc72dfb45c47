//! One simulation: down the tree, a playout, and the result back up.

use colony_rules::{Chances, MAX_SEATS, MoveList, Rng, Seat, Seats, Status, Views};
use smallvec::SmallVec;

use super::playout::fill_values;
use super::proof::{DRAW, Proof};
use super::select::select;
use super::tree::{ROOT, Tree};
use super::{Guide, lines};
use crate::Report;

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) exploration: f32,
    pub(super) max_playout: u32,
    pub(super) capacity: u32,
}

/// An edge that this simulation took, and who acted at its node.
#[derive(Clone, Copy)]
struct Step {
    node: usize,
    edge: usize,
    status: Status,
}

pub(super) struct Simulator<'a, G: Views, U> {
    pub(super) game: &'a G,
    /// The seat that searches.
    pub(super) seat: Seat,
    pub(super) guide: &'a mut U,
    pub(super) tree: &'a mut Tree<G::Move>,
    pub(super) settings: Settings,
    pub(super) rng: Rng,
    pub(super) moves: MoveList<G::Move>,
    pub(super) chances: Chances<G::Move>,
    pub(super) priors: Vec<f32>,
    pub(super) offered: Vec<usize>,
    path: Vec<Step>,
    deepest: u32,
}

impl<'a, G: Views, U: Guide<G>> Simulator<'a, G, U> {
    pub(super) fn new(
        game: &'a G,
        seat: Seat,
        guide: &'a mut U,
        tree: &'a mut Tree<G::Move>,
        settings: Settings,
        rng: Rng,
    ) -> Self {
        Simulator {
            game,
            seat,
            guide,
            tree,
            settings,
            rng,
            moves: MoveList::new(),
            chances: Chances::new(),
            priors: Vec::new(),
            offered: Vec::new(),
            path: Vec::new(),
            deepest: 0,
        }
    }

    pub(super) fn report(&self, lines: usize, simulations: u64) -> Report<G::Move> {
        lines::report::<G>(self.tree, self.seat, lines).with_effort(self.deepest, simulations)
    }

    pub(super) fn has_room(&self) -> bool {
        self.tree.edges() < self.settings.capacity
    }

    pub(super) fn simulate(&mut self, imagine: impl Fn(&mut Rng) -> G::State, max_depth: u32) {
        let mut state = imagine(&mut self.rng);
        self.guide.begin(self.game, &state);
        let mut values = [DRAW; MAX_SEATS];
        let values = &mut values[..self.game.seats()];
        match self.descend(&mut state, max_depth) {
            Some(proof) => {
                fill_values(proof, values);
                self.pass_up(proof);
            }
            None => self.play_out(&mut state, values),
        }
        for step in &self.path {
            let edge = &mut self.tree[step.node].edges[step.edge];
            edge.visits += 1;
            edge.total += edge.seat.map_or(0.0, |seat| f64::from(values[seat.index()]));
        }
    }

    /// Walks down to a leaf. Returns the proof of the path's last edge, if it has one.
    fn descend(&mut self, state: &mut G::State, max_depth: u32) -> Option<Proof> {
        self.path.clear();
        let (mut node, mut depth) = (ROOT, 0);
        let mut status = self.game.status(state);
        loop {
            let last = match status {
                Status::Turn(seat) => {
                    let edge = self.choose(node, state, seat)?;
                    self.take(Step { node, edge, status }, state)
                }
                Status::Together(seats) => self.move_together(node, state, seats)?,
                Status::Chance => {
                    let result = self.draw(state);
                    self.tree[node].width = self.chances.iter().len();
                    self.follow(Some(node), state, result, status)?
                }
                Status::Over(_) => return None,
            };
            depth += u32::from(status != Status::Chance);
            self.deepest = self.deepest.max(depth);
            status = self.game.status(state);
            if let Status::Over(outcome) = status {
                return G::HIDES_NOTHING.then(|| Proof::of_outcome(outcome, self.game.seats()));
            }
            let proof = self.tree[last.node].edges[last.edge].proof;
            if proof.is_some() || depth >= max_depth || self.guide.is_horizon(self.game, state) {
                return proof;
            }
            node = self.node_after(last)?;
        }
    }

    fn choose(&mut self, node: usize, state: &G::State, seat: Seat) -> Option<usize> {
        self.offer(node, state, seat);
        let (exploration, is_root) = (self.settings.exploration, node == ROOT && seat == self.seat);
        select(&mut self.tree[node], seat, &self.offered, exploration, is_root, &mut self.rng)
    }

    fn take(&mut self, step: Step, state: &mut G::State) -> Step {
        self.game.advance_unchecked(state, &self.tree[step.node].edges[step.edge].mv);
        self.path.push(step);
        step
    }

    /// Plays a move that is not chosen at `node`. Returns its step, unless it leaves the tree.
    fn follow(
        &mut self,
        node: Option<usize>,
        state: &mut G::State,
        mv: G::Move,
        status: Status,
    ) -> Option<Step> {
        self.game.advance_unchecked(state, &mv);
        let node = node?;
        let known = self.tree[node].find(None, &mv, 0);
        let edge =
            known.or_else(|| self.has_room().then(|| self.tree.add_edge(node, None, mv, 0.0)))?;
        self.path.push(Step { node, edge, status });
        self.path.last().copied()
    }

    /// Every seat chooses before any of them moves, so that none can answer another's choice.
    fn move_together(&mut self, node: usize, state: &mut G::State, seats: Seats) -> Option<Step> {
        let status = Status::Together(seats);
        let first = if seats.contains(self.seat) { self.seat } else { seats.first()? };
        let own = Step { node, edge: self.choose(node, state, first)?, status };
        let mut others = SmallVec::<[usize; MAX_SEATS]>::new();
        others
            .extend(seats.without(first).iter().filter_map(|seat| self.choose(node, state, seat)));
        self.path.extend(others.iter().map(|&edge| Step { node, edge, status }));
        let mut last = Some(self.take(own, state));
        for edge in others {
            let edge = &self.tree[node].edges[edge];
            let (seat, mv) = (edge.seat, edge.mv.clone());
            // An earlier move may have ruled this one out.
            if self.game.check(state, &mv).is_ok() && self.game.actor(state, &mv) == seat {
                let next = last.and_then(|step| self.node_after(step));
                last = self.follow(next, state, mv, status);
            }
        }
        last
    }

    /// The node that a step leads to. It is made on the second visit, as most moves get only one.
    fn node_after(&mut self, step: Step) -> Option<usize> {
        let edge = &self.tree[step.node].edges[step.edge];
        let may_grow = edge.visits > 0 && self.has_room();
        edge.child().or_else(|| may_grow.then(|| self.tree.add_child(step.node, step.edge)))
    }

    /// Gives the last edge its proof, and each edge above it the proof that follows.
    fn pass_up(&mut self, mut proof: Proof) {
        for step in self.path.iter().rev() {
            let node = &mut self.tree[step.node];
            node.edges[step.edge].proof = Some(proof);
            let above = match step.status {
                Status::Turn(seat) => Proof::of_turn(node, seat, self.game.team(seat)),
                Status::Chance => Proof::of_chance(node),
                Status::Together(_) | Status::Over(_) => None,
            };
            let Some(above) = above else { return };
            proof = above;
        }
    }
}
