//! Moves as text: `QS` to play a card, and `QS+KH+AH` to pass three.

use colony_rules::{Notation, ParseError};

use crate::{Card, Cards, Hearts, Move, State, Suit};

const DEAL: &str = "deal:";

impl Notation for Hearts {
    fn move_text(&self, _: &State, mv: &Move) -> String {
        match mv {
            Move::Deal { card } => format!("{DEAL}{card}"),
            Move::Pass { cards, .. } => cards.to_string().replace(' ', "+"),
            Move::Play { card } => card.to_string(),
        }
    }

    fn parse_move(&self, state: &State, text: &str) -> Result<Move, ParseError> {
        if let Some(card) = text.trim().strip_prefix(DEAL) {
            return Ok(Move::Deal { card: card.parse()? });
        }
        // A suit ends a card, so the cards need nothing between them.
        let words = text.split(|sign: char| sign.is_whitespace() || "+,-".contains(sign));
        let names = words.flat_map(|word| word.split_inclusive(|s| Suit::from_char(s).is_some()));
        let listed = names.map(str::parse).collect::<Result<Vec<Card>, _>>()?;
        match listed[..] {
            [card] => Ok(Move::Play { card }),
            [first, _, _] => {
                let seat = state.holder(first).unwrap_or_default();
                Ok(Move::Pass { seat, cards: Cards::try_from(listed)? })
            }
            _ => Err(ParseError::new("name one card to play, as in QS, or three to pass")),
        }
    }
}
