//! Openings as text.

use colony_rules::{Match, Notation, ParseError};

use super::ArenaError;

const MAX_OPENINGS: usize = 200_000;
const MAX_LINE_BYTES: usize = 1 << 20;

/// Reads one opening a line, for [`Arena::from_openings`](super::Arena::from_openings).
///
/// A line is a position, a position followed by `moves` and some moves, or `moves …` alone, which
/// goes on from `start`. Blank lines are skipped, and so are comments: from `;`, or from a `#` that
/// begins a word. `place` turns a position into a game; it is usually
/// [`PositionText::starting_at`](colony_rules::PositionText::starting_at).
///
/// # Errors
/// With the line's number, if it is no position, a move is illegal or the game is over; or if there
/// is no opening at all, over 200,000, or a line of over 1 MiB.
pub fn read_openings<G: Notation + Clone>(
    text: &str,
    start: &Match<G>,
    place: impl Fn(&G, &str) -> Result<G, ParseError>,
) -> Result<Vec<Match<G>>, ArenaError> {
    let text = text.replace("\r\n", "\n").replace(['\u{feff}', '\u{200b}', '\u{1a}'], "");
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        let at_line = |cause| ArenaError::Opening(format!("line {number}: {cause}"));
        if line.len() > MAX_LINE_BYTES {
            return Err(at_line(format!("it is longer than {} MiB", MAX_LINE_BYTES >> 20)));
        }
        let words = line.split(';').next().unwrap_or_default().split_whitespace();
        let words: Vec<&str> = words.take_while(|word| !word.starts_with('#')).collect();
        if !words.is_empty() {
            if openings.len() == MAX_OPENINGS {
                return Err(at_line(format!("a file may hold {MAX_OPENINGS} openings at most")));
            }
            openings.push(read_opening(&words, start, &place).map_err(at_line)?);
        }
    }
    if openings.is_empty() {
        return Err(ArenaError::Opening("there is no opening in it".into()));
    }
    Ok(openings)
}

fn read_opening<G: Notation + Clone>(
    words: &[&str],
    start: &Match<G>,
    place: impl Fn(&G, &str) -> Result<G, ParseError>,
) -> Result<Match<G>, String> {
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    let split = words.iter().position(|word| is(word, "moves")).unwrap_or(words.len());
    // People also paste the `position` command of the engine protocol.
    let position = words[..split].iter().copied();
    let position = position.skip_while(|word| is(word, "position") || is(word, "fen"));
    let position = position.collect::<Vec<_>>().join(" ");
    let mut played = if position.is_empty() || is(&position, "startpos") {
        start.clone()
    } else {
        let game = place(start.game(), &position).map_err(|error| error.to_string())?;
        Match::new(game, start.seed())
    };
    for (number, word) in (1..).zip(words.iter().skip(split + 1)) {
        played.play_text(word).map_err(|error| format!("move {number} is illegal: {error}"))?;
    }
    if played.status().is_over() { Err("the game is already over".into()) } else { Ok(played) }
}
