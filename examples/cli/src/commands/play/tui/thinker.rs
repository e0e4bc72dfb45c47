//! A bot at work on another thread, so that the screen stays alive.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use colony_ai::SearchError;
use colony_room::catalog::Playable;
use colony_rules::{Match, Seat};

use crate::commands::play::table::SharedBot;

/// A search that stops when this is dropped.
pub struct Thinker<G: Playable> {
    answer: Receiver<Result<G::Move, SearchError>>,
    stop: Arc<AtomicBool>,
    not_before: Instant,
}

impl<G: Playable> Thinker<G> {
    /// The answer is held back for `pause`, so that people can follow the game.
    pub fn start(bot: SharedBot<G>, played: &Match<G>, seat: Seat, pause: Duration) -> Thinker<G> {
        let (sender, answer) = mpsc::channel();
        let stop = Arc::new(AtomicBool::new(false));
        let (played, stopped) = (played.clone(), Arc::clone(&stop));
        std::thread::spawn(move || {
            sender.send(bot.think(&played, seat, &|| stopped.load(Ordering::Relaxed))).is_ok()
        });
        Thinker { answer, stop, not_before: Instant::now() + pause }
    }

    /// The answer, once it is due.
    pub fn answer(&self) -> Option<Result<G::Move, SearchError>> {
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

impl<G: Playable> Drop for Thinker<G> {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}
