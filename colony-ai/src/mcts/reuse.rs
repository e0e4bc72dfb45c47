//! Finding the present position in the last search's tree.

use colony_rules::Game;

use super::tree::{ROOT, Tree};

/// How far the position is looked for: two rounds, each move with a result of chance.
const STEPS_PER_SEAT: usize = 4;

type SameState<G> = fn(&<G as Game>::State, &<G as Game>::State) -> bool;

pub(super) struct Reuse<G: Game> {
    is_same: SameState<G>,
    root: Option<G::State>,
}

impl<G: Game> Reuse<G> {
    pub(super) fn new(is_same: SameState<G>) -> Self {
        Reuse { is_same, root: None }
    }

    pub(super) fn forget(&mut self) {
        self.root = None;
    }

    /// Leaves in the tree only what is known about `present`.
    pub(super) fn move_root(&mut self, game: &G, tree: &mut Tree<G::Move>, present: &G::State) {
        let earlier = self.root.replace(present.clone());
        match earlier.and_then(|earlier| self.find(game, tree, earlier, present)) {
            Some(node) => tree.keep_only(node),
            None => tree.clear(),
        }
    }

    /// The most visited node that stands for `present`: several orders of moves may lead there.
    fn find(
        &self,
        game: &G,
        tree: &Tree<G::Move>,
        root: G::State,
        present: &G::State,
    ) -> Option<usize> {
        let (mut found, mut most_visits) = (None, 0);
        let mut unseen = vec![(ROOT, root, u32::MAX, STEPS_PER_SEAT * game.seats())];
        while let Some((node, state, visits, steps_left)) = unseen.pop() {
            if visits <= most_visits {
                continue;
            }
            if (self.is_same)(&state, present) {
                (found, most_visits) = (Some(node), visits);
            } else if steps_left > 0 {
                let edges = tree[node].edges.iter().filter(|edge| edge.visits > most_visits);
                unseen.extend(edges.filter_map(|edge| {
                    let child = edge.child()?;
                    let next = game.apply_unchecked(&state, &edge.mv);
                    Some((child, next, edge.visits, steps_left - 1))
                }));
            }
        }
        found
    }
}
