//! Reversi on the cell set, through `Game::perft`, beside a bitboard that knows only 8×8.

use std::hint::black_box;

use colony_reversi::Reversi;
use colony_rules::{Game, Recordable};

use crate::timing::Comparison;

const DEPTH: u32 = 9;
const LEAVES: u64 = 3_005_288;

/// A run of the rival's discs along a row or a diagonal never touches the left or right side.
const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;
const AXES: [(u32, u64); 4] = [(1, INNER), (7, INNER), (8, u64::MAX), (9, INNER)];

/// The runs of up to six of `over` that begin next to `from`, by parallel prefix.
#[inline(always)]
fn runs(from: u64, over: u64, shift: impl Fn(u64, u32) -> u64, step: u32) -> u64 {
    let pairs = over & shift(over, step);
    let mut runs = over & shift(from, step);
    runs |= over & shift(runs, step);
    runs |= pairs & shift(runs, 2 * step);
    runs | pairs & shift(runs, 2 * step)
}

#[inline(always)]
fn moves(own: u64, rival: u64) -> u64 {
    let mut found = 0;
    for (step, mask) in AXES {
        found |= runs(own, rival & mask, |bits, by| bits << by, step) << step;
        found |= runs(own, rival & mask, |bits, by| bits >> by, step) >> step;
    }
    found & !(own | rival)
}

#[inline(always)]
fn flips(disc: u64, own: u64, rival: u64) -> u64 {
    let mut found = 0;
    for (step, mask) in AXES {
        let up = runs(disc, rival & mask, |bits, by| bits << by, step);
        let down = runs(disc, rival & mask, |bits, by| bits >> by, step);
        found |= if up << step & own != 0 { up } else { 0 };
        found |= if down >> step & own != 0 { down } else { 0 };
    }
    found
}

fn perft(own: u64, rival: u64, depth: u32) -> u64 {
    let mut left = moves(own, rival);
    if left == 0 {
        return match depth {
            _ if moves(rival, own) == 0 => 0,
            1 => 1,
            _ => perft(rival, own, depth - 1),
        };
    }
    if depth == 1 {
        return left.count_ones().into();
    }
    let mut total = 0;
    while left != 0 {
        let disc = left & left.wrapping_neg();
        let flipped = flips(disc, own, rival);
        total += perft(rival ^ flipped, own | flipped | disc, depth - 1);
        left ^= disc;
    }
    total
}

pub fn compare() {
    let checked = |leaves| {
        assert_eq!(leaves, LEAVES);
        leaves
    };
    let standard = Reversi::standard();
    let board = include_str!("../../examples/reversi/boards/grand.toml").parse().unwrap();
    let grand = Reversi::from_setup(board).unwrap();
    let mut comparison = Comparison::new("reversi, perft leaves");
    comparison.add("hand-written 8×8", || {
        checked(perft(black_box(1 << 28 | 1 << 35), black_box(1 << 27 | 1 << 36), DEPTH))
    });
    comparison.add("cell set, 8×8", || checked(standard.perft(&standard.start(), DEPTH)));
    comparison.add("cell set, 10×10, holes", || grand.perft(&grand.start(), DEPTH - 1));
    comparison.run();
}
