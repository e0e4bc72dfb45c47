//! A bot at work on another thread, so that the screen stays alive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use colony_ai::SearchError;
use colony_rules::Seat;
use serde_json::Value;

use crate::command::play::SharedBot;
use crate::play::Play;

/// A search that stops when this is dropped.
pub struct Thinker {
    answer: Receiver<Result<Value, SearchError>>,
    stop: Arc<AtomicBool>,
    not_before: Instant,
}

impl Thinker {
    /// The answer is held back for `pause`, so that people can follow the game.
    pub fn start(bot: SharedBot, play: &dyn Play, seat: Seat, pause: Duration) -> Thinker {
        let (sender, answer) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let play = play.copy();
        let stopped = Arc::clone(&stop);
        std::thread::spawn(move || {
            sender.send(bot.think(&*play, seat, &|| stopped.load(Ordering::Relaxed))).is_ok()
        });
        Thinker { answer, stop, not_before: Instant::now() + pause }
    }

    /// The answer, once it is due.
    pub fn answer(&self) -> Option<Result<Value, SearchError>> {
        if Instant::now() < self.not_before {
            return None;
        }
        match self.answer.try_recv() {
            Ok(answer) => Some(answer),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(SearchError::Failed("it crashed".into()))),
        }
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
