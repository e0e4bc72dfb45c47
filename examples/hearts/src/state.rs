//! The cards on the table and in the hands, and what each move does to them.

use colony_rules::{Seat, Seats};
use serde::{Deserialize, Serialize};

use crate::{Card, Cards, Suit};

/// How many seats play.
pub const SEATS: usize = 4;
/// How many cards each seat passes.
pub(crate) const PASSED: usize = 3;
pub(crate) const ALL_POINTS: u8 = 26;

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Phase {
    /// The next card is dealt.
    Deal,
    /// The seats choose the cards that they pass.
    Pass {
        /// Those that have not yet chosen.
        waiting: Seats,
    },
    /// A seat plays a card.
    Play {
        /// Which seat.
        turn: Seat,
    },
    /// All tricks are taken.
    Over,
}

/// A card in a trick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Play {
    /// Who played it.
    pub seat: Seat,
    /// The card.
    pub card: Card,
}

/// Up to four cards, in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Trick([Option<Play>; SEATS]);

impl Trick {
    pub fn from_plays(plays: &[Play]) -> Trick {
        Trick(std::array::from_fn(|index| plays.get(index).copied()))
    }

    pub fn plays(&self) -> impl Iterator<Item = Play> {
        self.0.iter().map_while(|play| *play)
    }

    pub fn cards(&self) -> Cards {
        self.plays().map(|play| play.card).collect()
    }

    pub fn suit_led(&self) -> Option<Suit> {
        self.0[0].map(|lead| lead.card.suit())
    }

    /// The highest card so far of the suit led.
    pub fn winning(&self) -> Option<Play> {
        let suit = self.suit_led()?;
        self.plays().filter(|play| play.card.suit() == suit).max_by_key(|play| play.card)
    }

    pub fn len(&self) -> usize {
        self.plays().count()
    }

    pub fn push(&mut self, play: Play) {
        self.0[self.len()] = Some(play);
    }
}

/// The whole table, with every hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) phase: Phase,
    pub(crate) hands: [Cards; SEATS],
    /// What each seat has laid down to pass, until all have.
    pub(crate) passing: [Cards; SEATS],
    pub(crate) trick: Trick,
    pub(crate) last_trick: Trick,
    /// Every card that has been played, those of the present trick included.
    pub(crate) played: Cards,
    pub(crate) points: [u8; SEATS],
}

/// The cards that a seat must choose from if it holds any, the most binding first: the suit led,
/// and then what may be led or thrown away.
pub(crate) fn obligations(trick: &Trick, played: Cards) -> [Cards; 2] {
    let hearts = Cards::of(Suit::Hearts);
    match trick.suit_led() {
        None if played.is_empty() => [Card::TWO_OF_CLUBS.into(), Cards::ALL],
        None if (played & hearts).is_empty() => [Cards::ALL - hearts, Cards::ALL],
        None => [Cards::ALL, Cards::ALL],
        Some(suit) if played.len() < SEATS => [Cards::of(suit), Cards::ALL - Cards::PENALTIES],
        Some(suit) => [Cards::of(suit), Cards::ALL],
    }
}

impl State {
    pub(crate) const START: State = State {
        phase: Phase::Deal,
        hands: [Cards::NONE; SEATS],
        passing: [Cards::NONE; SEATS],
        trick: Trick([None; SEATS]),
        last_trick: Trick([None; SEATS]),
        played: Cards::NONE,
        points: [0; SEATS],
    };

    /// The cards that `seat` holds.
    pub fn hand(&self, seat: Seat) -> Cards {
        self.hands[seat.index()]
    }

    /// The seat that holds this card, or has laid it down to pass.
    pub(crate) fn holder(&self, card: Card) -> Option<Seat> {
        let holds = |&index: &usize| (self.hands[index] | self.passing[index]).contains(card);
        (0..SEATS).find(holds).map(Seat::new)
    }

    pub(crate) fn undealt(&self) -> Cards {
        self.hands.iter().fold(Cards::ALL, |deck, &hand| deck - hand)
    }

    pub(crate) fn next_to_be_dealt(&self) -> Seat {
        Seat::new((Cards::ALL - self.undealt()).len() % SEATS)
    }

    pub(crate) fn playable(&self, seat: Seat) -> Cards {
        let hand = self.hand(seat);
        let [first, second] = obligations(&self.trick, self.played);
        (hand & first).or(hand & second).or(hand)
    }

    pub(crate) fn deal(&mut self, card: Card) {
        self.hands[self.next_to_be_dealt().index()] |= card;
        if self.undealt().is_empty() {
            self.phase = Phase::Pass { waiting: Seats::all(SEATS) };
        }
    }

    pub(crate) fn pass(&mut self, seat: Seat, cards: Cards, waiting: Seats) {
        self.hands[seat.index()] -= cards;
        self.passing[seat.index()] = cards;
        let waiting = waiting.without(seat);
        self.phase = Phase::Pass { waiting };
        if waiting.is_empty() {
            for (giver, cards) in std::mem::take(&mut self.passing).into_iter().enumerate() {
                self.hands[(giver + 1) % SEATS] |= cards;
            }
            let turn = self.holder(Card::TWO_OF_CLUBS).expect("every card is dealt");
            self.phase = Phase::Play { turn };
        }
    }

    pub(crate) fn play(&mut self, seat: Seat, card: Card) {
        self.hands[seat.index()] -= card;
        self.played |= card;
        self.trick.push(Play { seat, card });
        self.phase = Phase::Play { turn: seat.next(SEATS) };
        if self.trick.len() == SEATS {
            self.take_trick();
        }
    }

    fn take_trick(&mut self) {
        let taker = self.trick.winning().expect("a full trick has a winner").seat;
        self.points[taker.index()] += self.trick.cards().points();
        self.last_trick = std::mem::take(&mut self.trick);
        self.phase = Phase::Play { turn: taker };
        if self.played == Cards::ALL {
            self.phase = Phase::Over;
            if self.points.contains(&ALL_POINTS) {
                self.points = self.points.map(|points| ALL_POINTS - points);
            }
        }
    }
}
