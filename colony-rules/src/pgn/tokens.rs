//! The words of one line of PGN.

use crate::error::excerpt;

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token {
    Tag(String, String),
    BadTag(String),
    /// A move number; `true` for the `1.` that opens a game.
    Number(bool),
    Move(String),
    Result(String),
    OpenVariation,
    CloseVariation,
    OpenComment,
    Stray(char),
}

/// Takes the next token off the front of `rest`, skipping blanks and annotations.
pub(super) fn next_token(rest: &mut &str) -> Option<Token> {
    loop {
        *rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "\u{feff}.…!?".contains(c));
        let first = rest.chars().next()?;
        let after = &rest[first.len_utf8()..];
        let token = match first {
            ';' => return None,
            '[' => return Some(tag(rest)),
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
    if after.starts_with(['.', '…']) && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Token::Number(word == "1" && after.starts_with('.') && !after.starts_with(".."));
    }
    // With one part it is a move, such as a column's number.
    let result = result(word).filter(|result| result.contains('-'));
    result.map_or_else(|| Token::Move(word.to_owned()), Token::Result)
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

/// Whether the line holds a whole tag at its start.
pub(super) fn starts_with_tag(line: &str) -> bool {
    let mut line = line.trim_start();
    line.starts_with('[') && matches!(tag(&mut line), Token::Tag(..))
}

fn tag(rest: &mut &str) -> Token {
    let inside = rest[1..].trim_start();
    let is_name = |c: char| c.is_alphanumeric() || "_-+#=:".contains(c);
    let (name, after) = inside.split_at(inside.find(|c| !is_name(c)).unwrap_or(inside.len()));
    let quoted = after.trim_start().strip_prefix(['"', '“']).filter(|_| !name.is_empty());
    if let Some((value, after)) = quoted.and_then(tag_value) {
        *rest = after;
        return Token::Tag(name.to_owned(), value);
    }
    let cause = format!("`{}` is not a tag of the form [Name \"value\"]", excerpt(rest.trim_end()));
    *rest = "";
    Token::BadTag(cause)
}

/// A value ends at the quote before `]`: programs forget to escape the quotes in names.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let after = chars.as_str();
        match c {
            '\\' if after.starts_with(['"', '”', '\\']) => value.extend(chars.next()),
            '"' | '”' if after.trim_start().starts_with(']') => {
                return Some((value, &after.trim_start()[1..]));
            }
            _ => value.push(c),
        }
    }
    None
}
