//! The figures for uniform play are those that OpenSpiel 2.0.2 computes.

use colony_ai::cfr::{Cfr, GameTree, MonteCarloCfr, Observable, Policy};
use colony_ai::{Random, Report, Request, SearchError, Searcher};
use colony_rules::Seat;
use colony_rules::conformance::Conformance;

use crate::games::{Action, KUHN, LEDUC, LiarsDice, Poker};
use crate::{assert_near, solve};

#[test]
fn the_games_conform() {
    Conformance::new(LEDUC).views().check().unwrap();
    Conformance::new(Poker { seats: 3, ranks: 4, ..KUHN }).views().check().unwrap();
    Conformance::new(LiarsDice { faces: 4 }).views().check().unwrap();
}

#[test]
fn information_sets_and_the_exploitability_of_uniform_play() {
    fn check<G: Observable>(game: G, sets: usize, exploitability: f64) {
        let tree = GameTree::new(&game).unwrap();
        let evaluation = tree.evaluate(&Policy::uniform());
        assert_eq!((tree.information_sets(), evaluation.unmet_sets()), (sets, sets));
        assert_near(evaluation.exploitability(), exploitability, 1e-6);
    }
    check(KUHN, 12, 0.458333);
    check(Poker { seats: 3, ranks: 4, ..KUHN }, 48, 0.6875);
    check(LEDUC, 936, 2.373611);
    check(Poker { is_keyed: true, ..LEDUC }, 936, 2.373611);
    check(LiarsDice { faces: 4 }, 1024, 0.655060);
}

#[test]
fn kuhn_is_worth_an_eighteenth_to_the_second_seat() {
    let evaluation = GameTree::new(&KUHN).unwrap().evaluate(&solve(&KUHN, 2_000));
    assert_near(evaluation.value(Seat::FIRST), -1.0 / 18.0, 1e-5);
    assert_near(evaluation.best_response_value(Seat::SECOND), 1.0 / 18.0, 2e-4);
    assert_near(evaluation.exploitability(), 0.0, 2e-4);
}

#[test]
fn leduc_reaches_its_value_with_suits_and_without() {
    for (is_keyed, sets) in [(false, 936), (true, 288)] {
        let game = Poker { is_keyed, ..LEDUC };
        let tree = GameTree::new(&game).unwrap();
        let mut cfr = Cfr::new(&tree).unwrap();
        cfr.run(1_000);
        let evaluation = tree.evaluate(&cfr.policy());
        assert_eq!((cfr.policy().information_sets(), &evaluation), (sets, &cfr.evaluation()));
        assert_near(evaluation.value(Seat::FIRST), -0.0856, 5e-5);
        assert_near(evaluation.exploitability(), 0.0, 0.00026);
    }
}

#[test]
fn three_seats_come_near_an_equilibrium_of_kuhn() {
    let game = Poker { seats: 3, ranks: 4, ..KUHN };
    let evaluation = GameTree::new(&game).unwrap().evaluate(&solve(&game, 1_000));
    assert_near(evaluation.exploitability(), 0.0, 1e-3);
    assert_near(evaluation.value(Seat::SECOND), -1.0 / 48.0, 1e-3);
}

#[test]
fn monte_carlo_converges_and_follows_its_seed() {
    fn check<G: Observable>(game: G, most: f64) {
        let tree = GameTree::new(&game).unwrap();
        let after = |runs: &[u64], seed: u64| {
            let mut cfr = MonteCarloCfr::new(&game, seed);
            runs.iter().for_each(|&iterations| cfr.run(iterations).unwrap());
            tree.evaluate(&cfr.policy()).exploitability()
        };
        let early = after(&[100], 1);
        assert_eq!(early, after(&[30, 70], 1));
        assert_ne!(early, after(&[100], 2));
        assert_near(after(&[10_000], 1), 0.0, most.min(early / 3.0));
    }
    check(KUHN, 0.02);
    check(Poker { seats: 3, ranks: 4, ..KUHN }, 0.02);
    check(LiarsDice { faces: 4 }, 0.05);
}

struct Always(Action);

impl Searcher<Poker> for Always {
    fn search(&mut self, request: &Request<'_, Poker>) -> Result<Report<Action>, SearchError> {
        let is_listed = request.moves().contains(&self.0);
        Ok(Report::new(if is_listed { self.0 } else { Action::Call }))
    }
}

#[test]
fn any_bot_is_measured_by_sampling() {
    let tree = GameTree::new(&KUHN).unwrap();
    let betting = tree.sample(&mut Always(Action::Raise), 1, 0).unwrap();
    assert_near(tree.evaluate(&betting).exploitability(), 1.0 / 3.0, 1e-12);
    let random = tree.sample(&mut Random, 4_000, 0).unwrap();
    assert_near(tree.evaluate(&random).exploitability(), 0.458, 0.02);
    let solved = tree.sample(&mut solve(&KUHN, 1_000), 4_000, 0).unwrap();
    assert_near(tree.evaluate(&solved).exploitability(), 0.0, 0.01);
}
