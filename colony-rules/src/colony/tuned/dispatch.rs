//! The hot loops, compiled once for each level of instructions, and the choice between them.

#![allow(unsafe_code)]

use super::list::InFours;
use super::{Bits, Children, Tuned};
use crate::Seat;
use crate::colony::position::Planes;
use crate::colony::{Move, Simd};

/// A level that this processor has.
#[derive(Clone, Copy)]
pub(super) struct Supported(Simd);

impl Supported {
    pub(super) fn at_most(level: Simd) -> Supported {
        Supported(level.min(Simd::detect()))
    }
}

macro_rules! level {
    ($name:ident, $writer:ty $(, $features:literal)?) => {
        mod $name {
            use super::*;

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            pub(super) fn list_moves<const N: usize>(
                tuned: &Tuned<N>,
                own: Bits<N>,
                empty: Bits<N>,
                out: &mut Vec<Move>,
            ) {
                // SAFETY: this function's own features include those that its writer needs.
                unsafe { tuned.list_moves_with::<$writer>(own, empty, out) }
            }

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            pub(super) fn count_moves<const N: usize>(
                tuned: &Tuned<N>,
                own: Bits<N>,
                empty: Bits<N>,
            ) -> usize {
                tuned.count_moves_inline(own, empty)
            }

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            pub(super) fn count_flips<const N: usize>(
                tuned: &Tuned<N>,
                enemies: Bits<N>,
                moves: &[Move],
                flips: &mut [i32],
            ) {
                tuned.count_flips_inline(enemies, moves, flips)
            }

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            pub(super) fn count_two_plies<const N: usize>(
                tuned: &Tuned<N>,
                words: &[Planes; N],
                mover: Seat,
                children: &mut Children<N>,
            ) -> Option<u64> {
                tuned.count_two_plies_inline(words, mover, children)
            }
        }
    };
}

level!(portable, InFours);
#[cfg(target_arch = "x86_64")]
level!(avx2, InFours, "avx2,bmi1,bmi2,popcnt");
#[cfg(target_arch = "x86_64")]
level!(
    avx512,
    crate::colony::tuned::list::Compressing,
    "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq"
);

macro_rules! dispatch {
    ($tuned:ident.$function:ident($($argument:expr),*)) => {
        match $tuned.simd.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a `Supported` holds only a level whose features were all detected.
            Simd::Avx512 => unsafe { avx512::$function($tuned, $($argument),*) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Simd::Avx2 => unsafe { avx2::$function($tuned, $($argument),*) },
            _ => portable::$function($tuned, $($argument),*),
        }
    };
}

impl<const N: usize> Tuned<N> {
    /// Adds the moves, or a pass, in a game that is not over.
    #[inline]
    pub(in crate::colony) fn list_moves(
        &self,
        words: &[Planes; N],
        turn: Seat,
        out: &mut Vec<Move>,
    ) {
        dispatch!(self.list_moves(self.pieces(words, turn), self.empty(words), out))
    }

    /// Copies and jumps, without a pass.
    #[inline]
    pub(in crate::colony) fn count_moves(&self, words: &[Planes; N], turn: Seat) -> usize {
        dispatch!(self.count_moves(self.pieces(words, turn), self.empty(words)))
    }

    /// For copies and jumps only.
    #[inline]
    pub(in crate::colony) fn count_flips(
        &self,
        words: &[Planes; N],
        mover: Seat,
        moves: &[Move],
        flips: &mut [i32],
    ) {
        dispatch!(self.count_flips(self.enemies(words, mover), moves, flips))
    }

    #[inline]
    pub(in crate::colony) fn count_two_plies(
        &self,
        words: &[Planes; N],
        mover: Seat,
        children: &mut Children<N>,
    ) -> Option<u64> {
        dispatch!(self.count_two_plies(words, mover, children))
    }
}
