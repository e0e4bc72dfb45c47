//! One line from the host.

use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use colony_ai::Limits;
use colony_rules::colony::{Colony, Move};
use colony_rules::{Game, Match, Notation, PositionText, Seat};

#[derive(Debug, PartialEq)]
pub enum Command<'a> {
    Blank,
    Uai,
    IsReady,
    NewGame,
    /// The name is in lower case and without blanks.
    SetOption {
        name: String,
        value: String,
    },
    Position {
        start: String,
        moves: Vec<&'a str>,
    },
    /// More moves from the last position.
    Moves(Vec<&'a str>),
    Go(Vec<&'a str>),
    PonderHit,
    Perft(Option<&'a str>),
    Print,
    Stop,
    Quit,
    Unknown(&'a str),
}

impl<'a> Command<'a> {
    pub fn parse(line: &'a str) -> Command<'a> {
        let words = Vec::from_iter(line.trim_start_matches('\u{feff}').split_whitespace());
        let Some((&first, rest)) = words.split_first() else { return Command::Blank };
        match first.to_ascii_lowercase().as_str() {
            "uai" => Command::Uai,
            "isready" => Command::IsReady,
            "uainewgame" => Command::NewGame,
            "setoption" => {
                let (name, value) = split_at_word(split_at_word(rest, "name").1, "value");
                Command::SetOption { name: name.concat().to_lowercase(), value: value.join(" ") }
            }
            "position" => {
                let (start, moves) = split_at_word(rest, "moves");
                Command::Position { start: start.join(" "), moves: moves.to_vec() }
            }
            "moves" => Command::Moves(rest.to_vec()),
            "ponderhit" => Command::PonderHit,
            "go" if rest.first() == Some(&"perft") => Command::Perft(rest.get(1).copied()),
            "go" => Command::Go(rest.to_vec()),
            "perft" => Command::Perft(rest.first().copied()),
            "print" | "d" => Command::Print,
            "stop" => Command::Stop,
            "quit" => Command::Quit,
            _ => Command::Unknown(first),
        }
    }
}

/// The words before `keyword`, and those after it.
fn split_at_word<'w, 'a>(words: &'w [&'a str], keyword: &str) -> (&'w [&'a str], &'w [&'a str]) {
    match words.iter().position(|word| word.eq_ignore_ascii_case(keyword)) {
        Some(place) => (&words[..place], &words[place + 1..]),
        None => (words, &[]),
    }
}

/// The match that a `position` command describes.
pub fn position(game: &Colony, start: &str, moves: &[&str]) -> Result<Match<Colony>> {
    let mut played = Match::new(game.starting_at(start)?, 0);
    play(&mut played, moves)?;
    Ok(played)
}

pub fn play(played: &mut Match<Colony>, moves: &[&str]) -> Result<()> {
    for (number, text) in (1..).zip(moves) {
        played.play_text(text).with_context(|| format!("move {number}, {text:.40}, is illegal"))?;
    }
    Ok(())
}

pub fn has(words: &[&str], keyword: &str) -> bool {
    words.iter().any(|word| word.eq_ignore_ascii_case(keyword))
}

/// The moves that the words after `go` confine the search to; none if they allow all.
pub fn search_moves(words: &[&str], played: &Match<Colony>) -> Result<Vec<Move>> {
    const KEYWORDS: [&str; 12] = [
        "btime",
        "wtime",
        "binc",
        "winc",
        "movestogo",
        "movetime",
        "depth",
        "nodes",
        "infinite",
        "ponder",
        "mate",
        "simulations",
    ];
    let (game, state) = (played.game(), played.state());
    let read = |text: &str| -> Result<Move> {
        let mv = game.parse_move(state, text)?;
        game.check(state, &mv)?;
        Ok(mv)
    };
    let texts =
        split_at_word(words, "searchmoves").1.iter().take_while(|word| !has(&KEYWORDS, word));
    texts
        .map(|text| read(text).with_context(|| format!("searchmoves: {text:.40} is illegal")))
        .collect()
}

/// The time that a move loses on its way to the host.
#[derive(Clone, Copy)]
pub enum Overhead {
    /// The host has not said, so this much is kept back from a clock in case.
    Guessed(Duration),
    Set(Duration),
}

impl Overhead {
    /// What can be spent of a clock.
    fn usable(self, left: Duration, increment: Duration) -> Duration {
        match self {
            Overhead::Set(overhead) => left.saturating_sub(overhead),
            // A move that takes less than the increment leaves the clock no lower than it was.
            Overhead::Guessed(overhead) => {
                left.saturating_sub(overhead).max(increment.min(left / 2))
            }
        }
    }
}

/// The limits in the words after `go`.
pub fn limits(words: &[&str], seat: Seat, overhead: Overhead) -> Result<Limits> {
    let has = |name: &str| has(words, name);
    // A host may report a clock that has run below zero, or fractions of a millisecond.
    let number = |name: &str| -> Result<Option<u64>> {
        if !has(name) {
            return Ok(None);
        }
        let text =
            split_at_word(words, name).1.first().with_context(|| format!("{name} has no value"))?;
        match text.parse::<f64>() {
            Ok(value) if value.is_finite() => Ok(Some(value as u64)),
            _ => bail!("{name} must be a number, not `{text}`"),
        }
    };
    let millis = |name: &str| number(name).map(|value| value.map(Duration::from_millis));
    let small = |value: u64| u32::try_from(value).unwrap_or(u32::MAX);
    if has("infinite") {
        return Ok(Limits::INFINITE);
    }

    let (time, increment) = if seat == Seat::FIRST { ("btime", "binc") } else { ("wtime", "winc") };
    let mut limits = Limits::UNSET;
    if let Some(left) = millis(time)? {
        let moves_to_go = number("movestogo")?.filter(|&moves| moves > 0).map(small);
        let increment = millis(increment)?.unwrap_or_default();
        limits = Limits::clock(overhead.usable(left, increment), increment, moves_to_go);
    }
    if let Some(mut time) = millis("movetime")? {
        if let Overhead::Set(overhead) = overhead {
            time = time.saturating_sub(overhead);
        }
        limits = limits.and_time(limits.max_time().map_or(time, |most| most.min(time)));
    }
    if let Some(depth) = number("depth")? {
        limits = limits.and_depth(small(depth));
    }
    if let Some(nodes) = number("nodes")? {
        limits = limits.and_nodes(nodes);
    }
    Ok(limits)
}

/// An option that is a whole number.
pub struct Spin {
    pub name: &'static str,
    pub default: u32,
    pub range: std::ops::RangeInclusive<u32>,
}

impl Spin {
    pub fn read(&self, text: &str) -> Result<u32> {
        let (name, least, most) = (self.name, self.range.start(), self.range.end());
        let value = text.parse().ok().filter(|value| self.range.contains(value));
        value.ok_or_else(|| anyhow!("{name} must be from {least} to {most}, not `{text}`"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIFTY: Duration = Duration::from_millis(50);

    fn most_ms(go: &str, overhead: Overhead) -> u128 {
        let words = Vec::from_iter(go.split(' '));
        limits(&words, Seat::FIRST, overhead).unwrap().max_time().unwrap().as_millis()
    }

    #[test]
    fn only_an_overhead_that_the_host_set_is_kept_back_from_movetime() {
        assert_eq!(most_ms("movetime 80", Overhead::Guessed(FIFTY)), 80);
        assert_eq!(most_ms("movetime 80", Overhead::Set(FIFTY)), 30);
        assert_eq!(most_ms("movetime 20", Overhead::Set(FIFTY)), 0);
    }

    #[test]
    fn a_low_clock_lives_on_its_increment() {
        assert_eq!(most_ms("btime 48", Overhead::Guessed(FIFTY)), 0);
        assert_eq!(most_ms("btime 48 binc 100", Overhead::Guessed(FIFTY)), 16);
        assert_eq!(most_ms("btime 48 binc 100", Overhead::Set(FIFTY)), 0);
        assert_eq!(most_ms("btime 350 binc 1000", Overhead::Set(FIFTY)), 200);
    }
}
