use std::cell::Cell;

use colony_ai::{Evaluator, Expectimax, Limits, Request, Score, SearchError, Searcher};
use colony_rules::{Chances, Game, Match, MoveList, Outcome, Seat, Status, Verdict};

use crate::maze::{Maze, Spot};
use crate::nim::Nim;

const WIN: u32 = 100_000;

fn judge(_: &Maze, spot: &Spot, _: Seat) -> i32 {
    spot.pick(99, 180_000) as i32 - 90_000
}

/// Expectimax for the first seat, in floating point and without pruning.
fn plain(maze: &Maze, spot: &Spot, depth: u32, nodes: &Cell<u64>) -> f64 {
    nodes.set(nodes.get() + 1);
    let after = |mv: &usize, depth| plain(maze, &maze.apply_unchecked(spot, mv), depth, nodes);
    match maze.status(spot) {
        Status::Over(outcome) => match outcome.verdict(Seat::FIRST) {
            Verdict::Win => f64::from(WIN),
            Verdict::Draw => 0.0,
            Verdict::Loss => -f64::from(WIN),
        },
        Status::Chance => {
            let mut chances = Chances::new();
            maze.chances(spot, &mut chances);
            let weighted = chances.iter().map(|(mv, weight)| f64::from(weight) * after(mv, depth));
            weighted.sum::<f64>() / chances.total() as f64
        }
        Status::Turn(seat) if depth > 0 => {
            let pick = if maze.team(seat).contains(Seat::FIRST) { f64::max } else { f64::min };
            maze.legal_moves(spot).iter().map(|mv| after(mv, depth - 1)).reduce(pick).unwrap()
        }
        _ => f64::from(judge(maze, spot, Seat::FIRST)),
    }
}

fn agrees(score: Score, value: f64) -> bool {
    match score.estimate() {
        Some(estimate) => (f64::from(estimate) - value).abs() < 1.01 && value.abs() < WIN.into(),
        None => value == f64::from(WIN) * if score > Score::ZERO { 1.0 } else { -1.0 },
    }
}

#[test]
fn top_lines_equal_plain_expectimax_with_fewer_nodes() {
    let (mut pruned_nodes, plain_nodes) = (0, Cell::new(0));
    for seed in 0..900 {
        let maze = Maze::varied(seed, 9, true);
        let (depth, lines) = (1 + (seed / 3 % 6) as u32, 1 + (seed / 18 % 4) as usize);
        let played = Match::new(maze, seed);
        let request = Request::new(&played, Seat::FIRST).with_lines(lines);
        let mut bot = Expectimax::new(judge, WIN).with_limits(Limits::depth(depth));
        let report = bot.search(&request).unwrap();
        pruned_nodes += report.nodes();

        let values_at = |depth: u32| -> Vec<f64> {
            let after = |mv| maze.apply_unchecked(&maze.start(), &mv);
            (0..4).map(|mv| plain(&maze, &after(mv), depth - 1, &plain_nodes)).collect()
        };
        let values = values_at(depth);
        // The searcher deepens step by step, so the plain count must too.
        (1..depth).for_each(|shallower| drop(values_at(shallower)));
        let mut sorted = values.clone();
        sorted.sort_by(|left, right| right.total_cmp(left));
        assert_eq!(report.lines().len(), lines);
        for (line, rank_value) in report.lines().iter().zip(sorted) {
            assert!(
                agrees(line.score(), values[*line.first()]),
                "seed {seed}: {line:?} {values:?}"
            );
            assert!(agrees(line.score(), rank_value), "seed {seed}: {line:?} {values:?}");
        }
    }
    assert!(pruned_nodes < plain_nodes.get());
}

#[test]
fn sure_results_have_their_distance() {
    let mut bot = Expectimax::new(|_: &Nim, _: &(u32, Seat), _: Seat| 0, 1);
    for (sticks, score) in [(3, Score::win_in(1)), (9, Score::win_in(5)), (8, Score::loss_in(4))] {
        let played = Match::new(Nim::of(sticks), 0);
        assert_eq!(bot.search(&Request::new(&played, Seat::FIRST)).unwrap().score(), Some(score));
    }
}

#[test]
fn limits_and_the_stop_signal_leave_a_legal_move() {
    let played = Match::new(Nim::endless(), 0);
    let mut bot = Expectimax::new(|_: &Nim, _: &(u32, Seat), _: Seat| 0, 1);
    let request = Request::new(&played, Seat::FIRST);
    assert_eq!(bot.search(&request.clone().with_limits(Limits::nodes(500))).unwrap().nodes(), 500);
    let stopped = bot.search(&request.with_stop(&|| true)).unwrap();
    assert!(*stopped.best() <= 3 && stopped.lines().is_empty());
    assert_eq!(bot.search(&Request::new(&played, Seat::SECOND)), Err(SearchError::NoMove));
}

/// After the only move, a coin is tossed until it shows heads, which wins.
struct Toss;

impl Game for Toss {
    type State = Option<bool>;
    type Move = bool;

    fn seats(&self) -> usize {
        1
    }
    fn start(&self) -> Option<bool> {
        None
    }
    fn status(&self, heads: &Option<bool>) -> Status {
        match heads {
            None => Status::Turn(Seat::FIRST),
            Some(false) => Status::Chance,
            Some(true) => Status::Over(Outcome::win(Seat::FIRST)),
        }
    }
    fn moves(&self, _: &Option<bool>, _: Seat, out: &mut MoveList<bool>) {
        out.push(false);
    }
    fn chances(&self, _: &Option<bool>, out: &mut Chances<bool>) {
        out.push(false, 1);
        out.push(true, 1);
    }
    fn apply_unchecked(&self, _: &Option<bool>, heads: &bool) -> Option<bool> {
        Some(*heads)
    }
}

colony_rules::perfect_information!(Toss);

#[test]
fn a_cycle_of_chance_is_cut_short_and_proves_nothing() {
    let mut bot = Expectimax::new(|_: &Toss, _: &Option<bool>, _: Seat| 0, 256);
    let report = bot.search(&Request::new(&Match::new(Toss, 0), Seat::FIRST)).unwrap();
    assert_eq!(report.score(), Some(Score::new(255)));
}

/// Keeps the path itself, and checks that it is asked only about its end.
struct Tracker(Vec<Spot>);

impl Evaluator<Maze> for Tracker {
    fn evaluate(&mut self, maze: &Maze, spot: &Spot, seat: Seat) -> Score {
        assert_eq!(self.0.last(), Some(spot));
        judge(maze, spot, seat).into()
    }
    fn order(&mut self, _: &Maze, _: &Spot, moves: &[usize], priorities: &mut [i32]) {
        priorities.iter_mut().zip(moves).for_each(|(priority, &mv)| *priority = mv as i32);
    }
    fn begin(&mut self, _: &Maze, root: &Spot) {
        self.0 = vec![*root];
    }
    fn enter(&mut self, _: &Maze, parent: &Spot, _: &usize, child: &Spot) {
        assert_eq!(self.0.last(), Some(parent));
        self.0.push(*child);
    }
    fn leave(&mut self) {
        self.0.pop();
    }
}

#[test]
fn an_incremental_evaluator_with_its_own_order_gets_the_same_score() {
    for seed in 0..50 {
        let played = Match::new(Maze::varied(seed, 9, true), seed);
        let request = Request::new(&played, Seat::FIRST).with_limits(Limits::depth(4));
        let tracked = Expectimax::new(Tracker(Vec::new()), WIN).search(&request).unwrap();
        assert_eq!(tracked.score(), Expectimax::new(judge, WIN).search(&request).unwrap().score());
    }
}

#[test]
fn a_history_with_dice_gives_the_keys_of_its_match() {
    for seed in 0..20 {
        let mut played = Match::new(Maze::varied(seed, 9, true), seed);
        while played.turn().is_some() {
            played.play(0).unwrap();
        }
        let bare = Request::from_state(played.game(), played.state(), Seat::FIRST);
        assert_eq!(bare.with_history(played.events(Seat::FIRST)).keys(), played.keys());
    }
}
