//! Move generation beside the crates `ataxx` and `board-game`, at each SIMD level and on each size
//! of board.
//!
//! `perft` is depth 6 from the start. `moves` lists the moves of some thousand positions, and `apply`
//! makes every position of a tree with `moves` and `apply_unchecked`. To give the crate `ataxx` native
//! flags while ours keeps the default ones, see docs/performance.md.

mod ours;
mod peer;
#[path = "../timing/mod.rs"]
mod timing;

use board_game::games::ataxx::AtaxxBoard;
use board_game::util::game_stats::perft_naive;
use colony_boards::Board;
use colony_rules::Game;
use colony_rules::colony::{Colony, Options, Simd};

use ours::Ours;
use timing::Comparison;

const DEPTH: u32 = 6;

fn perft(preset: &str, seats: usize, simd: Simd) -> impl FnMut() -> u64 + use<> {
    let mut options = Options::default();
    options.seats = Some(seats);
    let game = Colony::with_options(Board::preset(preset).unwrap(), options).unwrap();
    let game = game.with_simd(simd);
    move || game.perft(&game.start(), DEPTH)
}

fn main() {
    if peer::serve() {
        return;
    }
    for case in ["perft", "moves", "apply"] {
        let count = Ours::new(Simd::detect()).run(case);
        let checked = move |counted: u64| {
            assert_eq!(counted, count);
            counted
        };
        let mut comparison = Comparison::new(format!("{case} beside the crate ataxx"));
        comparison.add_timed(if peer::is_native() { "ataxx-native" } else { "ataxx" }, |runs| {
            let (time, counted) = peer::time(case, runs);
            (time, checked(counted))
        });
        for simd in Simd::available() {
            let mut ours = Ours::new(simd);
            comparison.add(format!("colony-{simd}"), move || checked(ours.run(case)));
        }
        if case == "perft" {
            for simd in Simd::available() {
                comparison.add(format!("colony-{simd} on hex58"), perft("hex58", 2, simd));
            }
            let board = AtaxxBoard::from_fen(peer::START).unwrap();
            comparison.add("board-game", move || checked(perft_naive(&board, DEPTH)));
        }
        comparison.run();
    }

    let boards = [("hex58", 2), ("hex91", 2), ("square81", 2), ("hex61", 3), ("hex127", 6)];
    for simd in Simd::available() {
        let mut comparison = Comparison::new(format!("perft on other boards, {simd}"));
        for (preset, seats) in boards {
            comparison.add(format!("{preset}, {seats} seats"), perft(preset, seats, simd));
        }
        comparison.run();
    }
}
