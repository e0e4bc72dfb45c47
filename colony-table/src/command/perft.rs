//! `perft`: counts move sequences.

use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::{GameFlags, output, progress};
use crate::App;

pub const TOO_DEEP: &str =
    "the game can go on too long to count to this depth: choose a smaller one";

#[derive(clap::Args)]
pub struct Args {
    /// The length of the sequences, in plies; a result of chance counts as one
    #[arg(long, value_name = "N")]
    depth: u32,
    /// Also give the count below each first move
    #[arg(long)]
    divide: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Use no more than these instructions: portable, avx2 or avx512
    #[arg(long, value_name = "LEVEL", value_parser = parse_simd)]
    simd: Option<String>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let play = args.game.start(app)?;
    let bar = progress::bar(0, "first moves");
    let show = |done: usize, all: usize| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    };
    let started = Instant::now();
    let by_move = app.tools_of(&*play).perft(&*play, args.depth, args.simd.as_deref(), &show)?;
    let seconds = started.elapsed().as_secs_f64();
    bar.finish_and_clear();

    let nodes: u64 = if args.depth == 0 { 1 } else { by_move.iter().map(|(_, count)| count).sum() };
    if args.json {
        let mut report = json!({ "depth": args.depth, "nodes": nodes, "seconds": seconds });
        if args.divide {
            report["moves"] = by_move.into_iter().collect();
        }
        return output::json(&report);
    }
    if args.divide {
        for (text, count) in by_move {
            output::line(format_args!("{text} {count}"))?;
        }
    }
    let millions = nodes as f64 / seconds.max(f64::EPSILON) / 1e6;
    output::line(format_args!("{nodes} nodes in {seconds:.3} s, {millions:.1} million a second"))
}

fn parse_simd(text: &str) -> Result<String> {
    let level = text.trim().to_lowercase().replace('-', "");
    ensure!(["portable", "avx2", "avx512"].contains(&&*level), "try portable, avx2 or avx512");
    Ok(level)
}
