//! The move timer.

use super::{Context, Room, common};
use crate::protocol::{Pause, SeatKind, Timer};

/// The longest that other people wait for a shield or an offer before the timer runs.
const LONGEST_PAUSE_MS: u64 = 60_000;

pub struct Clock {
    per_move: Option<u64>,
    left: u64,
    pause_left: u64,
    mode: Mode,
    /// When `left` and `pause_left` were last right.
    read_at: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// No person must move.
    Idle,
    Running,
    Paused {
        cause: Pause,
        keeps_others_waiting: bool,
    },
}

impl Clock {
    pub fn new(seconds: Option<u32>) -> Clock {
        let per_move = seconds.map(|seconds| u64::from(seconds) * 1000);
        let left = per_move.unwrap_or(0);
        Clock { per_move, left, pause_left: LONGEST_PAUSE_MS, mode: Mode::Idle, read_at: 0 }
    }

    pub fn reset(&mut self) {
        self.left = self.per_move.unwrap_or(0);
        self.pause_left = LONGEST_PAUSE_MS;
        self.mode = Mode::Idle;
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// When the time or the pause runs out.
    pub fn due(&self) -> Option<u64> {
        match self.mode {
            Mode::Running => Some(self.read_at + self.left),
            Mode::Paused { keeps_others_waiting: true, .. } => Some(self.read_at + self.pause_left),
            Mode::Paused { .. } | Mode::Idle => None,
        }
    }

    pub fn timer(&self, now: u64) -> Option<Timer> {
        match self.mode {
            Mode::Idle => None,
            Mode::Running => Some(Timer { left_ms: self.due()?.saturating_sub(now), paused: None }),
            Mode::Paused { cause, .. } => Some(Timer { left_ms: self.left, paused: Some(cause) }),
        }
    }

    fn switch(&mut self, wanted: Mode, now: u64) {
        let remaining = self.due().map(|due| due.saturating_sub(now));
        match (self.mode, remaining) {
            (Mode::Running, Some(remaining)) => self.left = remaining,
            (_, Some(remaining)) => self.pause_left = remaining,
            (_, None) => {}
        }
        self.read_at = now;
        self.mode = match wanted {
            Mode::Paused { keeps_others_waiting: true, .. } if self.pause_left == 0 => {
                Mode::Running
            }
            wanted => wanted,
        };
    }
}

impl Room {
    pub(super) fn wind_clock(&mut self, now: u64) {
        if self.clock.per_move.is_none() {
            return;
        }
        let due = common(self.acting(), self.seats_of_kind(SeatKind::Person));
        let is_covered = |seat| {
            let mut viewers = self.members.iter().map(|member| self.viewer(member));
            viewers.all(|viewer| viewer != Some(seat))
        };
        // A bot makes offer after offer, so only a person's is worth a pause.
        let is_person = |seat| self.seats_of_kind(SeatKind::Person).contains(seat);
        let keeps_others_waiting = self.header.people().len() > 1;
        let mode = if due.is_empty() || self.members.is_empty() {
            Mode::Idle
        } else if !due.without(self.online()).is_empty() {
            Mode::Running
        } else if due.iter().all(is_covered) {
            Mode::Paused { cause: Pause::Shield, keeps_others_waiting }
        } else if self.play.offerer().is_some_and(is_person) {
            Mode::Paused { cause: Pause::Offer, keeps_others_waiting }
        } else {
            Mode::Running
        };
        self.clock.switch(mode, now);
    }

    /// Moves for those who are out of time, and says whether it did.
    pub(super) fn expire(&mut self, context: &mut Context) -> bool {
        if self.clock.mode != Mode::Running || self.clock.left > 0 {
            return false;
        }
        let due = common(self.acting(), self.seats_of_kind(SeatKind::Person));
        // Someone behind a shield has had no time yet.
        let late = due.iter().filter(|&seat| {
            let is_seen = self.members.iter().any(|member| self.viewer(member) == Some(seat));
            is_seen || !self.online().contains(seat) || self.clock.pause_left == 0
        });
        for seat in late.collect::<Vec<_>>() {
            self.play_harmless_move(seat, context);
        }
        self.clock.reset();
        true
    }
}
