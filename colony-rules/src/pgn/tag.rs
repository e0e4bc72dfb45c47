//! Tags, as the standard has them and as programs and people write them.

use super::tokens::{Token, is_blank};
use crate::error::excerpt;

const OPENING_QUOTES: [char; 2] = ['"', '“'];
const CLOSING_QUOTES: [char; 2] = ['"', '”'];

/// Takes the tag off the front of `rest`, which starts with `[`. A bad one takes the whole line.
pub(super) fn take(rest: &mut &str) -> Token {
    let is_name = |c: char| c.is_alphanumeric() || is_blank(c) || "_-+#=:".contains(c);
    let inside = &rest[1..];
    let (name, after) = inside.split_at(inside.find(|c| !is_name(c)).unwrap_or(inside.len()));
    let name = name.trim_matches(is_blank);
    let quoted = after.strip_prefix(OPENING_QUOTES).filter(|_| !name.is_empty());
    if let Some((value, after)) = quoted.and_then(value) {
        *rest = after;
        return Token::Tag(name.replace(is_blank, "_"), value);
    }
    refusal(std::mem::take(rest))
}

pub(super) fn refusal(text: &str) -> Token {
    Token::BadTag(format!("`{}` is not a tag of the form [Name \"value\"]", excerpt(text.trim())))
}

/// A value ends at the quote before `]`: programs forget to escape the quotes in names. They also
/// forget the backslash that ends a path, so `\"]` ends a value that has no proper end.
fn value<'t>(text: &'t str) -> Option<(String, &'t str)> {
    let past_bracket = |text: &'t str| text.trim_start().strip_prefix(']');
    let mut value = String::new();
    let mut end_of_path = None;
    let mut chars = text.chars();
    while let Some(c) = chars.next() {
        let after = chars.as_str();
        match c {
            '\\' if after.starts_with(CLOSING_QUOTES) || after.starts_with('\\') => {
                let rest = after.strip_prefix(CLOSING_QUOTES).and_then(past_bracket);
                end_of_path = end_of_path.or(rest.map(|rest| (value.len(), rest)));
                value.extend(chars.next());
            }
            '"' | '”' => match past_bracket(after) {
                Some(rest) => return Some((value, rest)),
                None if end_of_path.is_some() => break,
                None => value.push(c),
            },
            _ => value.push(c),
        }
    }
    let (length, rest) = end_of_path?;
    value.truncate(length);
    Some((value + "\\", rest))
}

/// A value as it stands between the quotes.
pub(super) fn escaped(value: &str) -> String {
    let value = value.replace('\\', r"\\").replace('"', "\\\"").replace('”', "\\”");
    value.replace(|c| c < ' ', " ")
}

/// Whether the line holds a whole tag at its start.
pub(super) fn starts_with_tag(line: &str) -> bool {
    let mut line = line.trim_start_matches(is_blank);
    line.starts_with('[') && matches!(take(&mut line), Token::Tag(..))
}

/// Whether the line opens a tag and does not close it.
pub(super) fn is_unfinished(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    line.starts_with('[') && !line.ends_with(']') && !starts_with_tag(line)
}

/// Whether the `next` line can be more of an unfinished tag.
pub(super) fn continues(unfinished: &str, next: &str) -> bool {
    let next = next.trim_matches(is_blank);
    let is_name = unfinished.trim_matches(is_blank) == "[";
    !next.starts_with('[') && (is_name || next.starts_with('"') || next.ends_with(']'))
}

/// Whether the line is a tag that has lost its beginning.
pub(super) fn lacks_bracket(line: &str) -> bool {
    line.trim_end_matches(is_blank).ends_with("\"]") && !line.contains(['[', '{', '}', ';'])
}
