//! Simultaneous moves, by decoupled UCT: each seat chooses by its own statistics at the one node.

use colony_rules::{Seat, Seats, Status, Views};
use smallvec::SmallVec;

use super::Guide;
use super::simulation::{Simulator, Step};

/// A seat's move, and whether the tree goes on through it.
struct Choice<M> {
    seat: Seat,
    mv: M,
    is_in_tree: bool,
}

impl<G: Views, U: Guide<G>> Simulator<'_, '_, G, U> {
    /// Every seat chooses before any of them moves, so that none can answer another's choice.
    pub(super) fn move_together(
        &mut self,
        node: usize,
        state: &mut G::State,
        seats: Seats,
    ) -> Option<Step> {
        let status = Status::Together(seats);
        let searcher = self.progress.seat;
        let first = if seats.contains(searcher) { searcher } else { seats.first()? };
        let own = Step { node, edge: self.choose(node, state, first)?, status };
        let mut others = SmallVec::<[Choice<G::Move>; 4]>::new();
        for seat in seats.without(first).iter() {
            if let Some(edge) = self.choose(node, state, seat) {
                self.path.push(Step { node, edge, status });
                let mv = self.tree[node].edges[edge].mv.clone();
                others.push(Choice { seat, mv, is_in_tree: true });
            } else if self.tree[node].unsteady.contains(seat) {
                others.push(Choice { seat, mv: self.playout_move(state, seat), is_in_tree: false });
            }
        }
        let mut last = Some(self.take(own, state));
        for Choice { seat, mv, is_in_tree } in others {
            // An earlier move may have ruled this one out.
            let is_legal = !self.is_repeated
                && self.game.check(state, &mv).is_ok()
                && self.game.actor(state, &mv) == Some(seat);
            if is_legal && is_in_tree {
                let next = last.and_then(|step| self.node_after(step));
                last = self.follow(next, state, mv, status);
            } else if is_legal {
                self.advance(state, &mv);
            }
        }
        last
    }
}
