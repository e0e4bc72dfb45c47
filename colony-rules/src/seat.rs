//! A place at the table.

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
    ///
    /// ```
    /// # use colony_rules::Seat;
    /// assert_eq!([0, 1].map(Seat::from_number), [None, Some(Seat::FIRST)]);
    /// ```
    pub fn from_number(number: usize) -> Option<Seat> {
        (1..=MAX_SEATS).contains(&number).then(|| Seat::new(number - 1))
    }

    /// The index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The seat after this one at a table of `seats`.
    ///
    /// ```
    /// # use colony_rules::Seat;
    /// assert_eq!(Seat::SECOND.next(2), Seat::FIRST);
    /// assert_eq!(Seat::SECOND.next(3), Seat::new(2));
    /// ```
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
