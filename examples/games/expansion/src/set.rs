//! Sets of regions as bitboards of `N` words.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

const WORD: usize = u64::BITS as usize;

/// The words in a set for the usual boards. Their positions need no allocation.
pub(crate) const NARROW: usize = 4;
pub(crate) const MEDIUM: usize = 16;
pub(crate) const WIDE: usize = colony_boards::MAX_CELLS / WORD;

/// The words that a set takes on a board of this many regions.
pub(crate) fn width_for(regions: usize) -> usize {
    [NARROW, MEDIUM].into_iter().find(|words| regions <= words * WORD).unwrap_or(WIDE)
}

/// Evaluates `$body` with the constant `$n` set to a width that is known only at run time.
macro_rules! with_width {
    ($words:expr, $n:ident => $body:expr) => {
        match $words {
            $crate::set::NARROW => {
                const $n: usize = $crate::set::NARROW;
                $body
            }
            $crate::set::MEDIUM => {
                const $n: usize = $crate::set::MEDIUM;
                $body
            }
            _ => {
                const $n: usize = $crate::set::WIDE;
                $body
            }
        }
    };
}
pub(crate) use with_width;

/// Sets of one width, end to end.
pub(crate) trait Sets {
    /// The set at `index`.
    fn set<const N: usize>(&self, index: usize) -> Set<N>;
    fn store<const N: usize>(&mut self, index: usize, set: Set<N>);
    /// Adds a region to the set at `index`, where each takes `words`.
    fn add(&mut self, words: usize, index: usize, region: usize);
    fn has(&self, words: usize, index: usize, region: usize) -> bool;
}

impl Sets for [u64] {
    #[inline]
    fn set<const N: usize>(&self, index: usize) -> Set<N> {
        Set(self.as_chunks().0[index])
    }

    #[inline]
    fn store<const N: usize>(&mut self, index: usize, set: Set<N>) {
        self.as_chunks_mut().0[index] = set.0;
    }

    fn add(&mut self, words: usize, index: usize, region: usize) {
        self[index * words + region / WORD] |= 1 << (region % WORD);
    }

    fn has(&self, words: usize, index: usize, region: usize) -> bool {
        self[index * words + region / WORD] & (1 << (region % WORD)) != 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn len(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// Calls `visit` with each region, in order.
    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit(index * WORD + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Set(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl<const N: usize> BitAnd for Set<N> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, |a, b| a & b)
    }
}

impl<const N: usize> BitOr for Set<N> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, |a, b| a | b)
    }
}

impl<const N: usize> BitOrAssign for Set<N> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Sub for Set<N> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |a, b| a & !b)
    }
}
