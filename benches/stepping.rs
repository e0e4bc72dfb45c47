//! What it costs to search in steps of 1,000 nodes instead of one call, in processor time.

#[path = "connect_four/game.rs"]
mod game;

use colony_ai::{Limits, Mcts, Request, Steppable, Stepper, colony};
use colony_rules::colony::Colony;
use colony_rules::{Match, Seat, Views};
use cpu_time::ThreadTime;

const SLICE: u64 = 1_000;
const ROUNDS: usize = 7;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let started = ThreadTime::now();
    (work(), started.elapsed().as_secs_f64() * 1e3)
}

fn compare<G: Views + Clone, S: Steppable<G>>(name: &str, game: G, nodes: u64, make: fn() -> S) {
    let played = Match::new(game, 1);
    let request = Request::new(&played, Seat::FIRST).with_limits(Limits::nodes(nodes));
    // Every round does the same work, so the fastest is the least disturbed.
    let mut one_call = f64::MAX;
    let mut slices: Vec<f64> = Vec::new();
    let mut stepped = f64::MAX;
    for _ in 0..ROUNDS {
        let mut searcher = make();
        let (whole, time) = timed(|| searcher.search(&request).unwrap());
        one_call = one_call.min(time);

        let mut stepper = Stepper::new(make());
        let (mut last, mut total) = timed(|| stepper.start(&request).map(|()| None).unwrap());
        let mut times = Vec::new();
        while last.is_none() {
            let time;
            (last, time) = timed(|| stepper.step(SLICE).unwrap());
            times.push(time);
            total += time;
        }
        slices.resize(times.len(), f64::MAX);
        slices.iter_mut().zip(times).for_each(|(least, time)| *least = least.min(time));
        stepped = stepped.min(total);
        assert!(last == Some(whole), "steps must give the report of one call");
    }
    // The very last step may be only a part of one.
    let [first, .., last, _] = slices[..] else { panic!("a search takes several steps") };
    let dearest = slices.iter().copied().fold(0.0, f64::max);
    println!(
        "{name}, {nodes} nodes: one call {one_call:.1} ms, in steps {:.2}×; \
         the first step {first:.2} ms, the last whole one {last:.2}, the dearest {dearest:.2}",
        stepped / one_call
    );
}

fn main() {
    let hex58 = || Colony::preset("hex58").unwrap();
    compare("Alpha-beta on hex58", hex58(), 400_000, colony::level3);
    compare("Alpha-beta in chess", colony_chess::Chess::default(), 200_000, colony_chess::bot);
    compare("MCTS in Connect Four", game::ConnectFour, 100_000, Mcts::new);
    compare("MCTS on hex58", hex58(), 10_000, Mcts::new);
}
