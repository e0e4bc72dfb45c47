//! Playing all the games, and counting them in order.

use std::collections::HashMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use colony_rules::{Match, Views};

use super::openings::Book;
use super::plan::Plan;
use super::referee::{Finished, Referee};
use super::shard::difference;
use super::sprt::Tester;
use super::threads::{self, Signal};
use super::{Arena, ArenaError, GameResult, Results, Shard, seating};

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
    let mut tally = Tally::new(&plan, arena.shard, arena.so_far.as_ref(), arena.timed);
    let done = tally.results.games.len();
    if done > 0 && tally.results.is_finished() {
        return Ok(tally.results);
    }
    let mut count = |(result, played): Finished<G>| {
        let is_decided = tally.add(result);
        let results = &tally.results;
        let flow = watch(&results.games[results.games.len() - 1], &played, results);
        if is_decided { Break(()) } else { flow }
    };
    let signal = Signal::new(arena.stop.as_deref());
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
    tally.note_time();
    Ok(tally.results)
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
    let uncounted = Mutex::new(HashMap::new());
    let uncounted = || uncounted.lock().unwrap_or_else(PoisonError::into_inner);
    let work = |announce: &dyn Fn() -> bool| {
        let mut referee = Referee::new(arena, book, plan, signal);
        while let Some((place, slot)) = next_slot() {
            let finished = referee.play(slot);
            if signal.was_raised() {
                break;
            }
            uncounted().insert(place, finished);
            if !announce() {
                break;
            }
        }
    };
    let mut due = 0;
    threads::spread(threads, signal, &work, &mut || {
        loop {
            let Some(finished) = uncounted().remove(&due) else { return Ok(Continue(())) };
            due += 1;
            if count(finished?).is_break() {
                return Ok(Break(()));
            }
        }
    })
}

/// The results as they come in.
struct Tally<'p> {
    results: Results,
    tester: Option<Tester<'p>>,
    /// When this run began, if it is timed.
    started: Option<Instant>,
    /// The time of the runs before it.
    earlier: Duration,
}

impl<'p> Tally<'p> {
    fn new(plan: &'p Plan, shard: Shard, so_far: Option<&Results>, is_timed: bool) -> Self {
        let fresh = || Results { plan: plan.clone(), shard, games: Vec::new(), elapsed: None };
        let results = so_far.cloned().unwrap_or_else(fresh);
        // A shard cannot know where the test ends, so it plays on and the merge decides.
        let mut tester = Tester::new(plan).filter(|_| shard == Shard::WHOLE);
        if let Some(tester) = &mut tester {
            results.games.iter().for_each(|game| _ = tester.record(game));
        }
        let earlier = results.elapsed.unwrap_or_default();
        Tally { results, tester, started: is_timed.then(Instant::now), earlier }
    }

    /// Returns whether this game decides the test.
    fn add(&mut self, result: GameResult) -> bool {
        let is_decided = self.tester.as_mut().is_some_and(|tester| tester.add(&result));
        self.results.games.push(result);
        self.note_time();
        is_decided
    }

    fn note_time(&mut self) {
        let elapsed = |started: Instant| self.earlier.saturating_add(started.elapsed());
        self.results.elapsed = self.started.map(elapsed);
    }
}
