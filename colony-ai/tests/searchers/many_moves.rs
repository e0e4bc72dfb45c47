//! Limits and stop signals where there are very many moves.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use colony_ai::{AlphaBeta, Bot, Expectimax, Levels, Limits, Mcts, Request, Searcher, Solver};
use colony_rules::{Game, Match, MoveList, Outcome, Rng, Seat, Seats, Status, Viewer, Views};

use crate::amazons::{Amazons, Mobility};

const WIDTH: usize = 50_000;

/// Every position has `WIDTH` moves, and none is an end. It counts the moves that are listed or compared.
struct Vast<'a>(&'a AtomicUsize);

#[derive(Clone, Debug)]
struct Counted<'a>(usize, &'a AtomicUsize);

impl PartialEq for Counted<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.1.fetch_add(1, Relaxed);
        self.0 == other.0
    }
}

impl Eq for Counted<'_> {}

impl<'a> Game for Vast<'a> {
    type State = (usize, Seat);
    type Move = Counted<'a>;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        (0, Seat::FIRST)
    }
    fn status(&self, &(_, turn): &Self::State) -> Status {
        Status::Turn(turn)
    }
    fn moves(&self, _: &Self::State, _: Seat, out: &mut MoveList<Counted<'a>>) {
        self.0.fetch_add(WIDTH, Relaxed);
        out.extend((0..WIDTH).map(|index| Counted(index, self.0)));
    }
    fn apply_unchecked(&self, &(sum, turn): &Self::State, mv: &Counted<'a>) -> Self::State {
        ((sum * 31 + mv.0) % 1009, turn.next(2))
    }
}

colony_rules::perfect_information!(impl['a] Vast<'a>);

fn bots() -> [Bot<Vast<'static>>; 3] {
    let judge = |_: &Vast<'static>, &(sum, _): &(usize, Seat), _: Seat| sum as i32 % 3;
    let levels = Levels::new(judge);
    [Box::new(levels.level1()), Box::new(levels.level3()), Box::new(Expectimax::new(judge, 9))]
}

#[test]
fn the_work_keeps_in_step_with_the_nodes_and_ends_soon_after_a_stop_signal() {
    static WORK: AtomicUsize = AtomicUsize::new(0);
    let played = Match::new(Vast(&WORK), 0);
    let others: [(Bot<Vast>, u64); 2] =
        [(Box::new(Mcts::new()), 5), (Box::new(Solver::new()), 120_000)];
    for (mut bot, nodes) in bots().map(|bot| (bot, 120_000)).into_iter().chain(others) {
        let request = Request::new(&played, Seat::FIRST).with_lines(WIDTH);
        WORK.store(0, Relaxed);
        assert!(
            bot.search(&request.clone().with_limits(Limits::nodes(nodes))).unwrap().nodes()
                <= nodes
        );
        assert!(WORK.swap(0, Relaxed) < 200 * WIDTH);

        let stop = || WORK.load(Relaxed) >= 10 * WIDTH;
        bot.search(&request.with_lines(1).with_limits(Limits::INFINITE).with_stop(&stop)).unwrap();
        assert!(WORK.load(Relaxed) <= 13 * WIDTH);
    }
}

#[test]
fn too_few_nodes_for_every_move_still_choose_the_best_of_some() {
    static WORK: AtomicUsize = AtomicUsize::new(0);
    let played = Match::new(Vast(&WORK), 0);
    for mut bot in bots() {
        let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(100));
        let report = bot.search(&request.with_lines(2)).unwrap();
        assert_eq!((report.depth(), report.nodes(), report.lines().len()), (1, 100, 2));
    }
}

#[test]
fn in_amazons_level_1_is_cheaper_than_level_2_and_loses_to_it() {
    let levels = Levels::new(Mobility(|_| None));
    let mut bots: [Bot<Amazons>; 2] = [Box::new(levels.level1()), Box::new(levels.level2())];
    let mut played = Match::new(Amazons, 1);
    let mut nodes = [0, 0];
    while let Some(seat) = played.turn() {
        let report = bots[seat.index()].search(&Request::new(&played, seat)).unwrap();
        assert!(seat == Seat::FIRST || report.depth() >= 1);
        nodes[seat.index()] += report.nodes();
        played.play(report.into_best()).unwrap();
    }
    assert!(nodes[0] < nodes[1], "{nodes:?}");
    assert_eq!(played.outcome(), Some(Outcome::win(Seat::SECOND)));
}

#[test]
fn every_part_of_a_large_move_id_counts() {
    let mut played = Match::new(Amazons, 1);
    let mut player = Levels::new(Mobility(|_| None)).level2().with_limits(Limits::nodes(200));
    while played.plies() < 40 {
        played.play(player.choose(&played).unwrap()).unwrap();
    }
    let request = Request::new(&played, Seat::FIRST).with_limits(Limits::INFINITE.and_depth(3));
    let nodes = |id| AlphaBeta::new(Mobility(id)).search(&request).unwrap().nodes();
    // Nothing of this id is in its low 13 bits.
    let packed = nodes(|[from, to, arrow]| Some((from * 100 + to) << 13 ^ arrow << 25));
    assert!(packed < nodes(|_| Some(0)));
}

/// Both seats choose at once among cards that are dealt anew each time, so no rival's move comes twice.
struct Draft<'a>(&'a AtomicUsize);

const HAND: usize = 300;

impl<'a> Game for Draft<'a> {
    /// The rival's hand, and who has yet to choose.
    type State = (usize, Seats);
    type Move = Counted<'a>;

    fn seats(&self) -> usize {
        2
    }
    fn start(&self) -> Self::State {
        (1, Seats::all(2))
    }
    fn status(&self, &(_, waiting): &Self::State) -> Status {
        if waiting.is_empty() { Status::Over(Outcome::draw(2)) } else { Status::Together(waiting) }
    }
    fn moves(&self, &(hand, _): &Self::State, seat: Seat, out: &mut MoveList<Counted<'a>>) {
        out.extend((0..HAND).map(|card| Counted(seat.index() * hand * HAND + card, self.0)));
    }
    fn apply_unchecked(&self, &(hand, waiting): &Self::State, mv: &Counted<'a>) -> Self::State {
        (hand, waiting.without(Seat::new(usize::from(mv.0 >= HAND))))
    }
}

impl Views for Draft<'_> {
    type View = Seats;
    type Event = ();

    fn view(&self, &(_, waiting): &Self::State, _: Viewer) -> Seats {
        waiting
    }
    fn event(&self, _: &Self::State, _: &Self::Move, _: Viewer) {}
    fn imagine(&self, &waiting: &Seats, rng: &mut Rng) -> Self::State {
        (1 + rng.below(1_000_000), waiting)
    }
}

#[test]
fn a_rival_whose_moves_change_with_every_deal_does_not_swamp_the_tree() {
    let comparisons = AtomicUsize::new(0);
    let played = Match::new(Draft(&comparisons), 0);
    let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(1_000));
    let report = Mcts::new().search(&request.with_lines(HAND)).unwrap();
    assert_eq!(report.lines().iter().filter_map(|line| line.visits()).sum::<u64>(), 1_000);
    assert!(comparisons.load(Relaxed) < 1_000 * 10 * HAND);
}
