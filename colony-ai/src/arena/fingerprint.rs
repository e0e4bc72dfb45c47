//! Recognising an opening or a game that has been played before.

use colony_rules::{Chances, Entry, Game, Match, Status};
use serde::{Deserialize, Serialize};

/// A hash that is the same on every platform. It is stored as text, which no JSON reader rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    /// Takes in one word, with the mixing function of SplitMix64.
    pub(super) fn with(self, word: u64) -> Fingerprint {
        let mut mixed = (self.0 ^ word).wrapping_add(0x9e37_79b9_7f4a_7c15);
        mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        Fingerprint(mixed ^ (mixed >> 31))
    }

    pub(super) fn with_all(self, words: impl IntoIterator<Item = u64>) -> Fingerprint {
        words.into_iter().fold(self, Fingerprint::with)
    }

    /// Takes in the present position or, in a game without keys, the way to it.
    pub(super) fn with_position<G: Game>(self, played: &Match<G>) -> Fingerprint {
        match played.keys().last() {
            Some(&key) => self.with(key),
            None => self.with_moves(played),
        }
    }

    /// Takes in the whole course of a game.
    pub(super) fn with_moves<G: Game>(self, played: &Match<G>) -> Fingerprint {
        if !played.keys().is_empty() {
            return self.with_all(played.keys().iter().copied());
        }
        let places = played.map_entries(|state, mv| place_in_list(played.game(), state, mv));
        self.with_all(places.iter().filter_map(Entry::applied).copied())
    }
}

/// A move need not be hashable, so it stands for its place among the listed ones.
fn place_in_list<G: Game>(game: &G, state: &G::State, mv: &G::Move) -> u64 {
    let place = if game.status(state) == Status::Chance {
        let mut chances = Chances::new();
        game.chances(state, &mut chances);
        chances.iter().position(|(result, _)| result == mv)
    } else {
        game.legal_moves(state).iter().position(|listed| listed == mv)
    };
    place.map_or(u64::MAX, |place| place as u64)
}

impl From<Fingerprint> for String {
    fn from(fingerprint: Fingerprint) -> String {
        format!("{:016x}", fingerprint.0)
    }
}

impl TryFrom<String> for Fingerprint {
    type Error = std::num::ParseIntError;

    fn try_from(text: String) -> Result<Fingerprint, Self::Error> {
        u64::from_str_radix(&text, 16).map(Fingerprint)
    }
}
