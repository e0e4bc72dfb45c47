//! Information sets by key, each with its moves.

use std::ops::Range;

use colony_rules::Seat;

use super::bounds::{KeyMap, Meter};
use super::error::{CfrError, CfrErrorKind, Result};
use super::keys::Key;

/// Each move of each set has a place, at which other lists hold its regret or its probability.
#[derive(Clone, Debug)]
pub(super) struct Table<M> {
    places: KeyMap<Range<u32>>,
    pub moves: Vec<M>,
}

impl<M: Clone + Eq> Table<M> {
    pub fn new() -> Self {
        Table { places: KeyMap::default(), moves: Vec::new() }
    }

    /// How many information sets there are.
    pub fn len(&self) -> usize {
        self.places.len()
    }

    pub fn find(&self, key: Key) -> Option<Range<usize>> {
        self.places.get(&key).map(widen)
    }

    /// The sets, in no fixed order.
    pub fn sets(&self) -> impl Iterator<Item = (Key, Range<usize>)> {
        self.places.iter().map(|(&key, places)| (key, widen(places)))
    }

    /// The places of a set that a seat meets with these moves. A new one is added.
    pub fn meet(
        &mut self,
        key: Key,
        seat: Seat,
        moves: &[M],
        meter: &mut Meter<'_>,
    ) -> Result<Range<usize>> {
        match self.find(key) {
            Some(places) if self.moves[places.clone()] == *moves => Ok(places),
            Some(_) => Err(moves_differ(seat)),
            None => {
                meter.reserve_entry(&mut self.places)?;
                meter.reserve(&mut self.moves, moves.len())?;
                Ok(self.add(key, moves))
            }
        }
    }

    /// Adds a set that is not there yet.
    pub fn add(&mut self, key: Key, moves: &[M]) -> Range<usize> {
        let first = self.moves.len();
        self.moves.extend_from_slice(moves);
        self.places.insert(key, first as u32..self.moves.len() as u32);
        first..self.moves.len()
    }
}

fn widen(places: &Range<u32>) -> Range<usize> {
    places.start as usize..places.end as usize
}

pub(super) fn moves_differ(seat: Seat) -> CfrError {
    CfrErrorKind::InvalidGame.because(format!(
        "seat {seat} has different moves in two states with the same information key, or the same view and history"
    ))
}

/// Scales the positive `weights` to add up to 1, which for regrets is regret matching. If there is
/// none, every move is as likely.
#[inline]
pub(super) fn normalise(weights: &[f64], probabilities: &mut [f64]) {
    let total: f64 = weights.iter().map(|weight| weight.max(0.0)).sum();
    if total > 0.0 {
        for (probability, weight) in probabilities.iter_mut().zip(weights) {
            *probability = weight.max(0.0) / total;
        }
    } else {
        probabilities.fill(1.0 / weights.len() as f64);
    }
}

/// The index on which a `ticket` from 0 to 1 falls, among probabilities that add up to 1.
#[inline]
pub(super) fn pick(probabilities: impl IntoIterator<Item = f64>, mut ticket: f64) -> usize {
    let mut picked = 0;
    for (index, probability) in probabilities.into_iter().enumerate() {
        // Rounding can leave a little of the ticket, which then goes to the last possible move.
        if probability > 0.0 && ticket >= 0.0 {
            picked = index;
        }
        ticket -= probability;
    }
    picked
}
