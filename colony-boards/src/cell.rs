use serde::{Deserialize, Deserializer, Serialize, de};

/// The most cells and holes that one board may have.
pub const MAX_CELLS: usize = 4096;

/// A cell or hole of a [`Board`](crate::Board), by its index. Serde sees a number.
///
/// Indices are dense, `0..board.len()`. On a grid they run layer by layer, bottom row first, left
/// to right; on an explicit graph they follow its list of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(transparent)]
pub struct Cell(u16);

const _: () = assert!(size_of::<Cell>() == 2);

impl Cell {
    /// The cell with this index.
    ///
    /// # Panics
    ///
    /// If `index` is [`MAX_CELLS`] or more.
    #[inline]
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_CELLS, "a cell's index must be below 4096");
        Self(index as u16)
    }

    /// [`new`](Self::new) without the check, for the index of a bit that a cell has set.
    #[inline]
    pub(crate) const fn of_bit(index: usize) -> Self {
        Self(index as u16)
    }

    /// The index, for use in a table with one entry per cell.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let index = u16::deserialize(deserializer)?;
        if usize::from(index) >= MAX_CELLS {
            return Err(de::Error::custom(format_args!(
                "cell {index} is out of range: a board has at most {MAX_CELLS} cells"
            )));
        }
        Ok(Self(index))
    }
}

/// A drawing position in integers. The smallest `x` and `y` of a board's cells are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// Rightward: in cells on a square grid, in half cells on a hex grid.
    pub x: i32,
    /// Upward: a cell's row.
    pub y: i32,
    /// The layer, from 0 at the bottom.
    pub layer: usize,
}

impl Point {
    /// Sorts points as cells are indexed.
    pub(crate) fn order(self) -> (usize, i32, i32) {
        (self.layer, self.y, self.x)
    }

    /// `None` below the bottom layer.
    pub(crate) fn step(self, (right, up, climb): Step) -> Option<Self> {
        Some(Self {
            x: self.x + right,
            y: self.y + up,
            layer: self.layer.checked_add_signed(climb)?,
        })
    }
}

/// A change of `x`, `y` and `layer`.
pub(crate) type Step = (i32, i32, isize);

/// Shifts the points so that the smallest value of each coordinate is 0.
pub(crate) fn move_to_origin(points: &mut [Point]) {
    let left = points.iter().map(|point| point.x).min().unwrap_or(0);
    let bottom = points.iter().map(|point| point.y).min().unwrap_or(0);
    let lowest = points.iter().map(|point| point.layer).min().unwrap_or(0);
    for point in points {
        point.x -= left;
        point.y -= bottom;
        point.layer -= lowest;
    }
}
