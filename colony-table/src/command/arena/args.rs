//! The flags of `match`.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use colony_ai::arena::{Shard, Sprt};

use crate::command::GameFlags;
use crate::listing::PlayerSpec;

#[derive(clap::Args)]
pub struct Args {
    /// A bot, once per seat: level2, level3:nodes=5000, level3:ms=20, or with a clock level3:tc=10+0.1
    #[arg(long = "player", value_name = "BOT", required_unless_present = "merge")]
    pub players: Vec<PlayerSpec>,
    /// How many games to play, per pairing in a round robin [default: 100, or 20000 with --sprt]
    #[arg(long, value_name = "N")]
    pub games: Option<usize>,
    /// How many games to play at a time
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub threads: usize,
    /// Random moves that start each opening [default: 4, or 0 with a fresh deal or --openings]
    #[arg(long, value_name = "N")]
    pub random_plies: Option<usize>,
    /// A PGN, an EPD, or a file with a position or moves on each line; used in an order shuffled by the seed
    #[arg(long, value_name = "FILE")]
    pub openings: Option<PathBuf>,
    /// Call a game drawn after this many plies [default: 100000]
    #[arg(long, value_name = "N")]
    pub max_plies: Option<usize>,
    /// Play every choice of one player per side; --seats or the board gives the seats
    #[arg(long)]
    pub round_robin: bool,
    /// Stop once the first player's Elo is shown to be ELO0 or ELO1; error rates default to 0.05
    #[arg(long, value_name = "ELO0,ELO1[,ALPHA,BETA]", allow_hyphen_values = true)]
    #[arg(value_parser = parse_sprt)]
    sprt: Option<Bounds>,
    /// The Elo that --sprt is in [default: logistic]
    #[arg(long, value_name = "MODEL", requires = "sprt", ignore_case = true)]
    sprt_model: Option<Model>,
    /// Play only part I of N, and print it as JSON for --merge
    #[arg(long, value_name = "I/N")]
    pub shard: Option<Shard>,
    /// Play nothing, and join what the shards printed; - is standard input
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = PLAYING)]
    pub merge: Vec<PathBuf>,
    /// Write every game to this PGN file
    #[arg(long, value_name = "FILE")]
    pub pgn: Option<PathBuf>,
    /// Add to the PGN file, and do not replace it
    #[arg(long, requires = "pgn")]
    pub append: bool,
    /// Keep the results in this file; run again, the match goes on where it stopped
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// Write a record of every game into this directory
    #[arg(long, value_name = "DIR")]
    pub records: Option<PathBuf>,
    /// Draw the results as SVG, or as PNG if the name ends in .png
    #[arg(long, value_name = "FILE", visible_alias = "svg")]
    pub chart: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub game: GameFlags,
}

/// The two Elos of an SPRT, and perhaps its two error rates.
#[derive(Clone, Copy)]
struct Bounds([f64; 2], Option<[f64; 2]>);

#[derive(Clone, Copy, clap::ValueEnum)]
enum Model {
    Logistic,
    #[value(alias = "normalized")]
    Normalised,
}

impl Args {
    pub fn sprt(&self) -> Option<Sprt> {
        let Bounds([elo0, elo1], rates) = self.sprt?;
        let test = match self.sprt_model {
            Some(Model::Normalised) => Sprt::normalised(elo0, elo1),
            Some(Model::Logistic) | None => Sprt::new(elo0, elo1),
        };
        Some(rates.map_or(test, |[alpha, beta]| test.with_error_rates(alpha, beta)))
    }

    /// The state is replaced again and again, and would take the other outputs with it.
    pub fn check_outputs(&self) -> Result<()> {
        let absolute = |path: &Option<PathBuf>| std::path::absolute(path.as_ref()?).ok();
        let is_shared = [&self.pgn, &self.chart].map(absolute).contains(&absolute(&self.state));
        ensure!(self.state.is_none() || !is_shared, "--state needs a file of its own");
        Ok(())
    }
}

/// The flags that a merge would silently ignore.
const PLAYING: [&str; 19] = [
    "players",
    "games",
    "threads",
    "random_plies",
    "openings",
    "max_plies",
    "round_robin",
    "sprt",
    "shard",
    "pgn",
    "records",
    "state",
    "game",
    "board",
    "rules",
    "seats",
    "seed",
    "position",
    "moves",
];

fn parse_sprt(text: &str) -> Result<Bounds> {
    let numbers: Result<Vec<f64>, _> = text.split(',').map(|part| part.trim().parse()).collect();
    match numbers.as_deref() {
        Ok(&[elo0, elo1]) => Ok(Bounds([elo0, elo1], None)),
        Ok(&[elo0, elo1, alpha, beta]) => Ok(Bounds([elo0, elo1], Some([alpha, beta]))),
        _ => bail!("give two numbers or four, such as 0,10 or 0,10,0.05,0.05"),
    }
}
