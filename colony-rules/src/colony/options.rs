//! The choices that a game of Colony leaves open.

use crate::input::{quoted, switch};
use crate::{Seat, Seats, SetupError};

/// A number of plies after which a counter ends the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlyLimit {
    /// The clock on a board named `ataxx` or `ataxx-…` or made from one by `with_holes`, and the
    /// cap on any other.
    #[default]
    Usual,
    /// On, at its usual length.
    On,
    /// The counter never ends the game.
    Off,
    /// This many plies.
    Plies(u32),
}

impl PlyLimit {
    pub(super) fn plies(self, usually_on: bool, usual_length: u32) -> Option<u32> {
        match self {
            PlyLimit::Usual => usually_on.then_some(usual_length),
            PlyLimit::On => Some(usual_length),
            PlyLimit::Off => None,
            PlyLimit::Plies(plies) => Some(plies),
        }
    }
}

/// The options of a game. Start from `Options::default()` and change fields, or [`set`](Options::set)
/// them from text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many seats play, from 2 to 6. By default, as many as the start has.
    pub seats: Option<usize>,
    /// One of the board's named starts. By default, its first one for that many seats.
    pub start: Option<String>,
    /// Seats that do not flip each other and score together. Any other seat plays alone.
    pub teams: Vec<Seats>,
    /// Once only one side can move, the game ends and that side gets the empty cells.
    pub fill: bool,
    /// The game ends after this many plies and is scored by pieces. Its usual length is 400 on up
    /// to 64 cells, and in proportion above.
    pub cap: PlyLimit,
    /// The game is drawn after this many plies without a copy. Its usual length is 100.
    pub clock: PlyLimit,
}

impl Options {
    /// Sets one option from text.
    ///
    /// | Name | Values |
    /// |---|---|
    /// | `seats` | `2` to `6` |
    /// | `start` | a start's name |
    /// | `teams` | seats joined by `+`, teams apart by `/` or `,`, as in `1+3/2+4`; or `off` |
    /// | `fill` | `on`, `off` |
    /// | `cap`, `clock` | a number of plies, `on` or `off` |
    ///
    /// # Errors
    /// If the name or the value is unknown. The message gives the choices.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let (name, value) = (name.trim().to_ascii_lowercase(), value.trim());
        let bad = |choices: &str| {
            SetupError::new(format!("{name} cannot be {}: give {choices}", quoted(value)))
        };
        let plies = "a number of plies, on or off";
        match name.as_str() {
            "seats" => self.seats = Some(value.parse().map_err(|_| bad("a number from 2 to 6"))?),
            "start" => self.start = Some(value.to_owned()),
            "teams" => {
                self.teams = teams(value).ok_or_else(|| bad("seats such as 1+3/2+4, or off"))?
            }
            "fill" => self.fill = switch(value).ok_or_else(|| bad("on or off"))?,
            "cap" => self.cap = limit(value).ok_or_else(|| bad(plies))?,
            "clock" => self.clock = limit(value).ok_or_else(|| bad(plies))?,
            _ => {
                let name = quoted(&name);
                return Err(SetupError::new(format!(
                    "Colony has no rule {name}: try seats, start, teams, fill, cap or clock"
                )));
            }
        }
        Ok(())
    }
}

fn limit(text: &str) -> Option<PlyLimit> {
    match text.parse() {
        Ok(plies @ 1..) => Some(PlyLimit::Plies(plies)),
        _ => switch(text).map(|is_on| if is_on { PlyLimit::On } else { PlyLimit::Off }),
    }
}

/// With a `/`, commas join seats as `+` does; without one, they part teams.
fn teams(text: &str) -> Option<Vec<Seats>> {
    if switch(text) == Some(false) {
        return Some(Vec::new());
    }
    let between_teams = if text.contains('/') { '/' } else { ',' };
    let team = |team: &str| -> Option<Seats> {
        let digits = team.chars().filter(|c| !c.is_whitespace() && !"+,".contains(*c));
        let seats: Option<Seats> =
            digits.map(|digit| Seat::from_number(digit.to_digit(10)? as usize)).collect();
        seats.filter(|seats| !seats.is_empty())
    };
    let teams: Vec<Seats> = text.split(between_teams).map(team).collect::<Option<_>>()?;
    // `1,2,1,2` or `1,3` would otherwise quietly mean no team at all.
    teams.iter().any(|team| team.len() > 1).then_some(teams)
}
