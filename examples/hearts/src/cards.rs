//! A set of cards in one word.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

use colony_rules::ParseError;
use serde::{Deserialize, Serialize};

use crate::card::RANKS;
use crate::{Card, Suit};

/// A set of cards, with `|`, `&` and `-`. It iterates in the cards' order, and as JSON it is a list.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<Card>", try_from = "Vec<Card>")]
pub struct Cards(u64);

impl Cards {
    /// No card.
    pub const NONE: Cards = Cards(0);
    /// The whole deck.
    pub const ALL: Cards = Cards((1 << (4 * RANKS)) - 1);
    /// The hearts and the queen of spades.
    pub const PENALTIES: Cards = Cards(Cards::of(Suit::Hearts).0 | 1 << Card::QUEEN_OF_SPADES.0);

    /// The thirteen cards of a suit.
    pub const fn of(suit: Suit) -> Cards {
        Cards(((1 << RANKS) - 1) << (suit as u8 * RANKS))
    }

    /// The lower cards of the same suit.
    pub fn below(card: Card) -> Cards {
        Cards((1 << card.0) - 1) & Cards::of(card.suit())
    }

    /// Whether `card` is in the set.
    pub fn contains(self, card: Card) -> bool {
        self.0 >> card.0 & 1 == 1
    }

    /// How many cards there are.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no card.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// What these cards cost the seat that takes them.
    pub fn points(self) -> u8 {
        let hearts = (self & Cards::of(Suit::Hearts)).len() as u8;
        hearts + if self.contains(Card::QUEEN_OF_SPADES) { 13 } else { 0 }
    }

    /// The first card in order.
    pub fn first(self) -> Option<Card> {
        (!self.is_empty()).then(|| Card(self.0.trailing_zeros() as u8))
    }

    /// The last card in order.
    pub fn last(self) -> Option<Card> {
        self.0.checked_ilog2().map(|index| Card(index as u8))
    }

    /// The cards in order.
    pub fn iter(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let card = self.first()?;
            self.0 &= self.0 - 1;
            Some(card)
        })
    }

    /// These cards, or `others` if there is none.
    pub(crate) fn or(self, others: Cards) -> Cards {
        if self.is_empty() { others } else { self }
    }
}

impl From<Card> for Cards {
    fn from(card: Card) -> Cards {
        Cards(1 << card.0)
    }
}

impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Cards {
        cards.into_iter().fold(Cards::NONE, |set, card| set | card)
    }
}

impl From<Cards> for Vec<Card> {
    fn from(cards: Cards) -> Vec<Card> {
        cards.iter().collect()
    }
}

impl TryFrom<Vec<Card>> for Cards {
    type Error = ParseError;

    fn try_from(listed: Vec<Card>) -> Result<Cards, ParseError> {
        listed.into_iter().try_fold(Cards::NONE, |set, card| {
            if set.contains(card) {
                return Err(ParseError::new(format!("{card} is named twice")));
            }
            Ok(set | card)
        })
    }
}

impl BitAnd for Cards {
    type Output = Cards;

    fn bitand(self, others: Cards) -> Cards {
        Cards(self.0 & others.0)
    }
}

impl<C: Into<Cards>> BitOr<C> for Cards {
    type Output = Cards;

    fn bitor(self, others: C) -> Cards {
        Cards(self.0 | others.into().0)
    }
}

impl<C: Into<Cards>> Sub<C> for Cards {
    type Output = Cards;

    fn sub(self, others: C) -> Cards {
        Cards(self.0 & !others.into().0)
    }
}

impl<C: Into<Cards>> BitOrAssign<C> for Cards {
    fn bitor_assign(&mut self, others: C) {
        *self = *self | others;
    }
}

impl<C: Into<Cards>> SubAssign<C> for Cards {
    fn sub_assign(&mut self, others: C) {
        *self = *self - others;
    }
}

/// `2C QS AH`.
impl fmt::Display for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.iter().map(String::from).collect::<Vec<_>>().join(" "))
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
