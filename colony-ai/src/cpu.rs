//! Running plain loops with the best instructions that the processor has.
//!
//! The network's sums are several times faster in 512-bit registers than in the 128-bit ones that a
//! default build may use. All of its arithmetic gives the same result at every level.

#![allow(unsafe_code)]

#[cfg(feature = "colony")]
use colony_rules::colony::Simd;

#[cfg(feature = "colony")]
use crate::colony::Field;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
enum Level {
    Portable,
    Avx2,
    Avx512,
}

/// A level that this processor has.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cpu(Level);

/// Picks bits out of words, with one instruction where there is one.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "colony"), allow(dead_code))]
pub(crate) struct Bits {
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    has_bmi2: bool,
}

impl Cpu {
    pub(crate) fn best() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        {
            macro_rules! has {
                ($($feature:tt),*) => { $(std::arch::is_x86_feature_detected!($feature))&&* };
            }
            if has!("avx2", "bmi1", "bmi2", "popcnt") {
                let is_wide = has!("avx512f", "avx512bw", "avx512vl", "avx512vpopcntdq");
                return Cpu(if is_wide { Level::Avx512 } else { Level::Avx2 });
            }
        }
        Cpu(Level::Portable)
    }

    #[cfg(feature = "colony")]
    pub(crate) fn at_most(simd: Simd) -> Cpu {
        let level = match simd {
            Simd::Portable => Level::Portable,
            Simd::Avx2 => Level::Avx2,
            _ => Level::Avx512,
        };
        Cpu(level.min(Cpu::best().0))
    }

    /// Runs `work`, compiled for this level. Mark it, and all that it calls, `#[inline(always)]`.
    #[inline(always)]
    pub(crate) fn run<R>(self, work: impl FnOnce(Bits) -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a `Cpu` holds only a level whose features were all detected.
            Level::Avx512 => unsafe { avx512(work) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: as above.
            Level::Avx2 => unsafe { avx2(work) },
            _ => portable(work),
        }
    }

    /// As [`run`](Cpu::run), for work that gains too little from AVX-512 to pay for building it.
    #[cfg(feature = "colony")]
    #[inline(always)]
    pub(crate) fn run_up_to_avx2<R>(self, work: impl FnOnce(Bits) -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: a `Cpu` holds only a level whose features were all detected.
            Level::Avx2 | Level::Avx512 => unsafe { avx2(work) },
            _ => portable(work),
        }
    }
}

#[inline(never)]
fn portable<R>(work: impl FnOnce(Bits) -> R) -> R {
    work(Bits { has_bmi2: false })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn avx2<R>(work: impl FnOnce(Bits) -> R) -> R {
    work(Bits { has_bmi2: true })
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2,bmi1,bmi2,popcnt,avx512f,avx512bw,avx512vl,avx512vpopcntdq")]
fn avx512<R>(work: impl FnOnce(Bits) -> R) -> R {
    work(Bits { has_bmi2: true })
}

#[cfg(feature = "colony")]
impl Bits {
    /// The bits of `word` in `field`, moved together at the low end.
    #[inline(always)]
    pub(crate) fn extract<const PARTS: usize>(self, word: u64, field: &Field<PARTS>) -> usize {
        #[cfg(target_arch = "x86_64")]
        if self.has_bmi2 {
            // SAFETY: only the functions above that have BMI2 set the flag.
            return unsafe { std::arch::x86_64::_pext_u64(word, field.mask()) } as usize;
        }
        field.gather(word)
    }
}
