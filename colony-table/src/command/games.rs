//! `games`: what can be chosen for each game.

use anyhow::Result;
use serde_json::json;

use super::output::{self, wrap};
use crate::App;
use crate::listing::Traits;

const NAME_WIDTH: usize = 16;
const TEXT_WIDTH: usize = 60;

#[derive(clap::Args)]
pub struct Args {
    /// Describe only this game: {games}
    #[arg(long)]
    game: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let all = app.games.iter().map(|game| game.traits());
    let chosen = all.filter(|game| args.game.as_ref().is_none_or(|only| only == game.id));
    if args.json {
        let games = chosen.map(|game| (game.id, json!(game.about)));
        return output::json(&games.collect::<serde_json::Value>());
    }
    output::line(Vec::from_iter(chosen.map(describe)).join("\n\n"))
}

fn describe(game: &Traits) -> String {
    let Traits { id, about, .. } = game;
    let mut lines = vec![format!("{} (--game {id}), {} seats", about.title, about.seats_text())];
    lines.extend(wrap(about.summary, NAME_WIDTH + TEXT_WIDTH));
    for (heading, items) in [("--board", &about.boards), ("--rule", &about.rules)] {
        lines.extend((!items.is_empty()).then(|| format!("  {heading}")));
        lines.extend(items.iter().map(|item| row(item.name, &item.description)));
    }
    lines.push("  --player".into());
    for bot in about.bots.iter().chain(&game.local_bots) {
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
