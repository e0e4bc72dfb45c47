//! The top lines of one position.

use std::cmp::Reverse;

use anyhow::Result;
use colony_ai::{Line, Score};
use colony_room::catalog::Playable;
use colony_rules::Match;
use serde::Serialize;
use serde_json::json;

use super::Args;
use super::analyst::{self, Analyst};
use crate::{output, progress};

#[derive(Serialize)]
struct Row {
    score: Score,
    /// Whether the solver gave the score.
    exact: bool,
    moves: Vec<String>,
}

pub fn report<G: Playable>(args: &Args, mut analyst: Analyst<G>, played: &Match<G>) -> Result<()> {
    let spinner = progress::spinner("analysing");
    let report = analyst.top(played, args.lines as usize)?;
    let mut lines = report.lines().to_vec();
    let solved = analyst::solve(played);
    if let Some((score, best)) =
        solved.clone().filter(|(_, best)| lines.iter().all(|line| line.first() != best))
    {
        lines.push(Line::new(score, best, []));
    }
    let row = |line: &Line<G::Move>| {
        let exact = solved.as_ref().and_then(|_| analyst::solve_move(played, line.first()));
        // The search's continuation belongs to the search's score.
        let shown = if exact.is_some_and(|exact| exact != line.score()) {
            &line.moves()[..1]
        } else {
            line.moves()
        };
        Row {
            score: exact.unwrap_or(line.score()),
            exact: exact.is_some(),
            moves: texts(played, shown),
        }
    };
    let mut rows = Vec::from_iter(lines.iter().map(row));
    rows.sort_by_key(|row| Reverse(row.score));
    rows.truncate(args.lines as usize);
    spinner.finish_and_clear();

    let (seat, depth, nodes) = (played.turn(), report.depth(), report.nodes());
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
            analyst::score_text(score, exact),
            moves.join(" ")
        ))
    })
}

fn texts<G: Playable>(played: &Match<G>, moves: &[G::Move]) -> Vec<String> {
    let (game, mut state) = (played.game(), played.state().clone());
    let play = |mv| {
        let text = game.move_text(&state, mv);
        game.advance_unchecked(&mut state, mv);
        text
    };
    moves.iter().map(play).collect()
}
