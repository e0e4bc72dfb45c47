//! The two-seat weights that come with this crate.

use std::sync::OnceLock;

use colony_boards::Board;

use super::Weights;

struct BuiltIn {
    /// With the holes.
    cells: usize,
    file: fn() -> &'static [u8],
}

#[cfg(feature = "weights")]
const ALL: &[BuiltIn] = &[
    BuiltIn { cells: 49, file: || crate::include_weights!("../../../weights/ataxx.weights") },
    BuiltIn { cells: 50, file: || crate::include_weights!("../../../weights/stack50.weights") },
    BuiltIn { cells: 61, file: || crate::include_weights!("../../../weights/hex61.weights") },
    BuiltIn { cells: 81, file: || crate::include_weights!("../../../weights/square81.weights") },
    BuiltIn { cells: 91, file: || crate::include_weights!("../../../weights/hex91.weights") },
];
#[cfg(not(feature = "weights"))]
const ALL: &[BuiltIn] = &[];

pub(super) fn weights(board: &Board) -> Option<Weights> {
    static LOADED: [OnceLock<Weights>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];
    // The size is asked first, so that a static site fetches no other file.
    let (known, loaded) = ALL.iter().zip(&LOADED).find(|(known, _)| known.cells == board.len())?;
    let read = || Weights::from_bytes((known.file)()).expect("the built-in weights are whole");
    let weights = loaded.get_or_init(read);
    (weights.fingerprint() == board.fingerprint()).then(|| weights.clone())
}
