//! The crate `ataxx` at work, in this build or in one with native flags.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use ataxx::{MoveList, MoveStore, Position, perft};

pub const START: &str = "x5o/7/7/7/7/7/o5x x 0 1";
pub const MIDDLE: &str = "xx2ooo/xxx1oo1/1xxo3/2oox2/1o1xxx1/oo3xx/o4xx x 0 16";
/// Names a second build of this benchmark, made with `-C target-cpu=native`.
const NATIVE_BUILD: &str = "NATIVE_BUILD";
const SERVE: &str = "--time-peer";

/// Makes every position down to `depth`, and counts those there.
fn walk(position: &Position, depth: u32) -> u64 {
    if depth == 0 {
        black_box(position);
        return 1;
    }
    let moves = position.generate_moves();
    (0..moves.len())
        .map(|index| walk(&position.after_move::<false>(moves.at(index)), depth - 1))
        .sum()
}

/// Every position two plies below the start and a middle game.
pub fn sample() -> Vec<Position> {
    let children = |position: Position| {
        let moves: MoveList = position.generate_moves();
        (0..moves.len()).map(move |index| position.after_move::<false>(moves.at(index)))
    };
    [START, MIDDLE]
        .into_iter()
        .flat_map(|fen| children(fen.parse().unwrap()))
        .flat_map(children)
        .collect()
}

/// Runs one case many times. Returns the time, and the count that each run gave.
fn time_here(case: &str, runs: u64) -> (Duration, u64) {
    let (start, middle, sample) = (START.parse().unwrap(), MIDDLE.parse().unwrap(), sample());
    let run = || match case {
        "perft" => perft::<false, true>(black_box(start), crate::DEPTH as u8),
        "moves" => {
            sample.iter().map(|position| black_box(&position.generate_moves()).len() as u64).sum()
        }
        "apply" => walk(black_box(&start), 4) + walk(black_box(&middle), 3),
        _ => panic!("no case is called {case}"),
    };
    crate::timing::time(runs, run)
}

pub fn is_native() -> bool {
    std::env::var_os(NATIVE_BUILD).is_some()
}

/// As `time_here`, but in the native build if there is one.
pub fn time(case: &str, runs: u64) -> (Duration, u64) {
    let Some(native) = std::env::var_os(NATIVE_BUILD) else { return time_here(case, runs) };
    let output = Command::new(native)
        .args([SERVE, case, &runs.to_string()])
        .output()
        .expect("the native build runs");
    let answer = String::from_utf8(output.stdout).unwrap();
    let (nanos, count) = answer.trim().split_once(' ').expect("the native build answers");
    (Duration::from_nanos(nanos.parse().unwrap()), count.parse().unwrap())
}

/// Answers [`time`], if that is what this process was started for.
pub fn serve() -> bool {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let [flag, case, runs] = &arguments[..] else { return false };
    if flag == SERVE {
        let (time, count) = time_here(case, runs.parse().unwrap());
        println!("{} {count}", time.as_nanos());
    }
    flag == SERVE
}
