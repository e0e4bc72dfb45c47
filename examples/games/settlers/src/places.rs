//! Sets of corners and of edges, as bitboards.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use colony_boards::{Corner, Edge};

/// The most corners, and the most edges, that an island may have.
pub(crate) const MAX_PLACES: usize = u128::BITS as usize;

macro_rules! bitboard {
    ($set:ident of $place:ident) => {
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $set(u128);

        impl $set {
            pub const NONE: Self = Self(0);

            #[inline]
            pub fn only(place: $place) -> Self {
                Self(1 << place.index())
            }

            #[inline]
            pub fn contains(self, place: $place) -> bool {
                self.meets(Self::only(place))
            }

            #[inline]
            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            #[inline]
            pub fn is_empty(self) -> bool {
                self.0 == 0
            }

            #[inline]
            pub fn len(self) -> u8 {
                self.0.count_ones() as u8
            }

            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $place> + Clone {
                std::iter::from_fn(move || {
                    (self.0 != 0).then(|| {
                        let lowest = self.0.trailing_zeros();
                        self.0 &= self.0 - 1;
                        $place::new(lowest as usize)
                    })
                })
            }
        }

        impl FromIterator<$place> for $set {
            fn from_iter<I: IntoIterator<Item = $place>>(places: I) -> Self {
                places.into_iter().fold(Self::NONE, |set, place| set | Self::only(place))
            }
        }

        impl BitOr for $set {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = Self;

            #[inline]
            fn sub(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }
        }

        impl BitOrAssign for $set {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                *self = *self | other;
            }
        }

        impl SubAssign for $set {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }
    };
}

bitboard!(Corners of Corner);
bitboard!(Edges of Edge);
