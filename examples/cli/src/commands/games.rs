//! `colony games`: what can be chosen for each game.

use anyhow::Result;
use colony_room::catalog::{About, GameId};
use serde_json::json;

use crate::draw::caption::wrap;
use crate::output;

const NAME_WIDTH: usize = 16;
const TEXT_WIDTH: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// Describe only this game
    #[arg(long)]
    game: Option<GameId>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let chosen = GameId::ALL.into_iter().filter(|&id| args.game.is_none_or(|only| only == id));
    if args.json {
        let games = chosen.map(|id| (id.as_str(), json!(id.about())));
        return output::json(&games.collect::<serde_json::Value>());
    }
    let pages: Vec<_> = chosen.map(|id| describe(id, &id.about())).collect();
    output::line(pages.join("\n\n"))
}

fn describe(id: GameId, about: &About) -> String {
    let mut lines = vec![format!("{} (--game {id}), {} seats", about.title, about.seats_text())];
    lines.extend(wrap(about.summary, NAME_WIDTH + TEXT_WIDTH));
    for (heading, items) in [("--board", &about.boards), ("--rule", &about.rules)] {
        lines.push(format!("  {heading}"));
        lines.extend(items.iter().map(|item| row(item.name, &item.description)));
    }
    lines.push("  --player".into());
    for bot in &about.bots {
        let options = bot.options.join(", ");
        let options = if options.is_empty() { options } else { format!(" [{options}]") };
        lines.push(row(
            &Vec::from_iter(bot.names()).join(", "),
            &format!("{}{options}", bot.description),
        ));
    }
    lines.join("\n")
}

fn row(name: &str, description: &str) -> String {
    let next_line = format!("\n    {:NAME_WIDTH$}", "");
    format!("    {name:NAME_WIDTH$}{}", wrap(description, TEXT_WIDTH).join(&next_line))
}
