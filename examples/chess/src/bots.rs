//! The opponents.

use colony_ai::{AlphaBeta, Dials, Levels, Pruning};

use crate::Classical;

const PAWN: i32 = 100;

/// The margins of the selective search. They are wider than the defaults, since the order of quiet moves
/// says less in chess than in Colony.
pub fn margins() -> Pruning {
    Pruning::new(PAWN)
        .with_history(60)
        .with_reverse_futility(50, 85)
        .with_razoring(200, 200)
        .with_late_move_pruning(1000, 250)
        .with_late_move_reductions(0, 30)
        .with_reductions_per_unit(24, 10)
}

/// The strongest opponent: a selective search of 100,000 nodes a move, with a table of 16 MiB.
///
/// ```
/// use colony_ai::Searcher;
/// use colony_chess::Chess;
/// use colony_rules::Match;
///
/// let played = Match::new(Chess::from_fen("6k1/5ppp/8/8/8/8/8/R3K3 w - -")?, 0);
/// assert_eq!(colony_chess::bot().choose(&played)?.to_string(), "a1a8");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn bot() -> AlphaBeta<Classical> {
    AlphaBeta::new(Classical).with_margins(margins()).with_table_bytes(16 << 20)
}

/// An easy, a middling and a hard opponent.
pub fn levels() -> Levels<Classical> {
    Levels::new(Classical).with_dials(Dials::new(0.4, PAWN / 2, 0.02)).with_margins(margins())
}
