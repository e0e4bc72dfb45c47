//! `&`, `|`, `^` and `-`, for sets and references in every pairing.

use std::{
    borrow::Borrow,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use super::{CellSet, Words};

impl CellSet {
    #[inline]
    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        match (&self.0, &other.0) {
            (Words::Inline(own), Words::Inline(other)) => {
                Self(Words::Inline(std::array::from_fn(|index| combine(own[index], other[index]))))
            }
            _ => self.combined_on_heap(other, combine),
        }
    }

    #[inline]
    fn combine(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        match (&mut self.0, &other.0) {
            (Words::Inline(own), Words::Inline(other)) => {
                *own = std::array::from_fn(|index| combine(own[index], other[index]));
            }
            _ => self.combine_on_heap(other, combine),
        }
    }

    #[cold]
    fn combined_on_heap(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let mut result = self.clone();
        result.combine_on_heap(other, combine);
        result
    }

    #[cold]
    fn combine_on_heap(&mut self, other: &Self, combine: impl Fn(u64, u64) -> u64) {
        let other = other.words();
        if self.words().len() < other.len() {
            self.grow(other.len());
        }
        let (shared, beyond) = self.words_mut().split_at_mut(other.len());
        shared.iter_mut().zip(other).for_each(|(own, &other)| *own = combine(*own, other));
        beyond.iter_mut().for_each(|own| *own = combine(*own, 0));
        self.trim();
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl<S: Borrow<CellSet>> $assign<S> for CellSet {
            #[inline]
            fn $assign_method(&mut self, other: S) {
                self.combine(other.borrow(), $combine);
            }
        }

        impl<S: Borrow<CellSet>> $name<S> for CellSet {
            type Output = CellSet;

            #[inline]
            fn $method(mut self, other: S) -> CellSet {
                self.combine(other.borrow(), $combine);
                self
            }
        }

        impl<S: Borrow<CellSet>> $name<S> for &CellSet {
            type Output = CellSet;

            #[inline]
            fn $method(self, other: S) -> CellSet {
                self.combined(other.borrow(), $combine)
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u64::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u64::bitor);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, u64::bitxor);
operator!(Sub sub, SubAssign sub_assign, without);

#[inline]
fn without(own: u64, other: u64) -> u64 {
    own & !other
}
