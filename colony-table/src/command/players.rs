//! The players behind `--player`.

use anyhow::{Result, bail, ensure};

use super::GameFlags;
use crate::App;
use crate::listing::{BotInfo, PlayerSpec, Traits};
use crate::play::{Play, Player};

/// The option that gives a player a game clock.
pub const CLOCK: &str = "tc";

/// Makes the bot. An outside engine is started here, and ends when the bot is dropped.
pub fn bot(app: &App, play: &dyn Play, spec: &PlayerSpec) -> Result<Box<dyn Player>> {
    check(app, play.traits(), spec)?;
    Ok(play.player(spec)?)
}

/// Refuses what a game's list of bots would not explain.
pub fn check(app: &App, game: &Traits, spec: &PlayerSpec) -> Result<()> {
    ensure!(spec.option(CLOCK).is_none(), "only `{} match` keeps a game clock", app.games.name());
    let is_own = game.about.bot(spec.name()).is_some() || local(game, spec).is_some();
    let others = app.games.iter().map(|other| other.traits());
    let titles = Vec::from_iter(
        others.filter(|other| local(other, spec).is_some()).map(|other| other.about.title),
    );
    if !is_own && !titles.is_empty() {
        bail!("a {} player can play only {}", spec.name(), titles.join(", "));
    }
    Ok(())
}

/// The bot of this name, if only the command line can seat it.
pub fn local<'a>(game: &'a Traits, spec: &PlayerSpec) -> Option<&'a BotInfo> {
    game.local_bots.iter().find(|bot| bot.answers_to(spec.name()))
}

/// What to call a player: as it was typed, unless it was given a `name`.
pub fn name(spec: &PlayerSpec) -> String {
    spec.option("name").map_or_else(|| spec.to_string(), String::from)
}

/// The flags, with the board that an outside engine expects if none is named.
pub fn with_their_board(app: &App, flags: &GameFlags, players: &[PlayerSpec]) -> Result<GameFlags> {
    let game = flags.listed(app)?.traits();
    let board = players.iter().find_map(|spec| local(game, spec)?.usual_board);
    Ok(board.map_or_else(|| flags.clone(), |board| flags.or_board(board)))
}
