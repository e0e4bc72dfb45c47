//! Our generic alpha-beta beside the crate `minimax`: the empty Connect Four board to depth 16.
//!
//! Both get the same rules, evaluator, list of moves and table size, start with an empty table, and
//! shuffle the moves of the root anew for each search.

mod game;

use std::time::Duration;

use colony_ai::{AlphaBeta, Limits, Request, Score, Searcher};
use colony_rules::Seat;
use criterion::{Criterion, SamplingMode};
use minimax::{IterativeOptions, IterativeSearch, Strategy};

use game::{ConnectFour, Position};

const DEPTH: u8 = 16;
const TABLE_BYTES: usize = 1 << 20;

fn ours(seed: u64) -> i32 {
    let lead = |_: &ConnectFour, position: &Position, seat: Seat| {
        i32::from(if seat == position.turn() { position.lead } else { -position.lead })
    };
    let request = Request::from_state(&ConnectFour, &Position::default(), Seat::FIRST)
        .with_limits(Limits::depth(DEPTH.into()))
        .with_seed(seed);
    let report = AlphaBeta::new(lead).with_table_bytes(TABLE_BYTES).search(&request).unwrap();
    assert_eq!(report.depth(), u32::from(DEPTH));
    report.score().and_then(Score::estimate).expect("no win is that near")
}

fn theirs() -> i32 {
    let options = IterativeOptions::new().with_table_byte_size(TABLE_BYTES);
    let mut search = IterativeSearch::new(ConnectFour, options);
    search.set_max_depth(DEPTH);
    search.choose_move(&Position::default());
    search.root_value().into()
}

fn main() {
    let value = theirs();
    assert_eq!(ours(0), value, "the two searches must agree on the value");

    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("connect_four_depth_16");
    group.sampling_mode(SamplingMode::Flat).sample_size(20).warm_up_time(Duration::from_secs(1));
    let mut seed = 0;
    group.bench_function("colony", |bencher| {
        bencher.iter(|| {
            seed += 1;
            assert_eq!(ours(seed), value);
        });
    });
    group.bench_function("minimax", |bencher| bencher.iter(|| assert_eq!(theirs(), value)));
    group.finish();
    criterion.final_summary();
}
