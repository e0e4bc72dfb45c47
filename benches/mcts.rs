//! Our generic MCTS beside that of the crate `minimax`: random playouts from the empty Connect Four
//! board, on one thread. Both give a leaf its moves on its second visit.

#[path = "connect_four/game.rs"]
mod game;

use std::time::Duration;

use colony_ai::{Limits, Mcts, Request, Searcher};
use colony_rules::Seat;
use criterion::{Criterion, SamplingMode};
use minimax::{MCTSOptions, MonteCarloTreeSearch, Strategy};

use game::{ConnectFour, Position};

const SIMULATIONS: u32 = 50_000;

fn ours() -> u8 {
    let request = Request::from_state(&ConnectFour, &Position::default(), Seat::FIRST);
    let report =
        Mcts::new().search(&request.with_limits(Limits::nodes(SIMULATIONS.into()))).unwrap();
    assert_eq!(report.nodes(), u64::from(SIMULATIONS));
    report.into_best()
}

fn theirs() -> Option<u8> {
    let options = MCTSOptions::default().with_num_threads(1).with_rollouts_before_expanding(1);
    let mut search = MonteCarloTreeSearch::<ConnectFour>::new(options);
    search.set_max_rollouts(SIMULATIONS);
    search.choose_move(&Position::default())
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("mcts_50000_simulations");
    group.sampling_mode(SamplingMode::Flat).sample_size(20).warm_up_time(Duration::from_secs(1));
    group.bench_function("colony", |bencher| bencher.iter(ours));
    group.bench_function("minimax", |bencher| bencher.iter(theirs));
    group.finish();
    criterion.final_summary();
}
