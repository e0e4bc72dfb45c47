//! Finding the present position in the last search's tree.

use colony_rules::{Game, Status};

use super::tree::{ROOT, Tree};

/// How far the position is looked for: two rounds, each move with a result of chance.
const STEPS_PER_SEAT: usize = 4;

type SameState<G> = fn(&<G as Game>::State, &<G as Game>::State) -> bool;

pub(super) struct Reuse<G: Game> {
    is_same: SameState<G>,
    root: Option<G::State>,
    /// The keys of the game up to the root, if it has a rule of repetition.
    keys: Vec<u64>,
}

impl<G: Game> Reuse<G> {
    pub(super) fn new(is_same: SameState<G>) -> Self {
        Reuse { is_same, root: None, keys: Vec::new() }
    }

    pub(super) fn forget(&mut self) {
        self.root = None;
    }

    /// Leaves in the tree only what is known about `present`. A game with a rule of repetition gives its
    /// `keys` so far: what is known then holds only for the very path that was played.
    pub(super) fn move_root(
        &mut self,
        game: &G,
        tree: &mut Tree<G::Move>,
        present: &G::State,
        keys: Option<&[u64]>,
    ) {
        let earlier = self.root.replace(present.clone());
        let earlier_keys = std::mem::replace(&mut self.keys, keys.unwrap_or_default().to_vec());
        let found = earlier.zip(self.keys.strip_prefix(earlier_keys.as_slice()));
        match found.and_then(|(earlier, since)| self.find(game, tree, earlier, present, since)) {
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
        keys_since: &[u64],
    ) -> Option<usize> {
        let mut found = None;
        let mut most_visits = 0;
        let mut unseen = vec![(ROOT, root, u32::MAX, STEPS_PER_SEAT * game.seats(), keys_since)];
        while let Some((node, state, visits, steps_left, keys_left)) = unseen.pop() {
            if visits <= most_visits {
                continue;
            }
            if keys_left.is_empty() && (self.is_same)(&state, present) {
                found = Some(node);
                most_visits = visits;
            } else if steps_left > 0 {
                let edges = tree[node].edges.iter().filter(|edge| edge.visits > most_visits);
                unseen.extend(edges.filter_map(|edge| {
                    let child = edge.child()?;
                    let next = game.apply_unchecked(&state, &edge.mv);
                    let keys_left = keys_after(game, &next, keys_left)?;
                    Some((child, next, edge.visits, steps_left - 1, keys_left))
                }));
            }
        }
        found
    }
}

/// The keys that are left once the path has reached `state`, or `None` if the game did not pass there.
fn keys_after<'k, G: Game>(game: &G, state: &G::State, keys: &'k [u64]) -> Option<&'k [u64]> {
    if game.repetition_limit().is_none() || game.status(state) == Status::Chance {
        return Some(keys);
    }
    keys.strip_prefix(game.key(state).as_slice())
}
