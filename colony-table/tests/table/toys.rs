//! Small games that have no more than rules, records and a notation.

use std::sync::atomic::{AtomicBool, Ordering};

use colony_rules::{
    Chances, Game, MoveList, Notation, Outcome, ParseError, Recordable, Rng, Seat, SetupError,
    Status, Viewer, Views,
};
use colony_table::{Games, Listing};

macro_rules! numbered_moves {
    ($($game:ty),*) => {$(
        impl Notation for $game {
            fn move_text(&self, _: &Self::State, mv: &u8) -> String {
                mv.to_string()
            }

            fn parse_move(&self, _: &Self::State, text: &str) -> Result<u8, ParseError> {
                text.parse().map_err(|_| ParseError::new("a move is a number"))
            }
        }
    )*};
}

numbered_moves!(Nim, Race, Guess<false>, Guess<true>);

pub fn games() -> Games {
    Games::default()
        .with(nim())
        .with(Listing::<Race>::new("Race"))
        .with(Listing::<Guess<false>>::new("Drawn"))
        .with(Listing::<Guess<true>>::new("Dealt"))
}

pub fn nim() -> Listing<Nim> {
    let setup = |choice: &colony_table::Choice| Ok(choice.seats.unwrap_or(2));
    Listing::<Nim>::from_choice("Nim", setup).with_seats(2..=16)
}

/// Take one or two of 31 sticks, for any number of seats. Whoever takes the last one wins.
#[derive(Clone)]
pub struct Nim(usize);

/// While this is set, a game of Nim for seven seats panics.
pub static SEVEN_SEATS_PANIC: AtomicBool = AtomicBool::new(false);

impl Game for Nim {
    type State = (u8, Seat);
    type Move = u8;

    fn seats(&self) -> usize {
        self.0
    }
    fn start(&self) -> (u8, Seat) {
        (31, Seat::FIRST)
    }
    fn status(&self, &(sticks, turn): &(u8, Seat)) -> Status {
        if sticks == 0 { Status::Over(Outcome::win(turn)) } else { Status::Turn(turn) }
    }
    fn moves(&self, &(sticks, _): &(u8, Seat), _: Seat, out: &mut MoveList<u8>) {
        assert!(self.0 != 7 || !SEVEN_SEATS_PANIC.load(Ordering::Relaxed), "a fault in the game");
        out.extend(1..=sticks.min(2));
    }
    fn apply_unchecked(&self, &(sticks, turn): &(u8, Seat), take: &u8) -> (u8, Seat) {
        (sticks - take, if sticks == *take { turn } else { turn.next(self.0) })
    }
}

colony_rules::perfect_information!(Nim);

impl Recordable for Nim {
    const ID: &str = "nim";
    type Setup = usize;

    fn setup(&self) -> usize {
        self.0
    }
    fn from_setup(seats: usize) -> Result<Nim, SetupError> {
        Ok(Nim(seats))
    }
}

/// A race with a die, over a track of a dealt length. The one move, 0, is to roll.
#[derive(Clone, Default)]
pub struct Race(u16);

#[derive(Clone, Debug, Default)]
pub struct Track {
    places: [u16; 2],
    turn: Seat,
    is_rolling: bool,
}

impl Game for Race {
    type State = Track;
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Track {
        Track::default()
    }
    fn status(&self, track: &Track) -> Status {
        match track.places.iter().position(|&place| place >= self.0) {
            Some(winner) => Status::Over(Outcome::win(Seat::new(winner))),
            None if track.is_rolling => Status::Chance,
            None => Status::Turn(track.turn),
        }
    }
    fn moves(&self, _: &Track, _: Seat, out: &mut MoveList<u8>) {
        out.push(0);
    }
    fn chances(&self, _: &Track, out: &mut Chances<u8>) {
        (1..=200).for_each(|roll| out.push(roll, 1));
    }
    fn apply_unchecked(&self, track: &Track, &roll: &u8) -> Track {
        let mut places = track.places;
        places[track.turn.index()] += u16::from(roll);
        let turn = if track.is_rolling { track.turn.next(2) } else { track.turn };
        Track { places, turn, is_rolling: !track.is_rolling }
    }
}

colony_rules::perfect_information!(Race);

impl Recordable for Race {
    const ID: &str = "race";
    type Setup = u16;

    fn setup(&self) -> u16 {
        self.0
    }
    fn from_setup(length: u16) -> Result<Race, SetupError> {
        Ok(Race(length))
    }
    fn deal(length: &mut u16, rng: &mut Rng) -> Result<(), SetupError> {
        *length = 1000 + rng.below(1000) as u16;
        Ok(())
    }
}

/// Each of two seats gets a secret number, and guesses whether it is the higher (1) or not (0). The
/// numbers come from chance, or with `DEALT` from the setup. Nothing declares that it has secrets.
#[derive(Clone, Default)]
pub struct Guess<const DEALT: bool>(Vec<u8>);

#[derive(Clone, Debug)]
pub struct Hands {
    cards: Vec<u8>,
    guesses: Vec<u8>,
}

#[derive(Clone, Debug)]
pub struct Glimpse {
    card: Option<(Seat, u8)>,
    guesses: Vec<u8>,
}

impl<const DEALT: bool> Game for Guess<DEALT> {
    type State = Hands;
    type Move = u8;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Hands {
        Hands { cards: self.0.clone(), guesses: Vec::new() }
    }
    fn status(&self, Hands { cards, guesses }: &Hands) -> Status {
        let is_right = |seat: usize| guesses[seat] == u8::from(cards[seat] > cards[1 - seat]);
        match (cards.len(), guesses.len()) {
            (0 | 1, _) => Status::Chance,
            (_, 2) => Status::Over(Outcome::by_scores(&[0, 1].map(is_right))),
            (_, made) => Status::Turn(Seat::new(made)),
        }
    }
    fn moves(&self, _: &Hands, _: Seat, out: &mut MoveList<u8>) {
        out.extend([0, 1]);
    }
    fn chances(&self, _: &Hands, out: &mut Chances<u8>) {
        (100..=250).for_each(|card| out.push(card, 1));
    }
    fn apply_unchecked(&self, hands: &Hands, &mv: &u8) -> Hands {
        let mut next = hands.clone();
        if next.cards.len() < 2 { &mut next.cards } else { &mut next.guesses }.push(mv);
        next
    }
}

impl<const DEALT: bool> Views for Guess<DEALT> {
    type View = Glimpse;
    type Event = Option<u8>;

    fn view(&self, hands: &Hands, viewer: Viewer) -> Glimpse {
        let own = |seat: Seat| Some((seat, *hands.cards.get(seat.index())?));
        let card = if let Viewer::Seat(seat) = viewer { own(seat) } else { None };
        Glimpse { card, guesses: hands.guesses.clone() }
    }
    fn event(&self, before: &Hands, &mv: &u8, viewer: Viewer) -> Option<u8> {
        let dealt = before.cards.len();
        (dealt == 2 || viewer == Seat::new(dealt).into()).then_some(mv)
    }
    fn imagine(&self, view: &Glimpse, rng: &mut Rng) -> Hands {
        let mut cards = random_cards(rng);
        if let Some((seat, card)) = view.card {
            cards[seat.index()] = card;
        }
        Hands { cards, guesses: view.guesses.clone() }
    }
}

fn random_cards(rng: &mut Rng) -> Vec<u8> {
    [(); 2].map(|()| 100 + rng.below(151) as u8).into()
}

impl<const DEALT: bool> Recordable for Guess<DEALT> {
    const ID: &str = if DEALT { "dealt" } else { "drawn" };
    type Setup = Vec<u8>;

    fn setup(&self) -> Vec<u8> {
        self.0.clone()
    }
    fn from_setup(cards: Vec<u8>) -> Result<Self, SetupError> {
        Ok(Guess(cards))
    }
    fn deal(cards: &mut Vec<u8>, rng: &mut Rng) -> Result<(), SetupError> {
        if DEALT {
            *cards = random_cards(rng);
        }
        Ok(())
    }
}
