//! What a shard prints, and reading it back.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use colony_ai::arena::Results;
use serde::Deserialize;

use super::report;
use crate::{files, limits, output};

#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Printed {
    results: Results,
}

/// The usual JSON report, with every game's result added.
pub fn print(results: &Results) -> Result<()> {
    let mut report = report::json(results);
    report["results"] = serde_json::to_value(results)?;
    output::json(&report)
}

/// A file may hold several shards, as the output of GNU parallel does.
pub fn merge(paths: &[PathBuf]) -> Result<Results> {
    let mut shards = Vec::new();
    for path in paths {
        let text = files::read_text(path, limits::JSON_MIB)?;
        ensure!(!text.trim().is_empty(), "{} is empty: did its shard finish?", path.display());
        for printed in serde_json::Deserializer::from_str(&text).into_iter::<Printed>() {
            let wrong = || format!("{} is not what `colony match --shard` prints", path.display());
            shards.push(printed.with_context(wrong)?.results);
        }
    }
    Ok(Results::merge(shards)?)
}
