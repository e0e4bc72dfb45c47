//! Checks of what lets a searcher reuse a score: keys, and the distance to a cap.

use std::collections::BTreeMap;

use super::step::{Step, actions, same_items};
use super::{Checkable, Finding};
use crate::{Reason, Status};

/// Bounds the memory that a long run takes.
const MOST_KEYS: usize = 50_000;
/// Equal states are looked for among this many at the same step of earlier games.
const MOST_PER_STEP: usize = 64;

/// The states met so far.
pub(super) struct Positions<G: Checkable> {
    by_key: BTreeMap<u64, G::State>,
    by_step: BTreeMap<usize, Vec<G::State>>,
}

impl<G: Checkable> Positions<G> {
    pub(super) fn new() -> Self {
        Positions { by_key: BTreeMap::new(), by_step: BTreeMap::new() }
    }

    pub(super) fn check(&mut self, step: &Step<'_, G>, index: usize) -> Finding {
        let Step { game, state, .. } = *step;
        let Some(key) = game.key(state) else { return Ok(()) };
        let peers = self.by_step.entry(index).or_default();
        match peers.iter().find(|&peer| peer == state) {
            Some(equal) => {
                ensure!(game.key(equal) == Some(key), "two equal states have different keys");
            }
            None if peers.len() < MOST_PER_STEP => peers.push(state.clone()),
            None => {}
        }
        self.note(game, state.clone())?;
        step.sample.iter().try_for_each(|(_, mv)| {
            let noted = self.note(game, game.apply_unchecked(state, mv));
            noted.map_err(|cause| format!("after {mv:?}, {cause}"))
        })
    }

    fn note(&mut self, game: &G, state: G::State) -> Finding {
        let Some(key) = game.key(&state) else { return Ok(()) };
        match self.by_key.get(&key) {
            Some(earlier) if *earlier != state => {
                play_alike(game, earlier, &state).map_err(|difference| {
                    format!("two states have the key {key:#x}, but {difference}")
                })
            }
            None if self.by_key.len() < MOST_KEYS => {
                self.by_key.insert(key, state);
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// States with one key may differ in their counters, and in nothing that shows within a move.
fn play_alike<G: Checkable>(game: &G, left: &G::State, right: &G::State) -> Finding {
    let (status, other) = (game.status(left), game.status(right));
    if is_capped(status) || is_capped(other) {
        return Ok(());
    }
    ensure!(status == other, "their statuses are {status:?} and {other:?}");
    let listed = actions(game, left);
    ensure!(same_items(&listed, &actions(game, right)), "their moves differ");
    for (_, mv) in &listed {
        let (left, right) = (game.apply_unchecked(left, mv), game.apply_unchecked(right, mv));
        let is_cut_short = is_capped(game.status(&left)) || is_capped(game.status(&right));
        ensure!(is_cut_short || game.key(&left) == game.key(&right), "{mv:?} gives them two keys");
    }
    Ok(())
}

/// What the rule of repetition needs of a state in which a seat must act.
pub(super) fn repetition<G: Checkable>(game: &G, state: &G::State) -> Finding {
    let Some(limit) = game.repetition_limit() else { return Ok(()) };
    ensure!(
        limit >= 2,
        "`repetition_limit` is {limit}: a position repeats from its second occurrence"
    );
    ensure!(game.key(state).is_some(), "the game has a `repetition_limit`, but no `key`");
    Ok(())
}

pub(super) fn is_capped(status: Status) -> bool {
    status.outcome().is_some_and(|outcome| outcome.reason() == Reason::Cap)
}

/// The first step at which `plies_to_cap` has left it open that a cap ends the game.
#[derive(Default)]
pub(super) struct CapPromise {
    earliest: u64,
}

impl CapPromise {
    pub(super) fn check<G: Checkable>(
        &mut self,
        game: &G,
        state: &G::State,
        step: usize,
    ) -> Finding {
        let step = step as u64;
        if is_capped(game.status(state)) {
            ensure!(self.earliest != u64::MAX, "a cap ends the game, but `plies_to_cap` gave none");
            ensure!(
                self.earliest <= step,
                "a cap ends the game {} plies sooner than `plies_to_cap` said",
                self.earliest - step
            );
        } else if game.key(state).is_some() {
            let promised =
                game.plies_to_cap(state).map_or(u64::MAX, |plies| step + u64::from(plies));
            self.earliest = self.earliest.max(promised);
        }
        Ok(())
    }
}
