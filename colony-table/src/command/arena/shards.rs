//! Results as they are stored: what a shard prints, and the file of `--state`.

use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use colony_ai::arena::Results;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::report;
use crate::App;
use crate::command::limits::JSON_MIB;
use crate::command::{output, reading};

/// The usual JSON report, with every game's result added.
#[derive(Serialize)]
struct Written<'a> {
    #[serde(flatten)]
    report: Value,
    results: &'a Results,
}

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Stored {
    results: Results,
}

pub fn state(results: &Results) -> Result<String> {
    let text = serde_json::to_string(&Written { report: report::json(results), results })? + "\n";
    ensure!(
        text.len() <= JSON_MIB << 20,
        "the games' results are over {JSON_MIB} MiB, and could not be read back: use more shards"
    );
    Ok(text)
}

pub fn print(results: &Results) -> Result<()> {
    match state(results) {
        Ok(text) => output::text_if_read(text),
        Err(too_long) => output::line_if_read(report::json(results)).and(Err(too_long)),
    }
}

/// A file may hold several shards, as the output of GNU parallel does.
pub fn merge(app: &App, paths: &[PathBuf]) -> Result<Results> {
    let mut shards = Vec::new();
    for path in paths {
        let found = read(path, &format!("what `{} match --shard` prints", app.games.name()))?;
        ensure!(!found.is_empty(), "{} is empty: did its shard finish?", path.display());
        shards.extend(found);
    }
    Ok(Results::merge(shards)?)
}

/// The results so far, unless the file is new or empty.
pub fn read_state(app: &App, path: &Path) -> Result<Option<Results>> {
    if !path.is_file() {
        return Ok(None);
    }
    let mut found = read(path, &format!("what `{} match --state` saves", app.games.name()))?;
    ensure!(found.len() <= 1, "{} holds the results of several shards", path.display());
    Ok(found.pop())
}

/// It is read as a stream, since the text and the results together would take twice the memory.
fn read(path: &Path, what: &str) -> Result<Vec<Results>> {
    let mut input = reading::open_text(path)?.take((JSON_MIB << 20) as u64 + 1);
    let values =
        serde_json::Deserializer::from_reader(BufReader::new(&mut input)).into_iter::<Stored>();
    let found: Result<Vec<_>, _> =
        values.map(|stored| stored.map(|stored| stored.results)).collect();
    io::copy(&mut input, &mut io::sink()).with_context(|| reading::cannot_read(path))?;
    if input.limit() == 0 {
        bail!("{}: it is over {JSON_MIB} MiB", reading::cannot_read(path));
    }
    found.with_context(|| format!("{} is not {what}", path.display()))
}
