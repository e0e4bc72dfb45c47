//! `colony match`.

#[cfg(unix)]
mod engines;
mod matches;

use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// A directory in which commands run.
struct Bench(TempDir);

impl Bench {
    fn new() -> Bench {
        Bench(TempDir::new().unwrap())
    }

    /// The words of `line` are the arguments; `~` stands for a blank within one.
    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_colony"));
        command.args(line.split_whitespace().map(|word| word.replace('~', " ")));
        command.current_dir(&self.0);
        command
    }

    fn run(&self, line: &str) -> Output {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        output
    }

    fn json(&self, line: &str) -> Value {
        serde_json::from_slice(&self.run(&format!("{line} --json")).stdout).unwrap()
    }

    fn assert_refused(&self, line: &str, status: i32, cause: &str) {
        let output = self.command(line).output().unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(status) && said.contains(cause), "{line}: {said}");
        assert!(output.stdout.is_empty());
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.0.path().join(name)).unwrap_or_default()
    }
}
