//! What each seat may see.

use serde::{Deserialize, Serialize};

use crate::{Entry, Game, Rng, Seat};

/// Someone who looks at a game. There will never be another variant: every game would have to decide
/// what to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    /// A player, who also sees that seat's secrets.
    Seat(Seat),
    /// An onlooker, who sees only what is public.
    Spectator,
}

impl Viewer {
    /// The player's seat, or `None` for a spectator.
    ///
    /// ```
    /// use colony_rules::{Seat, Viewer};
    ///
    /// assert_eq!(Viewer::from(Seat::SECOND).seat(), Some(Seat::SECOND));
    /// assert_eq!(Viewer::Spectator.seat(), None);
    /// ```
    pub fn seat(self) -> Option<Seat> {
        match self {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Spectator => None,
        }
    }
}

impl From<Seat> for Viewer {
    fn from(seat: Seat) -> Viewer {
        Viewer::Seat(seat)
    }
}

/// What a seat may see of a game. Bots and clients get views and events, never states and moves.
///
/// A game without secrets implements this with [`perfect_information!`](crate::perfect_information).
/// `docs/embedding.md` in the repository has a whole game with secrets.
#[doc(alias("observation", "imperfect information", "hidden information"))]
pub trait Views: Game {
    /// What one viewer knows of a state. Leave hidden things out; do not fake them.
    type View: Clone;
    /// What one viewer learns from a move or a result of chance.
    type Event: Clone;

    /// Whether every view is the whole state, so that a searcher which works from views may prove
    /// results. [`perfect_information!`](crate::perfect_information) sets it.
    #[doc(hidden)]
    const HIDES_NOTHING: bool = false;

    /// The move that an event is, where nothing is hidden, so that such a searcher can count repetitions.
    #[doc(hidden)]
    fn event_as_move(_event: &Self::Event) -> Option<&Self::Move> {
        None
    }

    /// What `viewer` sees of `state`. A seat's view must settle its listed moves.
    fn view(&self, state: &Self::State, viewer: Viewer) -> Self::View;

    /// What `viewer` sees when `mv` is played in the state `before`.
    fn event(&self, before: &Self::State, mv: &Self::Move, viewer: Viewer) -> Self::Event;

    /// A plausible full state that would give the same viewer this view, its secrets dealt by `rng`.
    fn imagine(&self, view: &Self::View, rng: &mut Rng) -> Self::State;

    /// A function that imagines states which agree with `view` and with the `history` that the same
    /// viewer saw, such as a suit that a rival failed to follow. By default it forgets the history
    /// and calls [`imagine`](Views::imagine).
    ///
    /// A search reads the history once here, and calls the function for every simulation. The
    /// history is empty where it is unknown, and from a remote client it may not fit the view: fall
    /// back on the view then. [`Dealer`](crate::Dealer) deals cards under what the history rules
    /// out, as `examples/hearts` in the repository shows.
    #[doc(alias("determinize", "belief", "resample"))]
    fn imagine_with_history(
        &self,
        view: &Self::View,
        _history: impl AsRef<[Entry<Self::Event>]>,
    ) -> impl Fn(&mut Rng) -> Self::State {
        move |rng| self.imagine(view, rng)
    }

    /// A compact name for what a seat knows when it must move. Counterfactual regret minimisation
    /// learns one way to play for each seat and key; by default it tells apart all that differs in
    /// the view or the history, which is slower.
    ///
    /// Return a key always or never. What shares a key must have the same listed moves, and a key
    /// must not change while other seats choose in the same [`Together`](crate::Status::Together).
    /// It may leave out what does not matter, such as suits. A stored policy holds its keys.
    #[doc(alias("information_set", "infostate", "abstraction"))]
    fn information_key(&self, _view: &Self::View, _history: &[Entry<Self::Event>]) -> Option<u64> {
        None
    }
}

/// A game in which everyone sees everything. Searchers that look at the true state ask for it, so
/// using one on a game with secrets does not compile.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not declared to be a game without secrets",
    note = "if nothing is hidden, add `colony_rules::perfect_information!({Self});`",
    note = "for a game with secrets, use a searcher that works from views"
)]
pub trait PerfectInformation:
    Views<View = <Self as Game>::State, Event = <Self as Game>::Move>
{
}

/// Declares that a game has no secrets: its view is its state, and its events are its moves.
///
/// Write `perfect_information!(Nim);`, or for a generic game
/// `perfect_information!(impl[G: Game] Wrapper<G>);`.
#[macro_export]
macro_rules! perfect_information {
    (impl[$($generics:tt)*] $game:ty) => {
        impl<$($generics)*> $crate::Views for $game {
            type View = <Self as $crate::Game>::State;
            type Event = <Self as $crate::Game>::Move;

            const HIDES_NOTHING: bool = true;

            fn event_as_move(mv: &Self::Event) -> ::core::option::Option<&Self::Event> {
                ::core::option::Option::Some(mv)
            }

            fn view(&self, state: &Self::View, _: $crate::Viewer) -> Self::View {
                ::core::clone::Clone::clone(state)
            }

            fn event(&self, _: &Self::View, mv: &Self::Event, _: $crate::Viewer) -> Self::Event {
                ::core::clone::Clone::clone(mv)
            }

            fn imagine(&self, view: &Self::View, _: &mut $crate::Rng) -> Self::View {
                ::core::clone::Clone::clone(view)
            }
        }

        impl<$($generics)*> $crate::PerfectInformation for $game {}
    };
    ($game:ty) => {
        $crate::perfect_information!(impl[] $game);
    };
}
