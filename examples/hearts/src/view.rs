//! What each seat sees.

use colony_rules::{Entry, Game, Rng, Seat, Viewer, Views};
use serde::{Deserialize, Serialize};

use crate::memory::Guesser;
use crate::{Card, Cards, Hearts, Move, Phase, Play, SEATS, State};

/// The table as one seat, or a spectator, sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Whose view this is; `None` for a spectator.
    pub viewer: Option<Seat>,
    /// What the game waits for, and from whom.
    pub phase: Phase,
    /// The viewer's cards.
    pub hand: Cards,
    /// The cards that the viewer has laid down to pass, while others still choose.
    pub passing: Cards,
    /// How many cards each seat holds, without those that it has laid down to pass.
    pub hand_sizes: [u8; SEATS],
    /// The trick on the table, in the order of play.
    pub trick: Vec<Play>,
    /// The trick before it; empty until one is taken.
    pub last_trick: Vec<Play>,
    /// Every card that has been played, those on the table included.
    pub played: Cards,
    /// The points that each seat has taken; once the game is over, its score.
    pub points: [u8; SEATS],
}

/// What one viewer learns from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// A card was dealt.
    Deal {
        /// To whom.
        seat: Seat,
        /// Which: only that seat sees it.
        card: Option<Card>,
    },
    /// A seat chose the cards to pass.
    Pass {
        /// Who.
        seat: Seat,
        /// Which: only that seat sees them.
        cards: Option<Cards>,
        /// What the viewer got, if this seat was the last to choose.
        received: Option<Cards>,
    },
    /// A card was played.
    Play {
        /// By whom.
        seat: Seat,
        /// Which.
        card: Card,
        /// If it ended the trick, who took that, and the points in it.
        taken: Option<(Seat, u8)>,
    },
}

impl Views for Hearts {
    type View = View;
    type Event = Event;

    fn view(&self, state: &State, viewer: Viewer) -> View {
        let viewer = viewer.seat();
        let own = |piles: [Cards; SEATS]| viewer.map_or(Cards::NONE, |seat| piles[seat.index()]);
        View {
            viewer,
            phase: state.phase,
            hand: own(state.hands),
            passing: own(state.passing),
            hand_sizes: state.hands.map(|hand| hand.len() as u8),
            trick: state.trick.plays().collect(),
            last_trick: state.last_trick.plays().collect(),
            played: state.played,
            points: state.points,
        }
    }

    fn event(&self, before: &State, mv: &Move, viewer: Viewer) -> Event {
        let viewer = viewer.seat();
        let after = self.apply_unchecked(before, mv);
        match *mv {
            Move::Deal { card } => {
                let seat = before.next_to_be_dealt();
                Event::Deal { seat, card: (viewer == Some(seat)).then_some(card) }
            }
            Move::Pass { seat, cards } => {
                let received = viewer.map(|viewer| after.hand(viewer) - before.hand(viewer));
                let received = received.filter(|cards| !cards.is_empty());
                Event::Pass { seat, cards: (viewer == Some(seat)).then_some(cards), received }
            }
            Move::Play { card } => {
                let seat = self.actor(before, mv).expect("a card is played by a seat");
                let winner = after.last_trick.winning().filter(|_| after.trick.len() == 0);
                let taken = winner.map(|play| (play.seat, after.last_trick.cards().points()));
                Event::Play { seat, card, taken }
            }
        }
    }

    fn imagine(&self, view: &View, rng: &mut Rng) -> State {
        Guesser::new(view, &[]).guess(rng)
    }

    fn imagine_with_history(
        &self,
        view: &View,
        history: impl AsRef<[Entry<Event>]>,
    ) -> impl Fn(&mut Rng) -> State {
        let guesser = Guesser::new(view, history.as_ref());
        move |rng| guesser.guess(rng)
    }
}
