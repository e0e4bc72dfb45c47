//! The network as an evaluator.

use std::sync::Arc;

use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Seat};

use super::cache::Cache;
use super::network::{Lanes, Network};
use super::{Weights, WeightsError};
use crate::colony::cells;
use crate::colony::ordering::Ordering;
use crate::cpu::Cpu;
use crate::{Evaluator, Score};

/// Scores a two-seat position with [`Weights`]. At a score of 400 the odds of winning are e to 1.
///
/// The arithmetic is in integers, and the same on every platform and at every SIMD level.
#[derive(Clone, Debug)]
pub struct Learned {
    network: Arc<Network>,
    holes: Vec<u64>,
    pub(in crate::colony) ordering: Ordering,
    cache: Cache,
    cpu: Cpu,
    /// Only on a board of more than 64 cells.
    wide: Option<Box<Wide>>,
}

/// On a large board a move changes few of the patches, so the sums are kept and mended.
#[derive(Clone, Debug)]
struct Wide {
    patches_of_cell: Arc<[Vec<usize>]>,
    /// The last position that was scored with each seat to move.
    last: [Summed; 2],
    changed: Vec<u64>,
}

#[derive(Clone, Debug)]
struct Summed {
    own: Vec<u64>,
    other: Vec<u64>,
    features: Vec<usize>,
    sums: Vec<Lanes>,
}

impl Learned {
    /// The evaluator for this game's board.
    ///
    /// # Errors
    /// If the weights are for another geometry, or the game has more than two seats.
    pub fn new(game: &Colony, weights: &Weights) -> Result<Learned, WeightsError> {
        if game.seats() != 2 {
            return Err(WeightsError::Seats(game.seats()));
        }
        let network = weights.network(game.board())?;
        let holes = cells::words(game.board(), game.board().holes());
        let wide = (holes.len() > 1).then(|| Box::new(Wide::new(&network, holes.len())));
        Ok(Learned {
            ordering: Ordering::new(game, network.ordering.clone()),
            network,
            holes,
            cache: Cache::new(),
            cpu: Cpu::at_most(game.simd()),
            wide,
        })
    }

    #[inline]
    fn for_mover(&mut self, game: &Colony, position: &Position) -> i32 {
        let (network, holes, mover) = (&*self.network, &self.holes, position.turn());
        let sets = |word: usize| {
            [mover, mover.next(2)].map(|seat| game.bitboard(position, seat, word) | holes[word])
        };
        if let Some(wide) = &mut self.wide {
            return self.cpu.run(
                #[inline(always)]
                |_| wide.score(network, mover, sets),
            );
        }
        let [own, other] = sets(0);
        self.cache.get_or_insert_with(own, other, || {
            self.cpu.run(
                #[inline(always)]
                move |bits| match network.width {
                    1 => network.score_narrow::<1>(bits, own, other),
                    2 => network.score_narrow::<2>(bits, own, other),
                    3 => network.score_narrow::<3>(bits, own, other),
                    _ => network.score_narrow::<4>(bits, own, other),
                },
            )
        })
    }
}

impl Wide {
    fn new(network: &Network, words: usize) -> Wide {
        let mut patches_of_cell = vec![Vec::new(); network.patches.cells];
        let mut bare = Summed {
            own: vec![0; words],
            other: vec![0; words],
            features: Vec::new(),
            sums: vec![Lanes::ZERO; network.width],
        };
        for (index, patch) in network.patches.all.iter().enumerate() {
            patch.cells.iter().for_each(|&cell| patches_of_cell[cell].push(index));
            bare.features.push(patch.first);
            network.add(&mut bare.sums, index, patch.first, 1);
        }
        Wide {
            patches_of_cell: patches_of_cell.into(),
            last: [bare.clone(), bare],
            changed: vec![0; words],
        }
    }

    #[inline(always)]
    fn score(&mut self, network: &Network, mover: Seat, sets: impl Fn(usize) -> [u64; 2]) -> i32 {
        let last = &mut self.last[mover.index() % 2];
        for (word, changed) in self.changed.iter_mut().enumerate() {
            let [own, other] = sets(word);
            *changed = own ^ last.own[word] | other ^ last.other[word];
            (last.own[word], last.other[word]) = (own, other);
        }
        for (word, &changed) in self.changed.iter().enumerate() {
            for cell in cells::members(word, changed) {
                for &patch in &self.patches_of_cell[cell] {
                    let feature = network.patches.all[patch].feature(&last.own, &last.other);
                    if feature != last.features[patch] {
                        let old = std::mem::replace(&mut last.features[patch], feature);
                        network.add(&mut last.sums, patch, old, -1);
                        network.add(&mut last.sums, patch, feature, 1);
                    }
                }
            }
        }
        network.score(&last.sums, &last.own, &last.other)
    }
}

impl Evaluator<Colony> for Learned {
    #[inline]
    fn evaluate(&mut self, game: &Colony, position: &Position, seat: Seat) -> Score {
        let score = Score::new(self.for_mover(game, position));
        if seat == position.turn() { score } else { -score }
    }

    #[inline]
    fn order(
        &mut self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        self.ordering.order(game, position, moves, priorities);
    }

    #[inline]
    fn move_id(&self, _: &Colony, mv: &Move) -> Option<usize> {
        Ordering::move_id(mv)
    }
}
