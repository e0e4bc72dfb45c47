//! What other libraries have got wrong, and the promises about limits.

use std::cell::RefCell;
use std::sync::Arc;

use colony_ai::{AlphaBeta, Limits, Report, Request, Score, SearchError, Searcher};
use colony_rules::{Game, Match, Outcome, Seat, Seed, Status};

use crate::web::{Node, State, Web};

const FIRST: Status = Status::Turn(Seat::FIRST);
const SECOND: Status = Status::Turn(Seat::SECOND);

fn web(nodes: &[(Status, &[usize])]) -> Web {
    let node = |&(status, exits): &(Status, &[usize])| Node {
        status,
        exits: exits.to_vec(),
        at_cap: Outcome::draw(2),
    };
    Web { nodes: nodes.iter().map(node).collect(), ..Web::two_seats() }
}

fn won_by(seat: Seat) -> (Status, &'static [usize]) {
    (Status::Over(Outcome::win(seat)), &[])
}

fn level(_: &Web, _: &State, _: Seat) -> i32 {
    0
}

fn ask(web: &Web) -> Request<'_, Web> {
    Request::from_state(web, &web.start(), Seat::FIRST)
}

#[test]
fn a_cutoff_bound_is_not_taken_for_a_tie() {
    // After the second move, the first reply only equals the draw in hand; the next one wins.
    let draw = (Status::Over(Outcome::draw(2)), &[][..]);
    let web =
        web(&[(FIRST, &[1, 2]), (SECOND, &[3]), (SECOND, &[3, 4]), draw, won_by(Seat::SECOND)]);
    for seed in 0..20 {
        assert_eq!(AlphaBeta::new(level).search(&ask(&web).with_seed(seed)).unwrap().best(), &0);
    }
}

#[test]
fn a_seat_that_moves_twice_keeps_its_sign() {
    let ends = [won_by(Seat::FIRST), won_by(Seat::SECOND)];
    let web = web(&[(FIRST, &[1, 2]), (SECOND, &[3, 4]), (FIRST, &[4, 3]), ends[0], ends[1]]);
    let report = AlphaBeta::new(level).search(&ask(&web)).unwrap();
    assert_eq!((report.lines()[0].moves(), report.score()), (&[1, 1][..], Some(Score::win_in(2))));
}

#[test]
fn a_weak_key_still_spreads_over_the_table() {
    let web = Web::endless(1001);
    let nodes = |bytes| {
        let mut bot = AlphaBeta::new(level).with_table_bytes(bytes);
        bot.search(&ask(&web).with_limits(Limits::depth(18))).unwrap().nodes()
    };
    assert!(nodes(1 << 20) * 4 < nodes(0));
}

#[test]
fn an_empty_move_list_is_not_a_loss() {
    let web = web(&[(FIRST, &[1, 1]), (SECOND, &[])]);
    let report = AlphaBeta::new(level).search(&ask(&web)).unwrap();
    assert_eq!(report.score(), Some(Score::ZERO));
    let stuck = Request::from_state(&web, &(1, [None; 2]), Seat::SECOND);
    assert_eq!(AlphaBeta::new(level).search(&stuck).unwrap_err(), SearchError::NoMove);
}

#[test]
fn a_cycle_does_not_overflow_the_stack() {
    let web = Web { has_key: false, ..Web::corridor(1, SECOND) };
    let search = move || {
        AlphaBeta::new(level).search(&ask(&web).with_limits(Limits::INFINITE)).unwrap().depth()
    };
    let thread = std::thread::Builder::new().stack_size(512 << 10).spawn(search).unwrap();
    assert_eq!(thread.join().unwrap(), 200);
}

#[test]
fn threads_share_the_nodes_and_end_with_the_search() {
    let (web, copies) = (Web { has_key: false, ..Web::endless(1001) }, Arc::new(()));
    let held = copies.clone();
    let mut bot =
        AlphaBeta::new(move |_: &Web, _: &State, _: Seat| i32::from(Arc::strong_count(&held) == 0))
            .into_parallel(3);

    let request = ask(&web).with_limits(Limits::nodes(300_000));
    let nodes = bot.search(&request).unwrap().nodes();
    assert!((100_000..=300_000).contains(&nodes), "{nodes}");
    // A thread that lived on would still hold its copy of the evaluator.
    assert_eq!(Arc::strong_count(&copies), 2);
}

#[test]
fn a_search_keeps_to_its_nodes_and_answers_when_stopped_at_once() {
    let web = Web { has_key: false, ..Web::endless(1001) };
    for nodes in [0, 1, 2, 255, 256, 257, 5000] {
        let request = ask(&web).with_limits(Limits::nodes(nodes));
        assert_eq!(AlphaBeta::new(level).search(&request).unwrap().nodes(), nodes);
    }
    let request = ask(&web).with_limits(Limits::INFINITE).with_stop(&|| true);
    let report = AlphaBeta::new(level).search(&request).unwrap();
    assert!(request.moves().contains(report.best()) && report.nodes() == 0);
}

#[test]
fn progress_comes_once_for_each_depth() {
    let (web, depths) = (Web::endless(1001), RefCell::new(Vec::new()));
    let note = |report: &Report<usize>| depths.borrow_mut().push(report.depth());
    let request = ask(&web).with_limits(Limits::INFINITE.and_depth(4)).with_progress(&note);
    AlphaBeta::new(level).search(&request).unwrap();
    assert_eq!(*depths.borrow(), [1, 2, 3, 4]);
}

#[test]
fn a_reset_searcher_repeats_its_report() {
    let web = Web::two_seats().woven(500, true, &mut Seed::from(3).rng());
    let by_node = |_: &Web, state: &State, _: Seat| (state.0 % 9) as i32;
    let mut bot = AlphaBeta::new(by_node).with_pruning(2).with_limits(Limits::nodes(300));
    let played = Match::new(web, 1);
    let request = Request::new(&played, played.turn().unwrap()).with_lines(2);
    let first = bot.search(&request).unwrap();
    Searcher::<Web>::reset(&mut bot);
    assert_eq!(bot.search(&request).unwrap(), first);
}

#[test]
fn a_third_repetition_is_avoided_only_within_the_tolerance() {
    // Move 0 goes round for ever, and move 1 leaves for a loop that is worse by `cost`.
    let web = web(&[(FIRST, &[1, 2]), (SECOND, &[0]), (SECOND, &[3]), (FIRST, &[2])]);
    let third_choice = |cost: i32, tolerance: i32| {
        let judge = move |_: &Web, &(node, _): &State, seat: Seat| {
            i32::from(node >= 2) * if seat == Seat::FIRST { -cost } else { cost }
        };
        let mut bot =
            AlphaBeta::new(judge).with_limits(Limits::depth(3)).with_loop_tolerance(tolerance);
        let mut played = Match::new(web.clone(), 0);
        [0; 4].into_iter().for_each(|mv| played.play(mv).unwrap());
        bot.choose(&played).unwrap()
    };
    assert_eq!([third_choice(0, 0), third_choice(5, 5), third_choice(5, 4)], [1, 1, 0]);
}

#[test]
fn chance_is_refused() {
    let web = web(&[(FIRST, &[1, 1]), (Status::Chance, &[0])]);
    let refusal = AlphaBeta::new(level).search(&ask(&web)).unwrap_err();
    assert!(refusal.to_string().contains("use Expectimax or Mcts"));
}
