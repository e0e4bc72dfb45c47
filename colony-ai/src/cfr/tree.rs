//! A whole game in sequence form.
//!
//! A seat's payoff is a sum over the ends of the game, in which each end counts by the product of
//! the seats' chances to make the choices that lead there. So the inner states need not be kept:
//! only each seat's own tree of choices, and for each end the last choice of every seat. An
//! iteration is then two passes over flat lists, and never calls the game.

use std::ops::Range;

use super::bounds::Meter;
use super::error::Result;
use super::keys::Key;
use super::orders::Aliases;
use super::walk::Sequence;
use super::{Bounds, Observable, builder};

/// Every line of a game, in the form in which [`Cfr`](super::Cfr) solves it and a policy is
/// [evaluated](GameTree::evaluate) exactly.
///
/// It takes 12 bytes for each seat and each way in which the game can end. An end is worth its
/// [`payoff`](colony_rules::Game::payoff), or else 1 for a win and -1 for a loss. Only listed moves
/// are in it, and seats that move together choose before any of them has moved.
///
/// ```
/// use colony_ai::cfr::GameTree;
#[doc = include_str!("example.md")]
///
/// assert_eq!(GameTree::new(&Pennies)?.information_sets(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct GameTree<'a, G: Observable> {
    pub(super) game: &'a G,
    pub(super) meter: Meter<'a>,
    pub(super) seats: Vec<Choices<G::Move>>,
    /// For each end, each seat's sequence.
    pub(super) end_sequences: Vec<Sequence>,
    /// For each end, each seat's payoff times the probability that chance leads there.
    pub(super) end_payoffs: Vec<f64>,
    pub(super) aliases: Aliases,
}

/// One seat's information sets, each after the one that leads to it.
pub(super) struct Choices<M> {
    pub sets: Vec<Set>,
    /// For each set, the name of all that the seat has seen.
    pub full_keys: Vec<Key>,
    /// For each set, the game's own name for it, or else the full one.
    pub keys: Vec<Key>,
    /// The last move of each sequence but the empty one.
    pub moves: Vec<M>,
}

#[derive(Clone, Copy)]
pub(super) struct Set {
    pub parent: Sequence,
    pub first: Sequence,
    pub len: u32,
}

impl Set {
    /// The sequences that end in one of its moves.
    #[inline]
    pub fn sequences(&self) -> Range<usize> {
        self.first as usize..(self.first + self.len) as usize
    }
}

impl<M> Choices<M> {
    pub fn sequences(&self) -> usize {
        self.moves.len() + 1
    }

    pub fn moves_of(&self, set: &Set) -> &[M] {
        &self.moves[set.first as usize - 1..][..set.len as usize]
    }

    /// Fills a realisation plan: for each sequence, the chance that the seat makes all its choices.
    /// `strategy` writes the probabilities of the moves of the set with this index.
    #[inline]
    pub fn realise(&self, plan: &mut [f64], mut strategy: impl FnMut(usize, &mut [f64])) {
        plan[0] = 1.0;
        for (index, set) in self.sets.iter().enumerate() {
            let reach = plan[set.parent as usize];
            let chances = &mut plan[set.sequences()];
            strategy(index, chances);
            chances.iter_mut().for_each(|chance| *chance *= reach);
        }
    }
}

impl<'a, G: Observable> GameTree<'a, G> {
    /// Walks the whole game, within 1 GiB.
    ///
    /// # Errors
    /// As [`within`](GameTree::within).
    pub fn new(game: &'a G) -> Result<Self> {
        GameTree::within(game, Bounds::new())
    }

    /// Walks the whole game within these bounds, which also hold for all that is done with the tree.
    ///
    /// # Errors
    /// If the game is too large or too deep, breaks a promise of its traits, or the walk is stopped.
    pub fn within(game: &'a G, bounds: Bounds<'a>) -> Result<Self> {
        builder::build(game, bounds)
    }

    /// How many situations the seats can tell apart when they must move, whatever the game's
    /// [`information_key`](colony_rules::Views::information_key) is.
    pub fn information_sets(&self) -> usize {
        self.seats.iter().map(|choices| choices.sets.len()).sum()
    }

    /// Fills `values` with what the ends that directly follow each of a seat's sequences are worth
    /// to it, given the other seats' plans.
    pub(super) fn end_values(&self, seat: usize, plans: &[Vec<f64>], values: &mut [f64]) {
        values.fill(0.0);
        if let [_, _] = plans {
            let (own, other) = (seat & 1, !seat & 1);
            let rival = &plans[other][..];
            let ends = self.end_sequences.as_chunks::<2>().0;
            for (sequences, payoffs) in ends.iter().zip(self.end_payoffs.as_chunks::<2>().0) {
                values[sequences[own] as usize] += payoffs[own] * rival[sequences[other] as usize];
            }
            return;
        }
        let ends = self.end_sequences.chunks_exact(plans.len());
        for (sequences, payoffs) in ends.zip(self.end_payoffs.chunks_exact(plans.len())) {
            let others = (0..plans.len()).filter(|&other| other != seat);
            let reach: f64 = others.map(|other| plans[other][sequences[other] as usize]).product();
            values[sequences[seat] as usize] += payoffs[seat] * reach;
        }
    }
}

impl<G: Observable> std::fmt::Debug for GameTree<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("GameTree");
        fields.field("information_sets", &self.information_sets()).finish_non_exhaustive()
    }
}
