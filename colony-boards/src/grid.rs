use serde::Serialize;

use crate::word::words;

/// How the cells of a mask touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Grid {
    /// Hexagons in horizontal rows, with six neighbours.
    Hex,
    /// Squares with eight neighbours.
    Square,
    /// Squares with four neighbours: no diagonals.
    Square4,
}

impl Grid {
    /// The steps to neighbours with a higher index; their opposites lead to the others.
    pub(crate) fn directions(self) -> &'static [(i32, i32)] {
        match self {
            Self::Hex => &[(2, 0), (1, 1), (-1, 1)],
            Self::Square => &[(1, 0), (0, 1), (1, 1), (-1, 1)],
            Self::Square4 => &[(1, 0), (0, 1)],
        }
    }

    /// The difference in `x` between neighbours in a row.
    pub(crate) fn cell_width(self) -> i32 {
        self.directions()[0].0
    }
}

words!(
    Grid,
    "a grid",
    "hex, square or square4",
    Hex = "hex",
    Square = "square",
    Square4 = "square4"
);
