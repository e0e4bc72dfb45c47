//! The options of a `uai:` player.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use colony_ai::Limits;
use colony_room::catalog::PlayerSpec;

const OWN_OPTIONS: [&str; 7] = ["cmd", "args", "name", "nodes", "depth", "ms", "timeout"];
const DEFAULT_MOVE_TIME: Duration = Duration::from_millis(100);
// How long an engine may take unless `timeout` is given: to get ready, beyond its `ms`, and over
// a move that has no `ms`.
const READY_PATIENCE: Duration = Duration::from_secs(10);
const OVERTIME_PATIENCE: Duration = Duration::from_secs(3);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(30);

pub struct Config {
    pub program: String,
    pub arguments: Vec<String>,
    /// The engine's own options, their names in lower case.
    pub options: Vec<(String, String)>,
    pub limits: Limits,
    timeout: Option<Duration>,
}

impl Config {
    pub fn read(spec: &PlayerSpec) -> Result<Config> {
        let mut options = Vec::new();
        for (name, value) in spec.options().filter(|(name, _)| !OWN_OPTIONS.contains(name)) {
            let Some(name) = name.strip_prefix("option.") else {
                bail!("uai has no option `{name}`: choose {}, option.NAME", OWN_OPTIONS.join(", "));
            };
            options.push((name.to_owned(), value.to_owned()));
        }
        let command = spec.option("cmd").unwrap_or_default();
        // A path may have blanks in it; anything else with blanks is a program and its arguments.
        let is_path = Path::new(command).is_file() || !command.contains(' ');
        let mut words = if is_path { vec![command.to_owned()] } else { split(command)? };
        if words.first().is_none_or(String::is_empty) {
            bail!("uai needs the engine's file, as in uai:cmd=./engine,ms=100");
        }
        words.extend(split(spec.option("args").unwrap_or_default())?);
        Ok(Config {
            program: words.remove(0),
            arguments: words,
            options,
            limits: spec.limits()?.or(Limits::time(DEFAULT_MOVE_TIME)),
            timeout: spec.number("timeout", 1..=u32::MAX.into())?.map(Duration::from_millis),
        })
    }

    pub fn patience_for_ready(&self) -> Duration {
        self.timeout.unwrap_or(READY_PATIENCE)
    }

    pub fn patience_for_move(&self, limits: Limits) -> Duration {
        match limits.max_time() {
            Some(time) => time + self.timeout.unwrap_or(OVERTIME_PATIENCE),
            None => self.timeout.unwrap_or(UNTIMED_PATIENCE),
        }
    }
}

fn split(text: &str) -> Result<Vec<String>> {
    shlex::split(text).with_context(|| format!("uai: a quotation mark is not closed in `{text}`"))
}
