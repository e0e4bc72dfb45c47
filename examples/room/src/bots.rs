//! The bots that a table lets people seat.

use colony_ai::colony::Rated;

use crate::catalog::{About, PlayerSpec};
use crate::limits::Limits;
use crate::play::Play;
use crate::protocol::{Cause, Refusal};

/// Other options could take any amount of time or memory, or name a file.
const OPEN_OPTIONS: [&str; 5] = ["nodes", "elo", "slip", "noise", "miss"];

/// Checks a bot that a client names, and gives its name as it is stored.
pub fn admit(text: &str, play: &dyn Play, limits: &Limits) -> Result<String, Refusal> {
    let spec: PlayerSpec = text.parse()?;
    if let Some((name, _)) = spec.options().find(|(name, _)| !OPEN_OPTIONS.contains(name)) {
        let open = OPEN_OPTIONS.join(", ");
        return Err(Cause::Limit.because(format!("a bot at a table takes {open}, not `{name}`")));
    }
    if spec.limits()?.max_nodes().is_some_and(|nodes| nodes > limits.bot_nodes) {
        let most = limits.bot_nodes;
        return Err(Cause::Limit.because(format!("a bot here may search {most} nodes at most")));
    }
    play.check_bot(&spec)?;
    Ok(spec.to_string())
}

/// Takes the options that [`admit`] refuses off a menu.
pub fn trim_options(about: &mut About) {
    for bot in &mut about.bots {
        bot.options.retain(|option| OPEN_OPTIONS.contains(option));
    }
}

/// The top of the strength dial, if the game has one.
pub fn most_elo(about: &About) -> Option<u32> {
    about.bots.iter().any(|bot| bot.options.contains(&"elo")).then_some(Rated::MAX_ELO)
}

/// The bot that gives hints and analyses.
pub fn strongest(about: &About) -> PlayerSpec {
    PlayerSpec::named(about.bots.last().map_or("random", |bot| bot.name))
}

/// A bot's place in the menu, from the weakest.
pub fn rank(about: &About, bot: &str) -> Option<usize> {
    let name = bot.split(':').next()?;
    about.bots.iter().position(|bot| bot.name == name)
}
