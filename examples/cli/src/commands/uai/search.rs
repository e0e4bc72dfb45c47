//! A search on a thread of its own, so that the host can still be heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Result, anyhow};
use colony_ai::{Bot, Limits, Report, Request, Score};
use colony_rules::colony::{Colony, Move};
use colony_rules::{Game, Match, Notation, Seat};
use colony_table::command::output;

use super::complain;

/// What a host is told when there is no move to give.
pub const NO_MOVE: &str = "bestmove 0000";

/// What the host has asked for.
#[derive(Clone)]
pub struct Go {
    pub played: Match<Colony>,
    pub seat: Seat,
    pub limits: Limits,
    pub lines: usize,
    /// The moves to choose from; none stands for all.
    pub only: Vec<Move>,
    /// Whether the host wants the reply that is expected, in order to let the engine ponder on it.
    pub names_reply: bool,
}

#[derive(Default)]
struct Signals {
    stop: AtomicBool,
    /// The search is stopped, and its move is not wanted.
    abandoned: AtomicBool,
    answered: AtomicBool,
}

pub struct Search {
    signals: Arc<Signals>,
    thread: JoinHandle<Bot<Colony>>,
}

impl Search {
    pub fn start(mut bot: Bot<Colony>, go: Go) -> Result<Search> {
        let signals = Arc::new(Signals::default());
        let shared = Arc::clone(&signals);
        let started = Instant::now();
        // A host that has closed its end also ends the input, so failed writes need no handling here.
        let think = move || {
            let is_stopped = || shared.stop.load(Ordering::SeqCst);
            let answer = answer(&mut bot, &go, started, &is_stopped);
            while go.limits == Limits::INFINITE && !is_stopped() {
                thread::park();
            }
            shared.answered.store(true, Ordering::SeqCst);
            if !shared.abandoned.load(Ordering::SeqCst) {
                let _ = output::line(answer);
            }
            bot
        };
        Ok(Search { signals, thread: thread::Builder::new().spawn(think)? })
    }

    pub fn has_answered(&self) -> bool {
        self.signals.answered.load(Ordering::SeqCst)
    }

    /// Waits for `bestmove`, and gives the bot back.
    pub fn stop(self) -> Result<Bot<Colony>> {
        self.signals.stop.store(true, Ordering::SeqCst);
        self.thread.thread().unpark();
        self.thread.join().map_err(|_| anyhow!("the search failed"))
    }

    /// Ends a search without limits, and prints no `bestmove`.
    pub fn abandon(self) -> Result<Bot<Colony>> {
        self.signals.abandoned.store(true, Ordering::SeqCst);
        self.stop()
    }
}

/// Searches, and gives the last `info` and the `bestmove`.
fn answer(
    bot: &mut Bot<Colony>,
    go: &Go,
    started: Instant,
    stop: &(dyn Fn() -> bool + Sync),
) -> String {
    let played = &go.played;
    let progress = |report: &Report<Move>| drop(output::text(info(played, report, started)));
    // A host may send each position as a FEN alone, and the match's seed would then give every move the same luck.
    let seed = played.game().key(played.state()).unwrap_or_default();
    let mut request =
        Request::new(played, go.seat).with_seed(seed).with_limits(go.limits).with_lines(go.lines);
    if !go.only.is_empty() {
        request = request.with_only(|mv| go.only.contains(mv));
    }
    let report = match bot.search(&request.with_stop(stop).with_progress(&progress)) {
        Ok(report) => report,
        Err(error) => {
            let _ = complain(error);
            return NO_MOVE.to_owned();
        }
    };
    let text = |mv| played.game().move_text(played.state(), mv);
    let line = report.lines().iter().find(|line| go.names_reply && line.first() == report.best());
    let reply = line.and_then(|line| line.moves().get(1)).map(|mv| format!(" ponder {}", text(mv)));
    let info = info(played, &report, started);
    format!("{info}bestmove {}{}", text(report.best()), reply.unwrap_or_default())
}

fn info(played: &Match<Colony>, report: &Report<Move>, started: Instant) -> String {
    let (depth, nodes, elapsed) = (report.depth(), report.nodes(), started.elapsed());
    let rate = (nodes as f64 / elapsed.as_secs_f64().max(1e-6)) as u64;
    let mut text = String::new();
    for (number, line) in (1..).zip(report.lines()) {
        let moves = Vec::from_iter(
            line.moves().iter().map(|mv| played.game().move_text(played.state(), mv)),
        );
        let (score, time, moves) = (score_text(line.score()), elapsed.as_millis(), moves.join(" "));
        text += &format!(
            "info depth {depth} multipv {number} score {score} nodes {nodes} nps {rate} time {time} pv {moves}\n"
        );
    }
    text
}

/// Hosts count the distance to the end in the mover's own moves.
fn score_text(score: Score) -> String {
    match (score.plies_to_win(), score.plies_to_loss()) {
        (Some(plies), _) => format!("mate {}", plies.div_ceil(2)),
        (_, Some(plies)) => format!("mate -{}", plies.div_ceil(2)),
        _ => format!("cp {}", score.estimate().unwrap_or(0)),
    }
}
