//! A tile's colour, which is also a move.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A colour. Code counts colours from 0; text and stored data count them from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    /// The most colours that a game can have.
    pub const MAX: usize = 16;

    /// The colour with this index, from 0.
    ///
    /// # Panics
    /// If `index` is [`Colour::MAX`] or more.
    #[inline]
    pub const fn new(index: usize) -> Colour {
        assert!(index < Colour::MAX, "a colour's index must be below Colour::MAX");
        Colour(index as u8)
    }

    /// The index, from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The one character that stands for it in a position's text: `1`–`9`, then `a`–`g`.
    pub fn symbol(self) -> char {
        char::from_digit(u32::from(self.0) + 1, RADIX).expect("the radix exceeds every number")
    }

    /// Reads a number or a symbol, in a game of `count` colours.
    pub(crate) fn parse(text: &str, count: usize) -> Option<Colour> {
        let radix = if text.len() == 1 { RADIX } else { 10 };
        let number = usize::from_str_radix(text, radix).ok()?;
        (1..=count).contains(&number).then(|| Colour::new(number - 1))
    }
}

const RADIX: u32 = Colour::MAX as u32 + 1;

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(f)
    }
}

impl Serialize for Colour {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 + 1)
    }
}

impl<'de> Deserialize<'de> for Colour {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match usize::deserialize(deserializer)? {
            number @ 1..=Colour::MAX => Ok(Colour::new(number - 1)),
            number => Err(de::Error::custom(format!("there is no colour {number}"))),
        }
    }
}
