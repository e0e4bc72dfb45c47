//! The threads on which jobs run, shared between players, with short searches first.
//!
//! Nobody knows how long a search will take, so each gets a short trial. One that outlasts it goes
//! on if a thread for long searches is free, and otherwise starts again when its turn comes. One
//! thread is always left for trials, so an easy bot never waits for a master.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::Sender;
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::fair_queue::FairQueue;
use super::hub::Event;
use crate::rooms::{Done, Job};

const TRIAL: Duration = Duration::from_millis(40);
/// After this long a search answers with the best that it has.
const LONGEST_SEARCH: Duration = Duration::from_secs(5);
const FEWEST_LONG_THREADS: usize = 2;

/// The threads end when this is dropped.
pub struct Scheduler(Arc<Shared>);

struct Shared {
    queues: Mutex<Queues>,
    for_searchers: Condvar,
    for_plain_jobs: Condvar,
    events: Sender<Event>,
}

struct Queues {
    trials: FairQueue<Job>,
    long: FairQueue<Job>,
    /// Menus, replays and the like, which have a thread of their own.
    plain: FairQueue<Job>,
    long_running: usize,
    long_threads: usize,
    is_closed: bool,
}

impl Scheduler {
    pub fn start(events: &Sender<Event>) -> Scheduler {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let long_threads = (cores - 1).max(FEWEST_LONG_THREADS);
        let shared = Arc::new(Shared {
            queues: Mutex::new(Queues {
                trials: FairQueue::new(TRIAL),
                long: FairQueue::new(LONGEST_SEARCH),
                plain: FairQueue::new(TRIAL),
                long_running: 0,
                long_threads,
                is_closed: false,
            }),
            for_searchers: Condvar::new(),
            for_plain_jobs: Condvar::new(),
            events: events.clone(),
        });
        let searchers = vec![Shared::search as fn(&Shared) -> Option<()>; long_threads + 1];
        for step in searchers.into_iter().chain([Shared::do_plain_job as _]) {
            let shared = Arc::clone(&shared);
            thread::spawn(move || while step(&shared).is_some() {});
        }
        Scheduler(shared)
    }

    pub fn give(&self, job: Job) {
        let owner = job.owner().to_string();
        let mut queues = self.0.lock();
        if job.is_search() {
            queues.trials.push(&owner, job, Instant::now());
            self.0.for_searchers.notify_one();
        } else {
            queues.plain.push(&owner, job, Instant::now());
            self.0.for_plain_jobs.notify_one();
        }
    }
}

impl Drop for Scheduler {
    fn drop(&mut self) {
        self.0.lock().is_closed = true;
        self.0.for_searchers.notify_all();
        self.0.for_plain_jobs.notify_all();
    }
}

impl Shared {
    /// Does one plain job, unless the server has stopped.
    fn do_plain_job(&self) -> Option<()> {
        let job = self.wait(&self.for_plain_jobs, |queues| queues.plain.pop())?;
        let owner = job.owner().to_string();
        let started = Instant::now();
        let done = job.run(&|| false);
        self.lock().plain.settle(&owner, started.elapsed(), Instant::now());
        self.report(done)
    }

    /// Does one search or its trial, unless the server has stopped.
    fn search(&self) -> Option<()> {
        const ON_TRIAL: u8 = 0;
        const LONG: u8 = 1;
        const PUT_OFF: u8 = 2;
        let (job, is_trial) = self.wait(&self.for_searchers, Queues::next_search)?;
        let stage = AtomicU8::new(if is_trial { ON_TRIAL } else { LONG });
        let started = Instant::now();
        let done = job.try_search(&|| {
            let spent = started.elapsed();
            if spent >= TRIAL && stage.load(Ordering::Relaxed) == ON_TRIAL {
                // A search may poll from several threads, and the lock lets only one decide.
                let mut queues = self.lock();
                if stage.load(Ordering::Relaxed) == ON_TRIAL {
                    let goes_on = queues.long.is_empty() && queues.claim_long_thread();
                    stage.store(if goes_on { LONG } else { PUT_OFF }, Ordering::Relaxed);
                }
            }
            spent >= LONGEST_SEARCH || stage.load(Ordering::Relaxed) == PUT_OFF
        });

        let owner = job.owner().to_string();
        let mut queues = self.lock();
        let queue = if is_trial { &mut queues.trials } else { &mut queues.long };
        queue.settle(&owner, started.elapsed(), Instant::now());
        // This thread takes one of the waiting searches, and another may now take a second.
        self.for_searchers.notify_one();
        match stage.into_inner() {
            PUT_OFF => {
                queues.long.push(&owner, job, Instant::now());
                return Some(());
            }
            LONG => queues.long_running -= 1,
            _ => {}
        }
        drop(queues);
        self.report(done)
    }

    fn wait<T>(&self, signal: &Condvar, take: impl Fn(&mut Queues) -> Option<T>) -> Option<T> {
        let mut queues = self.lock();
        while !queues.is_closed {
            if let Some(taken) = take(&mut queues) {
                return Some(taken);
            }
            queues = signal.wait(queues).unwrap_or_else(PoisonError::into_inner);
        }
        None
    }

    fn report(&self, done: Done) -> Option<()> {
        self.events.send(Event::Done(done)).ok()
    }

    fn lock(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Queues {
    /// A search, and whether it is on trial. Trials go first, but one long search always runs.
    fn next_search(&mut self) -> Option<(Job, bool)> {
        let is_long_due =
            !self.long.is_empty() && (self.trials.is_empty() || self.long_running == 0);
        if is_long_due && self.claim_long_thread() {
            return self.long.pop().map(|job| (job, false));
        }
        self.trials.pop().map(|job| (job, true))
    }

    fn claim_long_thread(&mut self) -> bool {
        let is_free = self.long_running < self.long_threads;
        self.long_running += usize::from(is_free);
        is_free
    }
}
