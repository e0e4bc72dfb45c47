//! A policy as JSON.

use std::borrow::Cow;
use std::sync::Arc;

use colony_rules::Recordable;
use colony_rules::input::quoted;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::error::{CfrError, CfrErrorKind, Result};
use super::keys::Key;
use super::orders::Aliases;
use super::policy::Learnt;
use super::table::Table;
use super::{Policy, Unmet};

const FORMAT: u64 = 1;
const MAX_BYTES: usize = 256 << 20;
/// How far from 1 the probabilities of a set may add up.
const TOLERANCE: f64 = 1e-6;

/// What is looked at before the rest, whose shape depends on it.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Header {
    format: u64,
    game: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a, S, M: Clone> {
    format: u64,
    game: String,
    setup: S,
    unmet: Unmet,
    /// In the order of their keys, as the aliases are.
    sets: Vec<StoredSet<'a, M>>,
    aliases: Vec<(Key, Key)>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredSet<'a, M: Clone> {
    key: Key,
    moves: Cow<'a, [M]>,
    probabilities: Cow<'a, [f64]>,
}

impl<G: Recordable> Policy<G> {
    /// The policy as JSON, with a version and the setup of the `game` that it was made for. Equal
    /// policies give equal text.
    ///
    /// ```
    /// use colony_ai::cfr::{GameTree, Policy};
    #[doc = include_str!("example.md")]
    ///
    /// let tree = GameTree::new(&Pennies)?;
    /// let policy = tree.best_response(&Policy::uniform());
    /// let read = Policy::from_json(&Pennies, &policy.to_json(&Pennies)?)?;
    /// assert_eq!(tree.evaluate(&read), tree.evaluate(&policy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the text would pass the 256 MiB that can be read back, or a move is not JSON.
    pub fn to_json(&self, game: &G) -> Result<String> {
        let Learnt { table, probabilities, aliases } = &*self.learnt;
        let mut sets = Vec::from_iter(table.sets().map(|(key, places)| StoredSet {
            key,
            moves: table.moves[places.clone()].into(),
            probabilities: probabilities[places].into(),
        }));
        sets.sort_unstable_by_key(|set| set.key);
        let mut aliases = Vec::from_iter(aliases.iter().map(|(&alias, &known)| (alias, known)));
        aliases.sort_unstable();
        let setup = game.setup();
        let stored =
            Stored { format: FORMAT, game: G::ID.into(), setup, unmet: self.unmet, sets, aliases };
        let text = serde_json::to_string(&stored).map_err(not_json)?;
        check_size(&text)?;
        Ok(text)
    }

    /// Reads what [`to_json`](Policy::to_json) wrote for this `game`.
    ///
    /// # Errors
    /// If the text is no policy, is over 256 MiB, is of a newer format, or is for another game or
    /// another setup.
    pub fn from_json(game: &G, text: &str) -> Result<Self> {
        check_size(text)?;
        let text = text.trim_start_matches('\u{feff}');
        check_header(serde_json::from_str(text).map_err(malformed)?, G::ID)?;
        let stored: Stored<'_, G::Setup, G::Move> =
            serde_json::from_str(text).map_err(malformed)?;
        let setup = serde_json::to_value(stored.setup).map_err(not_json)?;
        if setup != serde_json::to_value(game.setup()).map_err(not_json)? {
            let setup = quoted(&setup.to_string());
            let reason = format!("the policy is for another setup of the game: {setup}");
            return Err(CfrErrorKind::WrongGame.because(reason));
        }

        let mut table = Table::new();
        let mut probabilities = Vec::new();
        for (number, set) in (1_u64..).zip(stored.sets) {
            if let Some(fault) = fault_of(&set, &table) {
                return Err(malformed(format!("information set {number} {fault}")));
            }
            table.add(set.key, &set.moves);
            probabilities.extend_from_slice(&set.probabilities);
        }
        let aliases = Aliases::from_iter(stored.aliases);
        Ok(Policy {
            learnt: Arc::new(Learnt { table, probabilities, aliases }),
            unmet: stored.unmet,
        })
    }
}

fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_BYTES {
        let reason = format!("a stored policy may take {} MiB at most", MAX_BYTES >> 20);
        return Err(CfrErrorKind::TooLarge.because(reason));
    }
    Ok(())
}

fn check_header(Header { format, game }: Header, id: &str) -> Result<()> {
    match (format, game) {
        (0, _) => Err(malformed("there is no format 0")),
        (1..=FORMAT, Some(game)) if game != id => Err(CfrErrorKind::WrongGame
            .because(format!("the policy is for the game {}, not `{id}`", quoted(&game)))),
        (1..=FORMAT, _) => Ok(()),
        _ => Err(CfrErrorKind::NewerFormat.because(format!(
            "the policy has format {format}, newer than format {FORMAT} that this release reads: upgrade to open it"
        ))),
    }
}

fn fault_of<M: Clone + Eq>(set: &StoredSet<'_, M>, table: &Table<M>) -> Option<&'static str> {
    let total: f64 = set.probabilities.iter().sum();
    if table.find(set.key).is_some() {
        Some("has the key of an earlier one")
    } else if set.moves.len() != set.probabilities.len() {
        Some("does not have one probability for each move")
    } else if set.probabilities.iter().any(|&probability| probability < 0.0) {
        Some("has a negative probability")
    } else if (total - 1.0).abs() > TOLERANCE {
        Some("has probabilities that do not add up to 1")
    } else {
        None
    }
}

fn malformed(why: impl std::fmt::Display) -> CfrError {
    CfrErrorKind::Malformed.because(format!("not a policy: {why}"))
}

fn not_json(error: serde_json::Error) -> CfrError {
    CfrErrorKind::InvalidGame.because(format!("a move or the setup is not JSON: {error}"))
}

/// 32 hexadecimal digits.
impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:032x}", u128::from(*self)))
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Key, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let bits = u128::from_str_radix(&digits, 16).ok().filter(|_| digits.len() == 32);
        bits.map(Key::from).ok_or_else(|| {
            de::Error::custom(format!("{} is not a key of 32 hexadecimal digits", quoted(&digits)))
        })
    }
}
