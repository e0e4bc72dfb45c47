//! `colony match`.

#[cfg(unix)]
mod engines;
mod matches;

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
