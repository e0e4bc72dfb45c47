//! The same work through Colony's public API.

use std::hint::black_box;

use colony_rules::colony::{Colony, Move, Position, Simd};
use colony_rules::{Game, MoveList};

use super::peer::{MIDDLE, START};

pub struct Ours {
    game: Colony,
    middle: Position,
    sample: Vec<Position>,
    lists: Vec<MoveList<Move>>,
}

impl Ours {
    pub fn new(simd: Simd) -> Ours {
        let game = Colony::from_fen(START).unwrap().with_simd(simd);
        let middle = Colony::from_fen(MIDDLE).unwrap().start();
        let children = |position: Position| {
            Vec::from_iter(
                game.legal_moves(&position).iter().map(|mv| game.apply_unchecked(&position, mv)),
            )
        };
        let sample = [game.start(), middle.clone()]
            .into_iter()
            .flat_map(children)
            .flat_map(children)
            .collect();
        Ours { game, middle, sample, lists: vec![MoveList::new(); 4] }
    }

    pub fn run(&mut self, case: &str) -> u64 {
        let Ours { game, middle, sample, lists } = self;
        let list = |position: &Position| {
            lists[0].clear();
            game.moves(position, position.turn(), &mut lists[0]);
            black_box(&lists[0]).len() as u64
        };
        match case {
            "perft" => game.perft(&game.start(), crate::DEPTH),
            "moves" => sample.iter().map(list).sum(),
            "apply" => walk(game, &game.start(), lists) + walk(game, middle, &mut lists[..3]),
            _ => panic!("no case is called {case}"),
        }
    }
}

/// Makes every position down to one ply for each list, and counts those there.
fn walk(game: &Colony, position: &Position, lists: &mut [MoveList<Move>]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else {
        black_box(position);
        return 1;
    };
    moves.clear();
    game.moves(position, position.turn(), moves);
    moves.iter().map(|mv| walk(game, &game.apply_unchecked(position, mv), deeper)).sum()
}
