//! The rotations, reflections and translations that take a grid's cells to one another.

use crate::{Cell, Grid, Point, cell::move_to_origin, geometry::Geometry, wrap::Frame};

/// A wrapped board with more translations gets none: each multiplies the size of the group.
const MAX_TRANSLATIONS: i32 = 128;

pub(crate) fn search(grid: Grid, geometry: &Geometry) -> Vec<Vec<Cell>> {
    // Measured from a cell, so that on a hex grid x + y is even and a turn stays in integers.
    let origin = geometry.points[0];
    let centred = |point: &Point| Point { x: point.x - origin.x, y: point.y - origin.y, ..*point };
    let mut points: Vec<_> = geometry.points.iter().map(centred).collect();
    let periods = geometry.frame.iter().flat_map(Frame::periods);
    let mut periods: Vec<_> = periods.map(|(x, y)| Point { x, y, layer: 0 }).collect();
    let top = geometry.layers() - 1;
    let turns = if grid == Grid::Hex { 6 } else { 4 };
    let mut found = Vec::new();
    for _ in 0..turns {
        points.iter_mut().chain(&mut periods).for_each(|point| turn(grid, point));
        for (mirror, upside_down) in [(1, false), (-1, false), (1, true), (-1, true)] {
            let is_period = |period: &Point| {
                let moved =
                    Point { x: origin.x + mirror * period.x, y: origin.y + period.y, ..origin };
                geometry.cell_near(moved) == Some(Cell::new(0))
            };
            if !periods.iter().all(is_period) {
                continue;
            }
            let image = |point: &Point| Point {
                x: mirror * point.x,
                y: point.y,
                layer: if upside_down { top - point.layer } else { point.layer },
            };
            let mut images: Vec<_> = points.iter().map(image).collect();
            move_to_origin(&mut images);
            found.extend(placements(grid, geometry, &images));
        }
    }
    found
}

/// The ways to lay a turned copy of the board's points on its cells.
fn placements(grid: Grid, geometry: &Geometry, images: &[Point]) -> Vec<Vec<Cell>> {
    let shifts = |frame: &Frame| (frame.width.unwrap_or(1), frame.height.unwrap_or(1));
    let is_small = |frame: &Frame| {
        let (width, height) = shifts(frame);
        (width / grid.cell_width()).max(1) * height <= MAX_TRANSLATIONS
    };
    let Some(frame) = geometry.frame.filter(is_small) else {
        let cells = images.iter().map(|&point| geometry.cell_at(point));
        return Vec::from_iter(cells.collect::<Option<_>>());
    };
    let left = images.iter().map(|&point| frame.across(point)).min().unwrap_or(0);
    let place = |right: i32, up: i32| {
        let moved = |&point: &Point| {
            frame.point(frame.across(point) - left + right, point.y + up, point.layer)
        };
        images.iter().map(|point| geometry.cell_near(moved(point))).collect::<Option<_>>()
    };
    let (width, height) = shifts(&frame);
    (0..width * height).filter_map(|shift| place(shift % width, shift / width)).collect()
}

/// The grid's smallest anticlockwise turn about the origin.
fn turn(grid: Grid, point: &mut Point) {
    let Point { x, y, .. } = *point;
    (point.x, point.y) = match grid {
        Grid::Hex => ((x - 3 * y) / 2, (x + y) / 2),
        Grid::Square | Grid::Square4 => (-y, x),
    };
}
