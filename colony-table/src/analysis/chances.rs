//! Each side's chances through a game.

use colony_rules::{Entry, Reason, Seat, Seats, Verdict};
use serde::Serialize;

use super::Judged;
use crate::play::Play;

/// One side's chances in percent: at the start, and after each move. At each, the sides' add up to 100.
#[derive(Clone, Debug, Serialize)]
pub struct SideChances {
    pub seats: Seats,
    pub chances: Vec<f64>,
}

/// `moves` are [rated](super::rate) and in order, and need not be all of the game's.
pub fn of_sides(play: &dyn Play, moves: &[Judged]) -> Vec<SideChances> {
    let seats = Seats::all(play.seats()).iter();
    let sides = Vec::from_iter(seats.filter_map(|seat| {
        let team = play.team(seat);
        (team.first() == Some(seat)).then_some(team)
    }));
    let positions = play.plies() + 1;
    let own_view =
        |&seats: &Seats| SideChances { seats, chances: estimates(moves, seats, positions) };
    let mut lines = Vec::from_iter(sides.iter().map(own_view));
    add_certainties(&mut lines, play, moves);
    // A searcher favours its own side or fears all the others, so that one side's scores zigzag
    // against another's. Taking every side's view of each position cancels that.
    for position in (0..positions).filter(|_| sides.len() > 1) {
        let sum: f64 = lines.iter().map(|line| line.chances[position]).sum();
        for line in &mut lines {
            let chances = &mut line.chances[position];
            *chances = if sum > 0.0 { 100.0 * *chances / sum } else { 100.0 / sides.len() as f64 };
        }
    }
    lines
}

/// What a side itself made of its chances before and after each of its moves, and a straight line
/// between those.
fn estimates(moves: &[Judged], side: Seats, positions: usize) -> Vec<f64> {
    let own = moves.iter().filter(|judged| side.contains(judged.seat));
    let known = Vec::from_iter(own.flat_map(|judged| {
        [(judged.ply - 1, judged.chances + judged.loss), (judged.ply, judged.chances)]
    }));
    let at = |position: usize| {
        let next = known.partition_point(|&(own, _)| own < position);
        match (next.checked_sub(1).map(|last| known[last]), known.get(next)) {
            (Some((from, low)), Some(&(to, high))) => {
                low + (high - low) * (position - from) as f64 / (to - from) as f64
            }
            (Some((_, only)), None) | (None, Some(&(_, only))) => only,
            (None, None) => 50.0,
        }
    };
    (0..positions).map(at).collect()
}

/// Overrules the estimates where a win is proven, a side is out, or the rules have ended the game.
fn add_certainties(lines: &mut [SideChances], play: &dyn Play, moves: &[Judged]) {
    let mut award = |position: usize, winner: Seat| {
        for line in &mut *lines {
            line.chances[position] = if line.seats.contains(winner) { 100.0 } else { 0.0 };
        }
    };
    for judged in moves {
        for (position, score) in [(judged.ply - 1, judged.best_score), (judged.ply, judged.score)] {
            if score.plies_to_win().is_some() {
                award(position, judged.seat);
            }
        }
    }
    let mut position = 0;
    let mut out = Seats::NONE;
    for entry in play.outline() {
        position += usize::from(entry.played().is_some());
        match entry {
            Entry::Eliminated { seat } => {
                out = out.with(seat);
                let gone = lines.iter_mut().filter(|line| line.seats.without(out).is_empty());
                gone.for_each(|line| line.chances[position..].fill(0.0));
            }
            Entry::End { outcome, seat: None } if outcome.reason() != Reason::Agreement => {
                for line in &mut *lines {
                    let has_lost =
                        line.seats.iter().all(|seat| outcome.verdict(seat) == Verdict::Loss);
                    line.chances[position] = if has_lost { 0.0 } else { 100.0 };
                }
            }
            _ => {}
        }
    }
}
