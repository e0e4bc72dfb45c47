//! The learned evaluation, and its file.

use colony_ai::colony::{Learned, Weights, WeightsError};
use colony_ai::{Evaluator, Random, Searcher};
use colony_rules::colony::{Colony, Move, MoveKind, Position, Simd};
use colony_rules::{Game, Match, Seat};

use crate::{rough_weights, square};

const SMALL: &str = "1...2\n.....\n.....\n.....\n2...1";

/// Calls `visit` with each move of a random game and the position after it.
fn walk(game: &Colony, mut visit: impl FnMut(Move, &Position)) {
    let mut played = Match::new(game.clone(), 4);
    while played.turn().is_some() && played.plies() < 150 {
        let mv = Random.choose(&played).unwrap();
        played.play(mv).unwrap();
        visit(mv, played.state());
    }
}

#[test]
fn kept_sums_at_every_simd_level_equal_fresh_portable_ones() {
    let wide = square(&format!("1.......2\n{}2...#...1", ".........\n".repeat(7)));
    let boards = [(square(SMALL), 128), (square(SMALL), 256), (wide, 128)];
    for (game, hidden) in boards.into_iter().chain([(Colony::preset("hex58").unwrap(), 192)]) {
        let weights = rough_weights(&game, hidden);
        let at = |simd| Learned::new(&game.clone().with_simd(simd), &weights).unwrap();
        let (fresh, mut kept) = (at(Simd::Portable), Vec::from_iter(crate::simd_levels().map(at)));
        let mut scores = std::collections::BTreeSet::new();
        walk(&game, |_, position| {
            let expected = fresh.clone().evaluate(&game, position, Seat::FIRST);
            for evaluator in &mut kept {
                assert_eq!(evaluator.evaluate(&game, position, Seat::SECOND), -expected);
                // This one comes from the cache.
                assert_eq!(evaluator.evaluate(&game, position, Seat::FIRST), expected);
            }
            scores.insert(expected);
        });
        assert!(scores.len() > 10);
    }
}

#[test]
fn a_turned_position_has_the_same_score() {
    let game = square("1...1\n.....\n..2..\n.....\n1...1");
    let mut learned = Learned::new(&game, &rough_weights(&game, 128)).unwrap();
    assert_eq!(game.board().symmetries().len(), 8);
    for symmetry in game.board().symmetries() {
        let mut image = game.start();
        walk(&game, |mv, position| {
            let turned = match mv.kind() {
                MoveKind::Copy { to } => Move::copy(symmetry.apply(to)),
                MoveKind::Jump { from, to } => Move::jump(symmetry.apply(from), symmetry.apply(to)),
                MoveKind::Pass => mv,
            };
            image = game.apply(&image, &turned).unwrap();
            let scores = [position, &image].map(|one| learned.evaluate(&game, one, Seat::FIRST));
            assert_eq!(scores[0], scores[1]);
        });
    }
}

#[test]
fn a_wrong_cut_or_damaged_file_is_refused() {
    let bytes = rough_weights(&square("1.\n.2\n.."), 16).to_bytes();
    let weights = Weights::from_bytes(&bytes).unwrap();
    assert_eq!(weights.to_bytes(), bytes);
    for place in (0..40).chain((40..bytes.len()).step_by(499)).chain([bytes.len() - 1]) {
        let mut changed = bytes.clone();
        changed[place] ^= 4;
        match (place, Weights::from_bytes(&changed).unwrap_err()) {
            (..8, WeightsError::NotWeights) | (12.., WeightsError::Damaged) => {}
            (8..12, WeightsError::NewerFormat { found, .. }) => {
                assert_eq!(found, 2 ^ (4 << (8 * (place - 8))));
            }
            (_, other) => panic!("byte {place}: {other}"),
        }
        assert!(Weights::from_bytes(&bytes[..place]).is_err());
    }
    let refusal = Learned::new(&square(SMALL), &weights).unwrap_err();
    assert!(matches!(refusal, WeightsError::WrongBoard { .. }));
    let three_seats = Learned::new(&square("1.\n.2\n3."), &weights).unwrap_err();
    assert_eq!(three_seats, WeightsError::Seats(3));
}

#[cfg(feature = "weights")]
#[test]
fn the_built_in_weights_fit_their_boards_with_any_gaps() {
    use colony_boards::Board;
    use colony_rules::colony::Options;

    for board in Board::presets().filter(|&board| board != "hex127") {
        let mut options = Options::default();
        options.seats = Some(2);
        let game = Colony::with_options(Board::preset(board).unwrap(), options).unwrap();
        Learned::new(&game, &Weights::built_in(game.board()).unwrap()).unwrap();
    }
    let strip = square(&format!("1{}2", ".".repeat(47)));
    assert!([square(SMALL), strip].iter().all(|game| Weights::built_in(game.board()).is_none()));
}
