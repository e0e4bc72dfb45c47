//! The mistakes of a game, as a table and as a graph.

use anyhow::{Result, ensure};
use colony_ai::LineChart;
use serde_json::json;

use super::{Args, score_text};
use crate::analysis::chances::{self, SideChances};
use crate::analysis::{self, Analyst, Judged, Review};
use crate::command::{output, progress, show};
use crate::play::Play;

/// The graph names only the worst mistakes, so that their names do not overlap.
const NAMED_MISTAKES: usize = 5;

pub fn report(args: &Args, mut analyst: Analyst<'_>, play: &dyn Play) -> Result<()> {
    let bar = progress::bar(play.plies() as u64, "moves");
    let mut review = Review::new(play);
    while review.left > 0 {
        review.advance(&mut analyst, play)?;
        bar.set_position((play.plies() - review.left) as u64);
    }
    bar.finish_and_clear();
    let moves = review.moves;
    ensure!(!moves.is_empty() || play.plies() == 0, analysis::NO_SCORE);
    let sides = chances::of_sides(play, &moves);

    let result = play.result_text();
    show::write_both(
        &graph(&sides, &moves, &result).svg(),
        args.svg.as_deref(),
        args.png.as_deref(),
    )?;
    if args.json {
        output::json(&json!({ "result": result, "moves": moves, "sides": sides }))
    } else {
        print(&moves)
    }
}

fn print(moves: &[Judged]) -> Result<()> {
    let width = moves.iter().map(|judged| judged.played.len()).max().unwrap_or(0).max("move".len());
    output::line(format_args!(" ply  seat  {:width$}  {:>11}  chances  loss", "move", "score"))?;
    for Judged { ply, seat, played, score, best, best_score, exact, chances, loss, mistake } in
        moves
    {
        let mut line = format!(
            "{ply:4}  {seat:4}  {played:width$}  {:>11}  {chances:6.0}%  {loss:4.0}",
            score_text(*score, *exact)
        );
        if *exact {
            line += "  exact";
        }
        if *mistake {
            line += &format!("  mistake: {best} was better ({})", score_text(*best_score, *exact));
        }
        output::line(line)?;
    }
    let seats = std::collections::BTreeSet::from_iter(moves.iter().map(|judged| judged.seat));
    seats.into_iter().try_for_each(|seat| {
        let own = Vec::from_iter(moves.iter().filter(|judged| judged.seat == seat));
        let mistakes = own.iter().filter(|judged| judged.mistake).count();
        let mean = own.iter().map(|judged| judged.loss).sum::<f64>() / own.len() as f64;
        output::line(format_args!("Seat {seat}: mistakes {mistakes}, mean loss {mean:.1} points"))
    })
}

fn graph(sides: &[SideChances], moves: &[Judged], result: &str) -> LineChart {
    let title = format!("Chances in percent, with the mistakes ringed ({result})");
    let mut chart = LineChart::new(title, "ply").with_y_span(0.0, 100.0);
    // Of two sides, the second's line would only mirror the first's.
    let drawn = if sides.len() == 2 { &sides[..1] } else { sides };
    for side in drawn {
        let seats = Vec::from_iter(side.seats.iter().map(|seat| seat.to_string()));
        let points = side.chances.iter().enumerate().map(|(ply, &chances)| (ply as f64, chances));
        chart = chart.with_line(format!("seat {}", seats.join("+")), points);
    }
    let mut mistakes = Vec::from_iter(moves.iter().filter(|judged| judged.mistake));
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    for (rank, judged) in mistakes.into_iter().enumerate() {
        let side = drawn.iter().find(|side| side.seats.contains(judged.seat)).unwrap_or(&drawn[0]);
        let name =
            if rank < NAMED_MISTAKES { format!("{}?", judged.played) } else { String::new() };
        chart = chart.with_mark((judged.ply as f64, side.chances[judged.ply]), name);
    }
    chart
}
