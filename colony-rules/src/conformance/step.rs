//! One state under examination.

use crate::{Chances, Game, MoveList, Seat, Status};

/// A move and its seat, or `None` for a result of chance.
pub(super) type Action<G> = (Option<Seat>, <G as Game>::Move);

pub(super) struct Step<'a, G: Game> {
    pub(super) game: &'a G,
    pub(super) state: &'a G::State,
    pub(super) status: Status,
    /// Some of the legal moves, listed or not.
    pub(super) sample: &'a [Action<G>],
    /// Moves from other states and from probes, legal here or not.
    pub(super) strangers: &'a [G::Move],
}

pub(super) fn moves_of<G: Game>(game: &G, state: &G::State, seat: Seat) -> MoveList<G::Move> {
    let mut moves = MoveList::new();
    game.moves(state, seat, &mut moves);
    moves
}

pub(super) fn chances_of<G: Game>(game: &G, state: &G::State) -> Chances<G::Move> {
    let mut chances = Chances::new();
    game.chances(state, &mut chances);
    chances
}

/// All that is listed in a state, found with the required methods alone.
pub(super) fn actions<G: Game>(game: &G, state: &G::State) -> Vec<Action<G>> {
    match game.status(state) {
        Status::Chance => {
            chances_of(game, state).iter().map(|(mv, _)| (None, mv.clone())).collect()
        }
        status => {
            let of = |seat| moves_of(game, state, seat).into_iter().map(move |mv| (Some(seat), mv));
            status.acting().iter().flat_map(of).collect()
        }
    }
}

/// Whether two lists without repeats hold the same items, in any order.
pub(super) fn same_items<T: PartialEq>(left: &[T], right: &[T]) -> bool {
    left == right || left.len() == right.len() && left.iter().all(|item| right.contains(item))
}
