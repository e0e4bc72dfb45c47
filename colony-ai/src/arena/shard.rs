//! Splitting a match over machines, and joining the parts.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::plan::Plan;
use super::sprt::Tester;
use super::{ArenaError, GameResult, Results};

/// One of the parts into which a match is split, written `I/N` and counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Shard {
    number: usize,
    count: usize,
}

impl Shard {
    /// The whole match: `1/1`.
    pub const WHOLE: Shard = Shard { number: 1, count: 1 };

    /// Part `number` of `count`.
    ///
    /// # Errors
    /// Unless `number` is from 1 to `count`.
    pub fn new(number: usize, count: usize) -> Result<Shard, ArenaError> {
        if (1..=count).contains(&number) {
            return Ok(Shard { number, count });
        }
        let cause = format!("there is no shard {number}/{count}: in I/N, I runs from 1 to N");
        Err(ArenaError::Settings(cause))
    }

    /// Which part this is, from 1.
    pub fn number(self) -> usize {
        self.number
    }

    /// How many parts there are.
    pub fn count(self) -> usize {
        self.count
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.count)
    }
}

impl FromStr for Shard {
    type Err = ArenaError;

    fn from_str(text: &str) -> Result<Shard, ArenaError> {
        let parts = text.split_once('/');
        match parts.map(|(number, count)| (number.trim().parse(), count.trim().parse())) {
            Some((Ok(number), Ok(count))) => Shard::new(number, count),
            _ => Err(ArenaError::Settings(format!("`{text}` is no shard: write I/N, such as 2/8"))),
        }
    }
}

impl From<Shard> for String {
    fn from(shard: Shard) -> String {
        shard.to_string()
    }
}

impl TryFrom<String> for Shard {
    type Error = ArenaError;

    fn try_from(text: String) -> Result<Shard, ArenaError> {
        text.parse()
    }
}

impl Results {
    /// Joins all the shards of a match, given in any order. For searchers without a time limit, the
    /// result is that of the match played whole, down to the game at which an SPRT stops.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{arena::Arena, colony::Greedy, Random, arena::Results, arena::Shard};
    /// # use colony_rules::colony::Colony;
    /// let play = |number| -> Result<Results, Box<dyn std::error::Error>> {
    ///     let arena = Arena::new(Colony::preset("ataxx")?).with_games(8).with_shard(Shard::new(number, 2)?);
    ///     Ok(arena.with_player("greedy", || Greedy).with_player("random", || Random).run()?)
    /// };
    /// assert_eq!(Results::merge([play(1)?, play(2)?])?.games().len(), 8);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If a shard is missing, repeated, unfinished or from another match.
    pub fn merge(shards: impl IntoIterator<Item = Results>) -> Result<Results, ArenaError> {
        let mut shards: Vec<Results> = shards.into_iter().collect();
        shards.sort_unstable_by_key(|results| results.shard.number);
        check_set(&shards).map_err(ArenaError::Shards)?;
        let plan = shards[0].plan.clone();
        let add = |sum: Duration, shard: &Results| Some(sum.saturating_add(shard.elapsed?));
        let elapsed = shards.iter().try_fold(Duration::ZERO, add);
        let mut games = Vec::with_capacity(shards.iter().map(|shard| shard.games.len()).sum());
        games.extend(shards.into_iter().flat_map(|shard| shard.games));
        games.sort_unstable_by_key(GameResult::index);
        if let Some(mut tester) = Tester::new(&plan)
            && let Some(last) = games.iter().position(|game| tester.add(game))
        {
            games.truncate(last + 1);
        }
        Ok(Results { plan, shard: Shard::WHOLE, games, elapsed })
    }
}

fn check_set(sorted: &[Results]) -> Result<(), String> {
    const NAMED: usize = 10;
    let first = sorted.first().ok_or("there is no shard to merge")?;
    for results in sorted {
        let (shard, other) = (results.shard, first.shard);
        if let Some(what) = difference(&results.plan, &first.plan) {
            return Err(format!("shards {other} and {shard} are of different matches: {what}"));
        }
        if shard.count != other.count {
            return Err(format!("shards {other} and {shard} split the match differently"));
        }
        if !results.is_finished() {
            let played = results.games.len();
            let due = results.planned_games();
            return Err(format!("shard {shard} is unfinished: it has {played} of {due} games"));
        }
    }
    if let Some(pair) = sorted.windows(2).find(|pair| pair[0].shard == pair[1].shard) {
        return Err(format!("shard {} is given twice", pair[0].shard));
    }
    let count = first.shard.count;
    let absent = |number: &usize| sorted.binary_search_by_key(number, |r| r.shard.number).is_err();
    let missing: Vec<String> =
        (1..=count).filter(absent).take(NAMED).map(|number| format!("{number}/{count}")).collect();
    match count - sorted.len() {
        0 => Ok(()),
        1 => Err(format!("shard {} is missing", missing[0])),
        2..=NAMED => Err(format!("shards {} are missing", missing.join(", "))),
        all => Err(format!("shards {} and {} more are missing", missing.join(", "), all - NAMED)),
    }
}

pub(super) fn difference(one: &Plan, other: &Plan) -> Option<&'static str> {
    let (a, b) = (&one.settings, &other.settings);
    let differences = [
        (a.names != b.names, "the players differ"),
        (a.seed != b.seed, "the seeds differ"),
        (a.games != b.games, "the numbers of games differ"),
        (a.sprt != b.sprt, "the SPRTs differ"),
        (a.clocks != b.clocks, "the game clocks differ"),
        (a.conditions != b.conditions, "the rules, boards, openings or versions differ"),
        (one.first_opening != other.first_opening, "the openings differ"),
        (one != other, "the settings differ"),
    ];
    differences.into_iter().find_map(|(differs, what)| differs.then_some(what))
}
