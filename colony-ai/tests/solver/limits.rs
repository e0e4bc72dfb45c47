//! What the solver does when it cannot finish.

use colony_ai::{Limits, Request, Score, SearchError, Searcher, SolveError, Solver};
use colony_rules::{Game, Outcome, Seat, Seats, Seed, Status};

use crate::web::Web;

fn won_in(plies: usize) -> Web {
    Web::corridor(plies, Status::Over(Outcome::win(Seat::FIRST)))
}

#[test]
fn a_limit_ends_the_search_without_a_value() {
    let game = won_in(41);
    let solve = |limits| Solver::new().with_limits(limits).solve(&game, &game.start());
    assert!(matches!(solve(Limits::nodes(50)), Err(SolveError::Unfinished { nodes: 50, .. })));
    assert!(matches!(solve(Limits::depth(40)), Err(SolveError::Unfinished { plies: 40, .. })));
    assert_eq!(solve(Limits::depth(41)).unwrap().score(), Score::win_in(41));
}

#[test]
fn a_search_that_is_stopped_at_once_gives_a_move_and_no_score() {
    let game = won_in(41);
    let request = Request::from_state(&game, &game.start(), Seat::FIRST).with_stop(&|| true);
    let report = Solver::new().search(&request).unwrap();
    assert_eq!((*report.best(), report.score(), report.nodes()), (0, None, 0));
}

#[test]
fn a_cycle_without_a_key_is_not_called_a_draw() {
    let game = Web { has_key: false, ..Web::corridor(1, Status::Turn(Seat::SECOND)) };
    let solved = Solver::new().with_table_bytes(0).solve(&game, &game.start());
    assert!(matches!(solved, Err(SolveError::Unfinished { .. })));
}

#[test]
fn what_has_no_exact_value_is_refused() {
    let refusal = |game: Web| Solver::new().solve(&game, &game.start()).unwrap_err();
    for plies in [0, 3] {
        assert_eq!(
            refusal(Web::corridor(plies, Status::Chance)),
            SolveError::Unsupported("chance".into())
        );
        let together = refusal(Web::corridor(plies, Status::Together(Seats::all(2))));
        assert!(together.to_string().contains("at once"));
    }
    let mut stuck = won_in(5);
    stuck.nodes[2].exits.clear();
    assert!(refusal(stuck).to_string().contains("without a move"));
    assert_eq!(SearchError::from(refusal(won_in(0))), SearchError::NoMove);
}

#[test]
fn a_reset_solver_repeats_its_report() {
    let game = Web::two_seats().woven(200, true, &mut Seed::from(3).rng());
    let seat = game.status(&game.start()).acting().first().unwrap();
    let request = Request::from_state(&game, &game.start(), seat);
    let mut solver = Solver::new().with_table_bytes(1 << 12);
    let first = solver.search(&request).unwrap();
    Searcher::<Web>::reset(&mut solver);
    assert_eq!(solver.search(&request).unwrap(), first);
}
