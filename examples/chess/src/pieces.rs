//! How the pieces are drawn.

use colony_table::PieceKind;

/// A silhouette on the foot that all pieces share.
macro_rules! on_foot {
    ($body:literal) => {
        concat!($body, "M27 79h46q6 0 6 6v5H21v-5q0-6 6-6z")
    };
}

/// In the order of cozy-chess's `Piece`.
pub const KINDS: [PieceKind; 6] = [
    PieceKind::new("pawn", 'P').with_glyph('♟').with_path(on_foot!(
        "M32 79q11-11 12-26h-7v-6l6-3a12.5 12.5 0 1 1 14 0l6 3v6h-7q1 15 12 26z"
    )),
    PieceKind::new("knight", 'N').with_glyph('♞').with_path(on_foot!(
        "M31 79q0-11 9-18t10-16q-5 5-14 6l-7 7q-9 0-12-9l15-23 5-4 1-11 9 8q31 3 26 60z"
    )),
    PieceKind::new("bishop", 'B').with_glyph('♝').with_path(on_foot!(
        "M33 79q8-6 9-14h-7v-6h5q-9-6-8-16t15-22a6 6 0 1 1 6 0l6 5-10 17 4 2 10-15q5 7 5 13 1 10-8 \
         16h5v6h-7q1 8 9 14z"
    )),
    PieceKind::new("rook", 'R').with_glyph('♜').with_path(on_foot!(
        "M30 79l5-8 2-32-9-7V15h10v8h7v-8h10v8h7v-8h10v17l-9 7 2 32 5 8z"
    )),
    PieceKind::new("queen", 'Q').with_glyph('♛').with_path(on_foot!(
        "M30 79l1-10-15-35a5 5 0 1 1 4-2l13 19-1-28a5 5 0 1 1 5-1l8 26 3-29a5 5 0 1 1 4 0l3 29 8-26a5 \
         5 0 1 1 5 1l-1 28 13-19a5 5 0 1 1 4 2L69 69l1 10z"
    )),
    PieceKind::new("king", 'K').with_glyph('♚').with_path(on_foot!(
        "M30 79l1-10Q16 58 18 46q4-16 24-7l4-8v-9h-8v-8h8V6h8v8h8v8h-8v9l4 8q20-9 24 7 2 12-13 23l1 10z"
    )),
];
