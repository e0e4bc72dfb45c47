//! Lines for the learner.

use std::ops::ControlFlow::{Break, Continue};

use colony_ai::learn::{Learned, Learner, Net, Progress};
use colony_ai::{Evaluator, Limits, Random, Searcher};
use colony_lines::Lines;
use colony_rules::{Match, Seat, Verdict};

#[test]
fn the_learned_evaluation_alone_beats_random_moves_at_three() {
    let game = Lines::preset("three").unwrap();
    let mut learner = Learner::new(game.clone()).unwrap().with_rounds(4);
    let losses = |weights| {
        let mut bot = Learned::new(&game, &weights).unwrap().with_limits(Limits::depth(1));
        let loses = |&seed: &u64| {
            let mut played = Match::new(game.clone(), seed);
            while let Some(seat) = played.turn() {
                let is_own = seat == Seat::SECOND;
                let mv = if is_own { bot.choose(&played) } else { Random.choose(&played) };
                played.play(mv.unwrap()).unwrap();
            }
            played.outcome().unwrap().verdict(Seat::SECOND) == Verdict::Loss
        };
        (0..200).filter(loses).count()
    };
    let [before, after] = [learner.weights(), learner.run().unwrap()].map(losses);
    assert!(before > 30 && after < 5, "{before} losses, then {after}");
}

#[test]
fn under_gravity_a_position_scores_as_its_mirror_image() {
    let game = Lines::preset("four").unwrap();
    let mut net = Net::new(&game, &Learner::new(game.clone()).unwrap().weights()).unwrap();
    let mut score = |columns: &str| {
        let mut played = Match::new(game.clone(), 0);
        columns.split(' ').for_each(|column| played.play_text(column).unwrap());
        net.evaluate(&game, played.state(), Seat::FIRST)
    };
    assert_eq!(score("1 2 2 4 3"), score("7 6 6 4 5"));
    assert_ne!(score("1 2 2 4 3"), score("2 3 3 5 4"));
}

#[test]
fn only_a_candidate_that_holds_its_own_is_kept() {
    // The matches of the first rounds are short, so some candidate soon has a bad one.
    let mut learner = Learner::new(Lines::preset("four").unwrap()).unwrap();
    let mut best = learner.weights();
    let mut verdicts = Vec::new();
    let watch = |progress, learner: &Learner<Lines>| {
        if let Progress::Finished(round) = progress {
            let is_kept = std::mem::replace(&mut best, learner.weights()) != learner.weights();
            assert_eq!(is_kept, round.score >= 0.5);
            verdicts.push(is_kept);
        }
        if verdicts.contains(&true) && verdicts.contains(&false) { Break(()) } else { Continue(()) }
    };
    learner.run_with(watch).unwrap();
    assert!(verdicts.contains(&true) && verdicts.contains(&false), "{verdicts:?}");
}
