//! One line of a file of openings: a position, EPD or moves.

use colony_rules::input::play_moves;
use colony_rules::{Match, Notation, ParseError};

/// The opcodes of the PGN standard, apart from the numbered comments and variations.
const OPCODES: [&str; 25] = [
    "acd",
    "acn",
    "acs",
    "am",
    "bm",
    "ce",
    "dm",
    "draw_accept",
    "draw_claim",
    "draw_offer",
    "draw_reject",
    "eco",
    "fmvn",
    "hmvc",
    "id",
    "nic",
    "noop",
    "pm",
    "pv",
    "rc",
    "resign",
    "sm",
    "sv",
    "tcgs",
    "tcri",
];

pub(super) fn without_comment(line: &str) -> &str {
    let before = line.split(';').next().unwrap_or_default();
    let begins_word = |&place: &usize| place == 0 || before[..place].ends_with(char::is_whitespace);
    let hash = before.match_indices('#').map(|(place, _)| place).find(begins_word);
    &before[..hash.unwrap_or(before.len())]
}

pub(super) fn read_line<G: Notation + Clone>(
    line: &str,
    start: &Match<G>,
    place: impl Fn(&G, &str) -> Result<G, ParseError>,
) -> Result<Match<G>, String> {
    let is = |word: &str, keyword| word.eq_ignore_ascii_case(keyword);
    let at = |position: &str| {
        if position.is_empty() || is(position, "startpos") {
            return Ok(start.clone());
        }
        let game = place(start.game(), position).map_err(|error| error.to_string())?;
        Ok::<_, String>(Match::new(game, start.seed()))
    };
    let after = |mut played: Match<G>, moves: &[&str]| {
        play_moves(&mut played, &moves.join(" ")).map_err(|error| error.to_string())?;
        Ok(played)
    };
    // People also paste the `position` command of the engine protocol.
    let words = without_comment(line).split_whitespace();
    let words: Vec<&str> =
        words.skip_while(|word| is(word, "position") || is(word, "fen")).collect();
    let first_operation = (1..words.len()).find(|&index| is_operation(&words[index..]));
    let fields = &words[..first_operation.unwrap_or(words.len())];
    if let Some(split) = words.iter().position(|word| is(word, "moves"))
        && split < fields.len()
    {
        return after(at(&words[..split].join(" "))?, &words[split + 1..]);
    }

    let counters = [operand(line, "hmvc"), operand(line, "fmvn")];
    let with_counters = || {
        let is_number = |word: &&&str| word.bytes().all(|byte| byte.is_ascii_digit());
        let numbers = fields.iter().skip(1).rev().take(2).take_while(is_number).count();
        let (board, given) = fields.split_at(fields.len() - numbers);
        let clock = counters[0].or(given.first().copied()).unwrap_or("0");
        let number = counters[1].or(given.get(1).copied()).unwrap_or("1");
        at(&format!("{} {clock} {number}", board.join(" ")))
    };
    if counters != [None, None] {
        return with_counters();
    }
    // A whole position comes first, as one may look like moves.
    at(&words.join(" ")).or_else(|error| {
        if starts_with_move(start, words[0]) {
            return after(start.clone(), &words);
        }
        let bare = if first_operation.is_some() { at(&fields.join(" ")) } else { Err(error) };
        // EPD leaves out the counters that a strict reader of FEN asks for.
        bare.or_else(|error| with_counters().map_err(|_| error))
    })
}

fn starts_with_move<G: Notation>(start: &Match<G>, word: &str) -> bool {
    let moves = start.game().split_moves(word.trim_end_matches(','));
    !word.contains('/')
        && moves.first().is_some_and(|mv| start.game().parse_move(start.state(), mv).is_ok())
}

/// `c3` may also be a cell, so as an opcode it needs its quoted text.
fn is_operation(words: &[&str]) -> bool {
    let is_numbered = matches!(words[0].as_bytes(), [b'c' | b'v', b'0'..=b'9']);
    OPCODES.contains(&words[0]) || is_numbered && words.get(1).is_some_and(|w| w.starts_with('"'))
}

/// The operand of an operation that has one. Quoted text and comments hold no operations.
fn operand<'l>(line: &'l str, opcode: &str) -> Option<&'l str> {
    let unquoted = line.split('"').step_by(2).flat_map(|text| text.split(';'));
    for operation in unquoted {
        let code = without_comment(operation);
        let mut words = code.split_whitespace().skip_while(|&word| word != opcode).skip(1);
        if let (Some(operand), None) = (words.next(), words.next()) {
            return Some(operand);
        }
        if code.len() < operation.len() {
            break;
        }
    }
    None
}
