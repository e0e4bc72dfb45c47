//! Move generation beside the crates `ataxx` and `board-game`, at each SIMD level.
//!
//! `perft` is depth 7 from the Ataxx start. `moves` lists the moves of some thousand positions, and
//! `apply` makes every position of a tree with `moves` and `apply_unchecked`. To give the crate `ataxx`
//! native flags while ours keeps the default ones, see docs/performance.md.

mod ours;
mod peer;

use std::time::Duration;

use board_game::games::ataxx::AtaxxBoard;
use board_game::util::game_stats::perft_naive;
use colony_rules::Game;
use colony_rules::colony::{Colony, Simd};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode, Throughput};

use ours::Ours;

fn group<'c>(criterion: &'c mut Criterion, name: &str, count: u64) -> BenchmarkGroup<'c, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).sample_size(10).throughput(Throughput::Elements(count));
    group.warm_up_time(Duration::from_millis(300)).measurement_time(Duration::from_secs(1));
    group
}

fn main() {
    if peer::serve() {
        return;
    }
    let mut criterion = Criterion::default().configure_from_args();
    for case in ["perft", "moves", "apply"] {
        let count = Ours::new(Simd::detect()).run(case);
        let mut group = group(&mut criterion, case, count);
        group.bench_function(if peer::is_native() { "ataxx-native" } else { "ataxx" }, |bencher| {
            bencher.iter_custom(|runs| {
                let (time, counted) = peer::time(case, runs);
                assert_eq!(counted, count);
                time
            });
        });
        for simd in Simd::available() {
            let mut ours = Ours::new(simd);
            group.bench_function(format!("colony-{simd}"), |bencher| {
                bencher.iter(|| assert_eq!(ours.run(case), count))
            });
        }
    }

    for preset in ["hex58", "ataxx"] {
        let game = Colony::preset(preset).unwrap();
        let count = game.perft(&game.start(), 6);
        let mut group = group(&mut criterion, &format!("perft6-{preset}"), count);
        for simd in Simd::available() {
            let game = game.clone().with_simd(simd);
            group.bench_function(format!("colony-{simd}"), |bencher| {
                bencher.iter(|| assert_eq!(game.perft(&game.start(), 6), count))
            });
        }
        if preset == "ataxx" {
            let board = AtaxxBoard::from_fen(peer::START).unwrap();
            group.bench_function("board-game", |bencher| {
                bencher.iter(|| assert_eq!(perft_naive(&board, 6), count))
            });
        }
    }
    criterion.final_summary();
}
