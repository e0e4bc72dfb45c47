//! `&`, `|`, `^` and `-`, for sets and references in every pairing.

use std::{
    borrow::Borrow,
    ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign},
};

use super::{CellSet, Rest, trimmed};

impl CellSet {
    #[inline(always)]
    fn combined(&self, other: &Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let inline = std::array::from_fn(|index| combine(self.inline[index], other.inline[index]));
        let is_small = self.rest.is_none() && other.rest.is_none();
        let rest = if is_small { None } else { combined_rest(self.rest(), other.rest(), combine) };
        Self { inline, rest }
    }
}

#[cold]
#[inline(never)]
fn combined_rest(own: &[u64], other: &[u64], combine: impl Fn(u64, u64) -> u64) -> Rest {
    let at = |words: &[u64], index: usize| words.get(index).copied().unwrap_or(0);
    let indices = 0..own.len().max(other.len());
    trimmed(indices.map(|index| combine(at(own, index), at(other, index))).collect())
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl<S: Borrow<CellSet>> $assign<S> for CellSet {
            #[inline(always)]
            fn $assign_method(&mut self, other: S) {
                *self = self.combined(other.borrow(), $combine);
            }
        }

        impl<S: Borrow<CellSet>> $name<S> for CellSet {
            type Output = CellSet;

            #[inline(always)]
            fn $method(self, other: S) -> CellSet {
                self.combined(other.borrow(), $combine)
            }
        }

        impl<S: Borrow<CellSet>> $name<S> for &CellSet {
            type Output = CellSet;

            #[inline(always)]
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

#[inline(always)]
fn without(own: u64, other: u64) -> u64 {
    own & !other
}
