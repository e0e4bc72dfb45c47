//! The mistakes of a game, as a table and as a graph.

use anyhow::Result;
use colony_ai::LineChart;
use colony_rules::Seat;
use serde_json::json;

use super::{Args, score_text};
use crate::analysis::{self, Analyst, Judged};
use crate::command::{output, progress, show};
use crate::play::Play;

/// The graph names only the worst mistakes, so that their names do not overlap.
const NAMED_MISTAKES: usize = 5;

pub fn report(args: &Args, mut analyst: Analyst<'_>, play: &dyn Play) -> Result<()> {
    let bar = progress::bar(play.plies() as u64, "moves");
    let mut moves = analyst.judge(play, 0..play.plies(), &|| bar.inc(1))?;
    bar.finish_and_clear();
    analysis::rate(&mut moves, play.traits().score_scale);

    let result = play.result_text();
    show::write_both(
        &graph(play, &moves, &result).svg(),
        args.svg.as_deref(),
        args.png.as_deref(),
    )?;
    if args.json {
        output::json(&json!({ "result": result, "moves": moves }))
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

fn graph(play: &dyn Play, moves: &[Judged], result: &str) -> LineChart {
    let point = |judged: &Judged| Some((judged.ply as f64, judged.chances_of(play, Seat::FIRST)?));
    let mut mistakes = Vec::from_iter(moves.iter().filter(|judged| judged.mistake));
    mistakes.sort_by(|a, b| b.loss.total_cmp(&a.loss));
    let name = |rank: usize, judged: &Judged| {
        if rank < NAMED_MISTAKES { format!("{}?", judged.played) } else { String::new() }
    };
    let title = format!("Seat 1's chances in percent, with the mistakes ringed ({result})");
    let mut chart = LineChart::new(title, "ply")
        .with_line("after the move", moves.iter().filter_map(point))
        .with_y_span(0.0, 100.0);
    for (rank, judged) in mistakes.into_iter().enumerate() {
        if let Some(point) = point(judged) {
            chart = chart.with_mark(point, name(rank, judged));
        }
    }
    chart
}
