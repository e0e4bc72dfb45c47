//! A limit on processor time for the peer. Its own timeout reads the wall clock, which on a busy machine
//! would leave it no time at all for some moves, so its evaluator unwinds out of the search instead.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::Duration;

use cpu_time::ThreadTime;

/// As often as our search asks the clock.
const CALLS_PER_POLL: u32 = 256;

struct TimeIsUp;

thread_local! {
    static DEADLINE: Cell<Duration> = const { Cell::new(Duration::MAX) };
    static CALLS: Cell<u32> = const { Cell::new(0) };
}

pub fn now() -> Duration {
    ThreadTime::now().as_duration()
}

/// `None` if `work` polls after its time is up.
pub fn run_within<T>(time: Duration, work: impl FnOnce() -> T) -> Option<T> {
    DEADLINE.set(now() + time);
    let result = catch_unwind(AssertUnwindSafe(work));
    DEADLINE.set(Duration::MAX);
    match result {
        Err(panic) if !panic.is::<TimeIsUp>() => resume_unwind(panic),
        result => result.ok(),
    }
}

#[inline]
pub fn poll() {
    CALLS.set((CALLS.get() + 1) % CALLS_PER_POLL);
    if CALLS.get() == 0 && now() >= DEADLINE.get() {
        resume_unwind(Box::new(TimeIsUp));
    }
}
