//! Gathering the tokens of one game.

use super::game::Located;
use super::tokens::{Token, may_be_castling};
use super::{PgnError, PgnErrorKind, PgnGame};
use crate::Record;
use crate::input::quoted;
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
    past_result: bool,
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
            let cause = "unclosed variation: no `)` follows its `(`";
            self.fail(PgnErrorKind::Malformed, self.variation_line, cause);
        }
        if !self.has_result() && self.may_have_result() {
            self.game.result = self.game.moves.pop();
        }
        self.fault.map_or(Ok(self.game), Err)
    }

    /// Whether a line that is nearly a tag is taken for one.
    pub(super) fn expects_tags(&self) -> bool {
        !self.past_tags || self.has_result()
    }

    fn may_have_result(&self) -> bool {
        self.has_result() || self.game.moves.last().is_some_and(|word| may_be_castling(&word.text))
    }

    /// Whether this token opens the next game. In doubt it does not, and damages this one: the
    /// second half of a broken game must not pass for a game of its own.
    pub(super) fn ends_before(&self, token: &Token, new_paragraph: bool) -> bool {
        let is_tagged = !self.game.tags.is_empty();
        let is_sound = self.fault.is_none();
        let is_set_off = new_paragraph || self.may_have_result();
        let is_event = |name: &str| name.eq_ignore_ascii_case("Event");
        let is_repeated = |name: &str| self.game.tag(name).is_some();
        match token {
            Token::Tag(name, _) if self.past_tags => {
                is_set_off || !is_tagged || is_event(name) || is_repeated(name)
            }
            Token::Tag(name, _) => (new_paragraph || is_event(name)) && is_repeated(name),
            Token::BadTag(_) => self.past_tags && is_set_off,
            _ if !is_sound && (is_tagged || self.past_result) => {
                *token == Token::Number(1) && self.has_result() && new_paragraph
            }
            Token::Number(1) | Token::LaterNumber(1) if self.has_result() => true,
            Token::Number(1) => {
                self.open_variations == 0 && self.game.moves.len() > 1 && (is_set_off || !is_tagged)
            }
            Token::Number(_) | Token::LaterNumber(_) => self.has_result() && new_paragraph,
            Token::Result(_) => self.has_result() && !is_tagged,
            _ => self.has_result() && (new_paragraph || !is_tagged),
        }
    }

    pub(super) fn add(&mut self, token: Token, line: usize) -> Result<(), String> {
        if let Some(result) = &self.game.result {
            self.past_result = true;
            return match token {
                Token::Result(again) if again == result.text => Ok(()),
                _ => Err(format!("the game goes on after its result, {}", result.text)),
            };
        }
        let is_tag = matches!(token, Token::Tag(..) | Token::BadTag(_));
        if let Token::Tag(name, _) = &token
            && std::mem::take(&mut self.past_tags)
        {
            return Err(format!("the tag {} stands among the moves", quoted(name)));
        }
        self.past_tags |= !is_tag;
        self.bytes = self.bytes.saturating_add(match &token {
            Token::Tag(name, value) => name.len() + value.len(),
            Token::Move(text) if self.open_variations == 0 => text.len(),
            _ => 0,
        });
        match token {
            Token::Tag(..) | Token::Move(_) if self.bytes > Record::MAX_BYTES => {
                return Err(format!("more than {} MiB of tags and moves", Record::MAX_BYTES >> 20));
            }
            Token::Tag(..) if self.fault.is_some() && self.game.tags.len() == MAX_TAGS => {}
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
            Token::OpenComment => {}
            _ if self.open_variations > 0 => {}
            Token::Number(1) if self.game.moves.len() > 1 => {
                return Err("the moves start again at number 1".into());
            }
            Token::Number(number) | Token::LaterNumber(number) => {
                self.game.first_number.get_or_insert((number, self.game.moves.len()));
            }
            Token::Move(_) if self.game.moves.len() == MAX_MOVES => {
                return Err(format!("more than {MAX_MOVES} moves"));
            }
            Token::Move(text) => self.game.moves.push(Located { text, line }),
            Token::Result(text) => self.game.result = Some(Located { text, line }),
        }
        Ok(())
    }

    pub(super) fn fail(&mut self, kind: PgnErrorKind, line: usize, cause: impl ToString) {
        if self.fault.is_none() {
            self.fault = Some(self.game.error(kind, line, cause));
        }
    }
}
