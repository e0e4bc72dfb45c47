//! The top lines of one position.

use std::cmp::Reverse;

use anyhow::Result;
use colony_ai::{Line, Score};
use serde::Serialize;
use serde_json::{Value, json};

use super::Args;
use crate::analysis::{self, Analyst};
use crate::command::{output, progress};
use crate::play::Play;

#[derive(Serialize)]
struct Row {
    score: Score,
    /// Whether the solver gave the score.
    exact: bool,
    moves: Vec<String>,
}

pub fn report(args: &Args, mut analyst: Analyst<'_>, play: &dyn Play) -> Result<()> {
    let spinner = progress::spinner("analysing");
    let report = analyst.top(play, args.lines as usize)?;
    let mut lines = report.lines().to_vec();
    let solved = analysis::solve(play);
    if let Some((score, best)) =
        solved.clone().filter(|(_, best)| lines.iter().all(|line| line.first() != best))
    {
        lines.push(Line::new(score, best, []));
    }
    let row = |line: &Line<Value>| {
        let exact = solved.as_ref().and_then(|_| analysis::solve_move(play, line.first()));
        // The search's continuation belongs to the search's score.
        let shown = if exact.is_some_and(|exact| exact != line.score()) {
            &line.moves()[..1]
        } else {
            line.moves()
        };
        Row {
            score: exact.unwrap_or(line.score()),
            exact: exact.is_some(),
            moves: texts(play, shown),
        }
    };
    let mut rows = Vec::from_iter(lines.iter().map(row));
    rows.sort_by_key(|row| Reverse(row.score));
    rows.truncate(args.lines as usize);
    spinner.finish_and_clear();

    let (seat, depth, nodes) = (play.status().acting().first(), report.depth(), report.nodes());
    if args.json {
        return output::json(
            &json!({ "seat": seat, "depth": depth, "nodes": nodes, "lines": rows }),
        );
    }
    output::line(format_args!(
        "Seat {} to move: depth {depth}, {nodes} nodes",
        seat.unwrap_or_default()
    ))?;
    (1..).zip(rows).try_for_each(|(number, Row { score, exact, moves })| {
        let note = if exact { "exact" } else { "" };
        output::line(format_args!(
            "{number:2}. {:>11} {note:5}  {}",
            super::score_text(score, exact),
            moves.join(" ")
        ))
    })
}

/// A line ends where chance has made its next move illegal.
fn texts(play: &dyn Play, moves: &[Value]) -> Vec<String> {
    let mut ahead = play.copy();
    let play_on = |mv| {
        let seat =
            ahead.status().acting().first().filter(|&seat| ahead.moves(seat).contains(mv))?;
        let text = ahead.show_move(seat, mv).ok()?.text;
        ahead.play(seat, mv).ok().map(|()| text)
    };
    moves.iter().map_while(play_on).collect()
}
