//! Seats and sets of seats.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// The most seats that a game can have.
pub const MAX_SEATS: usize = 16;

/// A place at the table. Code counts seats from 0; text and stored data count them from 1.
///
/// ```
/// use colony_rules::Seat;
///
/// assert_eq!(Seat::FIRST.next(2), Seat::new(1));
/// assert_eq!(Seat::new(1).to_string(), "2");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The seat with index 0.
    pub const FIRST: Seat = Seat(0);
    /// The seat with index 1.
    pub const SECOND: Seat = Seat(1);

    /// The seat with this index, from 0.
    ///
    /// # Panics
    /// If `index` is [`MAX_SEATS`] or more.
    #[inline]
    pub const fn new(index: usize) -> Seat {
        assert!(index < MAX_SEATS, "a seat's index must be below MAX_SEATS");
        Seat(index as u8)
    }

    /// The seat that people call `number`, from 1, if there can be one.
    pub fn from_number(number: usize) -> Option<Seat> {
        (1..=MAX_SEATS).contains(&number).then(|| Seat::new(number - 1))
    }

    /// The index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `seats`.
    #[inline]
    #[must_use]
    pub const fn next(self, seats: usize) -> Seat {
        if self.index() + 1 < seats { Seat::new(self.index() + 1) } else { Seat::FIRST }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl Serialize for Seat {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 + 1)
    }
}

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(deserializer)?;
        Seat::from_number(number.into()).ok_or_else(|| {
            de::Error::custom(format!("there is no seat {number}: seats run from 1 to {MAX_SEATS}"))
        })
    }
}

/// A set of seats. It iterates in seat order and is stored as a list.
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
        Seats(1 << seat.0)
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
        (!self.is_empty()).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    /// The seats in order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Seat> + Clone {
        std::iter::from_fn(move || {
            let seat = self.first()?;
            self = self.without(seat);
            Some(seat)
        })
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
