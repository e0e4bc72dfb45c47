//! `colony match`.

#[cfg(unix)]
mod engines;
mod matches;
#[cfg(unix)]
mod resuming;

#[cfg(unix)]
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::run::Folder;

impl Folder {
    fn json(&self, words: &str) -> Value {
        self.run_with(words, &["--json"], "").ok().json()
    }

    #[track_caller]
    fn assert_refused(&self, words: &str, status: i32, cause: &str) {
        assert_eq!(self.run(words).fails(status, &[cause]).out, "");
    }
}

#[cfg(unix)]
fn eventually(what: &str, holds: impl Fn() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(20);
    while !holds() {
        assert!(Instant::now() < deadline, "never happened: {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn without_times(mut report: Value) -> Value {
    for key in ["seconds", "decisions_per_second"] {
        assert!(report[key].take().as_f64().unwrap() > 0.0);
    }
    for player in report["players"].as_array_mut().unwrap() {
        assert!(player["ms_per_move"].take().as_f64().unwrap() > 0.0);
    }
    report
}
