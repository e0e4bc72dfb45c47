//! Who takes a seat, as people type it.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use colony_ai::{Dials, Limits};
use colony_rules::SetupError;

use super::about::unknown;

/// The longest that a bot may be told to think about one move: a day.
const MAX_MS: u64 = 24 * 60 * 60 * 1000;
const MAX_NOISE: f64 = 10_000.0;

/// A player's name and options, such as `human`, `level1:slip=0.3` or `master:ms=20,threads=2`.
///
/// ```
/// use colony_table::PlayerSpec;
///
/// let spec: PlayerSpec = " Master: Threads = 2".parse()?;
/// assert_eq!(spec.number("threads", 1..=64)?, Some(2));
/// assert_eq!(spec.to_string(), "master:threads=2");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerSpec {
    name: String,
    options: Vec<(String, String)>,
}

impl PlayerSpec {
    /// The options that [`dials`](PlayerSpec::dials) reads.
    pub const DIALS: [&str; 3] = ["slip", "noise", "miss"];

    /// A player without options.
    pub fn named(name: &str) -> PlayerSpec {
        PlayerSpec { name: name.trim().to_lowercase(), options: Vec::new() }
    }

    /// The part before the colon, in lower case.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether a person takes the seat.
    pub fn is_human(&self) -> bool {
        self.name == "human"
    }

    /// Each option's name, in lower case, and its value.
    pub fn options(&self) -> impl Iterator<Item = (&str, &str)> {
        self.options.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// The value of an option, as it was typed.
    pub fn option(&self, name: &str) -> Option<&str> {
        self.options().find(|&(own, _)| own == name).map(|(_, value)| value)
    }

    /// The same player without this option.
    pub(crate) fn without(&self, option: &str) -> PlayerSpec {
        let options = self.options.iter().filter(|(name, _)| name != option).cloned().collect();
        PlayerSpec { name: self.name.clone(), options }
    }

    /// The value of an option that is a number.
    ///
    /// # Errors
    /// If it is given, and not a number in `range`.
    pub fn number<T>(&self, name: &str, range: RangeInclusive<T>) -> Result<Option<T>, SetupError>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        let Some(text) = self.option(name) else { return Ok(None) };
        match text.replace('_', "").parse() {
            Ok(number) if range.contains(&number) => Ok(Some(number)),
            _ => Err(SetupError::new(format!(
                "{}: {name} must be a number from {} to {}, not `{text}`",
                self.name,
                range.start(),
                range.end()
            ))),
        }
    }

    /// The limits that `nodes`, `depth` and `ms` set.
    ///
    /// # Errors
    /// If one of them is not a positive number.
    pub fn limits(&self) -> Result<Limits, SetupError> {
        let mut limits = Limits::UNSET;
        if let Some(nodes) = self.number("nodes", 1..=u64::MAX)? {
            limits = limits.and_nodes(nodes);
        }
        if let Some(depth) = self.number("depth", 1..=u32::from(u16::MAX))? {
            limits = limits.and_depth(depth);
        }
        if let Some(ms) = self.number("ms", 1..=MAX_MS)? {
            limits = limits.and_time(Duration::from_millis(ms));
        }
        Ok(limits)
    }

    /// The `usual` dials, changed by `slip`, `noise` and `miss`. Noise is typed in `unit`s.
    ///
    /// # Errors
    /// If one of them is out of range.
    pub fn dials(&self, usual: Dials, unit: i32) -> Result<Dials, SetupError> {
        let noise = self.number("noise", 0.0..=MAX_NOISE)?;
        Ok(Dials::new(
            self.number("slip", 0.0..=1.0)?.unwrap_or(usual.slip),
            noise.map_or(usual.noise, |units| (units * f64::from(unit)).round() as i32),
            self.number("miss", 0.0..=1.0)?.unwrap_or(usual.miss),
        ))
    }

    /// Checks that only `valid` options are given.
    ///
    /// # Errors
    /// Names the first other one, and the valid ones.
    pub fn allow_only(&self, valid: &[&str]) -> Result<(), SetupError> {
        match self.options().find(|(name, _)| !valid.contains(name)) {
            None => Ok(()),
            Some(_) if valid.is_empty() => {
                Err(SetupError::new(format!("{} takes no options", self.name)))
            }
            Some((name, _)) => {
                Err(unknown(&format!("{} option", self.name), name, valid.iter().copied()))
            }
        }
    }
}

impl FromStr for PlayerSpec {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<PlayerSpec, SetupError> {
        let (name, options) = text.split_once(':').unwrap_or((text, ""));
        let mut spec = PlayerSpec::named(name);
        if spec.name.is_empty() {
            return Err(SetupError::new("a player needs a name, such as human or level2"));
        }
        for option in options.split(',').filter(|option| !option.trim().is_empty()) {
            let Some((name, value)) = option.split_once('=') else {
                return Err(SetupError::new(format!(
                    "`{option}` has no value: write options as in level3:nodes=5000,depth=4"
                )));
            };
            let name = name.trim().to_lowercase();
            if spec.option(&name).is_some() {
                return Err(SetupError::new(format!("the option {name} is given twice")));
            }
            spec.options.push((name, value.trim().to_owned()));
        }
        Ok(spec)
    }
}

impl fmt::Display for PlayerSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options: Vec<_> =
            self.options().map(|(name, value)| format!("{name}={value}")).collect();
        let colon = if options.is_empty() { "" } else { ":" };
        f.pad(&format!("{}{colon}{}", self.name, options.join(",")))
    }
}
