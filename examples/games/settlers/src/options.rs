//! What players choose before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use colony_boards::Board;
use colony_rules::input::{quoted, switch};
use colony_rules::{Match, Seed, SetupError, SetupErrorKind};

use crate::geometry::Geometry;
use crate::numbers::{MAX_SEATS, MIN_SEATS};
use crate::{Settlers, Setup, island};

/// The table and the optional rules.
///
/// ```
/// let mut options = colony_settlers::Options::default();
/// options.set("seats", "6")?;
/// options.set("offers", "0")?;
/// assert_eq!(options.start(7)?.game().layout().hexes.len(), 30);
/// # Ok::<(), colony_rules::SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// How many play, from 2 to 6. The default is 4.
    pub seats: usize,
    /// The shape of the island: see [`island`]. Without one, the seats decide.
    pub board: Option<Board>,
    /// The most offers that a seat may make in a turn; 0 turns them off. The default is 5.
    pub offers: u8,
    /// After this many turns, all seats' counted together, most points wins. The default is 1,000.
    pub cap: Option<u32>,
}

impl Default for Options {
    fn default() -> Options {
        Options { seats: 4, board: None, offers: 5, cap: Some(1000) }
    }
}

impl Options {
    /// Sets `seats`, `island`, `offers` or `cap` from text.
    ///
    /// # Errors
    /// If there is no such rule, or the value is not one of its choices.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SetupError> {
        let (name, value) = (name.trim().to_lowercase(), value.trim());
        let is_off = switch(value) == Some(false);
        match name.as_str() {
            "seats" => self.seats = number(&name, value, MIN_SEATS..=MAX_SEATS, "")?,
            "island" => self.board = Some(island(value)?),
            "offers" if is_off => self.offers = 0,
            "offers" => self.offers = number(&name, value, 0..=u8::MAX, ", or off")?,
            "cap" if is_off => self.cap = None,
            "cap" => self.cap = Some(number(&name, value, 1..=u32::MAX, ", or off")?),
            _ => {
                return Err(SetupError::new(format!(
                    "Settlers has no rule {}: choose seats, island, offers or cap",
                    quoted(&name)
                )));
            }
        }
        Ok(())
    }

    /// A setup whose island is yet to be dealt, for [`Match::deal`].
    ///
    /// # Errors
    /// If the board is no island, or has no room for the seats.
    pub fn setup(&self) -> Result<Setup, SetupError> {
        Ok(Setup::new(self, self.geometry()?.board.clone(), None))
    }

    /// Deals an island from the seed and starts a match on it.
    ///
    /// # Errors
    /// As [`setup`](Options::setup).
    pub fn start(&self, seed: impl Into<Seed>) -> Result<Match<Settlers>, SetupError> {
        Match::deal(self.setup()?, seed)
    }

    /// Validates the options, and gives their island's tables.
    pub(crate) fn geometry(&self) -> Result<Arc<Geometry>, SetupError> {
        let seats = self.seats;
        let geometry = self.board.as_ref().map_or(Ok(Geometry::for_seats(seats)), Geometry::of)?;
        let room = geometry.supply.seats;
        let fault = if !(MIN_SEATS..=MAX_SEATS).contains(&seats) {
            format!("Settlers is for {MIN_SEATS} to {MAX_SEATS} seats, not {seats}")
        } else if seats > room {
            format!("this island has room for {room} seats, not {seats}: choose the large one")
        } else if self.cap == Some(0) {
            return Err(SetupError::new("the cap must be at least one turn"));
        } else {
            return Ok(geometry);
        };
        Err(SetupErrorKind::Seats.because(fault))
    }
}

fn number<N>(name: &str, text: &str, range: RangeInclusive<N>, or: &str) -> Result<N, SetupError>
where
    N: std::str::FromStr + PartialOrd + std::fmt::Display,
{
    text.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        let (least, most) = (range.start(), range.end());
        SetupError::new(format!(
            "`{name}` takes a number from {least} to {most}{or}, not {}",
            quoted(text)
        ))
    })
}
