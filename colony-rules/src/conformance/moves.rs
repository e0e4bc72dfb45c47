//! Checks of moves: each shortcut against its plain form.

use super::step::{Action, Step, actions, moves_of};
use super::{Checkable, Finding};
use crate::{MoveList, Status};

pub(super) fn listing<G: Checkable>(step: &Step<'_, G>, listed: &[Action<G>]) -> Finding {
    let Step { game, state, status, .. } = *step;
    ensure!(actions(game, state) == listed, "two calls list different moves, or another order");
    let seats_moves = || listed.iter().filter(|(seat, _)| seat.is_some()).map(|(_, mv)| mv);
    let all = game.legal_moves(state);
    ensure!(all.iter().eq(seats_moves()), "`legal_moves` differs from `moves` for each seat");
    for (_, mv) in step.sample {
        let times = seats_moves().filter(|other| *other == mv).count();
        ensure!(times <= 1, "{mv:?} is listed {times} times, for one seat or several");
    }
    for seat in status.acting().iter() {
        let mut list: MoveList<_> = all.iter().take(1).cloned().collect();
        game.moves(state, seat, &mut list);
        let own = moves_of(game, state, seat);
        let is_added = list.iter().eq(all.iter().take(1).chain(&own));
        ensure!(is_added, "`moves` must add to the list, and leave what is already in it");
    }
    Ok(())
}

pub(super) fn count<G: Checkable>(step: &Step<'_, G>) -> Finding {
    for seat in step.status.acting().iter() {
        let counted = step.game.count_moves(step.state, seat);
        let listed = moves_of(step.game, step.state, seat).len();
        ensure!(counted == listed, "{counted} moves are counted for seat {seat}, {listed} listed");
    }
    Ok(())
}

/// Tries the moves from elsewhere, and returns those that are legal without being listed.
pub(super) fn refusals<G: Checkable>(
    step: &Step<'_, G>,
    listed: &[Action<G>],
    may_be_unlisted: &dyn Fn(&G::Move) -> bool,
) -> Result<Vec<Action<G>>, String> {
    let Step { game, state, status, .. } = *step;
    let mut unlisted = Vec::new();
    for mv in step.strangers.iter().filter(|&mv| listed.iter().all(|(_, other)| other != mv)) {
        // A match asks whose move it is before it asks whether it is legal.
        let actor = status.acting().first().and_then(|_| game.actor(state, mv));
        if let Err(why) = game.check(state, mv) {
            ensure!(!why.reason().trim().is_empty(), "{mv:?} is refused without a reason");
            ensure!(game.apply(state, mv).is_err(), "`check` refuses {mv:?}, but `apply` plays it");
            continue;
        }
        ensure!(!status.is_over(), "{mv:?} is accepted after the end");
        ensure!(status != Status::Chance, "{mv:?} is accepted, but is no listed result of chance");
        ensure!(
            may_be_unlisted(mv),
            "{mv:?} is accepted, but not listed; if that is meant, say so with `with_unlisted`"
        );
        unlisted.push((actor, mv.clone()));
    }
    Ok(unlisted)
}

pub(super) fn actor<G: Checkable>(step: &Step<'_, G>) -> Finding {
    for (seat, mv) in step.sample {
        let actor = step.game.actor(step.state, mv);
        let may_act =
            actor.map_or(step.status == Status::Chance, |seat| step.status.acting().contains(seat));
        if actor != *seat || !may_act {
            let named = actor.map_or("chance".into(), |seat| format!("seat {seat}"));
            return Err(format!("`actor` wrongly gives {mv:?} to {named}"));
        }
    }
    Ok(())
}

pub(super) fn apply<G: Checkable>(step: &Step<'_, G>) -> Finding {
    let Step { game, state, .. } = *step;
    for (_, mv) in step.sample {
        let next = game.apply_unchecked(state, mv);
        let is_same = |other: &G::State| *other == next && game.key(other) == game.key(&next);
        let checked =
            game.apply(state, mv).map_err(|why| format!("`apply` refuses {mv:?}: {why}"))?;
        ensure!(is_same(&checked), "`apply` and `apply_unchecked` differ on {mv:?}");
        let mut advanced = state.clone();
        game.advance_unchecked(&mut advanced, mv);
        ensure!(is_same(&advanced), "`advance_unchecked` and `apply_unchecked` differ on {mv:?}");
    }
    Ok(())
}

pub(super) fn perft<G: Checkable>(step: &Step<'_, G>) -> Finding {
    const MAX_DEPTH: u32 = 3;
    const MOST_TO_EXPAND: u64 = 150;
    for depth in 0..=MAX_DEPTH {
        let plain = plain_perft(step.game, step.state, depth);
        let counted = step.game.perft(step.state, depth);
        ensure!(counted == plain, "perft {depth} gives {counted}, but a plain count gives {plain}");
        if plain > MOST_TO_EXPAND {
            break;
        }
    }
    Ok(())
}

fn plain_perft<G: Checkable>(game: &G, state: &G::State, depth: u32) -> u64 {
    let below =
        |(_, mv): &Action<G>| plain_perft(game, &game.apply_unchecked(state, mv), depth - 1);
    match depth {
        0 => 1,
        1 => actions(game, state).len() as u64,
        _ => actions(game, state).iter().map(below).sum(),
    }
}
