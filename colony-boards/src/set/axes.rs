//! The fast path for a flat board of up to 128 cells on which each direction is one plain shift.
//!
//! The four axes of the grid are worked on side by side, by Kogge-Stone fills without a branch. With
//! AVX2 they are the four lanes of one vector.

#![allow(unsafe_code)]

use std::ops::{BitAnd, BitOr, Not};

use super::CellSet;
use crate::{Board, Cell};

/// East, north-east, north and north-west: the directions in which indices rise.
const AXES: usize = 4;

pub(super) enum Rectangular {
    Narrow(Axes<u64>),
    Wide(Axes<u128>),
    No,
}

impl Rectangular {
    /// `pairs` holds the steps between playable cells, by direction.
    pub fn new(board: &Board, pairs: &[Vec<(Cell, Cell)>]) -> Self {
        let narrow = Axes::new(board, pairs).map(Self::Narrow);
        narrow.or_else(|| Axes::new(board, pairs).map(Self::Wide)).unwrap_or(Self::No)
    }
}

/// The bits of a whole board.
pub(super) trait Bits:
    Copy + Eq + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const NONE: Self;
    const CELLS: usize;
    /// A fill doubles its reach this many times.
    const DOUBLINGS: u32;

    fn of(set: &CellSet) -> Self;
    fn into_set(self) -> CellSet;
    fn bit(cell: Cell) -> Self;
    /// A shift by the whole width or more gives anything: fills mask it with nothing.
    fn shifted<const RISING: bool>(self, by: u64) -> Self;
}

macro_rules! bits {
    ($type:ty, $doublings:literal) => {
        impl Bits for $type {
            const NONE: Self = 0;
            const CELLS: usize = Self::BITS as usize;
            const DOUBLINGS: u32 = $doublings;

            #[inline(always)]
            fn of(set: &CellSet) -> Self {
                (u128::from(set.word(0)) | u128::from(set.word(1)) << 64) as Self
            }

            #[inline(always)]
            fn into_set(self) -> CellSet {
                CellSet { inline: [self as u64, (self as u128 >> 64) as u64, 0, 0], rest: None }
            }

            #[inline(always)]
            fn bit(cell: Cell) -> Self {
                (1 as Self).unbounded_shl(cell.index() as u32)
            }

            #[inline(always)]
            fn shifted<const RISING: bool>(self, by: u64) -> Self {
                let by = by % u64::from(Self::BITS);
                if RISING { self << by } else { self >> by }
            }
        }
    };
}

bits!(u64, 3);
bits!(u128, 4);

pub(super) struct Axes<B> {
    strides: [u64; AXES],
    /// The cells on which a step along each axis can end, going up the indices and going down.
    rising: [B; AXES],
    falling: [B; AXES],
    has_avx2: bool,
}

impl<B: Bits> Axes<B> {
    fn new(board: &Board, pairs: &[Vec<(Cell, Cell)>]) -> Option<Self> {
        let rows = board.rows();
        let longest_line = rows.iter().map(Vec::len).fold(rows.len(), usize::max);
        let fits = board.len() <= B::CELLS && longest_line <= 1 << B::DOUBLINGS | 1;
        if !fits || board.grid().is_none() || board.layers() > 1 {
            return None;
        }
        let mut strides = [0; AXES];
        for (axis, stride) in strides.iter_mut().enumerate() {
            let back = pairs[axis + AXES].iter().map(|&(from, to)| (to, from));
            for (lower, higher) in pairs[axis].iter().copied().chain(back) {
                let difference = higher.index().checked_sub(lower.index())? as u64;
                if ![0, difference].contains(stride) {
                    return None;
                }
                *stride = difference;
            }
        }
        let targets =
            |way: usize| pairs[way].iter().fold(B::NONE, |all, pair| all | B::bit(pair.1));
        Some(Self {
            strides,
            rising: std::array::from_fn(targets),
            falling: std::array::from_fn(|axis| targets(axis + AXES)),
            has_avx2: has_avx2(),
        })
    }

    #[inline(always)]
    fn step<const RISING: bool>(&self, bits: [B; AXES]) -> [B; AXES] {
        let targets = if RISING { self.rising } else { self.falling };
        lanes(|axis| bits[axis].shifted::<RISING>(self.strides[axis]) & targets[axis])
    }

    /// Along each axis, the unbroken runs of `open` that begin next to `from`.
    #[inline(always)]
    fn runs<const RISING: bool>(&self, from: B, open: B) -> [B; AXES] {
        let targets = if RISING { self.rising } else { self.falling };
        let mut strides = self.strides;
        let mut open = lanes(|axis| open & targets[axis]);
        let mut runs = lanes(|axis| from.shifted::<RISING>(strides[axis]) & open[axis]);
        for _ in 0..B::DOUBLINGS {
            runs =
                lanes(|axis| runs[axis] | runs[axis].shifted::<RISING>(strides[axis]) & open[axis]);
            open = lanes(|axis| open[axis] & open[axis].shifted::<RISING>(strides[axis]));
            strides = lanes(|axis| strides[axis] * 2);
        }
        runs
    }

    #[inline(always)]
    fn around_inline(&self, from: B) -> B {
        union(self.step::<true>([from; AXES]), self.step::<false>([from; AXES]))
    }

    #[inline(always)]
    fn flood_inline(&self, mut reached: B, within: B) -> B {
        loop {
            let wider = reached | self.around_inline(reached) & within;
            if wider == reached {
                return reached;
            }
            reached = wider;
        }
    }

    #[inline(always)]
    fn hop_inline(&self, from: B, over: B) -> B {
        let rising = self.step::<true>(self.runs::<true>(from, over));
        let falling = self.step::<false>(self.runs::<false>(from, over));
        union(rising, falling) & !over
    }

    #[inline(always)]
    fn closed_runs<const RISING: bool>(&self, from: B, between: B, ends: B) -> [B; AXES] {
        let runs = self.runs::<RISING>(from, between);
        let beyond = self.step::<RISING>(runs);
        lanes(|axis| if beyond[axis] & ends == B::NONE { B::NONE } else { runs[axis] })
    }

    #[inline(always)]
    fn flanked_inline(&self, from: B, between: B, ends: B) -> B {
        let ends = ends & !between;
        let rising = self.closed_runs::<true>(from, between, ends);
        union(rising, self.closed_runs::<false>(from, between, ends))
    }
}

#[inline(always)]
fn lanes<T>(lane: impl Fn(usize) -> T) -> [T; AXES] {
    [lane(0), lane(1), lane(2), lane(3)]
}

#[inline(always)]
fn union<B: Bits>(rising: [B; AXES], falling: [B; AXES]) -> B {
    let [a, b, c, d] = lanes(|axis| rising[axis] | falling[axis]);
    a | b | c | d
}

fn has_avx2() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Compiles each operation twice, and chooses by what the processor has.
macro_rules! dispatch {
    ($($name:ident = $inline:ident($($argument:ident),*);)*) => {
        impl<B: Bits> Axes<B> {$(
            #[inline]
            pub fn $name(&self, $($argument: B),*) -> B {
                #[cfg(target_arch = "x86_64")]
                #[target_feature(enable = "avx2,bmi2")]
                fn avx2<B: Bits>(axes: &Axes<B>, $($argument: B),*) -> B {
                    axes.$inline($($argument),*)
                }

                #[inline(never)]
                fn portable<B: Bits>(axes: &Axes<B>, $($argument: B),*) -> B {
                    axes.$inline($($argument),*)
                }

                match self.has_avx2 {
                    #[cfg(target_arch = "x86_64")]
                    // SAFETY: `has_avx2` holds only if both features were detected.
                    true => unsafe { avx2(self, $($argument),*) },
                    _ => portable(self, $($argument),*),
                }
            }
        )*}
    };
}

dispatch! {
    around = around_inline(from);
    flood = flood_inline(seeds, within);
    hop = hop_inline(from, over);
    flanked = flanked_inline(from, between, ends);
}
