//! One simulation: down the tree, a playout, and the result back up.

use colony_rules::{Chances, MAX_SEATS, MoveList, Rng, Seat, Status, Views};

use super::pace::Pace;
use super::playout::fill_values;
use super::proof::{DRAW, Proof};
use super::select::select;
use super::tree::{ROOT, Tree};
use super::{Guide, Mcts};
use crate::repetition::{self, Repetitions};
use crate::{Budget, SearchError};

#[derive(Clone, Copy, Debug)]
pub(super) struct Settings {
    pub(super) exploration: f32,
    pub(super) max_playout: u32,
    pub(super) capacity: u32,
    /// The payoff that counts as a win, if payoffs are maximised.
    pub(super) stake: Option<f64>,
}

/// What a search keeps from one simulation to the next, beside its tree.
pub(super) struct Progress {
    /// The seat that searches.
    pub(super) seat: Seat,
    pub(super) wanted_lines: usize,
    pub(super) rng: Rng,
    pub(super) repetitions: Repetitions,
    pub(super) deepest: u32,
    pub(super) pace: Pace,
}

/// An edge that this simulation took, and who acted at its node.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) node: usize,
    pub(super) edge: usize,
    pub(super) status: Status,
}

pub(super) struct Simulator<'a, 'b, G: Views, U> {
    pub(super) game: &'a G,
    pub(super) guide: &'a mut U,
    pub(super) tree: &'a mut Tree<G::Move>,
    pub(super) settings: Settings,
    pub(super) progress: &'a mut Progress,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) moves: MoveList<G::Move>,
    pub(super) chances: Chances<G::Move>,
    pub(super) priors: Vec<f32>,
    pub(super) offered: Vec<usize>,
    pub(super) path: Vec<Step>,
    /// Whether this simulation has ended by repetition.
    pub(super) is_repeated: bool,
    /// This simulation's work since it last polled the budget, and its polls since it last paid for them.
    pub(super) work: usize,
    pub(super) polls: u32,
    pub(super) playout_moves: u32,
}

impl<'a, 'b, G: Views, U: Guide<G>> Simulator<'a, 'b, G, U> {
    pub(super) fn new(
        game: &'a G,
        searcher: &'a mut Mcts<G, U>,
        progress: &'a mut Progress,
        budget: &'a mut Budget<'b>,
    ) -> Self {
        Simulator {
            game,
            guide: &mut searcher.guide,
            tree: &mut searcher.tree,
            settings: searcher.settings,
            progress,
            budget,
            moves: MoveList::new(),
            chances: Chances::new(),
            priors: Vec::new(),
            offered: Vec::new(),
            path: Vec::new(),
            is_repeated: false,
            work: 0,
            polls: 0,
            playout_moves: 0,
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.tree.edges() < self.settings.capacity
    }

    pub(super) fn simulate(
        &mut self,
        imagine: impl Fn(&mut Rng) -> G::State,
    ) -> Result<(), SearchError> {
        self.progress.repetitions.rewind(self.game, 0);
        self.is_repeated = false;
        self.work = 0;
        self.polls = 0;
        self.playout_moves = 0;
        let mut state = imagine(&mut self.progress.rng);
        self.guide.begin(self.game, &state);
        let mut values = [DRAW; MAX_SEATS];
        let values = &mut values[..self.game.seats()];
        if let Some(proof) = self.descend(&mut state) {
            fill_values(proof, values);
            self.pass_up(proof);
        } else if !self.play_out(&mut state, values)? {
            return Ok(());
        }
        for step in &self.path {
            let edge = &mut self.tree[step.node].edges[step.edge];
            edge.visits += 1;
            edge.total += edge.seat.map_or(0.0, |seat| f64::from(values[seat.index()]));
        }
        Ok(())
    }

    /// The status as a match would give it.
    #[inline]
    pub(super) fn status(&self, state: &G::State) -> Status {
        if self.game.repetition_limit().is_some() && self.is_repeated {
            Status::Over(repetition::drawn(self.game, state))
        } else {
            self.game.status(state)
        }
    }

    #[inline]
    pub(super) fn advance(&mut self, state: &mut G::State, mv: &G::Move) {
        self.game.advance_unchecked(state, mv);
        self.count_position(state);
    }

    #[inline]
    fn count_position(&mut self, state: &G::State) {
        if self.game.repetition_limit().is_some() && !self.game.status(state).acting().is_empty() {
            self.is_repeated = self.progress.repetitions.draws_on_entering(self.game, state);
        }
    }

    /// Walks down to a leaf. Returns the proof of the path's last edge, if it has one.
    fn descend(&mut self, state: &mut G::State) -> Option<Proof> {
        self.path.clear();
        let max_depth = self.budget.limits().max_depth().unwrap_or(u32::MAX);
        let mut node = ROOT;
        let mut depth = 0;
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
            self.progress.deepest = self.progress.deepest.max(depth);
            status = self.status(state);
            if let Status::Over(outcome) = status {
                let may_prove = G::HIDES_NOTHING && self.settings.stake.is_none();
                return may_prove.then(|| Proof::of_outcome(outcome, self.game.seats()));
            }
            let proof = self.tree[last.node].edges[last.edge].proof;
            if proof.is_some() || depth >= max_depth || self.guide.is_horizon(self.game, state) {
                return proof;
            }
            node = self.node_after(last)?;
        }
    }

    pub(super) fn choose(&mut self, node: usize, state: &G::State, seat: Seat) -> Option<usize> {
        self.offer(node, state, seat);
        self.work += self.offered.len();
        let is_root = node == ROOT && seat == self.progress.seat;
        let rng = &mut self.progress.rng;
        select(&mut self.tree[node], seat, &self.offered, self.settings.exploration, is_root, rng)
    }

    pub(super) fn take(&mut self, step: Step, state: &mut G::State) -> Step {
        self.game.advance_unchecked(state, &self.tree[step.node].edges[step.edge].mv);
        self.count_position(state);
        self.path.push(step);
        step
    }

    /// Plays a move that is not chosen at `node`. Returns its step, unless it leaves the tree.
    pub(super) fn follow(
        &mut self,
        node: Option<usize>,
        state: &mut G::State,
        mv: G::Move,
        status: Status,
    ) -> Option<Step> {
        self.advance(state, &mv);
        let node = node?;
        let known = self.tree[node].find(None, &mv, 0);
        let edge =
            known.or_else(|| self.has_room().then(|| self.tree.add_edge(node, None, mv, 0.0)))?;
        self.path.push(Step { node, edge, status });
        self.path.last().copied()
    }

    /// The node that a step leads to. It is made on the second visit, as most moves get only one.
    pub(super) fn node_after(&mut self, step: Step) -> Option<usize> {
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
