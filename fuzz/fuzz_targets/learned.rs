//! The files of `learn`. What is accepted is written back, and can be played or learned with.

#![no_main]

use std::sync::LazyLock;

use colony_ai::learn::{Learned, Learner, Weights};
use colony_ai::{Limits, Searcher};
use colony_fuzz::resealed;
use colony_rules::Match;
use colony_rules::colony::Colony;

static GAME: LazyLock<Colony> = LazyLock::new(|| {
    let board = include_str!("../../examples/cli/tests/golden/1.1/pond.toml");
    Colony::new(board.parse().unwrap()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let sealed = resealed(bytes);
    let learner = || Learner::new(GAME.clone()).unwrap();
    if sealed.starts_with(b"COLONYLC") {
        let Ok(resumed) = learner().resume(&sealed) else { return };
        let again = resumed.checkpoint();
        assert!(learner().resume(&again).unwrap().checkpoint() == again);
        assert!(resumed.chart().svg().contains("</svg>"));
    } else if sealed.starts_with(b"COLONYLS") {
        let mut learner = learner();
        if learner.merge(&sealed).is_ok() {
            assert_eq!(learner.merge(&sealed), Ok(0));
        }
    } else if let Ok(weights) = Weights::from_bytes(&sealed) {
        assert!(sealed == bytes || Weights::from_bytes(bytes).is_err());
        let again = weights.to_bytes();
        assert!(Weights::from_bytes(&again).unwrap().to_bytes() == again);
        let Ok(bot) = Learned::new(&*GAME, &weights) else { return };
        let mut played = Match::new(GAME.clone(), 0);
        played.play(bot.with_limits(Limits::nodes(40)).choose(&played).unwrap()).unwrap();
    }
});
