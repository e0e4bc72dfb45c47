//! `colony perft`: counts move sequences.

use std::time::Instant;

use anyhow::{Result, ensure};
use colony_room::catalog::Playable;
use colony_room::with_game;
use colony_rules::MoveList;
use colony_rules::colony::Simd;
use serde_json::json;

use crate::flags::GameFlags;
use crate::{output, progress};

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
    #[arg(long, value_name = "LEVEL")]
    simd: Option<Simd>,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(args: &Args) -> Result<()> {
    with_game!(args.game.id(), G => count::<G>(args))
}

fn count<G: Playable>(args: &Args) -> Result<()> {
    let played = args.game.start::<G>(None, args.game.seed())?;
    let simd = args.simd.unwrap_or_else(Simd::detect);
    ensure!(simd <= Simd::detect(), "this processor has {} at most, not {simd}", Simd::detect());
    let (game, root) = (&played.game().clone().with_simd(simd), played.state());
    let first_moves = if args.depth == 0 { MoveList::new() } else { game.legal_moves(root) };

    let bar = progress::bar(first_moves.len() as u64, "first moves");
    let started = Instant::now();
    let mut counts = Vec::new();
    for mv in &first_moves {
        counts.push(game.perft(&game.apply_unchecked(root, mv), args.depth - 1));
        bar.inc(1);
    }
    let seconds = started.elapsed().as_secs_f64();
    bar.finish_and_clear();

    let nodes: u64 = if args.depth == 0 { 1 } else { counts.iter().sum() };
    let by_move = first_moves.iter().map(|mv| game.move_text(root, mv)).zip(counts);
    if args.json {
        let mut report = json!({ "depth": args.depth, "nodes": nodes, "seconds": seconds });
        if args.divide {
            report["moves"] = by_move.collect();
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
