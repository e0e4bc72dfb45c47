//! `colony analyse`: the top lines of a position, or the mistakes of a game.

mod analyst;
mod position;
mod record;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, ensure};
use colony_ai::Limits;
use colony_room::catalog::{Playable, PlayerSpec};
use colony_room::with_game;

use self::analyst::Analyst;
use crate::flags::{self, GameFlags};
use crate::stored::{self, Stored};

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

pub fn run(args: &Args) -> Result<()> {
    let stored = args.file.as_deref().map(stored::read_one).transpose()?;
    let id = stored.as_ref().map_or(Ok(args.game.id()), |stored| stored.id(args.game.id()))?;
    with_game!(id, G => analyse::<G>(args, stored.as_ref()))
}

fn analyse<G: Playable>(args: &Args, stored: Option<&Stored>) -> Result<()> {
    ensure!(!G::SECRETS, "{} has secrets, so its positions have no one score", G::about().title);
    let played = match stored {
        Some(stored) => stored.replay::<G>()?.0,
        None => args.game.start::<G>(None, args.game.seed())?,
    };
    let analyst = Analyst::new(played.game(), args.player.clone(), args.limits())?;
    match stored {
        Some(_) => record::report(args, analyst, played),
        None => position::report(args, analyst, &played),
    }
}
