//! Results that are certain, and how they pass up the tree.

use colony_rules::{Outcome, Seat, Seats, Verdict};

use super::tree::Node;

pub(super) const DRAW: f32 = 0.5;

/// Every seat's verdict under best play, and the most moves that the line which proves it takes.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    winners: Seats,
    drawers: Seats,
    pub(super) plies: u16,
}

impl Proof {
    pub(super) fn of_outcome(outcome: Outcome, seats: usize) -> Proof {
        let table = Seats::all(seats).iter();
        let drawers = table.filter(|&seat| outcome.verdict(seat) == Verdict::Draw).collect();
        Proof { winners: outcome.winners(), drawers, plies: 0 }
    }

    #[inline]
    pub(super) fn verdict(self, seat: Seat) -> Verdict {
        if self.winners.contains(seat) {
            Verdict::Win
        } else if self.drawers.contains(seat) {
            Verdict::Draw
        } else {
            Verdict::Loss
        }
    }

    #[inline]
    pub(super) fn value(self, seat: Seat) -> f32 {
        match self.verdict(seat) {
            Verdict::Win => 1.0,
            Verdict::Draw => DRAW,
            Verdict::Loss => 0.0,
        }
    }

    /// What is certain where `seat`, of `team`, chooses the move.
    pub(super) fn of_turn<M>(node: &Node<M>, seat: Seat, team: Seats) -> Option<Proof> {
        let proofs = node.edges.iter().filter(|edge| edge.seat == Some(seat)).flat_map(|e| e.proof);
        let wins = proofs.clone().filter(|proof| proof.winners == team);
        let best = wins.min_by_key(|proof| proof.plies).or_else(|| {
            let verdict = proofs.clone().map(|proof| proof.verdict(seat)).max()?;
            let equally_good = proofs.clone().filter(|proof| proof.verdict(seat) == verdict);
            unanimous(equally_good).filter(|_| proofs.count() == node.width)
        })?;
        Some(Proof { plies: best.plies.checked_add(1)?, ..best })
    }

    /// What is certain where chance acts.
    pub(super) fn of_chance<M>(node: &Node<M>) -> Option<Proof> {
        let proofs = node.edges.iter().flat_map(|edge| edge.proof);
        unanimous(proofs.clone()).filter(|_| proofs.count() == node.width)
    }
}

/// The longest proof, if all agree. A seat that loses anyway may pick the winner, and nothing says
/// whom it will pick.
fn unanimous(proofs: impl Iterator<Item = Proof> + Clone) -> Option<Proof> {
    let longest = proofs.clone().max_by_key(|proof| proof.plies)?;
    let agrees =
        |proof: Proof| (proof.winners, proof.drawers) == (longest.winners, longest.drawers);
    { proofs }.all(agrees).then_some(longest)
}
