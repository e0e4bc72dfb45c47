//! The three levels and the master.

use std::collections::HashSet;

use colony_ai::arena::Arena;
use colony_ai::{Bot, Evaluator, Limited, Limits, Random, Request, Searcher};
use colony_lines::bots::{Threats, level1, level2, level3, master};
use colony_lines::{Lines, Position};
use colony_rules::{Game, Match, Seat, Seed, Status, Verdict};

use crate::variety;

/// Follows every move of the opponent, and every move that level 3 rates best, so that no seed can
/// lead anywhere else.
fn never_loses(game: &Lines, position: &Position, seat: Seat, seen: &mut HashSet<Position>) {
    if !seen.insert(position.clone()) {
        return;
    }
    let mut moves = game.legal_moves(position);
    match game.status(position) {
        Status::Over(outcome) => assert_ne!(outcome.verdict(seat), Verdict::Loss),
        Status::Turn(mover) if mover == seat => {
            let request = Request::from_state(game, position, seat);
            let report = level3().search(&request.clone().with_lines(moves.len())).unwrap();
            let best = report.lines().iter().filter(|line| Some(line.score()) == report.score());
            moves = best.map(|line| *line.first()).collect();
            assert!(moves.contains(level3().search(&request).unwrap().best()));
        }
        _ => {}
    }
    for mv in moves {
        never_loses(game, &game.apply_unchecked(position, &mv), seat, seen);
    }
}

#[test]
fn level3_never_loses_three() {
    let game = Lines::preset("three").unwrap();
    for seat in [Seat::FIRST, Seat::SECOND] {
        never_loses(&game, &game.start(), seat, &mut HashSet::new());
    }
}

#[test]
fn running_sums_equal_sums_counted_afresh() {
    let mut rng = Seed::from(3).rng();
    for game in variety() {
        let (mut running, mut line) = (Threats::default(), vec![game.start()]);
        running.begin(&game, &line[0]);
        for _ in 0..150 {
            let position = line.last().unwrap().clone();
            let fresh = Threats::default().evaluate(&game, &position, Seat::FIRST);
            assert_eq!(running.evaluate(&game, &position, Seat::FIRST), fresh);
            let mv = *rng.choose(&game.legal_moves(&position)).unwrap();
            let next = game.apply_unchecked(&position, &mv);
            if !game.status(&next).is_over() && rng.below(4) > 0 {
                running.enter(&game, &position, &mv, &next);
                line.push(next);
            } else if line.len() > 1 {
                running.leave();
                line.pop();
            }
        }
    }
}

fn quick_level3() -> impl Searcher<Lines> + Send {
    Limited::new(level3(), Limits::nodes(2_000))
}

#[test]
fn the_levels_finish_games_on_every_kind_of_board() {
    for game in variety() {
        let mut bots: [Bot<Lines>; 3] =
            [Box::new(level1()), Box::new(level2()), Box::new(quick_level3())];
        let mut played = Match::new(game, 4);
        while played.turn().is_some() {
            played.play(bots[played.plies() % 3].choose(&played).unwrap()).unwrap();
        }
    }
}

#[test]
fn the_lower_levels_each_score_80_percent_against_the_one_below() {
    for preset in ["four", "five"] {
        let arena = || Arena::new(Lines::preset(preset).unwrap()).with_games(100);
        let first = arena().with_player("level1", level1).with_player("random", || Random);
        let second = arena().with_player("level2", level2).with_player("level1", level1);
        for arena in [first, second] {
            let results = arena.run().unwrap();
            assert!(results.players()[0].score().value() >= 0.8, "{preset}: {results}");
        }
    }
}

#[test]
fn the_master_beats_level3_where_it_has_weights() {
    for preset in ["four", "five"] {
        let arena = Arena::new(Lines::preset(preset).unwrap()).with_games(40);
        let arena = arena.with_player("master", || Limited::new(master(), Limits::nodes(2_000)));
        let results = arena.with_player("level3", quick_level3).run().unwrap();
        assert!(results.players()[0].score().value() > 0.6, "{preset}: {results}");
    }
}

#[test]
fn one_master_plays_on_every_kind_of_board() {
    let mut bot = Limited::new(master(), Limits::nodes(300));
    for game in variety() {
        let mut played = Match::new(game, 4);
        while played.turn().is_some() {
            played.play(bot.choose(&played).unwrap()).unwrap();
        }
    }
}
