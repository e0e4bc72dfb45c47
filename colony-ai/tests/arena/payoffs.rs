//! Payoffs and their intervals.

use colony_ai::arena::Results;

use crate::contest::{Contest, FOUL, dealing, rated, steady};

/// How often the interval holds the lead of 40 Elo that the first player's throws have on average.
fn coverage(head_starts: &[f64], games: usize, matches: u64) -> f64 {
    let board = |&head_start: &f64| Contest { head_start, ..Contest::of(2) };
    let covers = |&seed: &u64| {
        let arena = rated(head_starts.iter().map(board).collect(), &[40.0, 0.0]);
        let results = arena.with_games(games).with_seed(seed).run().unwrap();
        results.players()[0].payoff().unwrap().contains(40.0)
    };
    (0..matches).filter(covers).count() as f64 / matches as f64
}

#[test]
fn the_interval_covers_a_known_mean_about_95_times_in_100() {
    // With 1,000 matches, the standard error of each rate is 0.7%. Counted game by game, lopsided
    // openings would be covered every time, and without Student's factor 6 games 81% of the time.
    for (head_starts, games) in
        [(&[0.0][..], 60), (&[-900.0, 700.0], 60), (&[0.0], 12), (&[0.0], 6)]
    {
        let rate = coverage(head_starts, games, 1_000);
        println!("{head_starts:?}, {games} games: {rate}");
        assert!((0.93..=0.97).contains(&rate), "{head_starts:?}, {games} games: {rate}");
    }
}

#[test]
fn the_mean_is_exact_and_survives_storing() {
    let board = Contest { head_start: 0.1, ..Contest::of(2) };
    let results = steady(board, &[3, 0]).with_games(4).run().unwrap();
    let payoff =
        |standings: Vec<colony_ai::arena::Standing>| standings[0].payoff().unwrap().value();
    assert!(
        (payoff(results.players()) - 3.0).abs() < 1e-9
            && (payoff(results.seats()) - 0.1).abs() < 1e-9
    );
    assert!(results.to_string().contains("-3.000  -3.000 to -3.000"), "{results}");
    let stored = serde_json::to_string(&results).unwrap();
    assert_eq!(serde_json::from_str::<Results>(&stored).unwrap(), results);

    let one_opening = steady(Contest::of(2), &[3, 0]).with_games(2).run().unwrap();
    assert_eq!(one_opening.players()[0].payoff().unwrap().high(), f64::INFINITY);
}

#[test]
fn games_without_a_payoff_are_counted_and_left_out() {
    use colony_ai::{Report, Request, SearchError, Searcher};

    /// Throws 5 from the first seat, and fouls from the second.
    struct Clumsy;
    impl Searcher<Contest> for Clumsy {
        fn search(&mut self, request: &Request<'_, Contest>) -> Result<Report<i64>, SearchError> {
            Ok(Report::new(if request.view().is_empty() { 5_000 } else { FOUL }))
        }
    }
    let arena = dealing(vec![Contest::of(2)]).with_player("clumsy", || Clumsy);
    let results = arena.with_player("steady", || crate::contest::Steady(0)).with_games(6).run();
    let clumsy = &results.unwrap().players()[0];
    assert_eq!((clumsy.payoff().unwrap().value(), clumsy.games_without_payoff()), (5.0, 3));

    let unpaid =
        steady(Contest { margin: 1.0, ..Contest::of(2) }, &[3, 0]).with_games(4).run().unwrap();
    assert_eq!(
        (unpaid.players()[0].payoff(), unpaid.players()[0].games_without_payoff()),
        (None, 4)
    );
    assert!(!(unpaid.to_string() + &serde_json::to_string(&unpaid).unwrap()).contains("payoff"));
}
