//! `colony bench`: a fixed search, whose node count is the engine's signature.

use std::time::Instant;

use anyhow::{Result, ensure};
use colony_game::bench;
use colony_rules::colony::Simd;
use colony_table::command::output;

#[derive(clap::Args)]
pub struct Args {
    /// How deep each position is searched
    #[arg(long, value_name = "N", default_value_t = bench::DEPTH, value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,
    /// Use no more than these instructions: portable, avx2 or avx512
    #[arg(long, value_name = "LEVEL")]
    simd: Option<Simd>,
}

pub fn run(args: &Args) -> Result<()> {
    let simd = args.simd.unwrap_or_else(Simd::detect);
    ensure!(simd <= Simd::detect(), "this processor has {} at most, not {simd}", Simd::detect());
    let started = Instant::now();
    let nodes = bench::nodes(args.depth, simd);
    let rate = nodes as f64 / started.elapsed().as_secs_f64().max(f64::EPSILON);
    output::line(format_args!("{nodes} nodes {rate:.0} nps"))
}
