//! Results as they are stored, and the checks on loading them.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::time::Duration;

use colony_rules::{MAX_SEATS, Seats};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::fingerprint::Fingerprint;
use super::plan::{Plan, Settings};
use super::{GameResult, Results, Shard};

const FORMAT: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored<'a> {
    #[serde(deserialize_with = "known_format")]
    format: u64,
    shard: Shard,
    settings: Cow<'a, Settings>,
    #[serde(deserialize_with = "by_seat")]
    sides: Cow<'a, [Seats]>,
    first_opening: Fingerprint,
    elapsed: Option<Duration>,
    games: Cow<'a, [GameResult]>,
}

fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
    match u64::deserialize(deserializer)? {
        FORMAT => Ok(FORMAT),
        found => Err(de::Error::custom(format!(
            "these results are in format {found}, and this release reads format {FORMAT}"
        ))),
    }
}

/// Reads a list with an item for each seat or side.
pub(super) fn by_seat<'de, D, T, L>(deserializer: D) -> Result<L, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
    L: From<Vec<T>> + std::ops::Deref<Target = [T]>,
{
    deserializer.deserialize_seq(AtMost(MAX_SEATS, PhantomData)).map(L::from)
}

pub(super) fn by_player<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<String>, D::Error> {
    /// More than any round robin can have.
    const MAX_PLAYERS: usize = 10_000;
    deserializer.deserialize_seq(AtMost(MAX_PLAYERS, PhantomData))
}

/// Refuses too long a list before it fills the memory.
struct AtMost<T>(usize, PhantomData<T>);

impl<'de, T: Deserialize<'de>> de::Visitor<'de> for AtMost<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {} items at most", self.0)
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == self.0 {
                return Err(de::Error::invalid_length(self.0 + 1, &self));
            }
            list.push(item);
        }
        Ok(list)
    }
}

impl Serialize for Results {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            format: FORMAT,
            shard: self.shard,
            settings: Cow::Borrowed(&self.plan.settings),
            sides: Cow::Borrowed(&self.plan.sides),
            first_opening: self.plan.first_opening,
            elapsed: self.elapsed,
            games: Cow::Borrowed(&self.games),
        };
        stored.serialize(serializer)
    }
}

/// Refuses games that are not, in order, those that the settings and the shard call for.
impl<'de> Deserialize<'de> for Results {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { shard, settings, sides, first_opening, elapsed, games, .. } =
            Stored::deserialize(deserializer)?;
        let plan = Plan::new(settings.into_owned(), sides.into_owned(), first_opening);
        let plan = plan.map_err(de::Error::custom)?;
        if let Some(place) = first_misfit(&plan, shard, &games) {
            let cause = format!("entry {place} of `games` is not the game due in shard {shard}");
            return Err(de::Error::custom(cause));
        }
        Ok(Results { plan, shard, games: games.into_owned(), elapsed })
    }
}

fn first_misfit(plan: &Plan, shard: Shard, games: &[GameResult]) -> Option<usize> {
    let mut slots = plan.slots(shard);
    games.iter().position(|game| {
        let fits = slots.next().is_some_and(|slot| {
            (slot.index, slot.opening, slot.seating) == (game.index, game.opening, &*game.players)
        });
        !fits
            || game.efforts.len() != plan.seats()
            || ![0, plan.seats()].contains(&game.payoffs.len())
            || game.forfeit().is_some_and(|forfeit| forfeit.seat.index() >= plan.seats())
    })
}
