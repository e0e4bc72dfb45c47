//! How much a table allows.

use serde::{Deserialize, Serialize};

/// The bounds that a table keeps to. Each has its own refusal, and the menu states them.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// The rooms that are kept, in play or not.
    pub rooms: usize,
    /// The unfinished games of one player.
    pub rooms_per_player: usize,
    /// The connections in one room that have no seat.
    pub spectators: usize,
    /// The requests a second that a connection may keep up. Accepted moves are not counted.
    pub requests_per_second: u64,
    /// The requests that a connection may send at once.
    pub request_burst: u64,
    /// The wrong room codes that one address may try in a minute.
    pub wrong_codes_per_minute: u64,
    /// The slow requests of one connection, such as hints, that may wait for their answers.
    pub pending_requests: usize,
    /// The most that a bot's `nodes` option may be.
    pub bot_nodes: u64,
    /// The nodes spent on each position of an analysis.
    pub analysis_nodes: u64,
    /// The cells of a board.
    pub cells: usize,
    /// The moves of one game. It is drawn after that many.
    pub plies: usize,
    /// The games of one match.
    pub match_games: u32,
    /// The games of one import.
    pub imported_games: usize,
    /// The characters of a name.
    pub name_length: usize,
    /// The characters of a line of chat.
    pub chat_length: usize,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            rooms: 20_000,
            rooms_per_player: 100,
            spectators: 50,
            requests_per_second: 20,
            request_burst: 100,
            wrong_codes_per_minute: 10,
            pending_requests: 16,
            bot_nodes: 5_000_000,
            analysis_nodes: 20_000,
            cells: 1024,
            plies: 10_000,
            match_games: 1000,
            imported_games: 100,
            name_length: 32,
            chat_length: 500,
        }
    }
}
