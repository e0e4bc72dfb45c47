//! Boards whose opposite sides touch.

use serde::Serialize;

use crate::{Board, Grid, Point, word::words};

/// With fewer cells all the way round, a cell would touch another twice, or touch itself.
const MIN_ROUND: i32 = 3;

/// Which opposite sides of a mask touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Wrap {
    /// Left and right: a cylinder.
    X,
    /// Top and bottom.
    Y,
    /// Both pairs: a torus.
    #[doc(alias = "torus")]
    Both,
}

words!(Wrap, "a way to wrap", "x, y or both", X = "x", Y = "y", Both = "both");

/// The rectangle, or on a hex grid the parallelogram, whose copies tile a wrapped board's plane.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Frame {
    pub wrap: Wrap,
    /// `x + lean * y` is constant along the frame's left side, where it is `left`.
    lean: i32,
    left: i32,
    /// The periods, along the axes that wrap.
    pub width: Option<i32>,
    pub height: Option<i32>,
}

impl Frame {
    /// The narrowest frame around points that were moved to the origin.
    pub fn new(grid: Grid, wrap: Wrap, points: &[Point]) -> Result<Self, String> {
        let measure = |lean: i32| {
            let across = points.iter().map(|point| point.x + lean * point.y);
            let left = across.clone().min().unwrap_or(0);
            let columns = (across.max().unwrap_or(0) - left) / grid.cell_width() + 1;
            (lean, left, columns)
        };
        let leans = if grid == Grid::Hex { &[1, -1][..] } else { &[] };
        let narrower =
            |best: (_, _, i32), next: (_, _, i32)| if next.2 < best.2 { next } else { best };
        let (lean, left, columns) =
            leans.iter().map(|&lean| measure(lean)).fold(measure(0), narrower);
        let rows = points.iter().map(|point| point.y).max().unwrap_or(0) + 1;

        let width = (wrap != Wrap::Y).then_some(columns * grid.cell_width());
        let height = (wrap != Wrap::X).then_some(rows);
        if width.is_some() && columns < MIN_ROUND {
            Err(format!("left and right can touch with {MIN_ROUND} columns or more, not {columns}"))
        } else if height.is_some() && rows < MIN_ROUND {
            Err(format!("top and bottom can touch with {MIN_ROUND} rows or more, not {rows}"))
        } else if height.is_some() && grid == Grid::Hex && lean == 0 && rows % 2 == 1 {
            let hint = "give it an even number of rows, or the shape of a parallelogram";
            Err(format!("the top of this hex mask of {rows} rows does not fit its bottom: {hint}"))
        } else {
            Ok(Self { wrap, lean, left, width, height })
        }
    }

    /// How far right of the frame's left side a point is.
    pub fn across(&self, point: Point) -> i32 {
        point.x + self.lean * point.y - self.left
    }

    /// The inverse of [`across`](Self::across).
    pub fn point(&self, across: i32, y: i32, layer: usize) -> Point {
        Point { x: across + self.left - self.lean * y, y, layer }
    }

    /// The copy of a point that lies in the frame.
    pub fn reduce(&self, point: Point) -> Point {
        let reduce =
            |value: i32, period: Option<i32>| period.map_or(value, |p| value.rem_euclid(p));
        let across = reduce(self.across(point), self.width);
        self.point(across, reduce(point.y, self.height), point.layer)
    }

    /// The shifts that take the frame to its copies on the right and above.
    pub fn periods(&self) -> impl Iterator<Item = (i32, i32)> {
        let sideways = self.width.map(|width| (width, 0));
        sideways.into_iter().chain(self.height.map(|height| (-self.lean * height, height)))
    }

    /// The offsets to the copies of a cell that is `(x, y)` away: in the rows of frames up to
    /// `turns` above and below, the nearest to the left and the nearest to the right.
    pub fn offsets(
        &self,
        (x, y): (i32, i32),
        turns: i32,
    ) -> impl Iterator<Item = (i32, i32)> + Clone {
        let Self { lean, width, height, .. } = *self;
        let turns = if height.is_some() { turns } else { 0 };
        (-turns..=turns).flat_map(move |turn| {
            let up = turn * height.unwrap_or(0);
            let x = x - lean * up;
            let right = width.map_or(x, |width| x.rem_euclid(width));
            [(right, y + up), (right - width.unwrap_or(0), y + up)]
        })
    }
}

impl Board {
    /// Which opposite sides touch, if any do.
    #[inline]
    pub fn wrap(&self) -> Option<Wrap> {
        self.geometry.frame.map(|frame| frame.wrap)
    }
}
