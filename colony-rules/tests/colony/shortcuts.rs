//! The bitboards, at every SIMD level, against the plain rules on random boards.

use std::collections::BTreeSet;

use colony_boards::Cell;
use colony_rules::colony::{Colony, Move, Position};
use colony_rules::{Game, Rng, Seed, Status};

use crate::plain::Plain;

/// Columns and rows: tiny, usual, and on either side of one and of two words of cells.
const SIZES: [(i32, i32); 10] =
    [(3, 2), (4, 4), (7, 7), (8, 8), (32, 2), (13, 5), (9, 9), (16, 8), (43, 3), (12, 12)];

fn at_every_level(plain: &Plain) -> Vec<(Colony, Position)> {
    let game = plain.game();
    crate::simd_levels().map(|simd| (game.clone().with_simd(simd), game.start())).collect()
}

/// Compares one position, and returns its moves.
fn compare(plain: &Plain, games: &[(Colony, Position)], rng: &mut Rng) -> Vec<Move> {
    let (moves, status) = (plain.moves(), plain.outcome().map(Status::Over));
    let mut cell = || Cell::new(rng.below(plain.owners.len()));
    let guesses = [Move::PASS, Move::copy(cell()), Move::jump(cell(), cell())];
    for (game, position) in games {
        let owners = (0..game.board().len()).map(|cell| game.owner(position, Cell::new(cell)));
        assert_eq!(Vec::from_iter(owners), plain.owners, "{plain:?}");
        assert_eq!(game.status(position), status.unwrap_or(Status::Turn(plain.turn)), "{plain:?}");
        assert_eq!(game.legal_moves(position)[..], moves, "{} {plain:?}", game.simd());
        let mut flips = vec![-1; moves.len()];
        game.count_flips(position, &moves, &mut flips);
        let each =
            moves.iter().map(|mv| mv.target().map_or(0, |to| game.flips(position, to) as i32));
        assert_eq!(flips, Vec::from_iter(each));
        assert_eq!(game.count_moves(position, position.turn()), moves.len());
        for mv in guesses.iter().chain(moves.last()) {
            assert_eq!(game.check(position, mv).is_ok(), moves.contains(mv), "{mv:?} {plain:?}");
        }
    }
    moves
}

/// Copies are few, and only they fill the board.
fn pick(moves: &[Move], rng: &mut Rng) -> Option<Move> {
    let copies = Vec::from_iter(moves.iter().copied().filter(|mv| mv.source().is_none()));
    let pool = if copies.is_empty() || rng.below(3) == 0 { moves } else { &copies };
    rng.choose(pool).copied()
}

#[test]
fn whole_games_agree_with_the_plain_rules() {
    let mut met = BTreeSet::new();
    for seed in 0..240 {
        let rng = &mut Seed::from(seed).rng();
        let (columns, rows) = SIZES[seed as usize % SIZES.len()];
        let seats = *rng.choose(&[2, 2, 2, 3, 4, 5, 6]).unwrap();
        let Some(mut plain) = Plain::random(columns, rows, seats, rng) else { continue };
        let mut games = at_every_level(&plain);
        while let Some(mv) = pick(&compare(&plain, &games, rng), rng) {
            for (game, position) in &mut games {
                let next = game.apply_unchecked(position, &mv);
                let gain = game.pieces(&next, plain.turn) - game.pieces(position, plain.turn);
                let flips = |to| game.flips(position, to) + usize::from(mv.source().is_none());
                assert_eq!(gain, mv.target().map_or(0, flips));
                game.advance_unchecked(position, &mv);
                assert_eq!(*position, next);
            }
            plain.play(mv);
            met.extend((mv == Move::PASS).then(|| "a pass".to_owned()));
        }
        met.insert(format!("{seats} seats, words: {}", plain.owners.len().div_ceil(64)));
        met.insert(plain.outcome().unwrap().reason().to_string());
    }
    assert_eq!(met.len(), 1 + 5 * 3 + 2, "some kind of game was not met: {met:?}");
}

#[test]
fn perft_agrees_with_the_plain_rules_all_through_a_game() {
    let mut compared = 0;
    for seed in 0..120 {
        let rng = &mut Seed::from(seed).rng();
        let (columns, rows) = SIZES[seed as usize % (SIZES.len() - 1)];
        let seats = *rng.choose(&[2, 2, 3, 4, 6]).unwrap();
        let Some(mut plain) = Plain::random(columns, rows, seats, rng) else { continue };
        let mut games = at_every_level(&plain);
        while let Some(mv) = pick(&plain.moves(), rng) {
            let (game, position) = &games[0];
            let affordable = (2..=5).take_while(|&depth| game.perft(position, depth - 1) < 200);
            if let Some(depth) = affordable.last().filter(|_| rng.below(8) == 0) {
                let expected = plain.perft(depth);
                for (game, position) in &games {
                    assert_eq!(game.perft(position, depth), expected, "{} {plain:?}", game.simd());
                }
                compared += 1;
            }
            games.iter_mut().for_each(|(game, position)| game.advance_unchecked(position, &mv));
            plain.play(mv);
        }
    }
    assert!(compared > 200, "{compared}");
}
