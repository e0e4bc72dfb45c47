//! The bots behind `--player`: a game's own, and outside engines.

use std::any::Any;
use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result};
use colony_ai::colony::{Learned, Weights};
use colony_ai::{Bot, Limited};
use colony_room::catalog::{GameId, Playable, PlayerSpec, master};
use colony_rules::colony::Colony;

use crate::flags::GameFlags;
use crate::uai_player::UaiPlayer;
use crate::{files, limits};

/// Makes the bot. An engine is started here, and ends when the bot is dropped.
pub fn bot<G: Playable>(spec: &PlayerSpec, game: &G) -> Result<Bot<G>> {
    if is_engine(spec) {
        return Ok(Box::new(UaiPlayer::new(spec, game)?));
    }
    match (spec.option("weights"), (game as &dyn Any).downcast_ref::<Colony>()) {
        (Some(path), Some(colony)) if spec.name() == "master" => {
            let bot: Box<dyn Any> = Box::new(master_with_weights(spec, Path::new(path), colony)?);
            Ok(*bot.downcast().expect("the game is Colony"))
        }
        _ => Ok(spec.bot(game)?),
    }
}

/// The catalog reads no files, so this option is the command's own.
fn master_with_weights(spec: &PlayerSpec, path: &Path, game: &Colony) -> Result<Bot<Colony>> {
    spec.allow_only(&["weights", "nodes", "depth", "ms", "threads", "hash"])?;
    let weights = read_weights(path)?;
    Learned::new(game, &weights).with_context(|| path.display().to_string())?;
    Ok(Box::new(Limited::new(master(spec)?.with_weights(weights), spec.limits()?)))
}

pub fn read_weights(path: &Path) -> Result<Weights> {
    let read = || files::read_bytes(File::open(path)?, limits::WEIGHTS_MIB);
    let bytes = read().with_context(|| format!("cannot read {}", path.display()))?;
    Weights::from_bytes(&bytes).with_context(|| path.display().to_string())
}

/// What to call a player: as it was typed, unless an engine was given a `name`.
pub fn name(spec: &PlayerSpec) -> String {
    spec.option("name").map_or_else(|| spec.to_string(), String::from)
}

/// The flags, with `ataxx` as the board if an engine plays and none is named.
pub fn with_their_board(flags: &GameFlags, players: &[PlayerSpec]) -> GameFlags {
    let mut flags = flags.clone();
    if flags.id() == GameId::Colony && players.iter().any(is_engine) {
        flags.board.get_or_insert_with(|| "ataxx".into());
    }
    flags
}

fn is_engine(spec: &PlayerSpec) -> bool {
    spec.name() == "uai"
}
