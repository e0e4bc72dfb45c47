//! The conversation with an engine. Each error is the reason for a forfeit, or for not starting.

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use colony_ai::{GameClock, Limits};

use super::config::Config;
use super::process::Process;
use super::quote;

/// How often the caller's stop signal is looked at while the engine is silent.
const POLL_EVERY: Duration = Duration::from_millis(50);
/// How long an engine has to obey `stop`. Some never do.
const STOP_PATIENCE: Duration = Duration::from_millis(500);

pub struct Engine(Process);

#[derive(Default)]
pub struct Answer {
    pub best: String,
    pub depth: u32,
    pub nodes: u64,
}

impl Engine {
    pub fn start(config: &Config) -> Result<Engine, String> {
        let mut process = Err(ErrorKind::NotFound.into());
        for program in config.programs() {
            if process
                .as_ref()
                .is_err_and(|error: &std::io::Error| error.kind() == ErrorKind::NotFound)
            {
                process = Process::spawn(&program, &config.arguments, config.folder.as_deref());
            }
        }
        let mut engine =
            Engine(process.map_err(|error| format!("cannot run {}: {error}", config.program))?);
        let mut declared = Vec::new();
        engine.0.send("uai");
        engine.wait_for("uaiok", config.patience_for_ready(), |_, line| {
            declared.extend(line.and_then(declared_option));
            Ok(())
        })?;
        for (name, value) in &config.options {
            // The engine's own spelling, since some compare names exactly.
            let Some(name) = declared.iter().find(|own| own.to_lowercase() == *name) else {
                let valid = if declared.is_empty() { "none".into() } else { declared.join(", ") };
                return Err(format!("{} has no option `{name}`; it has {valid}", config.program));
            };
            engine.0.send(&format!("setoption name {name} value {value}"));
        }
        engine.when_ready(config)
    }

    pub fn new_game(mut self, config: &Config) -> Result<Engine, String> {
        self.0.send("uainewgame");
        self.when_ready(config)
    }

    pub fn go(
        &mut self,
        fen: &str,
        limits: Limits,
        clocks: Option<[GameClock; 2]>,
        patience: Duration,
        mut must_stop: impl FnMut() -> bool,
    ) -> Result<Answer, String> {
        self.0.send(&format!("position fen {fen}\n{}", go_command(limits, clocks)));
        let mut answer = Answer::default();
        let mut stopped: Option<Instant> = None;
        let last_line = self.wait_for("bestmove", patience, |process, line| {
            answer.read_info(line.unwrap_or_default());
            if stopped.is_none() && must_stop() {
                process.send("stop");
                stopped = Some(Instant::now());
            }
            let is_deaf = stopped.is_some_and(|since| since.elapsed() > STOP_PATIENCE);
            if is_deaf { Err("did not obey `stop`".into()) } else { Ok(()) }
        })?;
        let best = last_line.split_whitespace().nth(1).ok_or("sent `bestmove` with no move")?;
        Ok(Answer { best: best.to_owned(), ..answer })
    }

    fn when_ready(mut self, config: &Config) -> Result<Engine, String> {
        self.0.send("isready");
        self.wait_for("readyok", config.patience_for_ready(), |_, _| Ok(()))?;
        Ok(self)
    }

    /// Returns the line that starts with `word`. `meanwhile` gets the lines before it, and `None`
    /// now and then if there are none.
    fn wait_for(
        &mut self,
        word: &str,
        patience: Duration,
        mut meanwhile: impl FnMut(&mut Process, Option<&str>) -> Result<(), String>,
    ) -> Result<String, String> {
        let deadline = Instant::now() + patience;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            match self.0.receive(left.min(POLL_EVERY)) {
                Ok(Some(line)) if line.split_whitespace().next() == Some(word) => return Ok(line),
                Ok(line) => meanwhile(&mut self.0, line.as_deref())?,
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

/// `clocks` are by seat, and the first seat is Black.
fn go_command(limits: Limits, clocks: Option<[GameClock; 2]>) -> String {
    let clocks = clocks.map(|clocks| {
        let [btime, wtime] = clocks.map(|clock| clock.left().as_millis());
        let [binc, winc] = clocks.map(|clock| clock.increment().as_millis());
        format!("btime {btime} wtime {wtime} binc {binc} winc {winc}")
    });
    let time = limits.max_time().map(|time| format!("movetime {}", time.as_millis().max(1)));
    let depth = limits.max_depth().map(|depth| format!("depth {depth}"));
    let nodes = limits.max_nodes().map(|nodes| format!("nodes {nodes}"));
    [Some("go".to_owned()), clocks, time, depth, nodes]
        .into_iter()
        .flatten()
        .collect::<Vec<_>>()
        .join(" ")
}
