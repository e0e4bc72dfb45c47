//! Cards, in hands and piles.

use std::fmt::Display;
use std::ops::Not;

use colony_rules::Seat;
use serde::Serialize;

use super::Step;

const RED: [u8; 3] = [0xc8, 0x28, 0x3c];
const BLACK: [u8; 3] = [0x1c, 0x22, 0x2e];

/// A card, face up or down.
///
/// ```
/// use colony_table::{Card, Step};
///
/// assert_eq!(Card::new("Q", '♠').step(), Step::Card("Q♠".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Card {
    #[serde(flatten)]
    pub(crate) face: Option<Face>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seat: Option<Seat>,
    #[serde(skip_serializing_if = "Not::not")]
    pub(crate) marked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Face {
    /// The rank and the suit together.
    pub id: String,
    pub rank: String,
    pub suit: String,
    pub rgb: [u8; 3],
}

impl Card {
    /// A card of which only the back is seen.
    pub const FACE_DOWN: Card = Card { face: None, seat: None, marked: false };

    /// A card that shows a rank or a short name, and a suit, which may be empty. `♥` and `♦` are red.
    pub fn new(rank: impl Display, suit: impl Display) -> Card {
        let rank = rank.to_string();
        let suit = suit.to_string();
        let rgb = if suit.starts_with(['♥', '♦']) { RED } else { BLACK };
        Card {
            face: Some(Face { id: format!("{rank}{suit}"), rank, suit, rgb }),
            ..Card::FACE_DOWN
        }
    }

    /// Prints its face in this colour.
    #[must_use]
    pub fn with_colour(self, rgb: [u8; 3]) -> Card {
        Card { face: self.face.map(|face| Face { rgb, ..face }), ..self }
    }

    /// Shows who played it.
    #[must_use]
    pub fn played_by(self, seat: Seat) -> Card {
        Card { seat: Some(seat), ..self }
    }

    /// Makes it stand out or not, as the card that wins a trick does.
    #[must_use]
    pub fn with_mark(self, marked: bool) -> Card {
        Card { marked, ..self }
    }

    /// The step of pointing at this card, or at any other with the same face.
    pub fn step(&self) -> Step {
        Step::Card(self.face.as_ref().map(|face| face.id.clone()).unwrap_or_default())
    }
}

/// Cards that lie together.
///
/// ```
/// use colony_rules::Seat;
/// use colony_table::{Card, Pile, Scene};
///
/// let mut scene = Scene::default();
/// scene.piles.push(Pile::hand(Seat::FIRST, [Card::new(7, '♥'), Card::new("K", '♣')]));
/// scene.piles.push(Pile::hand(Seat::SECOND, vec![Card::FACE_DOWN; 2]));
/// scene.piles.push(Pile::stack("Stock", vec![Card::FACE_DOWN; 48]));
/// assert!(scene.board.is_none());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pile {
    pub(crate) name: String,
    pub(crate) form: PileForm,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seat: Option<Seat>,
    pub(crate) cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PileForm {
    Hand,
    Stack,
    Row,
}

impl Pile {
    /// The cards that a seat holds.
    pub fn hand(seat: Seat, cards: impl IntoIterator<Item = Card>) -> Pile {
        Pile::new("Hand".into(), PileForm::Hand, cards).in_front_of(seat)
    }

    /// Cards on top of each other, of which the last is seen.
    pub fn stack(name: impl Into<String>, cards: impl IntoIterator<Item = Card>) -> Pile {
        Pile::new(name.into(), PileForm::Stack, cards)
    }

    /// Cards side by side, such as a trick.
    pub fn row(name: impl Into<String>, cards: impl IntoIterator<Item = Card>) -> Pile {
        Pile::new(name.into(), PileForm::Row, cards)
    }

    /// Lays it in front of a seat, not in the middle of the table.
    #[must_use]
    pub fn in_front_of(self, seat: Seat) -> Pile {
        Pile { seat: Some(seat), ..self }
    }

    fn new(name: String, form: PileForm, cards: impl IntoIterator<Item = Card>) -> Pile {
        Pile { name, form, seat: None, cards: cards.into_iter().collect() }
    }
}
