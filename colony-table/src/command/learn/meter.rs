//! The progress bar of `learn`.

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Instant;

use anyhow::Result;
use indicatif::ProgressBar;

use super::Args;
use crate::command::{output, progress};

/// Shows how far the run is, and keeps the error that ended it.
pub struct Meter {
    bar: ProgressBar,
    /// If the bar counts seconds, and not rounds.
    started: Option<Instant>,
    outcome: Result<()>,
}

impl Meter {
    pub fn new(args: &Args) -> Meter {
        let bar = match args.minutes {
            Some(time) => progress::bar(time.as_secs(), "seconds"),
            None => progress::bar(args.rounds.unwrap_or(0), "rounds"),
        };
        Meter { bar, started: args.minutes.map(|_| Instant::now()), outcome: Ok(()) }
    }

    pub fn show(&self, message: String) {
        self.started.iter().for_each(|started| self.bar.set_position(started.elapsed().as_secs()));
        self.bar.set_message(message);
    }

    pub fn end_round(
        &mut self,
        saved: Result<()>,
        line: impl std::fmt::Display,
    ) -> ControlFlow<()> {
        self.bar.inc(1);
        self.show(String::new());
        let print = |()| progress::print_beside(&self.bar, || output::line_if_read(line));
        self.check(saved.and_then(print))
    }

    pub fn check(&mut self, outcome: Result<()>) -> ControlFlow<()> {
        self.outcome = outcome;
        if self.outcome.is_ok() { Continue(()) } else { Break(()) }
    }

    pub fn finish(self) -> Result<()> {
        self.bar.finish_and_clear();
        self.outcome
    }
}
