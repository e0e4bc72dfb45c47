//! Playing random games and running the checks on the way.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::keys::{self, CapPromise, Positions};
use super::step::{Action, Step, actions, chances_of};
use super::{Check, Checkable, Conformance, Failure, Finding, moves, table};
use crate::game_match::chance_rng;
use crate::repetition::Occurrences;
use crate::{Match, Rng, Seats, Seed, Status};

/// Every state is examined up to this step, and one in `THINNING` after it.
const THOROUGH_STEPS: usize = 300;
const THINNING: usize = 8;
/// The legal moves, and the moves from elsewhere, that are tried in each examined state.
const SAMPLE: usize = 12;
/// The most moves that are kept to be tried in other states.
const POOL: usize = 512;
const STEPS_PER_PERFT: usize = 32;

pub(super) struct Walk<'a, G: Checkable> {
    kit: &'a Conformance<G>,
    /// The check that is running, to which a failure or a panic is put down.
    running: Cell<Check>,
    played: Vec<G::Move>,
    pool: Vec<G::Move>,
    positions: Positions<G>,
}

impl<'a, G: Checkable> Walk<'a, G> {
    pub(super) fn new(kit: &'a Conformance<G>) -> Self {
        let running = Cell::new(Check::Setup);
        Walk { kit, running, played: Vec::new(), pool: Vec::new(), positions: Positions::new() }
    }

    pub(super) fn play(&mut self, seed: Seed) -> Result<(), Failure> {
        self.played.clear();
        if !self.kit.is_fixed {
            self.positions = Positions::new();
        }
        let finding = catch_unwind(AssertUnwindSafe(|| {
            self.play_to_the_end(seed)?;
            self.check_matches(seed)
        }));
        let finding = finding.unwrap_or_else(|panic| {
            let message = panic.downcast_ref::<String>().map(String::as_str);
            let message = message.or(panic.downcast_ref::<&str>().copied());
            Err(format!("the game panicked: {}", message.unwrap_or("no message")))
        });
        finding.map_err(|cause| Failure {
            check: self.running.get(),
            cause,
            seed,
            moves: self.played.iter().map(|mv| format!("{mv:?}")).collect(),
        })
    }

    fn run<T>(&self, check: Check, work: impl FnOnce() -> T) -> T {
        self.running.set(check);
        work()
    }

    fn make(&self, seed: Seed) -> Result<G, String> {
        self.run(Check::Setup, || (self.kit.make)(seed)).map_err(|error| error.to_string())
    }

    fn play_to_the_end(&mut self, seed: Seed) -> Finding {
        let game = &self.make(seed)?;
        table::setup(game)?;
        let mut state = game.start();
        self.run(Check::Teams, || table::teams(game))?;
        let (mut rng, mut chance) = (seed.derive("conformance", 0).rng(), chance_rng(&seed));
        let mut eliminated = Seats::NONE;
        let mut cap = CapPromise::default();
        let mut occurrences = Occurrences::default();
        for index in 0..=self.kit.max_steps {
            let status =
                self.run(Check::Status, || table::status(game, &state, &mut eliminated))?;
            self.run(Check::Teams, || table::verdicts(game, status))?;
            self.run(Check::Cap, || cap.check(game, &state, index))?;
            for invariant in &self.kit.invariants {
                self.run(Check::Invariant, || invariant(game, &state))?;
            }
            let mut legal = self.listed(game, &state, status)?;
            if index < THOROUGH_STEPS || status.is_over() || rng.below(THINNING) == 0 {
                self.examine(game, &state, index, &mut legal, &mut rng)?;
            }
            let is_turn = !status.acting().is_empty();
            if is_turn {
                self.run(Check::Repetition, || keys::repetition(game, &state))?;
            }
            if status.is_over() || is_turn && occurrences.count(game, &state) {
                return self.run(Check::Payoff, || table::payoffs(game, &state));
            }
            let mv = match status {
                Status::Chance => chances_of(game, &state).draw(&mut chance).cloned(),
                _ => rng.choose(&legal).map(|(_, mv)| mv.clone()),
            };
            let mv = mv.ok_or("the moves are no longer listed when asked for again")?;
            self.played.extend((status != Status::Chance).then(|| mv.clone()));
            state = self.run(Check::Apply, || game.apply_unchecked(&state, &mv));
        }
        self.running.set(Check::Ends);
        Err(format!("the game is not over after {} steps", self.kit.max_steps))
    }

    fn listed(&self, game: &G, state: &G::State, status: Status) -> Result<Vec<Action<G>>, String> {
        let is_chance = status == Status::Chance;
        self.running.set(if is_chance { Check::Chance } else { Check::Listing });
        let listed = actions(game, state);
        ensure!(!is_chance || !listed.is_empty(), "chance is due, but no result is listed");
        for seat in status.acting().iter() {
            let has_move = listed.iter().any(|(actor, _)| *actor == Some(seat));
            ensure!(has_move, "seat {seat} must act, but has no move: list a pass");
        }
        self.running.set(if is_chance { Check::Chance } else { Check::Legal });
        for (_, mv) in &listed {
            game.check(state, mv).map_err(|why| format!("{mv:?} is listed, but refused: {why}"))?;
        }
        Ok(listed)
    }

    /// Runs the costlier checks, and adds the unlisted legal moves that it meets to `legal`.
    fn examine(
        &mut self,
        game: &G,
        state: &G::State,
        index: usize,
        legal: &mut Vec<Action<G>>,
        rng: &mut Rng,
    ) -> Finding {
        let kit = self.kit;
        self.running.set(Check::Refusal);
        let mut strangers: Vec<G::Move> =
            (0..SAMPLE).filter_map(|_| rng.choose(&self.pool).cloned()).collect();
        strangers.extend(kit.probes.iter().map(|probe| probe(game, state, rng)));
        let mut sample = legal.clone();
        rng.shuffle(&mut sample);
        sample.truncate(SAMPLE);
        let status = game.status(state);
        let step = Step { game, state, status, sample: &sample, strangers: &strangers };
        let unlisted = moves::refusals(&step, legal, &kit.may_be_unlisted)?;
        self.run(Check::Listing, || moves::listing(&step, legal))?;
        self.run(Check::CountMoves, || moves::count(&step))?;

        sample.extend(unlisted.iter().cloned());
        legal.extend(unlisted);
        let step = Step { game, state, status, sample: &sample, strangers: &strangers };
        self.run(Check::Actor, || moves::actor(&step))?;
        self.run(Check::Apply, || moves::apply(&step))?;
        if index.is_multiple_of(STEPS_PER_PERFT) || status.is_over() {
            self.run(Check::Perft, || moves::perft(&step))?;
        }
        self.running.set(Check::Keys);
        self.positions.check(&step, index)?;
        for (check, run) in &kit.step_checks {
            self.run(*check, || run(&step, rng))?;
        }
        for (_, mv) in sample.into_iter().take(2) {
            if self.pool.len() == POOL {
                self.pool.swap_remove(rng.below(POOL));
            }
            self.pool.push(mv);
        }
        Ok(())
    }

    /// Plays the same game as a match, and checks it at the start, half way and at the end.
    fn check_matches(&self, seed: Seed) -> Finding {
        let mut replay = Match::new(self.make(seed)?, seed);
        for end in [0, self.played.len() / 2, self.played.len()] {
            for mv in &self.played[replay.plies()..end] {
                self.run(Check::Apply, || replay.play(mv.clone()))
                    .map_err(|why| format!("in a second game from this seed, {mv:?}: {why}"))?;
            }
            for (check, run) in &self.kit.match_checks {
                self.run(*check, || run(&replay))?;
            }
        }
        Ok(())
    }
}
