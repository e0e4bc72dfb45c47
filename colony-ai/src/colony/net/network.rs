//! The weights laid out for speed, and the arithmetic on them.

use colony_boards::Board;

use super::patches::Patches;
use super::weights::Parameters;
use super::{HIDDEN_ONE, MOST_HIDDEN, OUTPUT_ONE, PHASES, SCORE_PER_LOGIT, census, phase};
use crate::colony::cpu::Bits;

const LANES: usize = 64;
/// Squared activations are shifted to fit 16 bits.
const SQUARE_SHIFT: u32 = 7;

/// A stretch of the hidden layer, aligned to cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Lanes([i16; LANES]);

/// A patch of a board of up to 64 cells.
#[derive(Debug)]
struct Mask {
    bits: u64,
    size: u32,
    first: u32,
}

#[derive(Debug)]
pub(super) struct Network {
    pub(super) patches: Patches,
    /// The hidden layer's length in [`Lanes`], from 1 to 4.
    pub(super) width: usize,
    masks: Vec<Mask>,
    /// For each feature, its filters under every symmetry.
    rows: Vec<Lanes>,
    pub(super) biases: Vec<Lanes>,
    outputs: Vec<Lanes>,
    /// For each phase, the weight of the lead in pieces and the constant.
    linear: [(i32, i32); PHASES],
    /// The phase for each number of empty cells.
    phases: Vec<u8>,
}

impl Network {
    /// `None` if the parameters do not have the board's shape.
    pub(super) fn new(board: &Board, parameters: &Parameters) -> Option<Network> {
        let (patches, filters) = (Patches::new(board), parameters.filters);
        let hidden = filters * patches.symmetries;
        if parameters.inputs.len() != patches.features * filters || hidden > MOST_HIDDEN {
            return None;
        }
        let width = hidden.div_ceil(LANES);
        let spread = |filters_by_symmetry: &mut dyn Iterator<Item = &[i16]>| {
            let mut weights = filters_by_symmetry.take(patches.symmetries).flatten().copied();
            Vec::from_iter(
                (0..width).map(|_| Lanes(std::array::from_fn(|_| weights.next().unwrap_or(0)))),
            )
        };
        let input = |&image: &u32| &parameters.inputs[image as usize * filters..][..filters];
        let output = |phase: usize| &parameters.outputs[phase * (filters + 2)..][..filters + 2];
        let mask = |patch: &super::patches::Patch| Mask {
            bits: patch.cells.iter().fold(0, |bits, cell| bits | 1 << (cell % 64)),
            size: patch.cells.len() as u32,
            first: patch.first as u32,
        };
        Some(Network {
            width,
            masks: patches.all.iter().map(mask).collect(),
            rows: (0..patches.features)
                .flat_map(|feature| spread(&mut patches.images(feature).iter().map(input)))
                .collect(),
            biases: spread(&mut std::iter::repeat(&parameters.biases[..])),
            outputs: (0..PHASES)
                .flat_map(|phase| spread(&mut std::iter::repeat(&output(phase)[..filters])))
                .collect(),
            linear: std::array::from_fn(|phase| {
                (output(phase)[filters].into(), output(phase)[filters + 1].into())
            }),
            phases: (0..=patches.cells).map(|empty| phase(empty, patches.cells) as u8).collect(),
            patches,
        })
    }

    /// The mover's score on a board of up to 64 cells. `WIDTH` must be the network's.
    ///
    /// It sums every patch afresh. A move changes a third of so few patches, for both seats' views, so
    /// keeping the sums would cost more than it saves.
    #[inline(always)]
    pub(super) fn score_narrow<const WIDTH: usize>(&self, bits: Bits, own: u64, other: u64) -> i32 {
        let rows = self.rows.as_chunks::<WIDTH>().0;
        let mut sums = self.biases.as_chunks::<WIDTH>().0[0];
        for mask in &self.masks {
            let pattern =
                bits.extract(own, mask.bits) | bits.extract(other, mask.bits) << mask.size;
            let row = &rows[mask.first as usize + pattern];
            for part in 0..WIDTH {
                for lane in 0..LANES {
                    sums[part].0[lane] = sums[part].0[lane].wrapping_add(row[part].0[lane]);
                }
            }
        }
        self.score(&sums, &[own], &[other])
    }

    /// Adds a feature's row to the sums, or with a `sign` of -1 takes it off.
    #[inline(always)]
    pub(super) fn add(&self, sums: &mut [Lanes], feature: usize, sign: i16) {
        for (sums, row) in sums.iter_mut().zip(&self.rows[feature * self.width..]) {
            for lane in 0..LANES {
                sums.0[lane] = sums.0[lane].wrapping_add(row.0[lane].wrapping_mul(sign));
            }
        }
    }

    /// The mover's score, from the hidden layer's sums for this position.
    #[inline(always)]
    pub(super) fn score(&self, sums: &[Lanes], own: &[u64], other: &[u64]) -> i32 {
        const SQUARE_ONE: i64 = (HIDDEN_ONE as i64 * HIDDEN_ONE as i64) >> SQUARE_SHIFT;
        let (empty, lead) = census(own, other, self.patches.cells);
        let phase = usize::from(self.phases[empty]);
        let mut total = 0i32;
        for (sums, weights) in sums.iter().zip(&self.outputs[phase * sums.len()..][..sums.len()]) {
            for lane in 0..LANES {
                let active = sums.0[lane].clamp(0, HIDDEN_ONE) as u16;
                let squared = ((active * active) >> SQUARE_SHIFT) as i16;
                total = total.wrapping_add(i32::from(squared) * i32::from(weights.0[lane]));
            }
        }
        let (per_piece, constant) = self.linear[phase];
        let total = i64::from(total) + SQUARE_ONE * i64::from(per_piece * lead + constant);
        (total * i64::from(SCORE_PER_LOGIT) / (SQUARE_ONE * i64::from(OUTPUT_ONE))) as i32
    }
}
