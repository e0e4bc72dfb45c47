//! A searcher's fault costs it one game.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use colony_ai::arena::{ArenaError, Sprt};
use colony_ai::{Report, Request, SearchError, Searcher};
use colony_rules::{Reason, Seat};

use crate::contest::{Contest, FOUL, Steady, dealing, steady, tallies};

type Answer = Result<Report<i64>, SearchError>;
type Fault = fn() -> Answer;

/// Wins from the first seat, and breaks down in any other.
struct Faulty {
    fault: Fault,
    is_fresh: bool,
}

impl Searcher<Contest> for Faulty {
    fn search(&mut self, request: &Request<'_, Contest>) -> Answer {
        assert!(std::mem::take(&mut self.is_fresh), "not reset before the game");
        if request.seat() == Seat::FIRST { Ok(Report::new(1)) } else { (self.fault)() }
    }

    fn reset(&mut self) {
        self.is_fresh = true;
    }
}

#[test]
fn an_error_a_panic_or_an_illegal_move_forfeits_and_the_match_goes_on() {
    let faults: [(Fault, &str); 4] = [
        (|| Err(SearchError::Failed("out of ideas".into())), "out of ideas"),
        (|| panic!("oops"), "panicked: oops"),
        (|| panic!("{}", String::from("made up")), "panicked: made up"),
        (|| Ok(Report::new(FOUL)), "illegal move: a foul"),
    ];
    for ((fault, reason), threads) in faults.into_iter().flat_map(|one| [(one, 1), (one, 2)]) {
        let arena = dealing(vec![Contest::of(2)]).with_games(6).with_threads(threads);
        let arena = arena.with_player("faulty", move || Faulty { fault, is_fresh: false });
        let results = arena.with_player("sound", || Steady(0)).run().unwrap();
        assert_eq!(tallies(&results), [[3, 0, 3]; 2]);
        assert_eq!((results.players()[0].forfeits(), results.players()[1].forfeits()), (3, 0));
        let game = &results.games()[5];
        let forfeit = game.forfeit().unwrap();
        assert_eq!((forfeit.seat(), forfeit.reason()), (Seat::SECOND, reason));
        assert_eq!((game.outcome().reason(), results.capped()), (Reason::Forfeit, 0));
        assert!(results.to_string().contains(&format!("Game 2: faulty forfeits: {reason}")));
    }
}

#[test]
fn a_searcher_that_cannot_be_made_forfeits_and_the_others_draw() {
    let arena =
        steady(Contest::of(3), &[1, 0]).with_player("absent", || -> Steady { panic!("no") });
    assert_eq!(tallies(&arena.with_games(3).run().unwrap()), [[0, 3, 0], [0, 3, 0], [0, 0, 3]]);
}

#[test]
#[should_panic]
fn a_panic_in_the_rules_on_another_thread_reaches_the_caller() {
    let broken = Contest { margin: f64::NAN, ..Contest::of(2) };
    let _ = steady(broken, &[0, 0]).with_threads(2).run();
}

#[test]
fn a_player_that_cannot_start_or_restart_ends_the_match_without_a_verdict() {
    for (starts_once, threads, games) in [(false, 1, 0), (false, 2, 0), (true, 1, 2)] {
        let can_start = AtomicBool::new(starts_once);
        let engine = move || {
            let fault: Fault = || Err(SearchError::Failed("crashed".into()));
            let started = can_start.swap(false, Ordering::Relaxed);
            started.then_some(Faulty { fault, is_fresh: false }).ok_or("no such file")
        };
        let arena = dealing(vec![Contest::of(2)]).with_sprt(Sprt::new(0.0, 5.0));
        let arena = arena.with_fallible_player("engine", engine).with_player("b", || Steady(0));
        let mut seen = 0;
        let run = arena.with_threads(threads).run_with(|_, _, _| {
            seen += 1;
            ControlFlow::Continue(())
        });
        assert!(matches!(run, Err(ArenaError::CannotStart { name, .. }) if name == "engine"));
        assert_eq!(seen, games);
    }
}
