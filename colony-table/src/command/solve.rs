//! `solve`: the exact value of a position.

use std::time::{Duration, Instant};

use anyhow::Result;
use colony_ai::Limits;
use colony_rules::{Entry, Seat, Verdict};
use serde_json::json;

use super::{GameFlags, output, progress};
use crate::App;
use crate::play::Play;

#[derive(clap::Args)]
pub struct Args {
    /// Give up after this many positions
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    ms: Option<u32>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    game: GameFlags,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let play = args.game.start(app)?;
    let seat = side_to_move(&*play);
    let mut limits = Limits::nodes(args.nodes.unwrap_or(u64::MAX));
    if let Some(ms) = args.ms {
        limits = limits.and_time(Duration::from_millis(ms.into()));
    }

    let spinner = progress::spinner("solving");
    let started = Instant::now();
    let (verdict, plies, best, nodes) = match play.status().outcome() {
        Some(end) => (end.verdict(seat), 0, None, 0),
        None => {
            let solved = play.solve(limits)?;
            (
                solved.verdict,
                solved.plies,
                Some(play.show_move(seat, &solved.best)?.text),
                solved.nodes,
            )
        }
    };
    let seconds = started.elapsed().as_secs_f64();
    spinner.finish_and_clear();

    if args.json {
        return output::json(&json!({
            "value": verdict,
            "plies": plies,
            "seat": seat,
            "best": best,
            "nodes": nodes,
            "seconds": seconds,
        }));
    }
    let value = match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    };
    let best = best.map(|text| format!(", starting with {text}")).unwrap_or_default();
    output::line(format_args!("Seat {seat}: {value} in {plies} plies{best}"))?;
    output::line(format_args!("{nodes} nodes in {seconds:.3} s"))
}

/// In a finished game, the seat that would have been next.
fn side_to_move(play: &dyn Play) -> Seat {
    let last_mover = play.outline().iter().rev().find_map(Entry::played).map(|(seat, _)| seat);
    let after_last = last_mover.map(|seat| seat.next(play.seats()));
    play.status().acting().first().or(after_last).unwrap_or_else(|| play.turn_at_end())
}
