//! The clocks and move times of one game.

use std::collections::BTreeMap;
use std::time::Duration;

use super::game_result::Effort;
use crate::{GameClock, Limits};

/// Kept back from a clock when a search is given its share, for a process that is held up.
const RESERVE: Duration = Duration::from_millis(30);
/// A move may exceed its time by half and by this much before it counts as an overrun.
const GRACE: Duration = Duration::from_millis(10);

/// What the players were given, by their index.
#[derive(Default)]
pub(super) struct Allowances {
    pub(super) clocks: BTreeMap<usize, GameClock>,
    pub(super) limits: BTreeMap<usize, Limits>,
}

/// The same by seat, as a game goes on.
pub(super) struct Timekeeper {
    clocks: Vec<Option<GameClock>>,
    limits: Vec<Limits>,
}

impl Timekeeper {
    /// `None` if no player has a clock or limits, which spares a match of fast bots all of this.
    pub(super) fn new(given: &Allowances, seating: &[usize]) -> Option<Timekeeper> {
        let limits = |player| given.limits.get(player).copied().unwrap_or_default();
        (!given.clocks.is_empty() || !given.limits.is_empty()).then(|| Timekeeper {
            clocks: seating.iter().map(|player| given.clocks.get(player).copied()).collect(),
            limits: seating.iter().map(limits).collect(),
        })
    }

    pub(super) fn clocks(&self) -> &[Option<GameClock>] {
        &self.clocks
    }

    pub(super) fn is_timed(&self, seat: usize) -> bool {
        self.clocks[seat].is_some() || self.limits[seat].max_time().is_some()
    }

    /// The seat's own limits, and its share of its clock.
    pub(super) fn limits(&self, seat: usize) -> Limits {
        let own = self.limits[seat];
        let Some(clock) = self.clocks[seat] else { return own };
        let usable = clock.left().saturating_sub(RESERVE);
        let mut limits = Limits::clock(usable, clock.increment(), None);
        if let Some(nodes) = own.max_nodes() {
            limits = limits.and_nodes(nodes);
        }
        if let Some(depth) = own.max_depth() {
            limits = limits.and_depth(depth);
        }
        match own.max_time() {
            Some(time) if Some(time) < limits.max_time() => limits.and_time(time),
            _ => limits,
        }
    }

    /// Charges a move to the seat. The error says how it lost on time.
    pub(super) fn charge(
        &mut self,
        seat: usize,
        spent: Duration,
        effort: &mut Effort,
    ) -> Result<(), String> {
        let tolerated = |time: Duration| time.saturating_add(time / 2).saturating_add(GRACE);
        if self.limits[seat].max_time().is_some_and(|time| spent > tolerated(time)) {
            effort.add_overrun(spent);
        }
        if let Some(clock) = &mut self.clocks[seat] {
            let left = clock.left();
            let lost = || format!("out of time: a move took {spent:.1?}, with {left:.1?} left");
            *clock = clock.after(spent).ok_or_else(lost)?;
        }
        Ok(())
    }
}
