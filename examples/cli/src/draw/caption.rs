//! The words around a board: the title, the seats and whose turn it is.

use colony_room::catalog::{Playable, Scene};
use colony_rules::{Match, Seat, Seats, Status};

use crate::output::printable;

pub struct Caption {
    pub title: String,
    /// Whose turn it is, or how the game ended.
    pub status: String,
    /// Each seat's number and player.
    pub names: Vec<String>,
}

impl Caption {
    /// `players` are in seat order, and may be missing.
    pub fn new<G: Playable>(played: &Match<G>, scene: &Scene, players: &[String]) -> Caption {
        let title = G::about().title;
        let name = |seat: Seat| match players.get(seat.index()) {
            Some(player) => one_line(&format!("Seat {seat} ({player})")),
            None => format!("Seat {seat}"),
        };
        Caption {
            title: match scene.board.name() {
                Some(board) => one_line(&format!("{title}: {board}")),
                None => title.to_owned(),
            },
            status: status(played),
            names: Seats::all(played.game().seats()).iter().map(name).collect(),
        }
    }

    /// A seat's name and score.
    pub fn headline(&self, scene: &Scene, seat: Seat) -> String {
        let name = &self.names[seat.index()];
        match scene.panels.get(seat.index()).and_then(|panel| panel.score) {
            Some(score) => format!("{name}: {score}"),
            None => name.clone(),
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seats::all(self.names.len()).iter()
    }
}

/// What else is known of a seat.
pub fn notes(scene: &Scene, seat: Seat) -> &[String] {
    scene.panels.get(seat.index()).map_or(&[], |panel| &panel.notes)
}

pub fn status<G: Playable>(played: &Match<G>) -> String {
    if let Status::Over(outcome) = played.status() {
        return format!("Game over, {}: {outcome}", played.result_text());
    }
    let acting: Vec<_> = played.status().acting().iter().map(|seat| seat.to_string()).collect();
    let plural = if acting.len() > 1 { "s" } else { "" };
    format!("Seat{plural} {} to move", acting.join(", "))
}

/// Breaks text at blanks into lines of at most `width` characters, where its words allow.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.chars().count() + word.chars().count() < width => {
                *line += " ";
                *line += word;
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}
