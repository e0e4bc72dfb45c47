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
    /// ```
    /// use colony_rules::conformance::{Check, Conformance};
    /// # use colony_rules::{Chances, Game, MoveList, Outcome, Rng, Seat, Status, Viewer, Views};
    /// # #[derive(Clone)]
    /// # struct Cups;
    /// # impl Game for Cups {
    /// #     type State = (Option<u8>, bool);
    /// #     type Move = u8;
    /// #     fn seats(&self) -> usize { 1 }
    /// #     fn start(&self) -> Self::State { (None, false) }
    /// #     fn status(&self, state: &Self::State) -> Status {
    /// #         match state {
    /// #             (None, _) => Status::Chance,
    /// #             (_, false) => Status::Turn(Seat::FIRST),
    /// #             (_, true) => Status::Over(Outcome::win(Seat::FIRST)),
    /// #         }
    /// #     }
    /// #     fn chances(&self, _: &Self::State, out: &mut Chances<u8>) { (0..3).for_each(|cup| out.push(cup, 1)) }
    /// #     fn moves(&self, _: &Self::State, _: Seat, out: &mut MoveList<u8>) { out.extend(0..3) }
    /// #     fn apply_unchecked(&self, &(pea, _): &Self::State, &cup: &u8) -> Self::State {
    /// #         (pea.or(Some(cup)), pea == Some(cup))
    /// #     }
    /// # }
    /// # impl Views for Cups {
    /// #     type View = bool;
    /// #     type Event = Option<u8>;
    /// #     fn view(&self, &(_, found): &Self::State, _: Viewer) -> bool { found }
    /// #     fn event(&self, (pea, _): &Self::State, &cup: &u8, _: Viewer) -> Option<u8> { pea.map(|_| cup) }
    /// #     fn imagine(&self, &found: &bool, rng: &mut Rng) -> Self::State { (Some(rng.below(3) as u8), found) }
    /// # }
    ///
    /// // A seat lifts cups until it finds the pea, but this game forgets which it has lifted.
    /// let kit = Conformance::new(Cups).history(|_, &(pea, _), history| {
    ///     let was_lifted = history.iter().any(|entry| entry.applied() == Some(&pea));
    ///     if was_lifted { Err("the pea is under a cup that was empty".into()) } else { Ok(()) }
    /// });
    /// assert_eq!(kit.check().unwrap_err().check(), Check::History);
    /// ```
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
