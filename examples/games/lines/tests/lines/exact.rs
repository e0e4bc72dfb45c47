//! The rule that exactly k wins.

use colony_ai::Searcher;
use colony_boards::{Board, Grid};
use colony_lines::{Lines, bots};
use colony_rules::conformance::Conformance;
use colony_rules::input::play_moves;
use colony_rules::{Match, Notation, Seed};

use crate::game;

/// A stone of x on d8 joins three and two into six.
const GAP_IN_SIX: &str = "a8 a1 b8 c1 c8 e1 e8 g1 f8 i1";

fn gomoku(rules: &str, moves: &str) -> Match<Lines> {
    let mut played = Match::new(game(Lines::preset("five").unwrap().board(), rules).unwrap(), 0);
    play_moves(&mut played, moves).unwrap();
    played
}

#[test]
fn a_longer_line_does_not_win_and_only_then_is_the_rule_stored() {
    let six = format!("{GAP_IN_SIX} d8");
    let [free, exact] = ["", "exact=on"].map(|rules| gomoku(rules, &six));
    assert_eq!([free.result_text(), exact.result_text()], ["1-0", "*"]);
    assert!(!free.record().to_string().contains("exact"));
    assert_eq!(exact.record().verify::<Lines>().unwrap().outcome(), None);
}

#[test]
fn a_bot_blocks_and_is_not_lured_by_too_long_a_line() {
    let played = gomoku("exact=on", "a8 k1 b8 k2 c8 k3 e8 k4 f8 a15");
    let best = bots::level2().choose(&played).unwrap();
    assert_eq!(played.game().move_text(played.state(), &best), "k5");
}

#[test]
fn random_games_end_at_the_first_run_of_exactly_k() {
    let board = Board::rectangle(Grid::Square, 6, 4).unwrap();
    let mut rng = Seed::from(1).rng();
    let mut overlines = 0;
    for rules in ["k=3 exact=on", "k=3 exact=on gravity=on", "k=3 exact=on seats=3"] {
        let game = game(&board, rules).unwrap();
        Conformance::new(game.clone()).with_games(20).position_text().records().check().unwrap();
        for _ in 0..50 {
            let mut played = Match::new(game.clone(), 0);
            while let Some(seat) = played.turn() {
                played.play(*rng.choose(&played.moves(seat)).unwrap()).unwrap();
                let is_own = |&cell: &_| game.owner(played.state(), cell) == Some(seat);
                let lines = board.lines();
                let runs = lines.iter().flat_map(|line| line.split(|cell| !is_own(cell)));
                let lengths = Vec::from_iter(runs.map(<[_]>::len));
                overlines += usize::from(lengths.iter().any(|&length| length > 3));
                let winner = played.outcome().and_then(|outcome| outcome.winners().first());
                assert_eq!(winner, lengths.contains(&3).then_some(seat));
            }
        }
    }
    assert_ne!(overlines, 0);
}
