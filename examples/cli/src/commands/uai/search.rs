//! A search on a thread of its own, so that the host can still be heard.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Result, anyhow};
use colony_ai::{Bot, Limits, Report, Request, Score};
use colony_rules::colony::{Colony, Move};
use colony_rules::{Match, Notation, Seat};

use super::complain;
use crate::output;

/// What a host is told when there is no move to give.
pub const NO_MOVE: &str = "bestmove 0000";

pub struct Search {
    stop: Arc<AtomicBool>,
    answered: Arc<AtomicBool>,
    thread: JoinHandle<Bot<Colony>>,
}

impl Search {
    pub fn start(
        mut bot: Bot<Colony>,
        played: Match<Colony>,
        seat: Seat,
        limits: Limits,
        lines: usize,
    ) -> Result<Search> {
        let (stop, answered) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicBool::new(false)));
        let (signal, done, started) = (stop.clone(), answered.clone(), Instant::now());
        // A host that has closed its end also ends the input, so failed writes need no handling here.
        let think = move || {
            let is_stopped = || signal.load(Ordering::Relaxed);
            let progress =
                |report: &Report<Move>| drop(output::text(info(&played, report, started)));
            let request = Request::new(&played, seat).with_limits(limits).with_lines(lines);
            let answer = match bot.search(&request.with_stop(&is_stopped).with_progress(&progress))
            {
                Ok(report) => {
                    let best = played.game().move_text(played.state(), report.best());
                    format!("{}bestmove {best}", info(&played, &report, started))
                }
                Err(error) => {
                    let _ = complain(error);
                    NO_MOVE.to_owned()
                }
            };
            while limits == Limits::INFINITE && !is_stopped() {
                thread::park();
            }
            done.store(true, Ordering::SeqCst);
            let _ = output::line(answer);
            bot
        };
        Ok(Search { stop, answered, thread: thread::Builder::new().spawn(think)? })
    }

    pub fn has_answered(&self) -> bool {
        self.answered.load(Ordering::SeqCst)
    }

    /// Waits for `bestmove`, and gives the bot back.
    pub fn stop(self) -> Result<Bot<Colony>> {
        self.stop.store(true, Ordering::Relaxed);
        self.thread.thread().unpark();
        self.thread.join().map_err(|_| anyhow!("the search failed"))
    }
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
