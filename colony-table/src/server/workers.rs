//! The threads on which jobs run.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use crate::rooms::Job;

use super::hub::Event;

/// After this long a search answers with the best that it has.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);
const FEWEST_SEARCH_THREADS: usize = 2;

/// Two queues, so that a menu or a replay never waits for bots. The threads end when this is dropped.
pub struct Workers {
    searches: Sender<Job>,
    errands: Sender<Job>,
}

impl Workers {
    pub fn start(events: &Sender<Event>) -> Workers {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        Workers {
            searches: pool((cores - 1).max(FEWEST_SEARCH_THREADS), events),
            errands: pool(1, events),
        }
    }

    pub fn give(&self, job: Job) {
        let queue = if job.is_search() { &self.searches } else { &self.errands };
        queue.send(job).expect("the workers outlive their queue");
    }
}

fn pool(threads: usize, events: &Sender<Event>) -> Sender<Job> {
    let (sender, receiver) = mpsc::channel();
    let receiver = Arc::new(Mutex::new(receiver));
    for _ in 0..threads {
        let (receiver, events) = (Arc::clone(&receiver), events.clone());
        thread::spawn(move || work(&receiver, &events));
    }
    sender
}

fn work(queue: &Mutex<Receiver<Job>>, events: &Sender<Event>) {
    let next = || queue.lock().ok()?.recv().ok();
    while let Some(job) = next() {
        let deadline = Instant::now() + LONGEST_SEARCH;
        if events.send(Event::Done(job.run(&|| Instant::now() >= deadline))).is_err() {
            return;
        }
    }
}
