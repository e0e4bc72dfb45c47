//! Which move a simulation tries next.

use colony_rules::{Rng, Seat, Verdict};

use super::proof::DRAW;
use super::tree::{Edge, Node};

/// Picks one of the `offered` edges: by PUCT where the guide gave priors, and by UCT otherwise.
///
/// A proven loss is left alone while there is anything else, and at the root so is a proven win:
/// the simulations are then for the other top lines.
pub(super) fn select<M>(
    node: &mut Node<M>,
    seat: Seat,
    offered: &[usize],
    exploration: f32,
    is_root: bool,
    rng: &mut Rng,
) -> Option<usize> {
    let (mut untried, mut visits, mut total) = (0, 0u64, 0.0);
    for &index in offered {
        let edge = &mut node.edges[index];
        edge.offers += 1;
        untried += usize::from(edge.visits == 0);
        visits += u64::from(edge.visits);
        total += edge.total;
    }
    let edges = &node.edges;
    if node.guided.contains(seat) {
        let average = if visits == 0 { DRAW } else { (total / visits as f64) as f32 };
        return best(edges, seat, offered, is_root, |edge| {
            let value = if edge.visits == 0 { average } else { edge.value() };
            let doubt = (edge.offers as f32).sqrt() / (1 + edge.visits) as f32;
            value + exploration * edge.prior * doubt
        });
    }
    if untried > 0 {
        return offered.iter().copied().filter(|&i| edges[i].visits == 0).nth(rng.below(untried));
    }
    // Most edges were offered equally often, so the logarithm is seldom taken twice.
    let (mut offers, mut log_offers) = (1, 0.0);
    best(edges, seat, offered, is_root, |edge| {
        if edge.offers != offers {
            (offers, log_offers) = (edge.offers, libm::logf(edge.offers as f32));
        }
        // IEEE 754 fixes a square root to the bit, so the processor's own is safe to use.
        edge.value() + exploration * (log_offers / edge.visits as f32).sqrt()
    })
}

#[inline]
fn best<M>(
    edges: &[Edge<M>],
    seat: Seat,
    offered: &[usize],
    is_root: bool,
    mut promise: impl FnMut(&Edge<M>) -> f32,
) -> Option<usize> {
    const NOTHING_TO_LEARN: f32 = -1.0;
    let (mut best, mut highest) = (None, f32::NEG_INFINITY);
    for &index in offered {
        let edge = &edges[index];
        let promise = match edge.proof.map(|proof| proof.verdict(seat)) {
            Some(Verdict::Loss) => NOTHING_TO_LEARN,
            Some(Verdict::Win) if is_root => NOTHING_TO_LEARN,
            _ => promise(edge),
        };
        if promise > highest {
            (best, highest) = (Some(index), promise);
        }
    }
    best
}
