//! Thinking inside a frame loop: in steps, on a thread, and by the caller's clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use colony_ai::{
    AlphaBeta, Bot, Dials, Expectimax, Limits, Mcts, Request, SearchError, Searcher, Solver,
    Steppable, Stepper, Thinker, Weakened,
};
use colony_rules::{Match, Rng, Seat, Seed};

use crate::plain::{Judge, any_table, ask, opening};
use crate::web::Web;

/// Plays two moves with each, so that what one search leaves behind is compared too. A step takes
/// all its nodes up to `exact_nodes`, and after that may end early.
fn assert_steps_change_nothing<S: Steppable<Web>>(
    make: impl Fn() -> S,
    exact_nodes: u64,
    rng: &mut Rng,
    seed: u64,
) {
    let repetition_limit = (rng.below(2) == 0).then_some(3);
    let web = Web { repetition_limit, has_payoffs: true, ..any_table(rng) };
    let mut played = opening(web, 20 + rng.below(400), rng);
    let mut whole = make();
    let mut stepper = Stepper::new(make());
    for _ in 0..2 {
        let limits = [Limits::nodes(rng.below(1500) as u64), Limits::depth(6).and_nodes(1500)];
        let Some(request) = ask(&played, limits[rng.below(2)]) else { return };
        let request = request.with_lines(1 + rng.below(2));
        let slice = *rng.choose(&[1, 2, 17, 300]).unwrap();
        stepper.start(&request).unwrap();
        let mut expected = 0..=0;
        let report = loop {
            let so_far = stepper.report().unwrap();
            assert!(request.moves().contains(so_far.best()), "seed {seed}");
            assert!(expected.contains(&so_far.nodes()), "seed {seed}");
            let most = so_far.nodes() + slice;
            expected = most.min(exact_nodes).max(so_far.nodes() + 1)..=most;
            if let Some(report) = stepper.step(slice).unwrap() {
                break report;
            }
        };
        assert_eq!(report, whole.search(&request).unwrap(), "seed {seed}");
        assert_eq!((stepper.is_thinking(), stepper.step(slice)), (false, Ok(None)));
        played.play(report.into_best()).unwrap();
    }
}

#[test]
fn a_search_in_steps_gives_the_report_of_one_call() {
    for seed in 0..600 {
        let rng = &mut Seed::from(seed).rng();
        let mut flip = || rng.below(2) == 0;
        let judge = Judge {
            has_quiescence: flip(),
            has_extensions: flip(),
            has_ids: flip(),
            has_null_move: flip(),
            ..Judge::default()
        };
        let is_selective = flip();
        let alpha_beta = || {
            let bot = AlphaBeta::new(judge.clone()).with_table_bytes(1 << 12);
            if is_selective { bot.with_pruning(3) } else { bot }
        };
        assert_steps_change_nothing(alpha_beta, u64::MAX, rng, seed);
        if seed % 6 == 0 {
            assert_steps_change_nothing(
                || Weakened::new(judge.clone(), Dials::new(0.5, 2, 0.1)),
                u64::MAX,
                rng,
                seed,
            );
            assert_steps_change_nothing(
                || Mcts::new().with_max_playout(30).with_tree_reuse(),
                1_000,
                rng,
                seed,
            );
        }
    }
}

fn endless() -> Match<Web> {
    Match::new(Web { has_key: false, ..Web::endless(1001) }, 0)
}

fn bots() -> [Bot<Web>; 4] {
    [
        Box::new(AlphaBeta::new(Judge::default())),
        Box::new(Expectimax::new(Judge::default(), 100)),
        Box::new(Mcts::new().with_max_playout(30)),
        Box::new(Solver::new()),
    ]
}

#[test]
fn a_time_limit_reads_the_callers_clock() {
    const HOURS: u64 = 24;
    let played = endless();
    let request = ask(&played, Limits::time(Duration::from_secs(HOURS * 3600))).unwrap();
    for mut bot in bots() {
        let hours = Arc::new(AtomicU64::new(1000));
        let read = hours.clone();
        let racing = move || Duration::from_secs(3600 * read.fetch_add(1, Relaxed));
        assert!(bot.search(&request.clone().with_clock(racing)).unwrap().nodes() > 0);
        assert_eq!(hours.load(Relaxed), 1000 + HOURS + 1);
    }

    let hours = Arc::new(AtomicU64::new(0));
    let read = hours.clone();
    let mut stepper = Stepper::new(AlphaBeta::new(Judge::default()));
    stepper
        .start(&request.with_clock(move || Duration::from_secs(3600 * read.load(Relaxed))))
        .unwrap();
    assert_eq!(stepper.step(1000), Ok(None));
    hours.store(HOURS, Relaxed);
    assert_eq!(stepper.step(1000).unwrap().unwrap().nodes(), 1000);
}

#[test]
fn a_thinker_answers_as_its_searcher_does_and_can_be_stopped() {
    let played = endless();
    for (bot, mut same) in bots().into_iter().zip(bots()) {
        let mut thinker = Thinker::new(bot);
        assert_eq!(thinker.poll(), Ok(None));
        let request =
            ask(&played, Limits::nodes(500)).unwrap().with_lines(2).with_only(|&mv| mv != 1);
        thinker.start(&request).unwrap();
        let report = std::iter::repeat_with(|| thinker.poll().unwrap()).flatten().next();
        assert_eq!(report, same.search(&request).ok());

        let forever = ask(&played, Limits::INFINITE).unwrap();
        thinker.start(&forever).unwrap();
        thinker.start(&forever).unwrap();
        assert!(forever.moves().contains(thinker.report().unwrap().best()));
        assert!(forever.moves().contains(thinker.stop().unwrap().unwrap().best()));
        assert_eq!(thinker.start(&Request::new(&played, Seat::SECOND)), Err(SearchError::NoMove));
        // Dropping it must end this search too.
        thinker.start(&forever).unwrap();
    }
}
