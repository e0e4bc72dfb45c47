//! The subcommands that only Colony has. Each module has its flags in `Args`, and a function `run`.

pub mod bench;
pub mod selfplay;
pub mod train;
pub mod uai;

use anyhow::Result;
use colony_rules::PositionText;
use colony_rules::colony::Colony;
use colony_table::command::GameFlags;

/// The game that the flags choose, starting after `--moves`.
fn chosen_game(flags: &GameFlags) -> Result<Colony> {
    let played = flags.start_only(&colony_game::listing())?;
    Ok(played.game().starting_at(&played.game().position_text(played.state()))?)
}
