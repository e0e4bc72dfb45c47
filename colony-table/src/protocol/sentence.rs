//! Text that may name seats, so that a client can put players' names in their place.

use colony_rules::Seat;
use serde::{Deserialize, Serialize};

/// A text, and its parts if it names a seat.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Sentence {
    pub text: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    parts: Vec<Part>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Part {
    Text(String),
    Seat { seat: Seat },
}

impl Sentence {
    pub fn new(text: String) -> Sentence {
        Sentence { parts: parts(&text), text }
    }
}

/// Splits a text where it says `seat 2` or `seats 1, 2 and 3`, as the libraries and the games name
/// seats. There are no parts if it names none.
pub fn parts(text: &str) -> Vec<Part> {
    let mut parts = Vec::new();
    let mut done = 0;
    for (start, _) in text.to_ascii_lowercase().match_indices("seat") {
        let is_word = start >= done && !text[..start].ends_with(char::is_alphanumeric);
        let after = &text[start + "seat".len()..];
        let list = after.strip_prefix("s ");
        let Some(mut rest) = list.or(after.strip_prefix(' ')).filter(|_| is_word) else { continue };
        let mut before = &text[done..start];
        while let Some((seat, tail)) = leading_seat(rest) {
            parts.extend((!before.is_empty()).then(|| Part::Text(before.to_owned())));
            parts.push(Part::Seat { seat });
            done = text.len() - tail.len();
            let joint = [", ", " and ", " or "].into_iter().find(|joint| tail.starts_with(joint));
            let Some(joint) = joint.filter(|_| list.is_some()) else { break };
            (before, rest) = tail.split_at(joint.len());
        }
    }
    if done > 0 && done < text.len() {
        parts.push(Part::Text(text[done..].to_owned()));
    }
    parts
}

fn leading_seat(text: &str) -> Option<(Seat, &str)> {
    let (number, tail) =
        text.split_at(text.find(|c: char| !c.is_alphanumeric()).unwrap_or(text.len()));
    Some((Seat::from_number(number.parse().ok()?)?, tail))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::parts;

    #[test]
    fn seats_are_found_alone_and_in_lists() {
        for (text, expected) in [
            (
                "Seat 2 robs seat 10, 3 cards",
                json!([{"seat": 2}, " robs ", {"seat": 10}, ", 3 cards"]),
            ),
            (
                "seats 1, 2 and 4 draw",
                json!([{"seat": 1}, ", ", {"seat": 2}, " and ", {"seat": 4}, " draw"]),
            ),
            ("ü: it is not seat 2's turn", json!(["ü: it is not ", {"seat": 2}, "'s turn"])),
            ("unseat 2, seat 17, seat 2b and the seats are full", json!([])),
        ] {
            assert_eq!(json!(parts(text)), expected, "{text}");
        }
    }
}
