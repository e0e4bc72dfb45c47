//! The hot loops, compiled once for each level of instructions, and the choice between them.

#![allow(unsafe_code)]

use super::Duel;
use super::list::InFours;
use super::perft::Queue;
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
            pub(super) fn list_moves(duel: &Duel, own: u64, other: u64, out: &mut Vec<Move>) {
                // SAFETY: this function's own features include those that its writer needs.
                unsafe { duel.list_moves_with::<$writer>(own, other, out) }
            }

            $(#[target_feature(enable = $features)])?
            pub(super) fn count_moves(duel: &Duel, own: u64, other: u64) -> usize {
                duel.count_moves_inline(own, other)
            }

            $(#[target_feature(enable = $features)])?
            pub(super) fn perft(duel: &Duel, own: u64, other: u64, depth: u32) -> u64 {
                let mut queue = Queue::new();
                descend(duel, own, other, depth, &mut queue);
                count(duel, &mut queue);
                queue.total
            }

            $(#[target_feature(enable = $features)])?
            fn descend(duel: &Duel, own: u64, other: u64, depth: u32, queue: &mut Queue) {
                if depth == 2 {
                    duel.queue_children(own, other, queue, |queue| count(duel, queue));
                } else {
                    duel.each_child(own, other, |own, other| descend(duel, own, other, depth - 1, queue));
                }
            }

            $(#[target_feature(enable = $features)])?
            #[inline(never)]
            fn count(duel: &Duel, queue: &mut Queue) {
                duel.count_queue(queue);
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
    crate::colony::duel::list::Compressing,
    "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vbmi,avx512vbmi2,avx512vpopcntdq"
);

macro_rules! dispatch {
    ($duel:ident.$function:ident($($argument:expr),*)) => {
        match $duel.simd.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a `Supported` holds only a level whose features were all detected.
            Simd::Avx512 => unsafe { avx512::$function($duel, $($argument),*) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Simd::Avx2 => unsafe { avx2::$function($duel, $($argument),*) },
            _ => portable::$function($duel, $($argument),*),
        }
    };
}

impl Duel {
    /// Adds the moves, or a pass, in a game that is not over.
    #[inline]
    pub(in crate::colony) fn list_moves(&self, own: u64, other: u64, out: &mut Vec<Move>) {
        dispatch!(self.list_moves(own, other, out))
    }

    /// Copies and jumps, without a pass.
    #[inline]
    pub(in crate::colony) fn count_moves(&self, own: u64, other: u64) -> usize {
        dispatch!(self.count_moves(own, other))
    }

    /// For one of [`Duel::PERFT_DEPTHS`], without `fill`, where no counter runs out on the way.
    pub(in crate::colony) fn perft(&self, own: u64, other: u64, depth: u32) -> u64 {
        dispatch!(self.perft(own, other, depth))
    }
}
