//! The bots behind `--player`: a game's own, and outside engines.

use anyhow::Result;
use colony_ai::Bot;
use colony_room::catalog::{GameId, Playable, PlayerSpec};

use crate::flags::GameFlags;
use crate::uai_player::UaiPlayer;

/// Makes the bot. An engine is started here, and ends when the bot is dropped.
pub fn bot<G: Playable>(spec: &PlayerSpec, game: &G) -> Result<Bot<G>> {
    if is_engine(spec) { Ok(Box::new(UaiPlayer::new(spec, game)?)) } else { Ok(spec.bot(game)?) }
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
