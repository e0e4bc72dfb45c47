use std::cell::RefCell;
use std::time::Duration;

use colony_ai::{Limits, Mcts, Report, Request, Score, SearchError, Searcher};
use colony_rules::{Chances, Game, Match, Outcome, Seat, Status, Verdict};

use crate::maze::{Maze, Spot};
use crate::nim::Nim;

fn ask<G: colony_rules::Views>(played: &Match<G>, simulations: u64) -> Request<'_, G> {
    Request::new(played, played.turn().unwrap()).with_limits(Limits::nodes(simulations))
}

/// Every outcome that can come about if no seat picks a move that is surely worse for it than another.
fn reachable(maze: &Maze, spot: &Spot) -> Vec<Outcome> {
    let after = |mv: &usize| reachable(maze, &maze.apply_unchecked(spot, mv));
    match maze.status(spot) {
        Status::Over(outcome) => vec![outcome],
        Status::Turn(seat) => {
            let options: Vec<_> = maze.legal_moves(spot).iter().map(after).collect();
            let worst = |option: &Vec<Outcome>| option.iter().map(|end| end.verdict(seat)).min();
            let assured = options.iter().map(worst).max().unwrap();
            options.concat().into_iter().filter(|end| Some(end.verdict(seat)) >= assured).collect()
        }
        _ => {
            let mut chances = Chances::new();
            maze.chances(spot, &mut chances);
            chances.iter().flat_map(|(result, _)| after(result)).collect()
        }
    }
}

#[test]
fn proofs_are_sound_with_any_seats_teams_and_dice() {
    let mut proofs = 0;
    for seed in 0..600 {
        let maze = Maze::varied(seed, 6, seed % 2 == 0);
        let played = Match::new(maze, seed);
        let report = Mcts::new().search(&ask(&played, 1_500).with_lines(4)).unwrap();
        for line in report.lines() {
            let ends = reachable(&maze, &maze.apply_unchecked(&maze.start(), line.first()));
            let is_sure = |verdict| ends.iter().all(|end| end.verdict(Seat::FIRST) == verdict);
            if line.score().estimate().is_none() {
                proofs += 1;
                let claimed = if line.score() > Score::ZERO { Verdict::Win } else { Verdict::Loss };
                assert!(is_sure(claimed), "seed {seed}: {line:?}");
            } else if maze.teams == 2 && !maze.has_dice {
                assert!(is_sure(Verdict::Draw) && line.score() == Score::ZERO, "seed {seed}");
            }
        }
    }
    assert!(proofs > 1_000, "{proofs}");
}

#[test]
fn a_proof_ends_the_search_and_its_line_ends_the_game() {
    let mut played = Match::new(Nim::of(10), 0);
    let report = Mcts::new().search(&ask(&played, 100_000)).unwrap();
    assert_eq!((report.best(), report.score()), (&2, Some(Score::win_in(5))));
    assert!(report.nodes() < 2_000);
    report.lines()[0].moves().iter().for_each(|&mv| played.play(mv).unwrap());
    assert_eq!(played.outcome(), Some(Outcome::win(Seat::FIRST)));
}

#[test]
fn only_the_requested_moves_are_searched() {
    let played = Match::new(Nim::of(6), 0);
    let mut bot = Mcts::new().with_tree_reuse();
    assert_eq!(bot.search(&ask(&played, 500)).unwrap().best(), &2);
    let report = bot.search(&ask(&played, 500).with_only(|&take| take != 2)).unwrap();
    assert_eq!((report.best(), report.score()), (&1, Some(Score::loss_in(4))));
    assert_eq!(bot.search(&ask(&played, 500)).unwrap().best(), &2);
}

#[test]
fn a_reused_tree_saves_work_until_it_is_reset() {
    let mut played = Match::new(Nim::of(14), 0);
    let mut bot = Mcts::new().with_tree_reuse();
    played.play(bot.search(&ask(&played, 100_000)).unwrap().into_best()).unwrap();
    played.play(1).unwrap();
    let request = ask(&played, 100_000);
    let (reused, fresh) = (bot.search(&request).unwrap(), Mcts::new().search(&request).unwrap());
    assert_eq!((reused.best(), reused.score(), reused.nodes()), (&3, fresh.score(), 0));
    assert!(fresh.nodes() > 0);
    bot.reset();
    assert_eq!(bot.search(&request).unwrap(), fresh);
}

#[test]
fn one_request_gives_one_report_on_every_platform() {
    let played = Match::new(Nim::of(41), 7);
    let mut bot = Mcts::new();
    let report = bot.search(&ask(&played, 3_000).with_lines(3)).unwrap();
    assert_eq!(bot.search(&ask(&played, 3_000).with_lines(3)).unwrap(), report);
    let lines: Vec<_> = report.lines().iter().map(|l| (*l.first(), l.score().estimate())).collect();
    assert_eq!((lines, report.depth()), (vec![(1, Some(56)), (2, Some(39)), (3, Some(25))], 11));
}

#[test]
fn every_limit_ends_the_search_of_an_endless_game() {
    let played = Match::new(Nim::endless(), 0);
    let mut bot = Mcts::new().with_max_playout(20).with_limits(Limits::nodes(700));
    let request = Request::new(&played, Seat::FIRST);
    let mut within = |limits| bot.search(&request.clone().with_limits(limits)).unwrap();
    assert_eq!(within(Limits::nodes(123)).nodes(), 123);
    let shallow = within(Limits::depth(2));
    assert_eq!((shallow.depth(), shallow.nodes(), shallow.score()), (2, 700, Some(Score::ZERO)));
    assert_eq!(within(Limits::time(Duration::ZERO)).nodes(), 0);
    let stopped = bot.search(&request.with_limits(Limits::INFINITE).with_stop(&|| true)).unwrap();
    assert!(*stopped.best() <= 3 && stopped.lines().is_empty());
    assert_eq!(bot.search(&Request::new(&played, Seat::SECOND)), Err(SearchError::NoMove));
}

#[test]
fn a_full_tree_stops_growing_and_the_search_goes_on() {
    let played = Match::new(Nim::of(200), 0);
    let report = Mcts::new().with_tree_size(12).search(&ask(&played, 2_000)).unwrap();
    assert!(report.nodes() == 2_000 && report.depth() <= 4, "{report:?}");
    assert!(Mcts::new().search(&ask(&played, 2_000)).unwrap().depth() > 4);
    assert_eq!(Mcts::new().with_tree_size(0).search(&ask(&played, 50)).unwrap().depth(), 1);
}

#[test]
fn progress_is_reported_on_the_way() {
    let played = Match::new(Nim::of(60), 0);
    let seen = RefCell::new(Vec::new());
    let progress = |report: &Report<u32>| seen.borrow_mut().push(report.nodes());
    Mcts::new().search(&ask(&played, 1_500).with_progress(&progress)).unwrap();
    assert_eq!(*seen.borrow(), [256, 512, 1_024]);
}

#[test]
fn a_borrowed_searcher_is_a_searcher_and_an_arena_can_change_threads() {
    let played = Match::new(Nim::endless(), 1);
    let report = colony_ai::Limited::new(&mut Mcts::new(), Limits::nodes(7))
        .search(&Request::new(&played, Seat::FIRST));
    assert_eq!(report.unwrap().nodes(), 7);

    let random = || colony_ai::Random;
    let arena = colony_ai::arena::Arena::new(Nim::of(30)).with_player("a", random);
    let arena = arena.with_player("b", random).with_games(4);
    assert_eq!(std::thread::spawn(move || arena.run()).join().unwrap().unwrap().games().len(), 4);
}
