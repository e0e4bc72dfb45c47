//! What each move of a game lost.

use anyhow::Result;
use colony_ai::{LineChart, Score};
use colony_room::catalog::Playable;
use colony_rules::colony::Colony;
use colony_rules::{Match, Recordable, Seat};
use serde::Serialize;
use serde_json::json;

use super::Args;
use super::analyst::{self, Analyst, score_text};
use crate::{files, output, png, progress};

/// A move is a mistake if it gives up this many percentage points of its seat's chances.
const MISTAKE: f64 = 15.0;
/// The score of Colony's master at which the odds of winning are e to 1.
const COLONY_SCALE: i32 = 400;
/// The graph names only the worst mistakes, so that their names do not overlap.
const NAMED_MISTAKES: usize = 5;

/// Scores are for the seat that moved.
#[derive(Serialize)]
struct Judged {
    ply: usize,
    seat: Seat,
    #[serde(rename = "move")]
    played: String,
    score: Score,
    best: String,
    best_score: Score,
    /// Whether the solver gave both scores.
    exact: bool,
    /// The seat's chances after the move, in percent.
    chances: f64,
    /// How many percentage points the best move would have added.
    loss: f64,
    mistake: bool,
}

pub fn report<G: Playable>(args: &Args, analyst: Analyst<G>, played: Match<G>) -> Result<()> {
    let (result, game) = (played.result_text(), played.game().clone());
    let mut moves = judge(analyst, played)?;
    let scale = if G::ID == Colony::ID { COLONY_SCALE } else { usual_size(&moves) };
    for judged in &mut moves {
        judged.chances = chances(judged.score, scale);
        judged.loss = chances(judged.best_score, scale) - judged.chances;
        judged.mistake = judged.loss >= MISTAKE;
    }

    let svg = graph(&game, &moves, &result).svg();
    if let Some(path) = &args.svg {
        files::write(path, &svg)?;
    }
    if let Some(path) = &args.png {
        files::write(path, png::from_svg(&svg)?)?;
    }
    if args.json {
        output::json(&json!({ "result": result, "moves": moves }))
    } else {
        print(&moves)
    }
}

/// Goes from the end to the start, so that what the bot learns about later positions helps earlier ones.
fn judge<G: Playable>(mut analyst: Analyst<G>, mut played: Match<G>) -> Result<Vec<Judged>> {
    let bar = progress::bar(played.plies() as u64, "moves");
    let (mut moves, mut is_near_end) = (Vec::new(), true);
    while let Some((seat, mv)) = played.undo() {
        let solve = || analyst::solve(&played).zip(analyst::solve_move(&played, &mv));
        let solved = is_near_end.then(solve).flatten();
        is_near_end = solved.is_some();
        let ((best_score, best), score) = match solved {
            Some(solved) => solved,
            None => {
                let report = analyst.top(&played, 1)?;
                let line = &report.lines()[0];
                let score = if *line.first() == mv {
                    line.score()
                } else {
                    analyst.score_of(&played, &mv, report.depth())?
                };
                ((line.score(), line.first().clone()), score)
            }
        };
        let (best_score, best) =
            if score >= best_score { (score, &mv) } else { (best_score, &best) };
        let text = |mv| played.game().move_text(played.state(), mv);
        let (ply, exact) = (played.plies() + 1, is_near_end);
        moves.push(Judged {
            ply,
            seat,
            played: text(&mv),
            score,
            best: text(best),
            best_score,
            exact,
            chances: 0.0,
            loss: 0.0,
            mistake: false,
        });
        bar.inc(1);
    }
    moves.reverse();
    Ok(moves)
}

/// Other games' scores have no known odds, so they are measured against this game's median one.
fn usual_size(moves: &[Judged]) -> i32 {
    let mut sizes = Vec::from_iter(
        moves.iter().filter_map(|judged| judged.best_score.estimate()).map(i32::abs),
    );
    sizes.sort_unstable();
    sizes.get(sizes.len() / 2).map_or(1, |median| median.saturating_mul(2).max(1))
}

fn chances(score: Score, scale: i32) -> f64 {
    match score.estimate() {
        Some(estimate) => 100.0 / (1.0 + (-f64::from(estimate) / f64::from(scale)).exp()),
        None if score > Score::ZERO => 100.0,
        None => 0.0,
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

/// With more than two sides, only seat 1's own moves tell its chances.
fn graph<G: Playable>(game: &G, moves: &[Judged], result: &str) -> LineChart {
    let team = game.team(Seat::FIRST);
    let point = |judged: &Judged| match team.contains(judged.seat) {
        true => Some((judged.ply as f64, judged.chances)),
        false => (team.len() + game.team(judged.seat).len() == game.seats())
            .then_some((judged.ply as f64, 100.0 - judged.chances)),
    };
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
