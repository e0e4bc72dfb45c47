//! How many there are of each of five kinds, in one word.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Add, AddAssign, Sub, SubAssign};

use serde::de::DeserializeOwned;
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A [`Resource`](crate::Resource) or a [`Card`](crate::Card).
pub trait Kind: Copy + Ord + fmt::Display + Serialize + DeserializeOwned {
    /// The five kinds, in order.
    const ALL: [Self; 5];

    /// The place in [`ALL`](Kind::ALL).
    fn index(self) -> usize;
}

/// Each count has five bits, and above them a spare one that stops a borrow.
const LANE_BITS: usize = 6;
const LANE: u32 = 0b11_1111;
const SPARE_BITS: u32 = 0b100000_100000_100000_100000_100000;

/// A pile of resources or cards. As JSON it is `{"wood": 2, "ore": 1}`, without the zeros.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Counts<K>(u32, PhantomData<K>);

impl<K: Kind> Counts<K> {
    /// The empty pile.
    pub const NONE: Self = Self::from_bits(0);
    /// The most of one kind that a pile can hold, which is more than any game has.
    pub const MAX: u8 = 31;

    const fn from_bits(bits: u32) -> Self {
        Counts(bits, PhantomData)
    }

    /// A pile with these counts, in the order of [`Kind::ALL`].
    ///
    /// # Panics
    /// If a count is above [`MAX`](Self::MAX).
    pub const fn new(counts: [u8; 5]) -> Self {
        let (mut bits, mut index) = (0, 0);
        while index < counts.len() {
            assert!(counts[index] <= Self::MAX, "too many of one kind");
            bits |= (counts[index] as u32) << (index * LANE_BITS);
            index += 1;
        }
        Self::from_bits(bits)
    }

    /// A pile of one kind.
    ///
    /// # Panics
    /// If `count` is above [`MAX`](Self::MAX).
    #[inline]
    pub fn of(kind: K, count: u8) -> Self {
        assert!(count <= Self::MAX, "too many of one kind");
        Self::from_bits(u32::from(count) << (kind.index() * LANE_BITS))
    }

    /// How many there are of one kind.
    #[inline]
    pub fn get(self, kind: K) -> u8 {
        ((self.0 >> (kind.index() * LANE_BITS)) & LANE) as u8
    }

    /// The counts, in the order of [`Kind::ALL`].
    #[inline]
    pub fn to_array(self) -> [u8; 5] {
        K::ALL.map(|kind| self.get(kind))
    }

    /// How many there are in all.
    #[inline]
    pub fn total(self) -> u8 {
        // Neighbouring lanes are added, and the product gathers the three sums in the top byte.
        const EVEN_LANES: u32 = LANE | LANE << 12 | LANE << 24;
        let pairs = (self.0 & EVEN_LANES) + ((self.0 >> LANE_BITS) & EVEN_LANES);
        (pairs.wrapping_mul(1 | 1 << 12 | 1 << 24) >> 24) as u8
    }

    /// Whether there is nothing.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this pile holds all of `other`.
    #[inline]
    pub fn covers(self, other: Self) -> bool {
        self.covered_lanes(other) == SPARE_BITS
    }

    /// Each kind that is there, with its count.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = (K, u8)> {
        self.kinds().map(move |kind| (kind, self.get(kind)))
    }

    /// The kinds that are there.
    #[inline]
    pub(crate) fn kinds(self) -> impl Iterator<Item = K> {
        self.kinds_covering(const { Self::new([1; 5]) })
    }

    /// The kinds of which this pile has at least as many as `other`.
    #[inline]
    pub(crate) fn kinds_covering(self, other: Self) -> impl Iterator<Item = K> {
        let mut lanes = self.covered_lanes(other);
        std::iter::from_fn(move || {
            let kind = *K::ALL.get(lanes.trailing_zeros() as usize / LANE_BITS)?;
            lanes &= lanes - 1;
            Some(kind)
        })
    }

    /// What is left when as much of `other` as possible is taken away.
    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        let covered = self.covered_lanes(other);
        let counts_of_covered = covered - (covered >> (LANE_BITS - 1));
        Self::from_bits(((self.0 | SPARE_BITS) - other.0) & counts_of_covered)
    }

    #[inline]
    fn covered_lanes(self, other: Self) -> u32 {
        ((self.0 | SPARE_BITS) - other.0) & SPARE_BITS
    }
}

impl<K: Kind> Default for Counts<K> {
    fn default() -> Self {
        Self::NONE
    }
}

impl<K: Kind> From<K> for Counts<K> {
    #[inline]
    fn from(kind: K) -> Self {
        Self::of(kind, 1)
    }
}

/// Panics if a count would pass [`Counts::MAX`].
impl<K: Kind> Add for Counts<K> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let sum = self.0 + other.0;
        assert!(sum & SPARE_BITS == 0, "too many of one kind");
        Self::from_bits(sum)
    }
}

/// Panics if a count would be negative.
impl<K: Kind> Sub for Counts<K> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        assert!(self.covers(other), "too few of one kind");
        Self::from_bits(self.0 - other.0)
    }
}

impl<K: Kind> AddAssign for Counts<K> {
    #[inline]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl<K: Kind> SubAssign for Counts<K> {
    #[inline]
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

/// `2 wood, 1 ore`, or `nothing`.
impl<K: Kind> fmt::Display for Counts<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts: Vec<_> = self.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        if parts.is_empty() { f.write_str("nothing") } else { f.write_str(&parts.join(", ")) }
    }
}

impl<K: Kind> fmt::Debug for Counts<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}

impl<K: Kind> Serialize for Counts<K> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(self.iter().count()))?;
        self.iter().try_for_each(|(kind, count)| map.serialize_entry(&kind, &count))?;
        map.end()
    }
}

impl<'de, K: Kind> Deserialize<'de> for Counts<K> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut pile = Self::NONE;
        for (kind, count) in BTreeMap::<K, u8>::deserialize(deserializer)? {
            if count > Self::MAX {
                return Err(de::Error::custom(format!("no game has {count} {kind}")));
            }
            pile += Self::of(kind, count);
        }
        Ok(pile)
    }
}
