//! Sets of seats.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{MAX_SEATS, Seat};

/// A set of seats. It iterates in seat order and is stored as a list. `&`, `|`, `^` and `-` take
/// another set or one seat.
///
/// ```
/// # use colony_rules::{Seat, Seats};
/// let rivals = Seats::all(4) - Seat::FIRST;
/// assert_eq!(rivals & Seats::all(2), Seat::SECOND.into());
/// assert_eq!(Vec::from_iter(rivals), [1, 2, 3].map(Seat::new));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Seats(u16);

impl Seats {
    /// No seat.
    pub const NONE: Seats = Seats(0);

    /// Every seat of a table of `count`.
    #[inline]
    pub const fn all(count: usize) -> Seats {
        Seats(if count >= MAX_SEATS { u16::MAX } else { (1 << count) - 1 })
    }

    /// One seat.
    #[inline]
    pub const fn only(seat: Seat) -> Seats {
        Seats(1 << seat.index())
    }

    /// Whether `seat` is in the set.
    #[inline]
    pub const fn contains(self, seat: Seat) -> bool {
        self.0 & Seats::only(seat).0 != 0
    }

    /// These seats and the `others`.
    #[inline]
    #[must_use]
    pub fn with(self, others: impl Into<Seats>) -> Seats {
        Seats(self.0 | others.into().0)
    }

    /// These seats but for the `others`.
    #[inline]
    #[must_use]
    pub fn without(self, others: impl Into<Seats>) -> Seats {
        Seats(self.0 & !others.into().0)
    }

    /// How many seats there are.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no seat.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lowest seat.
    #[inline]
    pub fn first(self) -> Option<Seat> {
        (!self.is_empty()).then(|| Seat::new(self.0.trailing_zeros() as usize))
    }

    /// The seats in order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        SeatsIter(self)
    }
}

macro_rules! operator {
    ($name:ident $method:ident, $assign:ident $assign_method:ident, $combine:expr) => {
        impl<S: Into<Seats>> $name<S> for Seats {
            type Output = Seats;

            #[inline]
            fn $method(self, other: S) -> Seats {
                Seats($combine(self.0, other.into().0))
            }
        }

        impl<S: Into<Seats>> $assign<S> for Seats {
            #[inline]
            fn $assign_method(&mut self, other: S) {
                *self = self.$method(other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign, u16::bitand);
operator!(BitOr bitor, BitOrAssign bitor_assign, u16::bitor);
operator!(BitXor bitxor, BitXorAssign bitxor_assign, u16::bitxor);
operator!(Sub sub, SubAssign sub_assign, |own: u16, other: u16| own & !other);

/// The seats of a set, in order.
#[derive(Clone, Debug)]
pub struct SeatsIter(Seats);

impl Iterator for SeatsIter {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = self.0.first()?;
        self.0 -= seat;
        Some(seat)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.0.len(), Some(self.0.len()))
    }
}

impl ExactSizeIterator for SeatsIter {}

impl IntoIterator for Seats {
    type Item = Seat;
    type IntoIter = SeatsIter;

    #[inline]
    fn into_iter(self) -> SeatsIter {
        SeatsIter(self)
    }
}

impl Extend<Seat> for Seats {
    fn extend<I: IntoIterator<Item = Seat>>(&mut self, seats: I) {
        *self |= Seats::from_iter(seats);
    }
}

impl From<Seat> for Seats {
    #[inline]
    fn from(seat: Seat) -> Seats {
        Seats::only(seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Seats {
        seats.into_iter().fold(Seats::NONE, Seats::with)
    }
}

impl fmt::Debug for Seats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let listed = Vec::<Seat>::deserialize(deserializer)?;
        let seats: Seats = listed.iter().copied().collect();
        if seats.len() == listed.len() {
            Ok(seats)
        } else {
            Err(de::Error::custom("a seat is listed twice"))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn operators_agree_with_plain_sets() {
        let mut rng = crate::Seed::from(1).rng();
        for _ in 0..100 {
            let [one, other] = [(); 2].map(|()| Seats(rng.next_u64() as u16));
            let [left, right] = [one, other].map(BTreeSet::from_iter);
            let found = [one & other, one | other, one ^ other, one - other];
            let plain = [&left & &right, &left | &right, &left ^ &right, &left - &right];
            assert_eq!(found.map(BTreeSet::from_iter), plain);
            assert_eq!(one.into_iter().len(), left.len());
        }
    }
}
