//! Exact values on random graphs, where seats move twice and positions repeat.

use std::collections::BTreeSet;

use colony_ai::{Request, Score, Searcher, Solver};
use colony_rules::{Game, Outcome, Seat, Seed, Status, Verdict};

use crate::plain::{earlier, values};
use crate::web::Web;

/// One solver serves all the games, whose keys are the same small numbers.
fn agrees_with_minimax(kind: Web, size: usize, cycles: bool, table_bytes: usize) {
    let mut solver = Solver::new().with_table_bytes(table_bytes);
    let mut verdicts = BTreeSet::new();
    for seed in 0..400 {
        let game = kind.clone().woven(size, cycles, &mut Seed::from(seed).rng());
        let start = game.start();
        let seat = game.status(&start).acting().first().unwrap();
        let plain = values(&game, &start, seat);
        let score_of = |mv: &usize| earlier(plain[&game.apply_unchecked(&start, mv)]);

        let solution = solver.solve(&game, &start).unwrap();
        assert_eq!(solution.score(), plain[&start], "seed {seed}");
        assert_eq!(score_of(solution.best()), plain[&start], "seed {seed}");
        verdicts.insert(solution.verdict());

        let report =
            solver.search(&Request::from_state(&game, &start, seat).with_lines(3)).unwrap();
        assert_eq!(report.lines().len(), game.count_moves(&start, seat));
        assert!(report.lines().is_sorted_by(|a, b| a.score() >= b.score()));
        for line in report.lines() {
            assert_eq!(line.score(), score_of(line.first()), "seed {seed}");
        }
        if let Some(plies) = solution.plies().filter(|_| game.seats == 2) {
            assert_eq!(solver.play_out(&game, &start).unwrap().len(), plies as usize);
        }
    }
    assert_eq!(verdicts.len(), 3, "wins, draws and losses must all occur");
}

const ROOMY: usize = 1 << 16;

#[test]
fn without_cycles() {
    agrees_with_minimax(Web::two_seats(), 60, false, ROOMY);
}

#[test]
fn without_a_key() {
    agrees_with_minimax(Web { has_key: false, ..Web::two_seats() }, 25, false, ROOMY);
}

#[test]
fn with_cycles() {
    for size in [8, 30, 150] {
        agrees_with_minimax(Web::two_seats(), size, true, ROOMY);
    }
}

#[test]
fn with_cycles_and_a_table_of_one_entry() {
    agrees_with_minimax(Web::two_seats(), 8, true, 0);
}

#[test]
fn with_a_cap_a_clock_or_both() {
    for (cap, clock) in [(Some(13), None), (None, Some(4)), (Some(17), Some(5))] {
        agrees_with_minimax(Web { cap, clock, ..Web::two_seats() }, 24, true, ROOMY);
    }
}

#[test]
fn with_teams_or_three_sides() {
    agrees_with_minimax(Web { seats: 4, teams: true, ..Web::two_seats() }, 30, true, ROOMY);
    agrees_with_minimax(Web { seats: 3, ..Web::two_seats() }, 30, true, ROOMY);
}

#[test]
fn a_very_long_game_does_not_overflow_the_stack() {
    let game = Web::corridor(100_000, Status::Over(Outcome::win(Seat::SECOND)));
    assert_eq!(Solver::new().solve(&game, &game.start()).unwrap().score(), Score::loss_in(100_000));
}

#[test]
fn a_long_cycle_is_a_draw_and_is_played_out_once() {
    let game = Web::corridor(99, Status::Turn(Seat::SECOND));
    let solution = Solver::new().solve(&game, &game.start()).unwrap();
    assert_eq!((solution.verdict(), solution.plies()), (Verdict::Draw, None));
    assert_eq!(Solver::new().play_out(&game, &game.start()).unwrap().len(), 100);
}
