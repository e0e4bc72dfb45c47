//! Running the command in a folder of its own.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub struct Folder(TempDir);

/// What a run left behind.
#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `words` is split at blanks, and `~` stands for a blank within one. Each of `more` is one argument.
    pub fn command(&self, words: &str, more: &[&str]) -> Command {
        // Built for another processor, the command needs an emulator.
        let program = env!("CARGO_BIN_EXE_colony");
        let emulator = std::env::var("COLONY_EMULATOR").ok();
        let mut command = Command::new(emulator.as_deref().unwrap_or(program));
        command.args(emulator.map(|_| program));
        let words = words.split_whitespace().map(|word| word.replace('~', " "));
        command.current_dir(self.0.path()).args(words).args(more);
        command.env("XDG_CACHE_HOME", self.path("cache"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, words: &str) -> Ran {
        self.run_with(words, &[], "")
    }

    pub fn run_with(&self, words: &str, more: &[&str], input: &str) -> Ran {
        let mut child = self.command(words, more).spawn().unwrap();
        // A command that is refused may end before it reads its input.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Ran { status: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The moves of each game of a file that verifies.
    pub fn moves_of(&self, name: &str) -> Vec<String> {
        let report = self.run(&format!("verify --json {name}")).ok().json();
        report["games"].as_array().unwrap().iter().map(|game| joined(&game["moves"])).collect()
    }
}

/// Runs a command that needs no file.
pub fn colony(words: &str, more: &[&str]) -> Ran {
    Folder::new().run_with(words, more, "")
}

/// Sends a process what Ctrl-C would.
#[cfg(unix)]
pub fn interrupt(child: &std::process::Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A JSON list of strings, with blanks between them.
pub fn joined(list: &Value) -> String {
    Vec::from_iter(list.as_array().unwrap().iter().map(|word| word.as_str().unwrap())).join(" ")
}

impl Ran {
    #[track_caller]
    pub fn ok(self) -> Ran {
        assert_eq!(self.status, Some(0), "{self:?}");
        self
    }

    /// Asserts the exit status, and that standard error has each of these phrases.
    #[track_caller]
    pub fn fails(self, status: i32, phrases: &[&str]) -> Ran {
        assert_eq!(self.status, Some(status), "{self:?}");
        for phrase in phrases {
            assert!(self.err.contains(phrase), "no `{phrase}` in {:?}", self.err);
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self:?}"))
    }
}
