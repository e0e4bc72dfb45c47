//! The conversation with an engine. Each error is the reason for a forfeit.

use std::time::{Duration, Instant};

use colony_ai::Limits;

use super::config::Config;
use super::process::Process;
use super::quote;

/// How often the caller's stop signal is looked at while the engine is silent.
const POLL_EVERY: Duration = Duration::from_millis(50);

pub struct Engine(Process);

pub enum StartError {
    /// The user named no program, or an option that the engine lacks.
    Mistake(String),
    /// The engine misbehaved.
    Fault(String),
}

impl StartError {
    pub fn into_cause(self) -> String {
        let (StartError::Mistake(cause) | StartError::Fault(cause)) = self;
        cause
    }
}

#[derive(Default)]
pub struct Answer {
    pub best: String,
    pub depth: u32,
    pub nodes: u64,
}

impl Engine {
    pub fn start(config: &Config) -> Result<Engine, StartError> {
        let process = Process::spawn(&config.program, &config.arguments);
        let cannot_run = |error| format!("cannot run {}: {error}", config.program);
        let mut engine = Engine(process.map_err(cannot_run).map_err(StartError::Mistake)?);
        let mut declared = Vec::new();
        engine.0.send("uai");
        let greeted = engine.wait_for("uaiok", config.patience_for_ready(), |_, line| {
            declared.extend(line.and_then(declared_option));
        });
        greeted.map_err(StartError::Fault)?;
        for (name, value) in &config.options {
            // The engine's own spelling, since some compare names exactly.
            let Some(name) = declared.iter().find(|own| own.to_lowercase() == *name) else {
                let valid = if declared.is_empty() { "none".into() } else { declared.join(", ") };
                let cause = format!("{} has no option `{name}`; it has {valid}", config.program);
                return Err(StartError::Mistake(cause));
            };
            engine.0.send(&format!("setoption name {name} value {value}"));
        }
        engine.when_ready(config).map_err(StartError::Fault)
    }

    pub fn new_game(mut self, config: &Config) -> Result<Engine, String> {
        self.0.send("uainewgame");
        self.when_ready(config)
    }

    pub fn go(
        &mut self,
        fen: &str,
        limits: Limits,
        patience: Duration,
        mut must_stop: impl FnMut() -> bool,
    ) -> Result<Answer, String> {
        self.0.send(&format!("position fen {fen}\n{}", go_command(limits)));
        let mut answer = Answer::default();
        let mut stopped = false;
        let last_line = self.wait_for("bestmove", patience, |process, line| {
            answer.read_info(line.unwrap_or_default());
            if !stopped && must_stop() {
                process.send("stop");
                stopped = true;
            }
        })?;
        let best = last_line.split_whitespace().nth(1).ok_or("sent `bestmove` with no move")?;
        Ok(Answer { best: best.to_owned(), ..answer })
    }

    fn when_ready(mut self, config: &Config) -> Result<Engine, String> {
        self.0.send("isready");
        self.wait_for("readyok", config.patience_for_ready(), |_, _| {})?;
        Ok(self)
    }

    /// Returns the line that starts with `word`. `meanwhile` gets the lines before it, and `None`
    /// now and then if there are none.
    fn wait_for(
        &mut self,
        word: &str,
        patience: Duration,
        mut meanwhile: impl FnMut(&mut Process, Option<&str>),
    ) -> Result<String, String> {
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.0.receive(left.min(POLL_EVERY)) {
                Ok(Some(line)) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => meanwhile(&mut self.0, line.as_deref()),
                Err(how) => return Err(format!("crashed before `{word}`: {how}")),
            }
        }
        Err(format!("stalled: no `{word}` within {} ms", patience.as_millis()))
    }
}

impl Answer {
    fn read_info(&mut self, line: &str) {
        let words: Vec<&str> = line.split_whitespace().take_while(|&w| w != "string").collect();
        if words.first() != Some(&"info") {
            return;
        }
        for pair in words.windows(2) {
            match pair[0] {
                "depth" => self.depth = pair[1].parse().unwrap_or(self.depth),
                "nodes" => self.nodes = pair[1].parse().unwrap_or(self.nodes),
                _ => {}
            }
        }
    }
}

/// The name in `option name Move Overhead type spin …`.
fn declared_option(line: &str) -> Option<String> {
    let mut words = line.split_whitespace();
    let is_option = words.next() == Some("option") && words.next() == Some("name");
    is_option.then(|| quote(&words.take_while(|&w| w != "type").collect::<Vec<_>>().join(" ")))
}

fn go_command(limits: Limits) -> String {
    let time = limits.max_time().map(|time| format!("movetime {}", time.as_millis().max(1)));
    let depth = limits.max_depth().map(|depth| format!("depth {depth}"));
    let nodes = limits.max_nodes().map(|nodes| format!("nodes {nodes}"));
    [Some("go".to_owned()), time, depth, nodes].into_iter().flatten().collect::<Vec<_>>().join(" ")
}
