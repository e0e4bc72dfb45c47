//! What connections, players, rooms and records are called.

use std::fmt;
use std::str::FromStr;

use colony_rules::Seed;
use serde::{Deserialize, Serialize};

use crate::protocol::{Refusal, RefusalKind};

/// One connection. The shell picks the numbers, and uses none twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ClientId(pub u64);

/// Whoever holds a token. It follows from the token one way, so stored data gives no token away.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerId(String);

impl PlayerId {
    pub fn of(token: Seed) -> PlayerId {
        PlayerId(short_hex(token.derive("player", 0)))
    }
}

impl fmt::Display for PlayerId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// A room's four letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code([u8; 4]);

impl Code {
    pub fn random(entropy: Seed) -> Code {
        // Without vowels, a code spells no word.
        const LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
        let mut rng = entropy.rng();
        Code(std::array::from_fn(|_| LETTERS[rng.below(LETTERS.len())]))
    }
}

impl FromStr for Code {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Code, Refusal> {
        let letters = <[u8; 4]>::try_from(text.trim().to_ascii_uppercase().as_bytes()).ok();
        let letters = letters.filter(|letters| letters.iter().all(u8::is_ascii_uppercase));
        letters
            .map(Code)
            .ok_or_else(|| RefusalKind::NotFound.because("a room's code is four letters"))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|&letter| write!(f, "{}", char::from(letter)))
    }
}

/// A new record's id. Ids sort by date, and cannot be guessed.
pub fn record_id(now: u64, entropy: Seed) -> String {
    format!("{now:012x}-{}", short_hex(entropy.derive("record", 0)))
}

fn short_hex(seed: Seed) -> String {
    const DIGITS: usize = 32;
    seed.to_string()[..DIGITS].to_owned()
}
