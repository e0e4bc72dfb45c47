//! One playing card.

use std::fmt;
use std::str::FromStr;

use colony_rules::ParseError;
use colony_rules::input::quoted;
use serde::{Deserialize, Serialize};

pub(crate) const RANKS: u8 = 13;
const RANK_LETTERS: &[u8; RANKS as usize] = b"23456789TJQKA";

/// A suit. They are ordered as a hand is sorted, with the colours taking turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣
    Clubs,
    /// ♦
    Diamonds,
    /// ♠
    Spades,
    /// ♥
    Hearts,
}

impl Suit {
    /// The four suits, in order.
    pub const ALL: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Spades, Suit::Hearts];

    /// `♣`, `♦`, `♠` or `♥`.
    pub fn symbol(self) -> char {
        ['♣', '♦', '♠', '♥'][self as usize]
    }

    /// Whether the suit is printed in red.
    pub fn is_red(self) -> bool {
        matches!(self, Suit::Diamonds | Suit::Hearts)
    }

    fn letter(self) -> char {
        ['C', 'D', 'S', 'H'][self as usize]
    }

    /// The suit of a letter in either case, or of a symbol.
    pub(crate) fn from_char(sign: char) -> Option<Suit> {
        let sign = sign.to_ascii_uppercase();
        Suit::ALL.into_iter().find(|suit| suit.letter() == sign || suit.symbol() == sign)
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["clubs", "diamonds", "spades", "hearts"][*self as usize])
    }
}

/// A card, ordered by suit and then by rank. As text and as JSON it is `QS` or `TH`; `10h` and `Q♠`
/// are read too.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Card(pub(crate) u8);

impl Card {
    /// The card that leads the first trick.
    pub const TWO_OF_CLUBS: Card = Card::new(2, Suit::Clubs);
    /// The card that costs 13.
    pub const QUEEN_OF_SPADES: Card = Card::new(12, Suit::Spades);

    /// The card of this rank, from 2 to 14 for the ace.
    ///
    /// # Panics
    /// If there is no such rank.
    pub const fn new(rank: u8, suit: Suit) -> Card {
        assert!(rank >= 2 && rank < 2 + RANKS, "ranks run from 2 to 14");
        Card(suit as u8 * RANKS + rank - 2)
    }

    /// The rank, from 2 to 14 for the ace.
    pub fn rank(self) -> u8 {
        self.0 % RANKS + 2
    }

    /// The suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / RANKS)]
    }

    /// The rank as a card's face shows it: `2` to `10`, `J`, `Q`, `K` or `A`.
    pub fn rank_text(self) -> &'static str {
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
            [usize::from(self.0 % RANKS)]
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = char::from(RANK_LETTERS[usize::from(self.0 % RANKS)]);
        write!(f, "{rank}{}", self.suit().letter())
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Card, ParseError> {
        let mut signs = text.trim().chars();
        let suit = signs.next_back().and_then(Suit::from_char);
        let letter = signs.as_str().to_ascii_uppercase().replace("10", "T");
        let rank = RANK_LETTERS.iter().position(|&rank| letter.as_bytes() == [rank]);
        match rank.zip(suit) {
            Some((rank, suit)) => Ok(Card::new(rank as u8 + 2, suit)),
            None => Err(ParseError::new(format!(
                "{} is not a card: write its rank and its suit, as in QS, 10H or 2C",
                quoted(text)
            ))),
        }
    }
}

impl From<Card> for String {
    fn from(card: Card) -> String {
        card.to_string()
    }
}

impl TryFrom<String> for Card {
    type Error = ParseError;

    fn try_from(text: String) -> Result<Card, ParseError> {
        text.parse()
    }
}
