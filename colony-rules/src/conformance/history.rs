//! Checks of the states that are imagined with a history.

use super::step::Step;
use super::views::{name, plausible, viewers};
use super::{Check, Checkable, Conformance, Finding};
use crate::{Entry, Match, Rng, Viewer, Views};

/// About this many states of a game are examined, since each costs a pass over its history.
const STATES_PER_GAME: usize = 64;
/// The states that are imagined for each viewer in each of them.
const SAMPLES: usize = 4;

impl<G: Checkable + Views<View: PartialEq>> Conformance<G> {
    /// Also checks that [`imagine_with_history`](Views::imagine_with_history) remembers. `agrees`
    /// says whether a state can follow from what a viewer saw, and its error is the cause. It is
    /// asked about the true state too, so it cannot demand too much.
    ///
    /// `docs/secrets.md` in the repository has an example.
    pub fn history(
        self,
        agrees: impl Fn(&G, &G::State, &[Entry<G::Event>]) -> Result<(), String> + 'static,
    ) -> Self {
        self.on_each_match(Check::History, move |played| {
            for_each_past(played, |&Step { game, state, .. }, viewer, history, rng| {
                let blame = |kind: &str, why: String| {
                    format!("{kind} contradicts what {} saw: {why}", name(viewer))
                };
                agrees(game, state, history).map_err(|why| blame("the true state", why))?;
                let view = game.view(state, viewer);
                let imagine = game.imagine_with_history(&view, history);
                (0..SAMPLES)
                    .try_for_each(|_| agrees(game, &imagine(rng), history))
                    .map_err(|why| blame("an imagined state", why))
            })
        })
    }
}

/// The view holds whether the history is whole, unknown, or known only in part.
pub(super) fn fits_the_view<G>(played: &Match<G>) -> Finding
where
    G: Checkable + Views<View: PartialEq>,
{
    if G::HIDES_NOTHING {
        return Ok(());
    }
    for_each_past(played, |step, viewer, history, rng| {
        let view = step.game.view(step.state, viewer);
        let (early, late) = history.split_at(history.len() / 2);
        for (part, known) in
            [("all", history), ("none", &[]), ("the first half", early), ("the last half", late)]
        {
            plausible(step, viewer, step.game.imagine_with_history(&view, known), rng)
                .map_err(|why| format!("with {part} of the history, {why}"))?;
        }
        Ok(())
    })
}

/// Runs `check` for every viewer, in states of a finished match in which a seat had to move.
fn for_each_past<G: Checkable + Views>(
    played: &Match<G>,
    check: impl Fn(&Step<'_, G>, Viewer, &[Entry<G::Event>], &mut Rng) -> Finding,
) -> Finding {
    if !played.status().is_over() {
        return Ok(());
    }
    let game = played.game();
    let histories: Vec<_> = viewers(game).map(|viewer| (viewer, played.events(viewer))).collect();
    let thinning = played.plies().div_ceil(STATES_PER_GAME);
    let mut rng = played.seed().derive("history", 0).rng();
    let mut state = game.start();
    let mut plies = 0;
    for (index, entry) in played.entries().iter().enumerate() {
        if entry.played().is_some() {
            if rng.below(thinning) == 0 {
                let status = game.status(&state);
                let step = Step { game, state: &state, status, sample: &[], strangers: &[] };
                for (viewer, history) in &histories {
                    check(&step, *viewer, &history[..index], &mut rng)
                        .map_err(|why| format!("after {plies} of these moves, {why}"))?;
                }
            }
            plies += 1;
        }
        if let Some(mv) = entry.applied() {
            game.advance_unchecked(&mut state, mv);
        }
    }
    Ok(())
}
