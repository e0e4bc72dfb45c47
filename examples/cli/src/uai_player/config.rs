//! The options of a `uai:` player.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use colony_ai::Limits;
use colony_table::PlayerSpec;

pub const OWN_OPTIONS: [&str; 8] =
    ["cmd", "args", "dir", "name", "nodes", "depth", "ms", "timeout"];
/// For an engine that has neither limits nor a clock.
pub const USUAL_LIMITS: Limits = Limits::time(Duration::from_millis(100));
// How long an engine may take unless `timeout` is given: to get ready, beyond its `ms` or its clock,
// and over a move that has neither.
const READY_PATIENCE: Duration = Duration::from_secs(10);
const OVERTIME_PATIENCE: Duration = Duration::from_secs(3);
const UNTIMED_PATIENCE: Duration = Duration::from_secs(30);

pub struct Config {
    pub program: String,
    pub arguments: Vec<String>,
    /// The engine's working directory, if it is not ours.
    pub folder: Option<PathBuf>,
    /// The engine's own options, their names in lower case.
    pub options: Vec<(String, String)>,
    /// As they were typed.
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
        let folder = spec.option("dir").map(PathBuf::from);
        if let Some(folder) = &folder {
            ensure!(folder.is_dir(), "there is no directory {}", folder.display());
        }
        // A path may have blanks in it; anything else with blanks is a program and its arguments.
        let is_inside = folder.as_ref().is_some_and(|folder| folder.join(command).is_file());
        let is_path = is_inside || Path::new(command).is_file() || !command.contains(' ');
        let mut words = if is_path { vec![command.to_owned()] } else { split(command)? };
        if words.first().is_none_or(String::is_empty) {
            bail!("uai needs the engine's file, as in uai:cmd=./engine,ms=100");
        }
        words.extend(split(spec.option("args").unwrap_or_default())?);
        Ok(Config {
            program: words.remove(0),
            arguments: words,
            folder,
            options,
            limits: spec.limits()?,
            timeout: spec.number("timeout", 1..=u32::MAX.into())?.map(Duration::from_millis),
        })
    }

    /// What to try to run, in this order: a file in the engine's directory, the program as it was
    /// typed, and a file of that name here. Paths are absolute, since the directory may change.
    pub fn programs(&self) -> Vec<PathBuf> {
        let typed = Path::new(&self.program);
        let file = |path: &Path| std::path::absolute(path).ok().filter(|path| path.is_file());
        let inside = self.folder.as_ref().and_then(|folder| file(&folder.join(typed)));
        inside.into_iter().chain([typed.into()]).chain(file(typed)).collect()
    }

    pub fn patience_for_ready(&self) -> Duration {
        self.timeout.unwrap_or(READY_PATIENCE)
    }

    pub fn patience_for_move(&self, allowed: Option<Duration>) -> Duration {
        match allowed {
            Some(time) => time + self.timeout.unwrap_or(OVERTIME_PATIENCE),
            None => self.timeout.unwrap_or(UNTIMED_PATIENCE),
        }
    }
}

fn split(text: &str) -> Result<Vec<String>> {
    shlex::split(text).with_context(|| format!("a quotation mark is not closed in `{text}`"))
}
