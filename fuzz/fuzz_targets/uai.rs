//! Lines to the engine: spacing never matters, a position reads back, and `go` stays within the clock.

#![no_main]

#[expect(dead_code, reason = "the engine reads the options")]
#[path = "../../examples/cli/src/commands/uai/parse.rs"]
mod parse;

use std::sync::LazyLock;
use std::time::Duration;

use colony_rules::colony::Colony;
use colony_rules::{Game, PositionText, Seat};
use parse::Command;

static ATAXX: LazyLock<Colony> = LazyLock::new(|| Colony::preset("ataxx").unwrap());

fn check_position(start: &str, moves: &[&str]) {
    let Ok(played) = parse::position(&ATAXX, start, moves) else { return };
    let (game, spelled) = (played.game(), played.played_text());
    let moves = Vec::from_iter(spelled.iter().map(String::as_str));
    let again = parse::position(&ATAXX, &game.position_text(&game.start()), &moves).unwrap();
    assert_eq!((again.entries(), again.state()), (played.entries(), played.state()));
}

fn check_go(words: &[&str]) {
    let overhead = parse::Overhead::Guessed(Duration::from_millis(50));
    let Ok(limits) = parse::limits(words, Seat::FIRST, overhead) else { return };
    let place = |name: &str| words.iter().position(|word| word.eq_ignore_ascii_case(name));
    for name in ["btime", "movetime"].into_iter().filter(|_| place("infinite").is_none()) {
        if let Some(place) = place(name) {
            let given: f64 = words[place + 1].parse().unwrap();
            assert!(limits.max_time().unwrap().as_millis() as f64 <= given.max(0.0));
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for line in String::from_utf8_lossy(bytes).lines() {
        let command = Command::parse(line);
        assert_eq!(Command::parse(&(line.replace(' ', "\t ") + "\r\n")), command);
        match command {
            Command::Position { start, moves } => check_position(&start, &moves),
            Command::Go(words) => check_go(&words),
            _ => {}
        }
    }
});
