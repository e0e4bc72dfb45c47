//! The rules against known counts, and against a version that walks rays.

use colony_boards::{Board, Cell, CellSet};
use colony_reversi::{Position, Reversi, mobility};
use colony_rules::conformance::Conformance;
use colony_rules::{Game, Match, Notation, Recordable, Seat, Seed};

const HEX: &str = "grid = 'hex'\nmask = '''\n   . . . .\n  . . . . .\n . . 1 2 . .\n. . 2 # 1 . .\n . . 1 2 . .\n  . . . . .\n   . . . .'''";

fn games() -> [Reversi; 3] {
    let on = |file: &str| Reversi::from_setup(file.parse().unwrap()).unwrap();
    [Reversi::standard(), on(include_str!("../boards/grand.toml")), on(HEX)]
}

fn plain_flips(board: &Board, position: &Position, seat: Seat, cell: Cell) -> CellSet {
    let mut flips = CellSet::new();
    for &direction in board.directions() {
        let ray = Vec::from_iter(board.ray(cell, direction));
        let run = ray.iter().take_while(|&&other| position.discs(seat.next(2)).contains(other));
        if ray.get(run.clone().count()).is_some_and(|&end| position.discs(seat).contains(end)) {
            flips.extend(run);
        }
    }
    flips
}

fn plain_moves(board: &Board, position: &Position, seat: Seat) -> Vec<Option<Cell>> {
    let empty = board.playable() - position.discs(seat) - position.discs(seat.next(2));
    let flips = |&cell: &Cell| !plain_flips(board, position, seat, cell).is_empty();
    empty.iter().filter(flips).map(Some).collect()
}

#[test]
fn perft_has_the_known_counts() {
    let game = Reversi::standard();
    let counts = Vec::from_iter((1..=8).map(|depth| game.perft(&game.start(), depth)));
    assert_eq!(counts, [4, 12, 56, 244, 1396, 8200, 55092, 390216]);
}

#[test]
fn the_shortest_game_wipes_white_out() {
    let game = Reversi::standard();
    let mut played = Match::new(game.clone(), 1);
    for text in "e6 f4 e3 f6 g5 d6 e7 f5 c5".split(' ') {
        played.play(game.parse_move(played.state(), text).unwrap()).unwrap();
    }
    assert_eq!(played.result_text(), "1-0");
    assert_eq!(game.payoff(played.state(), Seat::FIRST), Some(13.0));
    assert_eq!(game.payoff(played.state(), Seat::SECOND), Some(-13.0));
}

#[test]
fn random_games_agree_with_the_plain_rules() {
    let mut rng = Seed::from(1).rng();
    let mut passes = 0;
    for game in games().iter().cycle().take(30) {
        let mut position = game.start();
        while let Some(seat) = game.status(&position).acting().first() {
            let moves = game.legal_moves(&position);
            let own = plain_moves(game.board(), &position, seat);
            let rival = plain_moves(game.board(), &position, seat.next(2));
            assert_eq!(moves[..], if own.is_empty() { vec![None] } else { own.clone() });
            assert_eq!(mobility(game, &position, seat), own.len() as i32 - rival.len() as i32);

            let mv = moves[rng.below(moves.len())];
            let gain =
                |cell| plain_flips(game.board(), &position, seat, cell) | CellSet::from(cell);
            let gained = mv.map(gain).unwrap_or_default();
            let next = game.apply(&position, &mv).unwrap();
            assert_eq!(*next.discs(seat), position.discs(seat) | &gained);
            assert_eq!(*next.discs(seat.next(2)), position.discs(seat.next(2)) - &gained);
            passes += usize::from(mv.is_none());
            position = next;
        }
        for seat in [Seat::FIRST, Seat::SECOND] {
            assert_eq!(plain_moves(game.board(), &position, seat), []);
        }
    }
    assert!(passes > 0);
}

#[test]
fn it_keeps_the_promises_of_its_traits() {
    for game in games() {
        Conformance::new(game).with_games(5).views().notation().records().check().unwrap();
    }
}

#[test]
fn a_board_without_a_start_for_two_is_refused() {
    let error =
        Reversi::from_setup("grid = 'square'\nmask = '1 . .'".parse().unwrap()).unwrap_err();
    assert_eq!(error.reason(), "Reversi needs a grid with first discs for two seats");
}
