//! Weights that are accepted are written back byte for byte, and search alike at every SIMD level.

#![no_main]

use std::sync::LazyLock;

use colony_ai::colony::{Master, Weights};
use colony_ai::{Limits, Request, Searcher};
use colony_boards::{BoardSpec, Grid};
use colony_fuzz::resealed;
use colony_rules::colony::{Colony, Simd};
use colony_rules::{Game, Seat};

/// The game of `seeds/weights`. It is small, so that laying out a network is quick.
static GAME: LazyLock<Colony> = LazyLock::new(|| {
    Colony::new(BoardSpec::new(Grid::Hex, "1 . . .\n . . . 2").try_into().unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = resealed(bytes);
    assert!(sealed == bytes || Weights::from_bytes(bytes).is_err());
    let Ok(weights) = Weights::from_bytes(&sealed) else { return };
    assert!(weights.to_bytes() == sealed);

    let [plain, fastest] = [Simd::Portable, Simd::detect()].map(|simd| {
        let game = GAME.clone().with_simd(simd);
        let request = Request::from_state(&game, &game.start(), Seat::FIRST);
        let mut master = Master::new().with_weights(weights.clone()).with_table_bytes(1 << 10);
        master.search(&request.with_limits(Limits::nodes(40)))
    });
    assert_eq!(plain, fastest);
    if let Ok(report) = plain {
        assert_eq!(GAME.check(&GAME.start(), report.best()), Ok(()));
    }
});
