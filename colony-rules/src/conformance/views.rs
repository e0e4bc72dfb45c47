//! Checks of what each viewer sees.

use super::step::{Step, moves_of};
use super::{Check, Checkable, Conformance, Finding, history};
use crate::{Game, Rng, Seat, Seats, Status, Viewer, Views};

impl<G: Checkable + Views<View: PartialEq>> Conformance<G> {
    /// Also checks the promises of [`Views`]: a state imagined from a view, with the history or
    /// without, cannot be told from the true one by that viewer. Only the caller knows what ought to
    /// be hidden or remembered: say so with [`secrets`](Self::secrets),
    /// [`secret_moves`](Self::secret_moves) and [`history`](Self::history).
    pub fn views(self) -> Self {
        self.at_each_step(Check::Views, |step, rng| {
            viewers(step.game).try_for_each(|viewer| imagined(step, viewer, rng))
        })
        .on_each_match(Check::History, history::fits_the_view)
    }

    /// Also checks that no view holds a secret. `redeal` gives a state that differs at random from
    /// the given one, and only in what the viewer may not see. It must not use `view` or `imagine`.
    pub fn secrets(
        self,
        redeal: impl Fn(&G, &G::State, Viewer, &mut Rng) -> G::State + 'static,
    ) -> Self {
        self.at_each_step(Check::Secrets, move |step, rng| {
            viewers(step.game).try_for_each(|viewer| {
                let other = redeal(step.game, step.state, viewer, rng);
                look_alike(step, &other, viewer, "a state with other secrets")
            })
        })
    }

    /// Also checks that no event holds a secret. `is_hidden` marks the moves and results of chance
    /// that the viewer must not tell apart, such as the cards that another seat may draw. Those of
    /// one state and one actor must all give the same event.
    pub fn secret_moves(
        self,
        is_hidden: impl Fn(&G, &G::State, &G::Move, Viewer) -> bool + 'static,
    ) -> Self
    where
        G::Event: PartialEq,
    {
        self.at_each_step(Check::Secrets, move |&Step { game, state, sample, .. }, _| {
            for viewer in viewers(game) {
                let hidden = sample.iter().filter(|(_, mv)| is_hidden(game, state, mv, viewer));
                for (actor, mv) in hidden.clone() {
                    let Some((_, first)) = hidden.clone().find(|(other, _)| other == actor) else {
                        continue;
                    };
                    let is_same = game.event(state, mv, viewer) == game.event(state, first, viewer);
                    ensure!(is_same, "{} can tell {mv:?} from {first:?}", name(viewer));
                }
            }
            Ok(())
        })
    }
}

pub(super) fn viewers<G: Game>(game: &G) -> impl Iterator<Item = Viewer> + use<G> {
    Seats::all(game.seats()).iter().map(Viewer::Seat).chain([Viewer::Spectator])
}

pub(super) fn name(viewer: Viewer) -> String {
    match viewer {
        Viewer::Seat(seat) => format!("seat {seat}"),
        Viewer::Spectator => "a spectator".into(),
    }
}

fn imagined<G>(step: &Step<'_, G>, viewer: Viewer, rng: &mut Rng) -> Finding
where
    G: Checkable + Views<View: PartialEq>,
{
    let Step { game, state, status, .. } = *step;
    // Any event will do, but not a panic.
    for (_, mv) in step.sample {
        game.event(state, mv, viewer);
    }
    // No match ever rests in such a state, so nobody views it.
    if status == Status::Chance {
        return Ok(());
    }
    let view = game.view(state, viewer);
    plausible(step, viewer, |rng| game.imagine(&view, rng), rng)
}

/// Checks one state from `imagine` against the true one.
pub(super) fn plausible<G>(
    step: &Step<'_, G>,
    viewer: Viewer,
    imagine: impl Fn(&mut Rng) -> G::State,
    rng: &mut Rng,
) -> Finding
where
    G: Checkable + Views<View: PartialEq>,
{
    let Step { game, state, status, .. } = *step;
    let twin = imagine(&mut rng.clone());
    let other = imagine(rng);
    ensure!(twin == other, "one view and one generator give two imagined states");
    ensure!(status.is_over() || !game.status(&other).is_over(), "an imagined game is over");
    look_alike(step, &other, viewer, "an imagined state")?;
    let is_public = game.view(&other, Viewer::Spectator) == game.view(state, Viewer::Spectator);
    ensure!(is_public, "a spectator sees something that {} does not", name(viewer));
    Ok(())
}

fn look_alike<G>(step: &Step<'_, G>, other: &G::State, viewer: Viewer, kind: &str) -> Finding
where
    G: Checkable + Views<View: PartialEq>,
{
    let same_view = step.game.view(other, viewer) == step.game.view(step.state, viewer);
    ensure!(same_view, "{kind} gives {} another view", name(viewer));
    let Viewer::Seat(seat) = viewer else { return Ok(()) };
    same_choices(step, other, seat).map_err(|what| format!("{kind} gives seat {seat} {what}"))
}

fn same_choices<G: Checkable>(step: &Step<'_, G>, other: &G::State, seat: Seat) -> Finding {
    let Step { game, state, status, .. } = *step;
    let acts = status.acting().contains(seat);
    ensure!(game.status(other).acting().contains(seat) == acts, "another turn");
    if !acts {
        return Ok(());
    }
    ensure!(moves_of(game, other, seat) == moves_of(game, state, seat), "other moves");
    for mv in step.strangers.iter().filter(|mv| game.actor(state, mv) == Some(seat)) {
        let (truly, there) = (game.check(state, mv), game.check(other, mv));
        ensure!(truly == there, "the answer {there:?} to {mv:?}, not {truly:?}");
    }
    Ok(())
}
