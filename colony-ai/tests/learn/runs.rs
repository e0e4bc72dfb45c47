//! Threads, stops, shards and memory.

use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

use colony_ai::arena::Shard;
use colony_ai::learn::LearnErrorKind::{Damaged, TooLarge, WrongGame};
use colony_ai::learn::{Learner, Progress};

use crate::kind;
use crate::nim::{Nim, nim};

fn learner(rounds: u64) -> Learner<Nim> {
    Learner::new(nim()).unwrap().with_rounds(rounds)
}

fn checkpoint(mut learner: Learner<Nim>) -> Vec<u8> {
    learner.run().unwrap();
    learner.checkpoint()
}

#[test]
fn the_seed_alone_decides_whatever_the_threads_and_stops() {
    let whole = checkpoint(learner(2));
    let half = checkpoint(learner(1));
    assert!(checkpoint(learner(1).with_threads(3).resume(&half).unwrap()) == whole);
    assert!(checkpoint(learner(1).with_seed(1)) != half);
    assert_eq!(kind(learner(1).resume(&half[..half.len() - 1])), Some(Damaged));
}

#[test]
fn a_run_can_be_stopped_at_any_stage_and_goes_on() {
    let stages: [fn(Progress) -> bool; 3] = [
        |progress| matches!(progress, Progress::Playing(0.5..)),
        |progress| matches!(progress, Progress::Fitting(_)),
        |progress| matches!(progress, Progress::Matching(_)),
    ];
    for is_due in stages {
        let mut stopped = learner(9);
        stopped
            .run_with(|progress, _| if is_due(progress) { Break(()) } else { Continue(()) })
            .unwrap();
        assert_eq!(stopped.rounds(), []);
        let mut resumed = learner(1).resume(&stopped.checkpoint()).unwrap();
        assert!(resumed.run().unwrap().positions() >= 2_000);
    }
}

#[test]
fn a_run_without_time_has_one_short_round() {
    let mut learner = learner(9).with_time(Duration::ZERO);
    learner.run().unwrap();
    assert!(matches!(learner.rounds(), [round] if round.positions < 1_000));
}

#[test]
fn shards_go_on_and_take_the_place_of_self_play() {
    let play = |learner: Learner<Nim>, part, earlier: Option<&[u8]>| {
        let mut last = (Vec::new(), 0);
        let save = |file: &[u8], games| {
            last = (file.to_vec(), games);
            Continue(())
        };
        learner.play_shard(Shard::new(part, 2).unwrap(), earlier, save).map(|()| last)
    };
    let (half, first_games) = play(learner(1), 1, None).unwrap();
    let (whole, games) = play(learner(1), 1, Some(&half)).unwrap();
    assert!(whole == play(learner(2).with_threads(2), 1, None).unwrap().0);
    assert_eq!(kind(play(learner(1), 2, Some(&half))), Some(WrongGame));
    let (other, other_games) = play(learner(1), 2, None).unwrap();

    let mut merger = learner(1);
    assert_eq!(merger.merge(&half), Ok(first_games));
    let mut merger = learner(1).resume(&merger.checkpoint()).unwrap();
    let taken = [&whole, &half, &other].map(|file| merger.merge(file).unwrap());
    assert_eq!(taken, [games - first_games, 0, other_games]);
    let watch = |progress, _: &Learner<Nim>| {
        assert!(!matches!(progress, Progress::Playing(_)));
        Continue(())
    };
    assert!(merger.run_with(watch).unwrap().positions() >= 6_000);
}

#[test]
fn memory_stays_within_its_bound() {
    const BOUND: usize = 1_400_000;
    let peak = |bytes| {
        let run = || drop(learner(11).with_memory(bytes).run().unwrap());
        allocation_counter::measure(run).bytes_max as usize
    };
    assert!(peak(BOUND) <= BOUND);
    assert!(peak(100 * BOUND) > BOUND);
    assert_eq!(kind(learner(1).with_memory(100_000).run()), Some(TooLarge));
}
