//! Keeping the memory that a board file takes in line with its size.
//!
//! The parser spends about 50 bytes on each token, 250 on a list and 1,000 on a table, before
//! anything is known to be a board.

use toml_parser::{Source, lexer::TokenKind};

use crate::Fault;

// Each is beyond what the largest board needs.
const MAX_KEYS: usize = 100_000;
const MAX_LISTS: usize = 400_000;
const MAX_TOKENS: usize = 2_300_000;

/// Refuses what is too much for any board. Otherwise returns the text with blanks for its comments
/// and empty lines, which need no limit then. Every other byte keeps its place.
pub(crate) fn lean(text: &str) -> Result<String, Fault> {
    let mut lean = String::with_capacity(text.len());
    let mut keys = 0;
    let mut lists = 0;
    let mut tokens = 0;
    let mut is_line_empty = true;
    for token in Source::new(text).lex() {
        let (start, end) = (token.span().start(), token.span().end());
        match token.kind() {
            TokenKind::Whitespace | TokenKind::Comment => continue,
            TokenKind::Newline if is_line_empty => continue,
            TokenKind::Dot | TokenKind::Equals | TokenKind::LeftCurlyBracket => keys += 1,
            TokenKind::LeftSquareBracket => lists += 1,
            _ => {}
        }
        tokens += 1;
        if keys > MAX_KEYS || lists > MAX_LISTS || tokens > MAX_TOKENS {
            return Err(Fault::new(format!(
                "no board needs over {MAX_KEYS} keys, {MAX_LISTS} lists or {MAX_TOKENS} tokens"
            )));
        }
        is_line_empty = token.kind() == TokenKind::Newline;
        lean.extend(std::iter::repeat_n(' ', start - lean.len()));
        lean.push_str(&text[start..end]);
    }
    Ok(lean)
}
