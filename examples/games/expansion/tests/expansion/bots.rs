//! The opponents.

use colony_ai::arena::Arena;
use colony_ai::{Bot, Limited, Limits, Random, Searcher};
use colony_expansion::bots::{difference, level1, level2, level3, master, maze};
use colony_expansion::{Expansion, Setup};
use colony_rules::Match;

use crate::variety;

fn score<A, B>(games: usize, first: fn() -> A, second: fn() -> B) -> f64
where
    A: Searcher<Expansion>,
    B: Searcher<Expansion>,
{
    let arena = Arena::<Expansion>::dealt(Setup::default()).with_games(games);
    arena.with_player("first", first).with_player("second", second).run().unwrap().players()[0]
        .score()
        .value()
}

#[test]
fn maze_scores_60_percent_against_difference_at_depth_2() {
    const TWO: Limits = Limits::depth(2);
    let found = score(400, || Limited::new(maze(), TWO), || Limited::new(difference(), TWO));
    assert!(found >= 0.6, "{found}");
}

#[test]
fn the_lower_levels_each_beat_the_one_below() {
    assert!(score(100, level1, || Random) >= 0.9);
    assert!(score(100, level2, level1) >= 0.75);
}

#[test]
fn the_master_leads_maze_by_8_tiles_at_equal_nodes() {
    const FEW: Limits = Limits::nodes(300);
    let arena = Arena::<Expansion>::dealt(Setup::default()).with_games(60);
    let arena = arena.with_player("master", || Limited::new(master(), FEW));
    let results = arena.with_player("maze", || Limited::new(maze(), FEW)).run().unwrap();
    let lead = results.players()[0].payoff().unwrap().value();
    assert!(lead >= 8.0, "{lead}");
}

#[test]
fn every_bot_finishes_games_on_every_kind_of_board() {
    for setup in variety() {
        let bots: [Bot<Expansion>; 5] = [
            Box::new(difference()),
            Box::new(maze()),
            Box::new(master()),
            Box::new(level1()),
            Box::new(level3()),
        ];
        let mut bots = bots.map(|bot| Limited::new(bot, Limits::nodes(100)));
        let mut played = Match::<Expansion>::deal(setup, 5).unwrap();
        while played.turn().is_some() {
            played.play(bots[played.plies() % 5].choose(&played).unwrap()).unwrap();
        }
    }
}
