//! Seeds, and the one-way derivation of one seed from another.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::input::quoted;
use crate::{ParseError, Rng};

/// 256 bits from which everything random in a match follows.
///
/// A small number makes a game repeatable. Where players must not foresee chance, take all 32
/// bytes from the operating system and keep them secret until the game ends.
///
/// ```
/// use colony_rules::Seed;
///
/// let seed = Seed::from(7);
/// assert_eq!(seed.to_string().parse(), Ok(seed));
/// assert_ne!(seed.derive("game", 0), seed.derive("game", 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

impl Seed {
    /// A seed of exactly these bytes.
    pub const fn from_bytes(bytes: [u8; 32]) -> Seed {
        Seed(bytes)
    }

    /// The bytes.
    pub const fn to_bytes(self) -> [u8; 32] {
        self.0
    }

    /// A seed for one purpose, which tells nothing about this seed or its other derivations.
    ///
    /// ```
    /// # use colony_rules::Seed;
    /// let seed = Seed::from(7);
    /// assert_eq!(seed.derive("level", 1), seed.derive("level", 1));
    /// assert_ne!(seed.derive("level", 1), seed.derive("level", 2));
    /// ```
    #[must_use]
    pub fn derive(&self, purpose: &str, index: u64) -> Seed {
        const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
        const FNV_PRIME: u64 = 0x0100_0000_01b3;
        let label = purpose
            .bytes()
            .fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
        Seed(Rng::block(self, label, index))
    }

    /// A generator that starts from this seed.
    pub fn rng(&self) -> Rng {
        Rng::new(self, 0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Seed {
        let mut bytes = [0; 32];
        bytes[24..].copy_from_slice(&number.to_be_bytes());
        Seed(bytes)
    }
}

/// 64 hexadecimal digits.
impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// Reads 64 hexadecimal digits, or a decimal number that fits a `u64`.
impl FromStr for Seed {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Seed, ParseError> {
        let text = text.trim();
        let digits: Option<Vec<u32>> = text.chars().map(|digit| digit.to_digit(16)).collect();
        match digits {
            Some(digits) if digits.len() == 64 => {
                Ok(Seed(std::array::from_fn(|i| (digits[2 * i] * 16 + digits[2 * i + 1]) as u8)))
            }
            _ => text.parse::<u64>().map(Seed::from).map_err(|_| {
                ParseError::new(format!(
                    "{} is not a seed: give a whole number below 2^64, or 64 hexadecimal digits",
                    quoted(text)
                ))
            }),
        }
    }
}

impl Serialize for Seed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
