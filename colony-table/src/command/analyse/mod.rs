//! `analyse`: the top lines of a position, or the mistakes of a game.

mod position;
mod record;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use colony_ai::{Limits, Score};

use super::flags::{self, GameFlags};
use super::{check_writable, players};
use crate::App;
use crate::analysis::Analyst;
use crate::listing::PlayerSpec;

#[derive(clap::Args)]
pub struct Args {
    /// A record or a PGN of one game; without it, the position that the flags give
    #[arg(value_name = "FILE", conflicts_with_all = flags::SETUP, conflicts_with = "moves")]
    file: Option<PathBuf>,
    /// How many moves of a position to score
    #[arg(long, value_name = "N", default_value_t = 3, conflicts_with = "file", value_parser = clap::value_parser!(u32).range(1..))]
    lines: u32,
    /// The bot that judges; by default, the game's strongest
    #[arg(long, value_name = "BOT")]
    player: Option<PlayerSpec>,
    /// Search each position for this many nodes
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Search each position this deep
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// Search each position for this many milliseconds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    ms: Option<u32>,
    /// Draw the game's evaluation graph as SVG
    #[arg(long, value_name = "FILE", requires = "file")]
    svg: Option<PathBuf>,
    /// Draw the game's evaluation graph as PNG
    #[arg(long, value_name = "FILE", requires = "file")]
    png: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

impl Args {
    fn limits(&self) -> Limits {
        let mut limits = self.nodes.map_or(Limits::UNSET, Limits::nodes);
        limits = self.depth.map_or(limits, |depth| limits.and_depth(depth));
        self.ms.map_or(limits, |ms| limits.and_time(Duration::from_millis(ms.into())))
    }
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    args.svg.iter().chain(&args.png).try_for_each(|path| check_writable(path))?;
    let play = match &args.file {
        Some(path) => args.game.open(app, path)?.0,
        None => args.game.start(app)?,
    };
    let about = &play.traits().about;
    let title = about.title;
    ensure!(!play.traits().has_secrets, "{title} has secrets, so its positions have no one score");
    let spec = args.player.clone().unwrap_or_else(|| about.strongest_bot());
    let analyst = Analyst::new(players::bot(app, &*play, &spec)?, args.limits(), &|| false);
    match args.file {
        Some(_) => record::report(args, analyst, &*play),
        None => position::report(args, analyst, &*play),
    }
}

/// A score in words; an exact one of zero is a draw.
fn score_text(score: Score, is_exact: bool) -> String {
    if is_exact && score == Score::ZERO { "draw".into() } else { score.to_string() }
}
