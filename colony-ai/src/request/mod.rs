//! What a searcher is asked, and all that it may know.

mod detached;
mod keys;
mod reading;
mod terms;

use std::cell::OnceCell;

use colony_rules::{Entry, Match, MoveList, Seat, Seed, Views};

use crate::clock::Clock;
use crate::{GameClock, Limits, Report};

type Progress<'a, M> = &'a dyn Fn(&Report<M>);

/// A question for a [`Searcher`](crate::Searcher): what should this seat play?
///
/// It gives out the seat's view and never the state, so a bot cannot cheat. The view and the
/// history are made when they are first asked for.
///
/// ```
/// # #[cfg(feature = "colony")] {
/// use colony_ai::{Limits, Request, Searcher, colony};
/// use colony_rules::{Match, Seat, colony::Colony};
///
/// let played = Match::new(Colony::preset("hex58")?, 7);
/// let request = Request::new(&played, Seat::FIRST).with_limits(Limits::depth(2)).with_lines(3);
/// assert_eq!(colony::level3().search(&request)?.lines().len(), 3);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Request<'a, G: Views> {
    game: &'a G,
    source: Option<&'a Match<G>>,
    seat: Seat,
    moves: MoveList<G::Move>,
    view: OnceCell<G::View>,
    history: OnceCell<Vec<Entry<G::Event>>>,
    terms: Terms,
    game_clocks: &'a [Option<GameClock>],
    stop: Option<&'a (dyn Fn() -> bool + Sync)>,
    progress: Option<Progress<'a, G::Move>>,
}

/// The part of a request that is the same for every game, and borrows nothing.
#[derive(Clone)]
struct Terms {
    seed: Seed,
    stream: u64,
    limits: Limits,
    lines: usize,
    clock: Option<Clock>,
    glance: Glance,
}

/// What a [`Weakened`](crate::Weakened) searcher lets alpha-beta leave out.
#[derive(Clone, Copy, Default)]
pub(crate) struct Glance {
    /// Lines that are this far below the best, or further.
    pub(crate) margin: Option<i32>,
    /// Quiescence and extensions.
    pub(crate) ignores_replies: bool,
}

impl<'a, G: Views> Request<'a, G> {
    /// Asks about a match. The seed follows from the match's, so one seed gives one game.
    pub fn new(played: &'a Match<G>, seat: Seat) -> Self {
        let seated = seat.index() < played.game().seats();
        let seed = if seated { played.bot_seed(seat) } else { Seed::default() };
        Request::of_match(played, seat, seed, played.moves(seat))
    }

    /// Asks about a state that has no match around it.
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::Request;
    /// # use colony_rules::{colony::Colony, Game, Seat};
    /// let game = Colony::preset("ataxx")?;
    /// assert_eq!(Request::from_state(&game, &game.start(), Seat::FIRST).moves().len(), 16);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_state(game: &'a G, state: &G::State, seat: Seat) -> Self {
        let mut moves = MoveList::new();
        if game.status(state).acting().contains(seat) {
            game.moves(state, seat, &mut moves);
        }
        Request::from_view(game, game.view(state, seat.into()), seat, moves)
    }

    /// Asks with no more than a remote client has: the seat's view and its legal moves.
    pub fn from_view(game: &'a G, view: G::View, seat: Seat, moves: MoveList<G::Move>) -> Self {
        Request { view: view.into(), ..Request::bare(game, seat, moves) }
    }

    /// As [`new`](Request::new) for a seat that may act, with another seed and a list to reuse.
    #[inline]
    pub(crate) fn recycling(
        played: &'a Match<G>,
        seat: Seat,
        seed: Seed,
        mut moves: MoveList<G::Move>,
    ) -> Self {
        moves.clear();
        played.game().moves(played.state(), seat, &mut moves);
        Request::of_match(played, seat, seed, moves)
    }

    #[inline]
    fn of_match(played: &'a Match<G>, seat: Seat, seed: Seed, moves: MoveList<G::Move>) -> Self {
        let mut request = Request::bare(played.game(), seat, moves);
        request.source = Some(played);
        request.terms.seed = seed;
        request.terms.stream = played.plies() as u64;
        request
    }

    /// Gives the list back, for [`recycling`](Request::recycling).
    #[inline]
    pub(crate) fn into_moves(self) -> MoveList<G::Move> {
        self.moves
    }

    fn bare(game: &'a G, seat: Seat, moves: MoveList<G::Move>) -> Self {
        Request {
            game,
            source: None,
            seat,
            moves,
            view: OnceCell::new(),
            history: OnceCell::new(),
            terms: Terms {
                seed: Seed::default(),
                stream: 0,
                limits: Limits::UNSET,
                lines: 1,
                clock: None,
                glance: Glance::default(),
            },
            game_clocks: &[],
            stop: None,
            progress: None,
        }
    }
}

impl<G: Views> Clone for Request<'_, G> {
    fn clone(&self) -> Self {
        Request {
            moves: self.moves.clone(),
            view: self.view.clone(),
            history: self.history.clone(),
            terms: self.terms.clone(),
            ..*self
        }
    }
}

impl<G: Views> std::fmt::Debug for Request<'_, G> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Request");
        fields.field("seat", &self.seat).field("limits", &self.terms.limits).finish_non_exhaustive()
    }
}
