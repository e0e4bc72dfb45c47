//! A request that borrows nothing, and so can go to another thread.

use colony_rules::{Entry, MoveList, Seat, Views};

use super::{Request, Terms};

pub(crate) struct Detached<G: Views> {
    seat: Seat,
    moves: MoveList<G::Move>,
    view: G::View,
    history: Vec<Entry<G::Event>>,
    terms: Terms,
}

impl<G: Views> Request<'_, G> {
    /// All but the game, the arena's clocks, the stop signal and the callback.
    pub(crate) fn detach(&self) -> Detached<G> {
        Detached {
            seat: self.seat,
            moves: self.moves.clone(),
            view: self.view().clone(),
            history: self.history().to_vec(),
            terms: self.terms.clone(),
        }
    }
}

impl<G: Views> Detached<G> {
    pub(crate) fn attach(self, game: &G) -> Request<'_, G> {
        let Detached { seat, moves, view, history, terms } = self;
        Request { terms, ..Request::from_view(game, view, seat, moves).with_history(history) }
    }
}
