//! `colony solve`: the exact value of a position.

use std::time::{Duration, Instant};

use anyhow::Result;
use colony_ai::Limits;
use colony_room::catalog::{Playable, Solution};
use colony_room::with_game;
use colony_rules::{Match, Seat, Verdict};
use serde_json::json;

use crate::flags::GameFlags;
use crate::{output, progress};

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

pub fn run(args: &Args) -> Result<()> {
    with_game!(args.game.id(), G => solve::<G>(args))
}

fn solve<G: Playable>(args: &Args) -> Result<()> {
    let played = args.game.start::<G>(None, args.game.seed())?;
    let (game, seat) = (played.game(), side_to_move(&played));
    let mut limits = Limits::nodes(args.nodes.unwrap_or(u64::MAX));
    if let Some(ms) = args.ms {
        limits = limits.and_time(Duration::from_millis(ms.into()));
    }

    let spinner = progress::spinner("solving");
    let started = Instant::now();
    let Solution { verdict, plies, best, nodes } = match played.outcome() {
        Some(end) => Solution { verdict: end.verdict(seat), plies: 0, best: None, nodes: 0 },
        None => game.solve(played.state(), limits)?,
    };
    let seconds = started.elapsed().as_secs_f64();
    spinner.finish_and_clear();

    let best = best.map(|mv| game.move_text(played.state(), &mv));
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
fn side_to_move<G: Playable>(played: &Match<G>) -> Seat {
    let game = played.game();
    let last_mover = played.entries().iter().rev().find_map(|entry| entry.played());
    let after_last = last_mover.map(|(seat, _)| seat.next(game.seats()));
    played.turn().or(after_last).unwrap_or_else(|| game.turn_at_end(played.state()))
}
