use std::sync::atomic::{AtomicU32, Ordering};

use colony_ai::cfr::{Bounds, Cfr, CfrErrorKind, GameTree, MonteCarloCfr, Policy, Unmet};
use colony_rules::{Entry, Game, MoveList, Outcome, Rng, Seat, Seats, Status, Viewer, Views};

use crate::games::{KUHN, LiarsDice};

const HUGE: LiarsDice = LiarsDice { faces: 15 };

fn stop_after(polls: u32) -> impl Fn() -> bool + Sync {
    let asked = AtomicU32::new(0);
    move || asked.fetch_add(1, Ordering::Relaxed) >= polls
}

#[test]
fn a_game_that_is_too_large_is_an_error_within_the_memory_limit() {
    const LIMIT: usize = 1 << 20;
    let bounds = Bounds::new().with_memory(LIMIT);
    let mut sampled = MonteCarloCfr::new(&HUGE, 1).with_bounds(bounds);
    let mut errors = Vec::new();
    let peaks = [
        allocation_counter::measure(|| errors.push(GameTree::within(&HUGE, bounds).unwrap_err())),
        allocation_counter::measure(|| errors.push(sampled.run(u64::MAX).unwrap_err())),
    ];
    for (error, peak) in errors.iter().zip(peaks) {
        assert_eq!(error.kind(), CfrErrorKind::TooLarge);
        assert_eq!(error.to_string(), "the game needs more than the memory limit of 1 MiB");
        assert!((LIMIT / 2..=LIMIT).contains(&(peak.bytes_max as usize)), "{peak:?}");
    }
    assert!(sampled.policy().information_sets() > 1_000);
}

#[test]
fn the_solver_shares_the_memory_of_its_tree() {
    let within = |bytes| GameTree::within(&KUHN, Bounds::new().with_memory(bytes)).ok();
    let tightest = (0..).step_by(64).find_map(within).unwrap();
    assert_eq!(Cfr::new(&tightest).unwrap_err().kind(), CfrErrorKind::TooLarge);
}

#[test]
fn the_stop_signal_ends_each_kind_of_work() {
    let stop = stop_after(5);
    let stopped = GameTree::within(&HUGE, Bounds::new().with_stop(&stop)).unwrap_err();
    assert_eq!(stopped.kind(), CfrErrorKind::Stopped);

    let stop = stop_after(50);
    let tree = GameTree::within(&KUHN, Bounds::new().with_stop(&stop)).unwrap();
    let mut cfr = Cfr::new(&tree).unwrap();
    cfr.run(u64::MAX);
    assert_eq!(cfr.iterations(), 49);
    let stopped = tree.sample(&mut colony_ai::Random, u32::MAX, 1).unwrap_err();
    assert_eq!(stopped.kind(), CfrErrorKind::Stopped);

    // One iteration of this game would try 2^100 lines.
    let stop = stop_after(5);
    let mut sampled =
        MonteCarloCfr::new(&Walk::Long, 1).with_bounds(Bounds::new().with_stop(&stop));
    assert_eq!((sampled.run(1), sampled.iterations()), (Ok(()), 0));
}

/// One seat takes steps of 1 or 2.
#[derive(Clone, Copy, PartialEq)]
enum Walk {
    Long,
    Endless,
    Circle,
    Nobody,
    NoMove,
    NoChance,
    NoNumber,
    OneKey,
}

impl Game for Walk {
    type State = u32;
    type Move = u32;

    fn seats(&self) -> usize {
        1
    }
    fn start(&self) -> u32 {
        0
    }
    fn status(&self, &steps: &u32) -> Status {
        match self {
            Walk::Nobody => Status::Together(Seats::NONE),
            Walk::NoChance => Status::Chance,
            Walk::Long if steps < 200 => Status::Turn(Seat::FIRST),
            _ if steps >= 3 => Status::Over(Outcome::win(Seat::FIRST)),
            _ => Status::Turn(Seat::FIRST),
        }
    }
    fn moves(&self, &steps: &u32, _: Seat, out: &mut MoveList<u32>) {
        match self {
            Walk::NoMove => {}
            Walk::OneKey if steps > 0 => out.push(1),
            _ => out.extend([1, 2]),
        }
    }
    fn apply_unchecked(&self, steps: &u32, step: &u32) -> u32 {
        if matches!(self, Walk::Endless | Walk::Circle) { (steps + step) % 3 } else { steps + step }
    }
    fn key(&self, &steps: &u32) -> Option<u64> {
        Some(steps.into())
    }
    fn repetition_limit(&self) -> Option<u32> {
        (*self == Walk::Circle).then_some(2)
    }
    fn payoff(&self, &steps: &u32, _: Seat) -> Option<f64> {
        Some(if *self == Walk::NoNumber { f64::NAN } else { steps.into() })
    }
}

impl Views for Walk {
    type View = u32;
    type Event = u32;

    fn view(&self, &steps: &u32, _: Viewer) -> u32 {
        steps
    }
    fn event(&self, _: &u32, &step: &u32, _: Viewer) -> u32 {
        step
    }
    fn imagine(&self, &steps: &u32, _: &mut Rng) -> u32 {
        steps
    }
    fn information_key(&self, _: &u32, _: &[Entry<u32>]) -> Option<u64> {
        (*self == Walk::OneKey).then_some(0)
    }
}

#[test]
fn a_broken_or_endless_game_is_an_error() {
    for (game, kind, reason) in [
        (Walk::Endless, CfrErrorKind::TooDeep, "longer than 1000 moves"),
        (Walk::Nobody, CfrErrorKind::InvalidGame, "no seat may act"),
        (Walk::NoMove, CfrErrorKind::InvalidGame, "has no move"),
        (Walk::NoChance, CfrErrorKind::InvalidGame, "no result"),
        (Walk::NoNumber, CfrErrorKind::InvalidGame, "payoff is NaN"),
        (Walk::OneKey, CfrErrorKind::InvalidGame, "different moves"),
    ] {
        let whole = GameTree::new(&game).and_then(|tree| Cfr::new(&tree).map(drop));
        for error in [whole, MonteCarloCfr::new(&game, 1).run(1)].map(Result::unwrap_err) {
            assert!(error.kind() == kind && error.to_string().contains(reason), "{error}");
        }
    }
}

#[test]
fn a_line_ends_where_a_position_repeats() {
    let tree = GameTree::new(&Walk::Circle).unwrap();
    assert_eq!(tree.information_sets(), 5);
    let mut sampled = MonteCarloCfr::new(&Walk::Circle, 1);
    sampled.run(100).unwrap();
    let evaluation = tree.evaluate(&sampled.policy());
    assert_eq!(evaluation.best_response_value(Seat::FIRST), 2.0);
    assert!(evaluation.value(Seat::FIRST) > 1.99, "{evaluation:?}");
}

#[test]
fn a_bot_that_fails_cannot_be_sampled() {
    let mut bot = Policy::uniform().with_unmet(Unmet::Refuse);
    let error = GameTree::new(&KUHN).unwrap().sample(&mut bot, 1, 0).unwrap_err();
    assert_eq!(error.kind(), CfrErrorKind::Bot);
    assert!(error.to_string().contains("never met"), "{error}");
}
