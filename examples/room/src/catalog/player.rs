//! Who takes a seat, as people type it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use colony_ai::{Bot, Dials, Limited, Limits, Random, colony::Master};
use colony_rules::SetupError;

use super::about::unknown;
use super::{BotInfo, Playable};

/// A player's name and options. It wraps [`colony_table::PlayerSpec`], which describes the methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec(pub(super) colony_table::PlayerSpec);

#[expect(missing_docs, reason = "the wrapped type has them")]
impl PlayerSpec {
    pub const DIALS: [&str; 3] = colony_table::PlayerSpec::DIALS;

    pub fn named(name: &str) -> PlayerSpec {
        PlayerSpec(colony_table::PlayerSpec::named(name))
    }

    pub fn name(&self) -> &str {
        self.0.name()
    }

    pub fn is_human(&self) -> bool {
        self.0.is_human()
    }

    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.options()
    }

    pub fn option(&self, name: &str) -> Option<&str> {
        self.0.option(name)
    }

    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, SetupError>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        self.0.number(name, range)
    }

    pub fn limits(&self) -> Result<Limits, SetupError> {
        self.0.limits()
    }

    pub fn dials(&self, usual: Dials, unit: i32) -> Result<Dials, SetupError> {
        self.0.dials(usual, unit)
    }

    pub fn allow_only(&self, valid: &[&str]) -> Result<(), SetupError> {
        self.0.allow_only(valid)
    }

    /// Makes the bot.
    ///
    /// # Errors
    /// If the game has no such bot, or the bot no such option. The message lists those there are.
    pub fn bot<G: Playable>(&self, game: &G) -> Result<Bot<G>, SetupError> {
        let about = G::about();
        let names = about.bots.iter().flat_map(BotInfo::names);
        let refuse = || unknown(&format!("{} bot", about.title), self.name(), names);
        self.allow_only(&about.bot(self.name()).ok_or_else(refuse)?.options)?;
        let limits = self.limits()?;
        let bot = if self.name() == "random" { Box::new(Random) } else { game.own_bot(self)? };
        Ok(if limits == Limits::UNSET { bot } else { Box::new(Limited::new(bot, limits)) })
    }
}

impl FromStr for PlayerSpec {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<PlayerSpec, SetupError> {
        text.parse().map(PlayerSpec)
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Colony's master with a player's `threads`, `hash` (in MiB) and `eval`.
///
/// # Errors
/// If one of them has a bad value.
pub fn master(spec: &PlayerSpec) -> Result<Master, SetupError> {
    colony_game::master(&spec.0)
}
