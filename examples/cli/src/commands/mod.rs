//! The subcommands that only Colony has. Each module has its flags in `Args`, and a function `run`.

pub mod bench;
pub mod selfplay;
pub mod train;
pub mod uai;

use std::path::Path;

use anyhow::{Context, Result};
use colony_ai::colony::Weights;
use colony_rules::PositionText;
use colony_rules::colony::Colony;
use colony_table::command::GameFlags;

/// The game that the flags choose, starting after `--moves`.
fn chosen_game(flags: &GameFlags) -> Result<Colony> {
    let played = flags.start_only(&colony_game::listing())?;
    Ok(played.game().starting_at(&played.game().position_text(played.state()))?)
}

/// The weights in a file, or the built-in ones for the word `built-in`.
fn named_weights(path: &Path, game: &Colony) -> Result<Weights> {
    if path == Path::new("built-in") {
        return Weights::built_in(game.board()).context("this board has no built-in weights");
    }
    crate::players::read_weights(path)
}
