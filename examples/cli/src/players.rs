//! The players that need files or programs: outside engines, and the master with other weights.

use std::path::Path;

use anyhow::{Context, Result};
use colony_ai::Bot;
use colony_ai::colony::{Learned, Weights};
use colony_rules::SetupError;
use colony_rules::colony::Colony;
use colony_table::command::read_file;
use colony_table::{Listing, PlayerSpec};

use crate::uai_player::{self, UaiPlayer};

/// The widest network on a 64×64 board takes 248.
const WEIGHTS_MIB: usize = 256;

/// Colony with those players too.
pub fn colony() -> Listing<Colony> {
    let refuse = |error: anyhow::Error| SetupError::new(format!("{error:#}"));
    let master = colony_game::master_info().with_options(&["weights"]);
    colony_game::listing()
        .with_bot(master, move |game, spec| make_master(game, spec).map_err(refuse))
        .with_bot(uai_player::info(), move |game, spec| UaiPlayer::new(game, spec).map_err(refuse))
}

fn make_master(game: &Colony, spec: &PlayerSpec) -> Result<Bot<Colony>> {
    let Some(path) = spec.option("weights") else { return Ok(colony_game::master_or_rated(spec)?) };
    spec.allow_only(&["weights", "nodes", "depth", "ms", "threads", "hash"])?;
    let weights = read_weights(Path::new(path))?;
    Learned::new(game, &weights).with_context(|| path.to_owned())?;
    Ok(Box::new(colony_game::master(spec)?.with_weights(weights)))
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    Weights::from_bytes(&read_file(path, WEIGHTS_MIB)?).with_context(|| path.display().to_string())
}
