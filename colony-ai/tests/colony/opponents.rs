//! Each bot beats the one below it, on any board and at any table.

use colony_ai::arena::Arena;
use colony_ai::colony::{Greedy, Master, Rated, level1, level2};
use colony_ai::{Bot, Limits, Random, Request, Searcher};
use colony_boards::Board;
use colony_rules::colony::{Colony, Options, Simd};
use colony_rules::{Game, Match, Notation, Seat};

type Make = fn() -> Bot<Colony>;

fn small_master() -> Master {
    Master::new().with_limits(Limits::nodes(2_000)).with_table_bytes(1 << 16)
}

fn score(game: Colony, players: &[Make], games: usize) -> f64 {
    let mut arena = Arena::new(game).with_games(games).with_seed(1);
    for (index, &make) in players.iter().enumerate() {
        arena = arena.with_player(index.to_string(), make);
    }
    arena.run().unwrap().players()[0].score().value()
}

#[test]
fn the_ladder_is_in_order() {
    let ladder: [Make; 5] = [
        || Box::new(Random),
        || Box::new(level1()),
        || Box::new(Rated::new(700)),
        || Box::new(Rated::new(1400)),
        || Box::new(Rated::new(2100)),
    ];
    for (rung, pair) in ladder.windows(2).enumerate() {
        let score = score(Colony::preset("hex58").unwrap(), &[pair[1], pair[0]], 4);
        assert!(score >= 0.75, "rung {rung}: {score}");
    }
}

#[test]
fn searching_bots_beat_greedy_with_more_seats_teams_and_layers() {
    for (board, seats, teams) in
        [("hex61", 3, "off"), ("square81", 4, "1+3/2+4"), ("stack50", 2, "off")]
    {
        let mut options = Options::default();
        options.seats = Some(seats);
        options.set("teams", teams).unwrap();
        let game = Colony::with_options(Board::preset(board).unwrap(), options).unwrap();
        for strong in [(|| Box::new(level2())) as Make, || Box::new(small_master())] {
            let weak: Make = || Box::new(Greedy);
            let is_strong = |seat| game.team(Seat::FIRST).contains(Seat::new(seat));
            let players = (0..seats).map(|seat| if is_strong(seat) { strong } else { weak });
            let score = score(game.clone(), &Vec::from_iter(players), 6);
            assert!(score > 0.6, "{board}: {score}");
        }
    }
}

#[test]
fn greedy_takes_the_largest_gain_and_breaks_ties_by_the_seed() {
    let game = Colony::from_fen("7/7/2o1o2/7/3x3/7/7 x").unwrap();
    let choice = |game: &Colony, seed: u64| {
        let played = Match::new(game.clone(), seed);
        game.move_text(played.state(), &Greedy.choose(&played).unwrap())
    };
    assert!((0..10).all(|seed| choice(&game, seed) == "d4"));
    let level = Colony::preset("ataxx").unwrap();
    let copies = std::collections::BTreeSet::from_iter((0..60).map(|seed| choice(&level, seed)));
    assert_eq!(Vec::from_iter(copies), ["a6", "b6", "b7", "f1", "f2", "g2"]);
}

#[test]
fn the_master_searches_alike_at_every_simd_level() {
    for board in ["ataxx", "ataxx-cross", "hex58", "stack50"] {
        let report = |simd| {
            let played = Match::new(Colony::preset(board).unwrap().with_simd(simd), 3);
            let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(20_000));
            small_master().search(&request).unwrap()
        };
        let portable = report(Simd::Portable);
        crate::simd_levels().for_each(|simd| assert_eq!(report(simd), portable, "{board} {simd}"));
    }
}

#[test]
fn with_three_seats_the_masters_net_takes_more_than_its_share() {
    let mut options = Options::default();
    options.seats = Some(3);
    let game = Colony::with_options(Board::preset("hex61").unwrap(), options).unwrap();
    let played = Match::new(game.clone(), 1);
    let report = small_master().search(&Request::new(&played, Seat::FIRST)).unwrap();
    assert_eq!(report.nodes(), 2_000);

    let net: Make = || Box::new(small_master());
    let handmade: Make = || Box::new(small_master().without_weights());
    let score = score(game, &[net, handmade, handmade], 24);
    assert!(score > 0.45, "{score}");
}
