//! Gathering the tokens of one game.

use super::game::Located;
use super::tokens::Token;
use super::{PgnError, PgnGame};
use crate::Record;
use crate::record::MAX_TAGS;

/// The most moves in one game. The record of that many still fits [`Record::MAX_BYTES`].
const MAX_MOVES: usize = 200_000;

/// A game whose end has not been seen yet.
#[derive(Debug, Default)]
pub(super) struct Draft {
    game: PgnGame,
    /// The first fault; the rest of the game is then only skipped.
    fault: Option<PgnError>,
    /// The text in its tags and moves.
    bytes: usize,
    past_tags: bool,
    open_variations: usize,
    variation_line: usize,
}

impl Draft {
    pub(super) fn new(number: usize, line: usize) -> Draft {
        Draft { game: PgnGame { number, line, ..PgnGame::default() }, ..Draft::default() }
    }

    pub(super) fn has_result(&self) -> bool {
        self.game.result.is_some()
    }

    pub(super) fn finish(mut self) -> Result<PgnGame, PgnError> {
        if self.open_variations > 0 {
            self.fail(self.variation_line, "unclosed variation: no `)` follows its `(`");
        }
        self.fault.map_or(Ok(self.game), Err)
    }

    /// Whether this token opens the next game, though this one gave no result.
    pub(super) fn ends_before(&self, token: &Token) -> bool {
        match token {
            Token::Tag(name, _) => {
                self.past_tags
                    || name.eq_ignore_ascii_case("Event") && self.game.tag(name).is_some()
            }
            Token::BadTag(_) => self.past_tags && self.fault.is_none(),
            Token::Number(first) => {
                *first && self.open_variations == 0 && self.game.moves.len() > 1
            }
            _ => false,
        }
    }

    pub(super) fn add(&mut self, token: Token, line: usize) -> Result<(), String> {
        self.past_tags |= !matches!(token, Token::Tag(..) | Token::BadTag(_));
        self.bytes = self.bytes.saturating_add(match &token {
            Token::Tag(name, value) => name.len() + value.len(),
            Token::Move(text) if self.open_variations == 0 => text.len(),
            _ => 0,
        });
        match token {
            Token::Tag(..) | Token::Move(_) if self.bytes > Record::MAX_BYTES => {
                return Err(format!("more than {} MiB of tags and moves", Record::MAX_BYTES >> 20));
            }
            Token::Tag(name, value) => match self.game.tag(&name) {
                Some(earlier) if earlier == value => {}
                Some(_) => return Err(format!("the tag {name} is given twice, with two values")),
                None if self.game.tags.len() == MAX_TAGS => {
                    return Err(format!("more than {MAX_TAGS} tags"));
                }
                None => self.game.tags.push((name, value)),
            },
            Token::BadTag(cause) => return Err(cause),
            Token::Stray(mark) => return Err(format!("stray `{mark}`")),
            Token::OpenVariation => {
                if self.open_variations == 0 {
                    self.variation_line = line;
                }
                self.open_variations += 1;
                if self.game.moves.is_empty() {
                    return Err("a variation before any move".into());
                }
            }
            Token::CloseVariation => {
                self.open_variations = self.open_variations.checked_sub(1).ok_or("stray `)`")?;
            }
            Token::Number(_) | Token::OpenComment => {}
            Token::Move(_) | Token::Result(_) if self.open_variations > 0 => {}
            Token::Move(_) if self.game.moves.len() == MAX_MOVES => {
                return Err(format!("more than {MAX_MOVES} moves"));
            }
            Token::Move(text) => self.game.moves.push(Located { text, line }),
            Token::Result(text) => self.game.result = Some(Located { text, line }),
        }
        Ok(())
    }

    pub(super) fn fail(&mut self, line: usize, cause: impl ToString) {
        if self.fault.is_none() {
            self.fault = Some(self.game.error(line, cause));
        }
    }
}
