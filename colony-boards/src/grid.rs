use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::{BoardError, Fault, error::quoted};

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

    pub(crate) fn as_str(self) -> &'static str {
        match self {
            Self::Hex => "hex",
            Self::Square => "square",
            Self::Square4 => "square4",
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Grid {
    type Err = BoardError;

    /// Reads `hex`, `square` or `square4`, in any case.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        [Self::Hex, Self::Square, Self::Square4]
            .into_iter()
            .find(|grid| grid.as_str().eq_ignore_ascii_case(text.trim()))
            .ok_or_else(|| {
                let text = quoted(text);
                Fault::new(format!("{text} is not a grid: use hex, square or square4")).into()
            })
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(de::Error::custom)
    }
}
