//! Writing the moves of a position into a list without a check or a branch for each one.
//!
//! Writing whole groups past the end and counting afterwards is what makes this fast: the loop over
//! one piece's targets would otherwise be mispredicted for nearly every piece.

#![allow(unsafe_code)]

use super::{Bits, Tuned, each, either};
use crate::colony::Move;

/// The most moves that a writer may put beyond the ones that count.
const SLACK: usize = 16;

/// Writes a move for each of the `targets`, lowest first. Their word begins at the cell `base`, and
/// `from` is `None` for copies.
pub(super) trait Writer {
    /// # Safety
    /// `out` must have room for that many moves and [`SLACK`] more, and the processor must have the
    /// instructions that the writer names.
    unsafe fn write(out: *mut Move, from: Option<u32>, base: u32, targets: u64);
}

impl<const N: usize> Tuned<N> {
    /// # Safety
    /// The processor must have the instructions that `W` names.
    #[inline(always)]
    pub(super) unsafe fn list_moves_with<W: Writer>(
        &self,
        own: Bits<N>,
        empty: Bits<N>,
        out: &mut Vec<Move>,
    ) {
        out.reserve(self.most_moves + SLACK);
        let first = out.spare_capacity_mut().as_mut_ptr().cast::<Move>();
        let mut count = 0;
        let mut write = {
            #[inline(always)]
            |from: Option<u32>, ring: Bits<N>| {
                for word in 0..N {
                    let targets = ring[word] & empty[word] & !own[word];
                    // SAFETY: no target is in `own`, so a pair of cells gives at most one jump and an
                    // open cell at most one copy. `most_moves` counts both, and was reserved with the
                    // slack.
                    unsafe { W::write(first.add(count), from, 64 * word as u32, targets) };
                    count += targets.count_ones() as usize;
                }
            }
        };
        let mut copies = [0; N];
        each(
            own,
            #[inline(always)]
            |from| {
                write(Some(from as u32), self.far[from]);
                copies = either(copies, self.near[from]);
            },
        );
        write(None, copies);
        // SAFETY: the writers have initialised `count` moves.
        unsafe { out.set_len(out.len() + count) };
        if count == 0 {
            out.push(Move::PASS);
        }
    }
}

/// Needs no special instructions.
pub(super) struct InFours;

impl Writer for InFours {
    #[inline(always)]
    unsafe fn write(mut out: *mut Move, from: Option<u32>, base: u32, mut targets: u64) {
        loop {
            for _ in 0..4 {
                let to = base + targets.trailing_zeros();
                let mv = from.map_or(Move::copy_index(to), |from| Move::jump_indices(from, to));
                // SAFETY: at most four moves are written beyond the targets, which is within the slack.
                unsafe {
                    out.write(mv);
                    out = out.add(1);
                }
                targets &= targets.wrapping_sub(1);
            }
            if targets == 0 {
                return;
            }
        }
    }
}

/// Needs [`Simd::Avx512`](crate::colony::Simd::Avx512).
#[cfg(target_arch = "x86_64")]
pub(super) struct Compressing;

#[cfg(target_arch = "x86_64")]
impl Writer for Compressing {
    #[inline(always)]
    unsafe fn write(mut out: *mut Move, from: Option<u32>, base: u32, targets: u64) {
        use std::arch::x86_64::*;
        const INDICES: [u8; 64] = {
            let (mut indices, mut index) = ([0; 64], 0);
            while index < 64 {
                indices[index] = index as u8;
                index += 1;
            }
            indices
        };
        let mut left = targets.count_ones() as usize;
        // SAFETY: the caller vouches for the instructions. Each store is of 16 moves, which are plain
        // `u32`s, and begins at or before the end of the targets, so it ends within the slack.
        unsafe {
            let mut cells =
                _mm512_maskz_compress_epi8(targets, _mm512_loadu_si512(INDICES.as_ptr().cast()));
            loop {
                let to = _mm512_cvtepu8_epi32(_mm512_castsi512_si128(cells));
                let to = _mm512_add_epi32(to, _mm512_set1_epi32(base as i32));
                let source = match from {
                    Some(from) => _mm512_set1_epi32((from << Move::SOURCE_SHIFT) as i32),
                    None => _mm512_or_si512(
                        _mm512_slli_epi32::<{ Move::SOURCE_SHIFT }>(to),
                        _mm512_set1_epi32(Move::COPY_FLAG as i32),
                    ),
                };
                _mm512_storeu_si512(out.cast(), _mm512_or_si512(source, to));
                if left <= SLACK {
                    return;
                }
                (left, out, cells) =
                    (left - SLACK, out.add(SLACK), _mm512_alignr_epi32::<4>(cells, cells));
            }
        }
    }
}
