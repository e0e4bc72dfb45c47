//! Reading the answer off the tree.

use colony_rules::{Verdict, Views};

use super::simulation::Progress;
use super::tree::{Edge, ROOT, Tree};
use crate::{Line, Report, Score, ranking};

/// The estimate of a move that won every simulation.
const SURE_WIN: f32 = 1000.0;
/// A search ends before any counter can overflow.
const MOST_OFFERS: u32 = u32::MAX - 1;

/// Whether more simulations could change nothing that the request asks for.
pub(super) fn is_settled<M: Eq>(tree: &Tree<M>, progress: &Progress) -> bool {
    let Progress { seat, wanted_lines, .. } = *progress;
    let edges = tree[ROOT].edges_of(seat);
    let is_forced = edges.clone().nth(1).is_none() && wanted_lines == 1;
    if is_forced || edges.clone().next().is_some_and(|edge| edge.offers >= MOST_OFFERS) {
        return true;
    }
    let (mut wins, mut is_open) = (0, false);
    for edge in edges {
        is_open |= edge.proof.is_none();
        wins += usize::from(edge.proof.is_some_and(|proof| proof.verdict(seat) == Verdict::Win));
    }
    !is_open || wins >= wanted_lines
}

pub(super) fn report<G: Views>(
    tree: &Tree<G::Move>,
    progress: &Progress,
    nodes: u64,
) -> Report<G::Move> {
    let edges = Vec::from_iter(tree[ROOT].edges_of(progress.seat));
    let order = ranking::highest_first(edges.iter().map(|edge| rank(edge)));
    let edges = Vec::from_iter(order.into_iter().map(|place| edges[place]));
    let tried = edges.iter().filter(|edge| edge.visits > 0).take(progress.wanted_lines);
    let lines = tried.map(|&edge| {
        // With secrets, a reply may be legal in only some of the deals.
        let rest = std::iter::successors(Some(edge), |edge| best_reply(tree, edge)).skip(1);
        let rest = rest.take_while(|_| G::HIDES_NOTHING).map(|edge| edge.mv.clone());
        Line::new(score(edge), edge.mv.clone(), rest).with_visits(edge.visits.into())
    });
    Report::new(edges[0].mv.clone())
        .with_lines(lines.collect())
        .with_effort(progress.deepest, nodes)
}

/// The line ends where chance acts, or several seats do.
fn best_reply<'a, M>(tree: &'a Tree<M>, edge: &Edge<M>) -> Option<&'a Edge<M>> {
    let replies = &tree[edge.child()?].edges;
    let best = replies.iter().filter(|reply| reply.visits > 0).max_by_key(|reply| rank(reply))?;
    (best.seat.is_some() && replies.iter().all(|reply| reply.seat == best.seat)).then_some(best)
}

/// Proven wins come first and proven losses last. Between them, the most tried move is the best.
fn rank<M>(edge: &Edge<M>) -> i128 {
    let proven = proven_score(edge).unwrap_or(Score::ZERO);
    let merit = if edge.visits > 0 { edge.value() } else { edge.prior };
    // The bits of a positive number are in the order of its size, and those of a negative one reversed.
    let bits = merit.to_bits();
    let merit = if merit.is_sign_positive() { bits | 1 << 31 } else { !bits };
    i128::from(proven.0) << 64 | i128::from(edge.visits) << 32 | i128::from(merit)
}

fn proven_score<M>(edge: &Edge<M>) -> Option<Score> {
    let proof = edge.proof?;
    Some(Score::from_verdict(proof.verdict(edge.seat?), u32::from(proof.plies) + 1))
}

fn score<M>(edge: &Edge<M>) -> Score {
    let estimate = || libm::roundf((2.0 * edge.value() - 1.0) * SURE_WIN) as i32;
    proven_score(edge).unwrap_or_else(|| Score::new(estimate()))
}
