//! The words of one line of PGN.

use super::tag;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    Tag(String, String),
    BadTag(String),
    /// A move number with one dot.
    Number(u64),
    /// One with three, which stands before a later move of its round.
    LaterNumber(u64),
    Move(String),
    Result(String),
    OpenVariation,
    CloseVariation,
    OpenComment,
    Stray(char),
}

/// What editors, web pages and DOS leave in text without showing it.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

/// Takes the next token off the front of `rest`, skipping blanks and annotations.
pub(super) fn next_token(rest: &mut &str) -> Option<Token> {
    loop {
        *rest = rest.trim_start_matches(|c: char| is_blank(c) || ".…!?".contains(c));
        let first = rest.chars().next()?;
        let after = &rest[first.len_utf8()..];
        let token = match first {
            ';' => return None,
            '[' => return Some(tag::take(rest)),
            '$' => {
                *rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
                continue;
            }
            '{' => Token::OpenComment,
            '(' => Token::OpenVariation,
            ')' => Token::CloseVariation,
            '*' => Token::Result("*".into()),
            '}' | ']' | '"' => Token::Stray(first),
            _ => return Some(word(rest)),
        };
        *rest = after;
        return Some(token);
    }
}

fn word(rest: &mut &str) -> Token {
    let ends_word = |c: char| c.is_whitespace() || ".…!?$;(){}[]\"*".contains(c);
    let (word, after) = rest.split_at(rest.find(ends_word).unwrap_or(rest.len()));
    *rest = after;
    let word =
        if word.contains(is_invisible) { word.replace(is_invisible, "") } else { word.into() };
    if after.starts_with(['.', '…']) && is_digits(&word) {
        let number = word.parse().unwrap_or(u64::MAX);
        let has_one_dot = after.starts_with('.') && !after.starts_with("..");
        return if has_one_dot { Token::Number(number) } else { Token::LaterNumber(number) };
    }
    // With one part it is a move, such as a column's number.
    match result(&word).filter(|result| result.contains('-')) {
        Some(result) if may_be_castling(&result) => Token::Move(result),
        Some(result) => Token::Result(result),
        None => Token::Move(word),
    }
}

pub(super) fn is_digits(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the word is a move in chess, and elsewhere the result of a game that nobody won.
pub(super) fn may_be_castling(word: &str) -> bool {
    matches!(word, "0-0" | "0-0-0")
}

/// The usual spelling of a result, if the text is one.
pub(super) fn result(text: &str) -> Option<String> {
    if !text.starts_with(['0', '1', '½']) {
        return None;
    }
    let usual = text.replace(['–', '—', '−'], "-").replace('½', "1/2");
    let is_result = usual.split('-').all(|part| matches!(part, "0" | "1" | "1/2"));
    is_result.then_some(usual)
}

/// Whether the text is read back whole, as one move.
pub(crate) fn is_move_word(text: &str) -> bool {
    matches!(next_token(&mut { text }), Some(Token::Move(word)) if word == text)
}
