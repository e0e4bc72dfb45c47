//! What a player can type besides a move.

use std::path::PathBuf;

pub const NAMES: &str = "undo, hint, moves, save [FILE], resign, help, quit";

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
    /// `None` for a blank line.
    pub fn read(line: &str) -> Option<Command> {
        let line = line.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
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
