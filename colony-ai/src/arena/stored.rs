//! Results as they are stored, and the checks on loading them.

use std::borrow::Cow;
use std::time::Duration;

use colony_rules::Seats;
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
            (slot.index, slot.opening, slot.seating) == (game.index, game.opening, &game.players)
        });
        !fits
            || game.efforts.len() != plan.seats()
            || game.forfeit().is_some_and(|forfeit| forfeit.seat.index() >= plan.seats())
    })
}
