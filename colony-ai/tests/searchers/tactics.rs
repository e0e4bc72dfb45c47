//! Quiescence, extensions and the null move.

use colony_ai::{AlphaBeta, Dials, Expectimax, Limits, Searcher, Weakened};
use colony_rules::{Match, Seed};

use crate::plain::{Judge, Plain, any_table, ask, assert_agrees, opening};
use crate::web::Web;

/// Every opt-in at once, with counters and a table that is full of earlier searches.
#[test]
fn exact_scores_are_those_of_a_plain_search() {
    let mut changed = 0;
    for seed in 0..1500 {
        let rng = &mut Seed::from(seed).rng();
        let mut flip = || rng.below(2) == 0;
        let judge = Judge {
            has_quiescence: flip(),
            has_extensions: flip(),
            has_ids: flip(),
            has_null_move: flip(),
            ..Judge::default()
        };
        let payoff_unit = flip().then_some(4);
        let mut sometimes = |most| (rng.below(3) == 0).then(|| 2 + rng.below(most) as u32);
        let (clock, repetition_limit) = (sometimes(8), sometimes(2));
        let web = Web { clock, repetition_limit, has_payoffs: true, ..any_table(rng) };
        let mut played = opening(web, 6 + rng.below(25), rng);
        let mut bot = AlphaBeta::new(judge.clone()).with_exact_depth().with_table_bytes(1 << 12);
        if let Some(unit) = payoff_unit {
            bot = bot.with_payoffs(unit);
        }
        for _ in 0..3 {
            let depth = 1 + rng.below(4);
            let Some(request) = ask(&played, Limits::INFINITE.and_depth(depth as u32)) else {
                break;
            };
            let report = bot.search(&request.with_lines(1 + rng.below(3))).unwrap();
            let mut plain =
                Plain { judge: judge.clone(), depth: report.depth() as i32, payoff_unit };
            let scores = plain.scores(&played);
            assert_agrees(&report, &scores, |score| score, seed);
            changed +=
                usize::from(scores != Plain { judge: Judge::default(), ..plain }.scores(&played));
            played.play(report.into_best()).unwrap();
        }
        assert!(bot.evaluator_mut().entered.is_empty());
    }
    assert!(changed > 300, "the opt-ins must matter: {changed}");
}

fn endless() -> Match<Web> {
    Match::new(Web { has_key: false, ..Web::endless(1001) }, 0)
}

#[test]
fn every_opt_in_counts_against_the_nodes() {
    let played = endless();
    let judge = Judge {
        has_quiescence: true,
        has_extensions: true,
        has_null_move: true,
        ..Judge::default()
    };
    let mut bot = AlphaBeta::new(judge);
    let shallow = bot.search(&ask(&played, Limits::depth(1)).unwrap()).unwrap();
    assert!(shallow.nodes() > 3, "there are three moves, and quiescence");
    for nodes in 0..300 {
        assert_eq!(
            bot.search(&ask(&played, Limits::nodes(nodes)).unwrap()).unwrap().nodes(),
            nodes
        );
        assert!(bot.evaluator_mut().entered.is_empty());
    }
}

#[test]
fn the_null_move_saves_nodes_and_proves_no_win() {
    let with = |has_null_move| AlphaBeta::new(Judge { has_null_move, ..Judge::default() });
    let played = endless();
    let request = ask(&played, Limits::depth(12)).unwrap();
    let [without, with_it] = [false, true].map(|has| with(has).search(&request).unwrap().nodes());
    assert!(with_it < without, "{with_it} against {without}");

    let mut proofs = 0;
    for seed in 0..600 {
        let played = opening(Web::two_seats(), 20, &mut Seed::from(seed).rng());
        let Some(request) = ask(&played, Limits::depth(6)) else { continue };
        let report = with(true).search(&request).unwrap();
        let Some(plies) = report.score().unwrap().plies_to_win().filter(|&plies| plies <= 6) else {
            continue;
        };
        let scores = Plain { depth: plies as i32, ..Plain::default() }.scores(&played);
        assert!(scores[*report.best()].plies_to_win().is_some(), "seed {seed}");
        proofs += 1;
    }
    assert!(proofs > 30, "{proofs}");
}

#[test]
fn a_slip_sees_no_reply_however_noisy() {
    let judge = Judge { has_quiescence: true, has_extensions: true, ..Judge::default() };
    let mut beginner = Weakened::new(judge, Dials::new(1.0, 0, 0.0));
    assert_eq!(beginner.search(&ask(&endless(), Limits::UNSET).unwrap()).unwrap().nodes(), 3);
}

#[test]
fn expectimax_searches_only_the_evaluators_moves() {
    let played = endless();
    let judge = Judge { is_narrow: true, ..Judge::default() };
    let request = ask(&played, Limits::depth(4)).unwrap().with_lines(3);
    let report = Expectimax::new(judge.clone(), 100).search(&request).unwrap();
    let scores = Plain { judge, depth: 4, payoff_unit: None }.scores(&played);
    assert_agrees(&report, &scores, |score| score, 0);
    assert_eq!(report.nodes(), 3 * (1 + 2 + 3 + 4));
}
