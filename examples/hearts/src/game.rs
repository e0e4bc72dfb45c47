//! The rules, as the libraries ask for them.

use std::cmp::Reverse;

use colony_rules::input::check_revision;
use colony_rules::{
    Chances, Game, IllegalMove, MoveList, Outcome, Recordable, Seat, SetupError, Status,
};
use serde::{Deserialize, Serialize};

use crate::state::PASSED;
use crate::{Card, Cards, Phase, SEATS, State};

/// The game. It has no options.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hearts;

/// A seat's move, or the dealing of a card. As JSON it is `{"type": "play", "card": "QS"}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    /// Chance deals a card to the next seat.
    Deal {
        /// The card.
        card: Card,
    },
    /// A seat lays down the cards for the next seat, which gets them once all have chosen.
    Pass {
        /// Who passes.
        seat: Seat,
        /// Three cards.
        cards: Cards,
    },
    /// The seat whose turn it is plays a card.
    Play {
        /// The card.
        card: Card,
    },
}

impl Game for Hearts {
    type State = State;
    type Move = Move;

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self) -> State {
        State::START
    }

    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::Deal => Status::Chance,
            Phase::Pass { waiting } => Status::Together(waiting),
            Phase::Play { turn } => Status::Turn(turn),
            Phase::Over => Status::Over(Outcome::by_scores(&state.points.map(Reverse))),
        }
    }

    fn chances(&self, state: &State, out: &mut Chances<Move>) {
        state.undealt().iter().for_each(|card| out.push(Move::Deal { card }, 1));
    }

    fn moves(&self, state: &State, seat: Seat, out: &mut MoveList<Move>) {
        match state.phase {
            Phase::Pass { .. } => {
                out.extend(triples(state.hand(seat)).map(|cards| Move::Pass { seat, cards }));
            }
            _ => out.extend(state.playable(seat).iter().map(|card| Move::Play { card })),
        }
    }

    fn apply_unchecked(&self, state: &State, mv: &Move) -> State {
        let mut next = *state;
        self.advance_unchecked(&mut next, mv);
        next
    }

    fn advance_unchecked(&self, state: &mut State, mv: &Move) {
        match (*mv, state.phase) {
            (Move::Deal { card }, _) => state.deal(card),
            (Move::Pass { seat, cards }, Phase::Pass { waiting }) => {
                state.pass(seat, cards, waiting);
            }
            (Move::Play { card }, Phase::Play { turn }) => state.play(turn, card),
            _ => unreachable!("{mv:?} is not legal"),
        }
    }

    fn check(&self, state: &State, mv: &Move) -> Result<(), IllegalMove> {
        let reason = match (*mv, state.phase) {
            (_, Phase::Over) => return Err(IllegalMove::GAME_OVER),
            (Move::Deal { card }, Phase::Deal) if state.undealt().contains(card) => return Ok(()),
            (_, Phase::Deal) => "a card from the deck is dealt next".into(),
            (Move::Pass { seat, .. }, Phase::Pass { waiting }) if !waiting.contains(seat) => {
                format!("seat {seat} has no cards to pass")
            }
            (Move::Pass { seat, cards }, Phase::Pass { .. }) if cards.len() == PASSED => {
                let Some(card) = (cards - state.hand(seat)).first() else { return Ok(()) };
                format!("you do not hold {card}")
            }
            (_, Phase::Pass { .. }) => "choose three cards to pass".into(),
            (Move::Play { card }, Phase::Play { turn }) => {
                if state.playable(turn).contains(card) {
                    return Ok(());
                }
                why_not(state, turn, card)
            }
            (_, Phase::Play { .. }) => "play one card".into(),
        };
        Err(IllegalMove::new(reason))
    }

    fn actor(&self, state: &State, mv: &Move) -> Option<Seat> {
        match (*mv, state.phase) {
            (_, Phase::Play { turn }) => Some(turn),
            (Move::Pass { seat, .. }, Phase::Pass { .. }) => Some(seat),
            // So that whoever plays one card too soon is told to pass three.
            (Move::Play { card }, Phase::Pass { .. }) => state.holder(card),
            _ => None,
        }
    }

    /// The table's mean score minus the seat's own.
    fn payoff(&self, state: &State, seat: Seat) -> Option<f64> {
        let mean = f64::from(state.points.iter().sum::<u8>()) / SEATS as f64;
        Some(mean - f64::from(state.points[seat.index()]))
    }
}

/// Every way to choose three of the cards.
pub(crate) fn triples(cards: Cards) -> impl Iterator<Item = Cards> {
    let after = move |card: Card| cards.iter().filter(move |&later| later > card);
    let pairs = cards.iter().flat_map(move |low| after(low).map(move |middle| (low, middle)));
    pairs.flat_map(move |(low, middle)| {
        after(middle).map(move |top| Cards::from(low) | middle | top)
    })
}

fn why_not(state: &State, seat: Seat, card: Card) -> String {
    let hand = state.hand(seat);
    match state.trick.suit_led() {
        _ if !hand.contains(card) => format!("you do not hold {card}"),
        None if state.played.is_empty() => "the two of clubs leads".into(),
        None => "no heart may be led before one has been played".into(),
        Some(suit) if !(hand & Cards::of(suit)).is_empty() => format!("you must follow {suit}"),
        Some(_) => "no heart or queen of spades may fall on the first trick".into(),
    }
}

/// What a record says about the rules. The deal is not here, since every seat may see a setup.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
}

impl Default for Setup {
    fn default() -> Setup {
        Setup { revision: 1 }
    }
}

impl Recordable for Hearts {
    const ID: &str = "hearts";
    type Setup = Setup;

    fn setup(&self) -> Setup {
        Setup::default()
    }

    fn from_setup(setup: Setup) -> Result<Hearts, SetupError> {
        check_revision(setup.revision, Setup::default().revision)?;
        Ok(Hearts)
    }
}
