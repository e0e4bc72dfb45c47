//! The bots that a table lets people seat.

use crate::limits::Limits;
use crate::listing::{About, PlayerSpec};
use crate::play::Play;
use crate::protocol::{Refusal, RefusalKind};

/// Other options could take any amount of time or memory, or name a file.
const OPEN_OPTIONS: [&str; 5] = ["nodes", "elo", "slip", "noise", "miss"];

/// Checks a bot that a client names, and gives its name as it is stored.
pub fn admit(text: &str, play: &dyn Play, limits: &Limits) -> Result<String, Refusal> {
    let spec: PlayerSpec = text.parse()?;
    if let Some((name, _)) = spec.options().find(|(name, _)| !OPEN_OPTIONS.contains(name)) {
        let open = OPEN_OPTIONS.join(", ");
        let why = format!("a bot at a table takes {open}, not `{name}`");
        return Err(RefusalKind::Limit.because(why));
    }
    if spec.limits()?.max_nodes().is_some_and(|nodes| nodes > limits.bot_nodes) {
        let why = format!("a bot here may search {} nodes at most", limits.bot_nodes);
        return Err(RefusalKind::Limit.because(why));
    }
    play.traits().menu_bot(&spec)?;
    play.player(&spec)?;
    Ok(spec.to_string())
}

/// Takes the options that [`admit`] refuses off a menu.
pub fn trim_options(about: &mut About) {
    for bot in &mut about.bots {
        bot.options.retain(|option| OPEN_OPTIONS.contains(option));
    }
}

/// A bot's place in the menu, from the weakest.
pub fn rank(about: &About, bot: &str) -> Option<usize> {
    let name = bot.split(':').next()?;
    about.bots.iter().position(|bot| bot.answers_to(name))
}
