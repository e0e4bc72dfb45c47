//! Checks of seats, teams and statuses.

use super::{Checkable, Finding};
use crate::{MAX_SEATS, Reason, Seats, Status};

pub(super) fn setup<G: Checkable>(game: &G) -> Finding {
    let seats = game.seats();
    ensure!((1..=MAX_SEATS).contains(&seats), "{seats} seats: a game has 1 to {MAX_SEATS}");
    let (first, second) = (game.start(), game.start());
    ensure!(first == second, "two calls of `start` give different states");
    Ok(())
}

pub(super) fn teams<G: Checkable>(game: &G) -> Finding {
    let table = Seats::all(game.seats());
    for seat in table.iter() {
        let team = game.team(seat);
        ensure!(team.contains(seat), "seat {seat} is not in its own team");
        ensure!(team.without(table).is_empty(), "seat {seat}'s team has a seat beyond the table");
        for mate in team.iter() {
            ensure!(game.team(mate) == team, "seats {seat} and {mate} disagree about their team");
        }
    }
    Ok(())
}

pub(super) fn verdicts<G: Checkable>(game: &G, status: Status) -> Finding {
    let Some(outcome) = status.outcome() else { return Ok(()) };
    for seat in Seats::all(game.seats()).iter() {
        let differs = |mate: &_| outcome.verdict(*mate) != outcome.verdict(seat);
        if let Some(mate) = game.team(seat).iter().find(differs) {
            return Err(format!("seats {seat} and {mate} are a team, but {outcome}"));
        }
    }
    Ok(())
}

pub(super) fn payoffs<G: Checkable>(game: &G, end: &G::State) -> Finding {
    let payoffs =
        Vec::from_iter(Seats::all(game.seats()).iter().map(|seat| game.payoff(end, seat)));
    let all_finite = payoffs.iter().all(|payoff| payoff.is_some_and(f64::is_finite));
    ensure!(all_finite || payoffs.iter().all(Option::is_none), "the payoffs are {payoffs:?}");
    Ok(())
}

/// Checks the status and returns it. `eliminated` holds the seats that had left before this state.
pub(super) fn status<G: Checkable>(
    game: &G,
    state: &G::State,
    eliminated: &mut Seats,
) -> Result<Status, String> {
    let status = game.status(state);
    let now = game.eliminated(state);
    if let Some(seat) = eliminated.without(now).first() {
        return Err(format!("seat {seat} was eliminated, and is back"));
    }
    *eliminated = now;
    let winners = status.outcome().map_or(Seats::NONE, |outcome| outcome.winners());
    let named = status.acting().with(now).with(winners);
    if let Some(seat) = named.without(Seats::all(game.seats())).first() {
        return Err(format!("seat {seat} is named at a table of {}", game.seats()));
    }
    if let Some(seat) = status.acting().iter().find(|&seat| now.contains(seat)) {
        return Err(format!("seat {seat} is eliminated, but must act"));
    }
    ensure!(status != Status::Together(Seats::NONE), "no seat may act, but the game is not over");
    if let Some(reason) = status.outcome().map(|outcome| outcome.reason()) {
        let is_the_games = matches!(reason, Reason::Rules | Reason::Cap);
        ensure!(is_the_games, "only a match may end a game by {reason}");
    }
    Ok(status)
}
