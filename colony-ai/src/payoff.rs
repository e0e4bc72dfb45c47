//! What the end of a game is worth to a searcher that maximises payoffs.

use colony_rules::{Game, Outcome, Reason, Seat};

use crate::SearchError;

/// The payoff of `seat` in a game that has ended. A draw by repetition that has none counts as 0.
pub(crate) fn of<G: Game>(
    game: &G,
    end: &G::State,
    outcome: Outcome,
    seat: Seat,
) -> Result<f64, SearchError> {
    match game.payoff(end, seat) {
        Some(payoff) if payoff.is_finite() => Ok(payoff),
        None if outcome.reason() == Reason::Repetition => Ok(0.0),
        _ => Err(SearchError::Unsupported(format!(
            "the searcher is set to maximise payoffs, but `Game::payoff` gives seat {seat} no finite one at an end of the game"
        ))),
    }
}
