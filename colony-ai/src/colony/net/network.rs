//! The weights laid out for speed, and the arithmetic on them.

use std::sync::Arc;

use colony_boards::Board;

use super::patches::{Patch, Patches};
use super::weights::{Parameters, WeightsError, with_room};
use super::{HIDDEN_ONE, MOST_HIDDEN, OUTPUT_ONE, PHASES, SCORE_PER_LOGIT, census, phase};
use crate::colony::Field;
use crate::colony::ordering::Tables;
use crate::cpu::Bits;

const LANES: usize = 64;
const HALF: usize = LANES / 2;
const LOW_OFFSET: i16 = 128;
/// Squared activations are shifted to fit 16 bits.
const SQUARE_SHIFT: u32 = 7;

/// A stretch of the hidden layer, aligned to cache lines.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Lanes([i16; LANES]);

/// One feature's weights for a stretch, two to a word: lane `i` in the low byte of word `i`, plus 128,
/// and lane `HALF + i` in the high byte.
///
/// Fetching rows is most of an evaluation's time, so they are kept small. Adding the words, and apart
/// from that their high bytes, needs no widening: the sum of the low bytes follows from the two.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Row([i16; HALF]);

impl Row {
    fn new(Lanes(weights): Lanes) -> Row {
        Row(std::array::from_fn(|lane| weights[HALF + lane] << 8 | (weights[lane] + LOW_OFFSET)))
    }
}

impl Lanes {
    pub(super) const ZERO: Lanes = Lanes([0; LANES]);

    #[inline(always)]
    fn add(&mut self, Row(words): &Row, sign: i16) {
        for (lane, &word) in words.iter().enumerate() {
            self.0[lane] = self.0[lane].wrapping_add(word.wrapping_mul(sign));
            self.0[HALF + lane] = self.0[HALF + lane].wrapping_add((word >> 8).wrapping_mul(sign));
        }
    }
}

/// A patch of a board of up to 64 cells.
#[derive(Debug)]
struct Mask {
    bits: Field<1>,
    size: u32,
    first: u32,
}

#[derive(Debug)]
pub(crate) struct Network {
    pub(super) ordering: Option<Arc<Tables>>,
    pub(super) patches: Patches,
    /// The hidden layer's length in [`Lanes`], from 1 to 4.
    pub(super) width: usize,
    masks: Vec<Mask>,
    /// For each feature, its filters under every symmetry. A spare row follows each patch, or the
    /// patterns that occur most would all compete for the same few sets of the cache.
    rows: Vec<Row>,
    steps: Vec<Lanes>,
    /// With the offsets of the rows' low bytes taken off.
    biases: Vec<Lanes>,
    outputs: Vec<Lanes>,
    /// For each phase, the weight of the lead in pieces and the constant.
    linear: [(i32, i32); PHASES],
    /// The phase for each number of empty cells.
    phases: Vec<u8>,
}

impl Network {
    /// Fails if the parameters do not have the board's shape.
    pub(super) fn new(board: &Board, parameters: &Parameters) -> Result<Network, WeightsError> {
        let (patches, filters) = (Patches::new(board), parameters.filters);
        let hidden = filters * patches.symmetries;
        if parameters.inputs.len() != patches.features * filters || hidden > MOST_HIDDEN {
            return Err(WeightsError::Damaged);
        }
        let width = hidden.div_ceil(LANES);
        let in_lanes = |weights: &mut dyn Iterator<Item = i16>| {
            Vec::from_iter(
                (0..width).map(|_| Lanes(std::array::from_fn(|_| weights.next().unwrap_or(0)))),
            )
        };
        let spread = |filters_by_symmetry: &mut dyn Iterator<Item = &[i16]>| {
            in_lanes(&mut filters_by_symmetry.take(patches.symmetries).flatten().copied())
        };
        let input = |&image: &u32| &parameters.inputs[image as usize * filters..][..filters];
        let mut rows = with_room((patches.features + patches.all.len()) * width)?;
        for patch in &patches.all {
            for feature in patch.first..patch.first + patch.patterns() {
                let weights = patches.images(feature).iter().flat_map(input);
                let lanes = in_lanes(&mut weights.map(|&weight| weight.into()));
                rows.extend(lanes.into_iter().map(Row::new));
            }
            rows.extend(std::iter::repeat_n(Row([0; HALF]), width));
        }
        let output = |phase: usize| &parameters.outputs[phase * (filters + 2)..][..filters + 2];
        let mask = |(spare_rows, patch): (usize, &Patch)| Mask {
            bits: Field::new(patch.cells.iter().fold(0, |bits, cell| bits | 1 << (cell % 64))),
            size: patch.cells.len() as u32,
            first: (patch.first + spare_rows) as u32,
        };
        let steps = spread(&mut std::iter::repeat(&parameters.steps[..]));
        let mut biases = spread(&mut std::iter::repeat(&parameters.biases[..]));
        let offset = LOW_OFFSET.wrapping_mul(patches.all.len() as i16);
        for (biases, steps) in biases.iter_mut().zip(&steps) {
            for (bias, step) in biases.0[..HALF].iter_mut().zip(steps.0) {
                *bias = bias.wrapping_sub(offset.wrapping_mul(step));
            }
        }
        let tables = |policy| Tables::new(board, policy).ok_or(WeightsError::Damaged);
        Ok(Network {
            ordering: parameters.policy.clone().map(tables).transpose()?.map(Arc::new),
            width,
            masks: patches
                .all
                .iter()
                .filter(|_| patches.cells <= 64)
                .enumerate()
                .map(mask)
                .collect(),
            rows,
            steps,
            biases,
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
        let mut sums = [Lanes::ZERO; WIDTH];
        for mask in &self.masks {
            let pattern =
                bits.extract(own, &mask.bits) | bits.extract(other, &mask.bits) << mask.size;
            let row = &rows[mask.first as usize + pattern];
            for part in 0..WIDTH {
                sums[part].add(&row[part], 1);
            }
        }
        self.score(&sums, &[own], &[other])
    }

    /// Adds a feature's row to the sums, or with a `sign` of -1 takes it off.
    #[inline(always)]
    pub(super) fn add(&self, sums: &mut [Lanes], patch: usize, feature: usize, sign: i16) {
        for (sums, row) in sums.iter_mut().zip(&self.rows[(feature + patch) * self.width..]) {
            sums.add(row, sign);
        }
    }

    /// One stretch of the hidden layer, from the sums of its [`Row`]s.
    #[inline(always)]
    fn hidden(&self, Lanes(mut sums): Lanes, part: usize) -> Lanes {
        let (Lanes(steps), Lanes(biases)) = (&self.steps[part], &self.biases[part]);
        for lane in 0..HALF {
            sums[lane] = sums[lane].wrapping_sub(sums[HALF + lane] << 8);
        }
        for lane in 0..LANES {
            sums[lane] = sums[lane].wrapping_mul(steps[lane]).wrapping_add(biases[lane]);
        }
        Lanes(sums)
    }

    /// The mover's score, from the sums of the rows for this position.
    #[inline(always)]
    pub(super) fn score(&self, sums: &[Lanes], own: &[u64], other: &[u64]) -> i32 {
        const SQUARE_ONE: i64 = (HIDDEN_ONE as i64 * HIDDEN_ONE as i64) >> SQUARE_SHIFT;
        let (empty, lead) = census(own, other, self.patches.cells);
        let phase = usize::from(self.phases[empty]);
        let mut total = 0i32;
        let width = sums.len();
        for (part, weights) in self.outputs[phase * width..][..width].iter().enumerate() {
            let hidden = self.hidden(sums[part], part);
            for lane in 0..LANES {
                let active = hidden.0[lane].clamp(0, HIDDEN_ONE) as u16;
                let squared = ((active * active) >> SQUARE_SHIFT) as i16;
                total = total.wrapping_add(i32::from(squared) * i32::from(weights.0[lane]));
            }
        }
        let (per_piece, constant) = self.linear[phase];
        let total = i64::from(total) + SQUARE_ONE * i64::from(per_piece * lead + constant);
        (total * i64::from(SCORE_PER_LOGIT) / (SQUARE_ONE * i64::from(OUTPUT_ONE))) as i32
    }
}

#[cfg(test)]
mod tests {
    use colony_rules::Seed;

    use super::*;

    #[test]
    fn packed_rows_add_up_to_the_plain_sums() {
        let (board, filters) = (Board::preset("hex58").unwrap(), 16);
        let (patches, mut rng) = (Patches::new(&board), Seed::from(1).rng());
        let mut numbers = |count| Vec::from_iter((0..count).map(|_| rng.next_u64() as i16));
        let parameters = Parameters {
            fingerprint: board.fingerprint(),
            filters,
            inputs: numbers(patches.features * filters).iter().map(|&wide| wide as i8).collect(),
            steps: numbers(filters),
            biases: numbers(filters),
            outputs: numbers(PHASES * (filters + 2)),
            policy: None,
        };
        let network = Network::new(&board, &parameters).unwrap();
        let (own, other) = ([rng.next_u64()], [rng.next_u64()]);
        let mut sums = vec![Lanes::ZERO; network.width];
        let mut plain = parameters.biases.repeat(patches.symmetries);
        for (index, patch) in patches.all.iter().enumerate() {
            let feature = patch.feature(&own, &other);
            network.add(&mut sums, index, feature, 1);
            for (unit, sum) in plain.iter_mut().enumerate() {
                let (image, filter) = (patches.images(feature)[unit / filters], unit % filters);
                let weight = i16::from(parameters.inputs[image as usize * filters + filter]);
                *sum = sum.wrapping_add(weight.wrapping_mul(parameters.steps[filter]));
            }
        }
        let packed = (0..network.width).flat_map(|part| network.hidden(sums[part], part).0);
        assert_eq!(Vec::from_iter(packed), plain);
    }
}
