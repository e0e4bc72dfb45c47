//! Positions that take quiescence, repetition and the transposition table.

use colony_ai::{Limits, Report, Request, Score, Searcher, Stepper};
use colony_chess::{Chess, Move};
use colony_rules::{Match, Seat};

fn position(fen: &str) -> Match<Chess> {
    Match::new(Chess::from_fen(fen).unwrap(), 0)
}

fn search(fen: &str, limits: Limits) -> Report<Move> {
    let played = position(fen);
    let request = Request::new(&played, played.turn().unwrap()).with_limits(limits);
    colony_chess::bot().search(&request).unwrap()
}

#[test]
fn a_perpetual_check_is_a_draw() {
    let report = search("6k1/6p1/8/7Q/8/rr6/q5PP/7K w - - 0 1", Limits::nodes(50_000));
    assert_eq!((report.best().to_string().as_str(), report.score()), ("h5e8", Some(Score::ZERO)));
}

#[test]
fn the_only_win_in_fines_ending_is_found() {
    let report = search("8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1", Limits::nodes(1_000_000));
    assert_eq!(report.best().to_string(), "a1b1");
    assert!(report.depth() >= 28 && report.score() > Some(Score::new(200)), "{report:?}");
}

#[test]
fn one_ply_sees_the_recapture_and_the_mate() {
    let defended = search("4k3/8/4p3/3p4/8/8/8/3QK3 w - -", Limits::depth(1));
    assert_ne!(defended.best().to_string(), "d1d5");
    // The capture gives check, so the reply is forced and the evaluation may not stand.
    let mated = search("3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - -", Limits::depth(1));
    assert_eq!(mated.score(), Some(Score::win_in(3)));
}

#[test]
fn steps_give_the_report_of_one_call() {
    let played = position("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -");
    let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(20_000));
    let mut stepper = Stepper::new(colony_chess::bot());
    stepper.start(&request).unwrap();
    let stepped = std::iter::repeat_with(|| stepper.step(7).unwrap()).flatten().next();
    assert_eq!(stepped, colony_chess::bot().search(&request).ok());
}

#[test]
fn the_levels_keep_their_order() {
    let levels = colony_chess::levels();
    for seed in 0..2 {
        let mut played = Match::new(Chess::default(), seed);
        let stronger = Seat::new(seed as usize);
        let (mut easy, mut middling) = (levels.level1(), levels.level2());
        while let Some(seat) = played.turn() {
            let mv = if seat == stronger { middling.choose(&played) } else { easy.choose(&played) };
            played.play(mv.unwrap()).unwrap();
        }
        assert_eq!(played.outcome().unwrap().winners(), stronger.into());
    }
}
