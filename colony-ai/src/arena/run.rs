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
    let book = Book::new(&arena.openings, &arena.settings)?;
    let (first, fingerprint) = book.open(0)?;
    let plan = Plan::new(arena.settings.clone(), seating::sides_of(first.game()), fingerprint)?;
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
    let started = arena.timed.then(Instant::now);
    // A shard cannot know where the test ends, so it plays on and the merge decides.
    let mut tester = Tester::new(&plan).filter(|_| arena.shard == Shard::WHOLE);
    let mut results =
        Results { plan: plan.clone(), shard: arena.shard, games: Vec::new(), elapsed: None };
    let mut count = |(result, played): Finished<G>| {
        let decided = tester.as_mut().is_some_and(|tester| tester.add(&result));
        results.games.push(result);
        results.elapsed = started.map(|started| started.elapsed());
        let flow = watch(&results.games[results.games.len() - 1], &played, &results);
        if decided { ControlFlow::Break(()) } else { flow }
    };
    if arena.threads == 1 {
        let never = AtomicBool::new(false);
        let mut referee = Referee::new(arena, &book, &plan, &never);
        for slot in plan.slots(arena.shard) {
            if count(referee.play(slot)?).is_break() {
                break;
            }
        }
    } else {
        on_threads(arena, &book, &plan, &mut count)?;
    }
    results.elapsed = started.map(|started| started.elapsed());
    Ok(results)
}

/// Games finish in any order, but `count` gets them in the plan's.
fn on_threads<'r, G: Views>(
    arena: &'r Arena<'_, G>,
    book: &Book<'r, G>,
    plan: &Plan,
    count: &mut dyn FnMut(Finished<G>) -> ControlFlow<()>,
) -> Result<(), ArenaError>
where
    Match<G>: Send,
{
    let slots = Mutex::new(plan.slots(arena.shard).enumerate());
    let next_slot = || slots.lock().ok()?.next();
    let called_off = AtomicBool::new(false);
    let threads = arena.threads.min(plan.games_in(arena.shard));
    thread::scope(|scope| {
        let _on_any_exit = CallOff(&called_off);
        let (sender, receiver) = mpsc::sync_channel(threads);
        for _ in 0..threads {
            let (sender, called_off) = (sender.clone(), &called_off);
            let work = move || {
                let on_panic = CallOff(called_off);
                let mut referee = Referee::new(arena, book, plan, called_off);
                while let Some((place, slot)) = next_slot() {
                    let finished = referee.play(slot);
                    if called_off.load(Ordering::Relaxed) || sender.send((place, finished)).is_err()
                    {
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

/// Stops the games in play when it is dropped.
struct CallOff<'a>(&'a AtomicBool);

impl Drop for CallOff<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}
