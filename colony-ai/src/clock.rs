//! Where a time limit reads the time.

use std::sync::Arc;
use std::time::{Duration, Instant};

/// The caller's clock: the time since any fixed moment.
pub(crate) type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// On this target `Instant::now` panics.
const HAS_SYSTEM_CLOCK: bool = !cfg!(all(target_family = "wasm", target_os = "unknown"));

/// Measures the time since a search began.
#[derive(Clone)]
pub(crate) enum Stopwatch {
    System(Instant),
    Supplied(Clock, Duration),
}

impl Stopwatch {
    /// `None` if there is no clock to read.
    pub(crate) fn start(clock: Option<&Clock>) -> Option<Stopwatch> {
        match clock {
            Some(clock) => Some(Stopwatch::Supplied(clock.clone(), clock())),
            None => HAS_SYSTEM_CLOCK.then(|| Stopwatch::System(Instant::now())),
        }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        match self {
            Stopwatch::System(started) => started.elapsed(),
            Stopwatch::Supplied(clock, started) => clock().saturating_sub(*started),
        }
    }
}
