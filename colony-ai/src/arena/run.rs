//! Playing all the games, and counting them in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, mpsc};
use std::thread;
use std::time::Instant;

use colony_rules::{Match, Views};

use super::openings::Book;
use super::plan::Plan;
use super::referee::{Finished, Referee};
use super::shard::difference;
use super::sprt::Tester;
use super::{Arena, ArenaError, GameResult, Results, Shard, seating};

/// As much as a main thread usually has, so that a deep search works on any number of threads.
const STACK_BYTES: usize = 8 << 20;

type Watch<'w, G> = dyn FnMut(&GameResult, &Match<G>, &Results) -> ControlFlow<()> + 'w;

pub(super) fn prepare<'r, G: Views>(
    arena: &'r Arena<'_, G>,
) -> Result<(Book<'r, G>, Plan), ArenaError> {
    if arena.threads == 0 {
        return Err(ArenaError::Settings("a match needs at least one thread".into()));
    }
    let given = arena.allowances.clocks.keys().chain(arena.allowances.limits.keys());
    if let Some(player) = given.max().filter(|&&player| player >= arena.players.len()) {
        return Err(ArenaError::Settings(format!("there is no player with the index {player}")));
    }
    let book = Book::new(&arena.openings, &arena.settings)?;
    let (first, fingerprint) = book.open(0)?;
    let plan = Plan::new(arena.settings.clone(), seating::sides_of(first.game()), fingerprint)?;
    if let Some(so_far) = &arena.so_far {
        let other_shard = (so_far.shard != arena.shard).then_some("the shards differ");
        if let Some(what) = difference(&so_far.plan, &plan).or(other_shard) {
            let cause = format!("the results so far are of another match: {what}");
            return Err(ArenaError::Shards(cause));
        }
    }
    Ok((book, plan))
}

pub(super) fn run<G: Views>(
    arena: &Arena<'_, G>,
    watch: &mut Watch<'_, G>,
) -> Result<Results, ArenaError>
where
    Match<G>: Send,
{
    let (book, plan) = prepare(arena)?;
    let fresh =
        || Results { plan: plan.clone(), shard: arena.shard, games: Vec::new(), elapsed: None };
    let mut results = arena.so_far.clone().unwrap_or_else(fresh);
    if !results.games.is_empty() && results.is_finished() {
        return Ok(results);
    }
    let started = arena.timed.then(Instant::now);
    let earlier = results.elapsed.unwrap_or_default();
    let elapsed = || started.map(|started| earlier.saturating_add(started.elapsed()));
    // A shard cannot know where the test ends, so it plays on and the merge decides.
    let mut tester = Tester::new(&plan).filter(|_| arena.shard == Shard::WHOLE);
    if let Some(tester) = &mut tester {
        results.games.iter().for_each(|game| _ = tester.record(game));
    }
    let done = results.games.len();
    let mut count = |(result, played): Finished<G>| {
        let decided = tester.as_mut().is_some_and(|tester| tester.add(&result));
        results.games.push(result);
        results.elapsed = elapsed();
        let flow = watch(&results.games[results.games.len() - 1], &played, &results);
        if decided { ControlFlow::Break(()) } else { flow }
    };
    let signal = Signal { called_off: AtomicBool::new(false), stop: arena.stop.as_deref() };
    if arena.threads == 1 {
        let mut referee = Referee::new(arena, &book, &plan, &signal);
        for slot in plan.slots(arena.shard).skip(done) {
            let finished = referee.play(slot);
            if signal.was_raised() || count(finished?).is_break() {
                break;
            }
        }
    } else {
        on_threads(arena, &book, &plan, &signal, done, &mut count)?;
    }
    results.elapsed = elapsed();
    Ok(results)
}

/// Games finish in any order, but `count` gets them in the plan's.
fn on_threads<'r, G: Views>(
    arena: &'r Arena<'_, G>,
    book: &Book<'r, G>,
    plan: &Plan,
    signal: &Signal<'_>,
    done: usize,
    count: &mut dyn FnMut(Finished<G>) -> ControlFlow<()>,
) -> Result<(), ArenaError>
where
    Match<G>: Send,
{
    let slots = Mutex::new(plan.slots(arena.shard).skip(done).enumerate());
    let next_slot = || slots.lock().ok()?.next();
    let threads = arena.threads.min(plan.games_in(arena.shard) - done);
    thread::scope(|scope| {
        let _on_any_exit = CallOff(&signal.called_off);
        let (sender, receiver) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let sender = sender.clone();
            let work = move || {
                let on_panic = CallOff(&signal.called_off);
                let mut referee = Referee::new(arena, book, plan, signal);
                while let Some((place, slot)) = next_slot() {
                    let finished = referee.play(slot);
                    if signal.was_raised() || sender.send((place, finished)).is_err() {
                        break;
                    }
                }
                std::mem::forget(on_panic);
            };
            let spawned = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work);
            spawned.map_err(|error| ArenaError::Thread(error.to_string()))?;
        }
        drop(sender);
        let mut early = BTreeMap::new();
        let mut due = 0;
        for (place, finished) in receiver {
            early.insert(place, finished);
            while let Some(finished) = early.remove(&due) {
                due += 1;
                if count(finished?).is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}

/// Calls off the games in play, for the caller's reasons or our own.
pub(super) struct Signal<'s> {
    called_off: AtomicBool,
    stop: Option<&'s (dyn Fn() -> bool + Send + Sync + 's)>,
}

impl Signal<'_> {
    /// The caller's `true` is remembered, so that no game that it cut short can be counted.
    #[inline]
    pub(super) fn must_stop(&self) -> bool {
        if self.stop.is_some_and(|stop| stop()) {
            self.called_off.store(true, Ordering::Relaxed);
        }
        self.was_raised()
    }

    #[inline]
    fn was_raised(&self) -> bool {
        self.called_off.load(Ordering::Relaxed)
    }
}

/// Stops the games in play when it is dropped.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
