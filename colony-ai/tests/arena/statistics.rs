//! Intervals and the SPRT, against simulated matches whose true Elo is known.

use colony_ai::arena::{Hypothesis, Results, Sprt};
use serde_json::json;

use crate::contest::{Contest, rated, steady};

/// Openings with these head starts for the first seat, and this margin for a draw.
fn boards(head_starts: &[f64], margin: f64) -> Vec<Contest> {
    head_starts.iter().map(|&head_start| Contest { head_start, margin, ..Contest::of(2) }).collect()
}

/// The Elo that an endless match would show for a thrower this far ahead.
fn true_elo(boards: &[Contest], lead: f64) -> f64 {
    let beats = |lead: f64| 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
    let on_board = |board: &Contest| {
        let leads = [lead + board.head_start, lead - board.head_start];
        leads.map(|lead| (beats(lead - board.margin) + beats(lead + board.margin)) / 2.0)
    };
    let score = boards.iter().flat_map(on_board).sum::<f64>() / (2 * boards.len()) as f64;
    400.0 * (score / (1.0 - score)).log10()
}

/// The lead that shows as this Elo.
fn lead_for(boards: &[Contest], elo: f64) -> f64 {
    let narrow = |(low, high): (f64, f64), _| {
        let middle = (low + high) / 2.0;
        if true_elo(boards, middle) < elo { (middle, high) } else { (low, middle) }
    };
    (0..50).fold((-2_000.0, 2_000.0), narrow).0
}

fn coverage(boards: Vec<Contest>, elo: f64, games: usize, matches: u64) -> f64 {
    let seats = boards[0].teams.len();
    let mut leads = vec![0.0; seats];
    leads[0] = if seats == 2 { lead_for(&boards, elo) } else { elo };
    let covers = |&seed: &u64| {
        let results =
            rated(boards.clone(), &leads).with_games(games).with_seed(seed).run().unwrap();
        results.players()[0].elo().contains(elo)
    };
    (0..matches).filter(covers).count() as f64 / matches as f64
}

/// How often H1 is accepted when the truth is `elo`, and the mean number of games.
fn h1_rate(boards: &[Contest], elo: f64, sprt: Sprt, matches: u64) -> (f64, f64) {
    let leads = [lead_for(boards, elo), 0.0];
    let (mut accepted, mut games) = (0.0, 0.0);
    for seed in 0..matches {
        let arena =
            rated(boards.to_vec(), &leads).with_games(1_000_000).with_sprt(sprt).with_seed(seed);
        let results = arena.run().unwrap();
        accepted += f64::from(results.sprt().unwrap().accepted().unwrap() == Hypothesis::H1);
        games += results.games().len() as f64;
    }
    (accepted / matches as f64, games / matches as f64)
}

const LOPSIDED: [f64; 3] = [-500.0, 300.0, 600.0];

#[test]
fn the_interval_covers_the_true_elo_about_95_times_in_100() {
    // With 600 matches, the standard error of each rate is 0.9%.
    for (name, boards, elo) in [
        ("even", boards(&[0.0], 0.0), 0.0),
        ("draws", boards(&[30.0], 150.0), 80.0),
        ("lopsided openings", boards(&LOPSIDED, 0.0), 50.0),
        ("four seats", vec![Contest::of(4)], 100.0),
    ] {
        let rate = coverage(boards, elo, 120, 600);
        assert!((0.93..=0.985).contains(&rate), "{name}: {rate}");
    }
}

#[test]
fn a_short_or_one_sided_match_is_not_overconfident() {
    for (elo, games) in [(0.0, 2), (0.0, 7), (150.0, 10), (600.0, 20), (-400.0, 30)] {
        let rate = coverage(boards(&[0.0], 0.0), elo, games, 500);
        assert!(rate >= 0.93, "{elo} Elo, {games} games: {rate}");
    }
}

#[test]
fn the_sprt_keeps_its_error_rates() {
    // Unequal rates, so that swapping them fails. The standard errors are 1% and 1.6%.
    let sprt = Sprt::new(0.0, 60.0).with_error_rates(0.05, 0.15);
    let boards = boards(&[-200.0, 0.0, 300.0], 60.0);
    let false_yes = h1_rate(&boards, 0.0, sprt, 500).0;
    let false_no = 1.0 - h1_rate(&boards, 60.0, sprt, 500).0;
    assert!((0.015..=0.07).contains(&false_yes), "{false_yes}");
    assert!((0.08..=0.18).contains(&false_no), "{false_no}");
}

#[test]
#[ignore = "plays about 30 million games"]
fn calibration_at_full_size() {
    for (name, boards, elo, games) in [
        ("even", boards(&[0.0], 0.0), 0.0, 400),
        ("draws", boards(&[30.0], 150.0), 80.0, 400),
        ("lopsided openings", boards(&LOPSIDED, 0.0), 50.0, 400),
        ("one-sided", boards(&[0.0], 0.0), 500.0, 400),
        ("four seats", vec![Contest::of(4)], 100.0, 400),
        ("short", boards(&[0.0], 0.0), 100.0, 20),
    ] {
        let rate = coverage(boards, elo, games, 4_000);
        println!("{name}, {elo} Elo, {games} games: covered {:.1}%", 100.0 * rate);
        assert!((0.94..=0.98).contains(&rate));
    }
    for (name, boards) in [("even", boards(&[0.0], 0.0)), ("lopsided", boards(&LOPSIDED, 100.0))] {
        let (false_yes, games0) = h1_rate(&boards, 0.0, Sprt::new(0.0, 20.0), 4_000);
        let (true_yes, games1) = h1_rate(&boards, 20.0, Sprt::new(0.0, 20.0), 4_000);
        let errors = [false_yes, 1.0 - true_yes];
        println!("SPRT 0 to 20, {name}: errors {errors:.4?}, games {games0:.0} and {games1:.0}");
        assert!(errors.iter().all(|rate| (0.03..=0.06).contains(rate)));
    }
}

#[test]
fn a_clean_sweep_has_a_finite_elo_and_one_open_end() {
    let results = steady(Contest::of(2), &[1, 0]).with_games(100).run().unwrap();
    let [winner, loser] = &results.players()[..] else { panic!() };
    assert_eq!((winner.score().value(), winner.score().high()), (1.0, 1.0));
    // Wilson's bound for 50 of 50, and the Elo of 100.5 in 101.
    assert!((winner.score().low() - 0.928_65).abs() < 1e-4);
    assert!((winner.elo().value() - 921.28).abs() < 0.01);
    assert_eq!((winner.elo().high(), loser.elo().low()), (f64::INFINITY, f64::NEG_INFINITY));
    assert!((winner.elo().low() + loser.elo().high()).abs() < 1e-6);
}

#[test]
fn openings_that_decide_the_game_show_in_the_seats_and_not_in_the_players() {
    let board = Contest { head_start: 50.0, ..Contest::of(2) };
    let results = steady(board, &[1, 0]).with_games(200).run().unwrap();
    let score = results.players()[0].score();
    // Counted game by game, the interval would be 0.43 to 0.57.
    assert!(score.value() == 0.5 && (0.505..0.52).contains(&score.high()), "{score:?}");
    assert_eq!(results.seats()[0].wins(), 200);
}

#[test]
fn the_sprt_stops_at_the_first_pair_beyond_a_bound() {
    // Each sweep adds ln(0.640065 / 0.5) = 0.24696, and the bound is ln 19 = 2.944.
    let sprt = Sprt::new(0.0, 100.0);
    let results = steady(Contest::of(2), &[1, 0]).with_sprt(sprt).run().unwrap();
    let status = results.sprt().unwrap();
    assert_eq!((results.games().len(), status.accepted()), (24, Some(Hypothesis::H1)));
    assert!((status.llr() - 12.0 * 0.246_96).abs() < 1e-3);

    let short = steady(Contest::of(2), &[1, 0]).with_sprt(sprt).with_games(23).run().unwrap();
    assert_eq!(short.sprt().unwrap().accepted(), None);
    let all_drawn = steady(Contest::of(2), &[0, 0]).with_sprt(sprt).run().unwrap();
    assert_eq!(all_drawn.sprt().unwrap().accepted(), Some(Hypothesis::H0));
}

/// A match whose pairs of games went as these counts say.
fn with_pentanomial(counts: [usize; 5], sprt: Sprt) -> Results {
    let games = 2 * counts.iter().sum::<usize>();
    let drawn = steady(Contest::of(2), &[0, 0]).with_games(games).run().unwrap();
    let mut stored = serde_json::to_value(drawn).unwrap();
    stored["settings"]["sprt"] = json!(sprt);
    let pairs = (0..5).flat_map(|halves| vec![[halves / 2, halves - halves / 2]; counts[halves]]);
    for (index, halves) in pairs.flatten().enumerate().filter(|&(_, halves)| halves != 1) {
        let winner = if (halves == 2) == (index % 2 == 0) { 1 } else { 2 };
        stored["games"][index]["outcome"] =
            json!({"leaders": [winner], "drawn": false, "reason": "rules"});
    }
    serde_json::from_value(stored).unwrap()
}

#[test]
fn the_log_likelihood_ratio_is_fishtests_in_both_units() {
    // What `LLR_logistic` and `LLR_normalized` of fishtest's `LLRcalc.py` return.
    for (counts, (elo0, elo1), logistic, normalised) in [
        ([39, 421, 1050, 470, 45], (0.0, 2.0), 0.937531, 0.570724),
        ([120, 300, 410, 280, 90], (-1.75, 0.25), -0.729193, -0.569365),
        ([3, 11, 25, 19, 6], (0.0, 10.0), 0.674324, 0.504380),
        ([0, 7, 40, 12, 0], (0.0, 5.0), 0.373284, 0.167200),
    ] {
        let llr = |sprt| with_pentanomial(counts, sprt).sprt().unwrap().llr();
        assert!((llr(Sprt::new(elo0, elo1)) - logistic).abs() < 1e-3, "{counts:?}");
        assert!((llr(Sprt::normalised(elo0, elo1)) - normalised).abs() < 1e-5, "{counts:?}");
        assert_eq!(with_pentanomial(counts, Sprt::new(elo0, elo1)).pentanomial(), Some(counts));
    }
}

#[test]
fn pairs_are_for_two_players() {
    let three = || steady(Contest::of(3), &[0, 1, 2]).with_games(3);
    assert_eq!(three().run().unwrap().pentanomial(), None);
    assert!(three().with_sprt(Sprt::normalised(0.0, 5.0)).run().is_err());
    let odd = steady(Contest::of(2), &[1, 0]).with_games(5).run().unwrap();
    assert!(odd.to_string().contains("Pentanomial: [0, 0, 0, 0, 2]"), "{odd}");
}
