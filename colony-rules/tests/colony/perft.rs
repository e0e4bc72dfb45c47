//! Counts from other programs: libataxx for `ataxx`, and Erik Jonsson's Hexxagon for `hex58`.

use colony_rules::Game;
use colony_rules::colony::Colony;

const COUNTS: [(&str, &[u64]); 2] = [
    ("ataxx", &[16, 256, 6460, 155_888, 4_752_668, 141_865_520, 5_023_479_496]),
    ("hex58", &[24, 570, 16_548, 476_406, 15_882_279, 526_574_061]),
];

fn check_up_to(most: u64) {
    for (board, counts) in COUNTS {
        for simd in crate::simd_levels() {
            let game = Colony::preset(board).unwrap().with_simd(simd);
            for (depth, &count) in (1..).zip(counts).filter(|(_, count)| **count <= most) {
                assert_eq!(game.perft(&game.start(), depth), count, "{board} {simd} {depth}");
            }
        }
    }
}

#[test]
fn shallow_counts_match() {
    check_up_to(20_000_000);
}

#[test]
#[ignore = "needs --release"]
fn deep_counts_match() {
    check_up_to(u64::MAX);
}
