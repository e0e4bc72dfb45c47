//! Checks of moves and positions as text.

use super::keys::is_capped;
use super::step::{Step, actions, same_items};
use super::{Check, Checkable, Conformance, Finding};
use crate::pgn::is_move_word;
use crate::{Notation, PositionText, Rng, Status};

impl<G: Checkable + Notation> Conformance<G> {
    /// Also checks the promises of [`Notation`].
    pub fn notation(self) -> Self {
        self.at_each_step(Check::Notation, notation)
    }
}

impl<G: Checkable + PositionText> Conformance<G> {
    /// Also checks the promises of [`PositionText`].
    pub fn position_text(self) -> Self {
        self.at_each_step(Check::PositionText, position_text)
    }
}

fn notation<G: Checkable + Notation>(step: &Step<'_, G>, rng: &mut Rng) -> Finding {
    let Step { game, state, .. } = *step;
    for (seat, mv) in step.sample {
        let text = game.move_text(state, mv);
        // A result of chance is shown, but never typed.
        if seat.is_none() {
            continue;
        }
        ensure!(is_move_word(&text), "`{text}`, the text of {mv:?}, cannot stand in PGN");
        let read = game.parse_move(state, &text).map_err(|why| format!("`{text}`: {why}"))?;
        ensure!(read == *mv, "{mv:?} is written `{text}`, which is read as {read:?}");
        // Any answer will do, but not a panic.
        if let Ok(mistaken) = game.parse_move(state, &mistype(&text, rng)) {
            let _ = game.apply(state, &mistaken);
        }
    }
    let is_running = !step.status.acting().is_empty();
    ensure!(!is_running || game.parse_move(state, "").is_err(), "empty text is read as a move");
    Ok(())
}

fn position_text<G: Checkable + PositionText>(step: &Step<'_, G>, rng: &mut Rng) -> Finding {
    let Step { game, state, status, .. } = *step;
    if status == Status::Chance {
        return Ok(());
    }
    let text = game.position_text(state);
    ensure!(!text.contains(['\n', '\r']), "{text:?} is more than one line");
    let resumed = game.starting_at(&text).map_err(|why| format!("`{text}`: {why}"))?;
    let start = resumed.start();
    let again = resumed.position_text(&start);
    ensure!(again == text, "`{text}` is read as `{again}`");
    // The text need not hold the counters.
    if !is_capped(status) {
        let found = resumed.status(&start);
        ensure!(found == status, "`{text}` is read with the status {found:?}, not {status:?}");
        let same_moves = same_items(&actions(&resumed, &start), &actions(game, state));
        ensure!(same_moves, "`{text}` is read as a position with other moves");
    }
    // Any answer will do, but not a panic.
    if let Ok(mistaken) = game.starting_at(&mistype(&text, rng)) {
        actions(&mistaken, &mistaken.start());
    }
    Ok(())
}

/// The text, cut short or with one slip in it.
fn mistype(text: &str, rng: &mut Rng) -> String {
    const SLIPS: [&str; 10] =
        ["", "0", "9", "z", "é", " ", "-", "/", "255", "99999999999999999999"];
    let chars: Vec<char> = text.chars().collect();
    let (before, after) = chars.split_at(rng.below(chars.len() + 1));
    let dropped = [0, 1, after.len()][rng.below(3)];
    let slip = SLIPS[rng.below(SLIPS.len())].chars();
    before.iter().copied().chain(slip).chain(after.iter().copied().skip(dropped)).collect()
}
