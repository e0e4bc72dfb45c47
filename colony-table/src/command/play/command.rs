//! What a player can type besides a move.

use std::path::PathBuf;

use super::Legal;

pub const COMMAND_NAMES: &str = "undo, hint, moves, save [FILE], resign, help, quit";

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Undo,
    Hint,
    Moves,
    Save(Option<PathBuf>),
    Resign,
    Help,
    Quit,
    /// Anything else is for the game to read.
    Move(String),
}

impl Command {
    /// `None` for a blank line. A legal move outranks a command of the same name, unless a colon
    /// comes first.
    pub fn read(line: &str, legal: &[Legal]) -> Option<Command> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        if legal.iter().any(|legal| legal.text.eq_ignore_ascii_case(line)) {
            return Some(Command::Move(line.to_owned()));
        }
        let line = line.trim_start_matches(':').trim_start();
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        Some(match (word.to_lowercase().as_str(), rest.trim()) {
            ("", _) => return None,
            ("undo" | "u", "") => Command::Undo,
            ("hint" | "?", "") => Command::Hint,
            ("moves", "") => Command::Moves,
            ("save", "") => Command::Save(None),
            ("save", file) => Command::Save(Some(file.trim_matches(['"', '\'']).into())),
            ("resign", "") => Command::Resign,
            ("help", "") => Command::Help,
            ("quit" | "exit" | "q", "") => Command::Quit,
            _ => Command::Move(line.to_owned()),
        })
    }
}
