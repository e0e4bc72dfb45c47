//! The ways in which games name the cells of a grid.

use serde::Serialize;

use crate::{Grid, Point, word::words};

/// How the cells of a grid are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Naming {
    /// A file and a rank, with `a1` at the bottom left.
    #[default]
    Chess,
    /// The same, but `j` follows `h`.
    Go,
    /// A file and a rank, with `a1` at the top left, as in Reversi and Hex.
    FromTop,
    /// From `1` in reading order, as in draughts.
    Numbers,
}

words!(
    Naming,
    "a way to name cells",
    "chess, go, from-top or numbers",
    Chess = "chess",
    Go = "go",
    FromTop = "from-top",
    Numbers = "numbers"
);

/// A file, a rank and a layer, each from 1. A numbered cell has its number as its rank.
pub(crate) type Coordinates = [usize; 3];

impl Naming {
    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// `points` must be in index order.
    pub(crate) fn coordinates(self, grid: Grid, points: &[Point]) -> Vec<Coordinates> {
        if self == Self::Numbers {
            let mut order = Vec::from_iter(0..points.len());
            order.sort_by_key(|&index| (points[index].layer, -points[index].y));
            let mut numbered = vec![[1; 3]; points.len()];
            (1..).zip(order).for_each(|(number, index)| numbered[index][1] = number);
            return numbered;
        }
        // A hex file is a straight line that leans left as it rises.
        let column = |point: &Point| match grid {
            Grid::Hex => (point.x + point.y) as usize / 2,
            Grid::Square | Grid::Square4 => point.x as usize,
        };
        let first = points.iter().map(column).min().unwrap_or(0);
        let top = points.iter().map(|point| point.y).max().unwrap_or(0);
        let row = |point: &Point| if self == Self::FromTop { top - point.y } else { point.y };
        let place = |point| [column(point) - first + 1, row(point) as usize + 1, point.layer + 1];
        points.iter().map(place).collect()
    }

    pub(crate) fn name(self, [file, rank, layer]: Coordinates) -> String {
        match (self, layer) {
            (Self::Numbers, _) => rank.to_string(),
            (_, 1) => format!("{}{rank}", self.file_letters(file)),
            _ => format!("{}{rank}:{layer}", self.file_letters(file)),
        }
    }

    fn alphabet(self) -> &'static [u8] {
        if self == Self::Go { b"abcdefghjklmnopqrstuvwxyz" } else { b"abcdefghijklmnopqrstuvwxyz" }
    }

    /// Letters as a spreadsheet's columns have them: `aa` follows `z`.
    fn file_letters(self, number: usize) -> String {
        if number == 0 {
            return String::new();
        }
        let alphabet = self.alphabet();
        let mut letters = self.file_letters((number - 1) / alphabet.len());
        letters.push(char::from(alphabet[(number - 1) % alphabet.len()]));
        letters
    }

    /// `None` if one of the letters is skipped.
    pub(crate) fn file_number(self, lowercase: &str) -> Option<usize> {
        let alphabet = self.alphabet();
        lowercase.bytes().try_fold(0, |number: usize, letter| {
            let value = alphabet.binary_search(&letter).ok()? + 1;
            Some(number.saturating_mul(alphabet.len()).saturating_add(value))
        })
    }
}
