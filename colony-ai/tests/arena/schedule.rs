//! Who plays whom, how often and in which seats.

use std::collections::BTreeSet;
use std::ops::ControlFlow;
use std::thread;

use colony_ai::arena::{Arena, Sprt};

use crate::contest::{Contest, Rated, dealing, rated, steady, tallies};

fn seatings(arena: Arena<'_, Contest>) -> Vec<Vec<usize>> {
    arena.run().unwrap().games().iter().map(|game| game.players().to_vec()).collect()
}

#[test]
fn on_each_opening_each_player_has_each_seat_once() {
    let teams: [&[usize]; 5] =
        [&[0, 1, 0, 1], &[0, 0, 1, 1], &[0, 0, 1], &[0, 1, 2, 0, 1, 2], &[0, 0, 0, 1, 1, 1]];
    let in_teams = teams.map(|teams| Contest { teams: teams.to_vec(), ..Contest::default() });
    for board in (2..=6).map(Contest::of).chain(in_teams) {
        let seats = board.teams.len();
        let games = seatings(steady(board, &vec![0; seats]).with_games(2 * seats));
        assert_eq!(games[0], Vec::from_iter(0..seats));
        for round in games.chunks(seats) {
            let taken = round.iter().flat_map(|seating| seating.iter().enumerate());
            assert_eq!(taken.collect::<BTreeSet<_>>().len(), seats * seats);
        }
    }
}

#[test]
fn teammates_stay_together() {
    let board = Contest { teams: vec![0, 0, 1, 1], ..Contest::default() };
    let by_seat = steady(board.clone(), &[9, 0, 5, 5]).with_games(8).run().unwrap();
    assert_eq!(tallies(&by_seat), [[8, 0, 0], [8, 0, 0], [0, 0, 8], [0, 0, 8]]);
    assert_eq!(seatings(steady(board, &[1, 0]).with_games(2)), [[0, 0, 1, 1], [1, 1, 0, 0]]);
}

#[test]
fn any_number_of_games_is_played_exactly() {
    for (seats, games) in (2..=6).flat_map(|seats| (1..=13).map(move |games| (seats, games))) {
        let arena = steady(Contest::of(seats), &vec![0; seats]).with_games(games);
        let results = arena.run().unwrap();
        assert!(results.games().iter().map(|game| game.index()).eq(0..games));
        assert_eq!(arena.planned_games(), Ok(games));
        assert_eq!(results.distinct_openings(), games.div_ceil(seats));
    }
}

#[test]
fn the_sides_that_draw_share_one_point() {
    let results = steady(Contest::of(4), &[5, 5, 5, 0]).with_games(8).run().unwrap();
    assert_eq!(tallies(&results), [[0, 8, 0], [0, 8, 0], [0, 8, 0], [0, 0, 8]]);
    assert!((results.players()[0].score().value() - 1.0 / 3.0).abs() < 1e-12);
}

#[test]
fn a_round_robin_plays_every_pairing() {
    let results =
        steady(Contest::of(2), &[3, 2, 2, 0]).with_round_robin().with_games(5).run().unwrap();
    assert!(results.games().iter().map(|game| game.index()).eq(0..30));
    assert_eq!(tallies(&results), [[15, 0, 0], [5, 5, 5], [5, 5, 5], [0, 0, 15]]);
    assert_eq!(results.against(1, 2).unwrap().draws(), 5);
    assert_eq!(results.against(1, 0).unwrap().losses(), 5);
    assert!(results.against(1, 1).is_none() && results.against(1, 9).is_none());

    let of_three = seatings(steady(Contest::of(3), &[0; 5]).with_round_robin().with_games(3));
    assert_eq!(of_three.iter().collect::<BTreeSet<_>>().len(), 10 * 3);
}

#[test]
fn threads_change_nothing_not_even_where_an_sprt_stops() {
    for seed in 0..10 {
        let arena = || rated(vec![Contest::of(2)], &[40.0, 0.0]).with_games(5_001).with_seed(seed);
        let sprt = Sprt::new(0.0, 80.0);
        let alone = arena().with_sprt(sprt).run().unwrap();
        assert!(alone.games().len() < 5_000);
        assert_eq!(arena().with_sprt(sprt).with_threads(4).run().unwrap(), alone);
        assert_eq!(arena().with_games(99).with_threads(200).run(), arena().with_games(99).run());
    }
}

#[test]
fn no_thread_is_started_and_no_time_is_kept_unless_asked() {
    let here = thread::current().id();
    let make = move || {
        assert_eq!(thread::current().id(), here);
        Rated(0.0)
    };
    let arena = dealing(vec![Contest::of(2)]).with_player("a", make).with_player("b", make);
    let results = arena.run().unwrap();
    let first = &results.players()[0];
    assert_eq!((first.forfeits(), first.moves(), first.nodes_per_move()), (0, 100, 7.0));
    assert_eq!((results.elapsed(), first.time_per_move()), (None, None));
    assert!(arena.with_timing().run().unwrap().players()[0].time_per_move().is_some());
}

#[test]
fn a_watcher_sees_the_games_in_order_and_can_end_the_match() {
    for threads in [1, 3] {
        let arena =
            rated(vec![Contest::of(2)], &[0.0, 0.0]).with_games(usize::MAX).with_threads(threads);
        let results = arena.run_with(|game, played, so_far| {
            assert_eq!(game.index() + 1, so_far.games().len());
            assert_eq!(played.outcome(), Some(game.outcome()));
            if game.index() == 40 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        assert_eq!(results.unwrap().games().len(), 41);
    }
}

#[test]
fn a_game_that_goes_on_too_long_is_a_capped_draw() {
    let results = steady(Contest::of(3), &[2, 1, 0]).with_max_plies(2).with_games(3).run().unwrap();
    assert_eq!((results.capped(), results.lengths().max), (3, 2));
    assert_eq!(tallies(&results), [[0, 3, 0]; 3]);
}

#[test]
fn bad_settings_are_refused_with_the_cause() {
    let two = || steady(Contest::of(2), &[0, 0]);
    let three_at_two_seats = || steady(Contest::of(2), &[0; 3]);
    let mixed =
        rated(vec![Contest::of(2), Contest { teams: vec![0, 1, 0], ..Contest::of(2) }], &[0.0; 2]);
    for (arena, cause) in [
        (steady(Contest::of(3), &[0, 0]), "has 3 seats: give a player for each, not 2"),
        (steady(Contest::of(1), &[0]), "at least two sides"),
        (three_at_two_seats(), "or play a round robin"),
        (three_at_two_seats().with_round_robin().with_sprt(Sprt::new(0.0, 5.0)), "one pairing"),
        (two().with_games(0), "at least one game"),
        (two().with_threads(0), "at least one thread"),
        (two().with_random_plies(2), "over within 2 random plies"),
        (two().with_sprt(Sprt::new(5.0, 5.0)), "elo0 below elo1"),
        (two().with_sprt(Sprt::new(f64::NAN, 5.0)), "elo0 below elo1"),
        (two().with_sprt(Sprt::new(0.0, 5.0).with_error_rates(0.0, 0.1)), "error rates"),
        (mixed.with_threads(2), "differ in their seats"),
        (Arena::from_openings(Vec::new()), "empty"),
    ] {
        let error = arena.run().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_name_stays_text_in_the_chart() {
    let arena = dealing(vec![Contest::of(2)]).with_player("<b>&\u{0}", || Rated(9_000.0));
    let svg = arena.with_player("b", || Rated(0.0)).with_games(1).run().unwrap().svg();
    assert!(svg.contains(">&lt;b&gt;&amp; <"));
    assert!(!svg.contains("NaN") && !svg.contains("\"inf"));
}
