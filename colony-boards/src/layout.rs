//! Drawing positions for an explicit graph.

use std::collections::BTreeMap;

use crate::{
    Cell, GraphSpec, Point,
    cell::move_to_origin,
    distance::Rings,
    error::{Faults, quoted},
    names::Names,
};

const KEY: &str = "graph.positions";

/// The largest distance between given positions, along either axis.
const MAX_SPAN: u32 = 10_000;

/// Puts each connected part's first cell in a row of its own, and the others in centred rows above
/// it, by their distance from it.
pub(crate) fn arrange(neighbours: &[Vec<Cell>]) -> Vec<Point> {
    let mut placed = vec![None; neighbours.len()];
    let mut left = 0;
    for first in 0..neighbours.len() {
        if placed[first].is_some() {
            continue;
        }
        let rows: Vec<_> = Rings::new(neighbours, Cell::new(first)).collect();
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        for (y, row) in (0..).zip(&rows) {
            for (place, cell) in row.iter().enumerate() {
                let x = (left + widest - row.len() + 2 * place) as i32;
                placed[cell.index()] = Some(Point { x, y, layer: 0 });
            }
        }
        left += 2 * widest;
    }
    placed.into_iter().flatten().collect()
}

pub(crate) fn read_positions(spec: &GraphSpec, names: &Names, faults: &mut Faults) -> Vec<Point> {
    let mut given = vec![None; spec.cells.len()];
    for (name, position) in &spec.positions {
        match names.parse(name) {
            Ok(cell) if given[cell.index()].is_none() => given[cell.index()] = Some(&position[..]),
            Ok(_) => faults.add(KEY, format!("{} has two positions", quoted(name))),
            Err(error) => faults.add(KEY, error.to_string()),
        }
    }
    let mut owners = BTreeMap::new();
    let mut points = Vec::new();
    for (name, position) in spec.cells.iter().zip(given) {
        let Some(&[x, y]) = position else {
            faults.add(KEY, format!("`{name}` needs a position of two numbers, [x, y]"));
            continue;
        };
        if let Some(other) = owners.insert((x, y), name) {
            faults.add(KEY, format!("`{other}` and `{name}` are both at [{x}, {y}]"));
        }
        points.push(Point { x, y, layer: 0 });
    }
    let span = |along: fn(&Point) -> i32| {
        let values = points.iter().map(along);
        values.clone().min().unwrap_or(0).abs_diff(values.max().unwrap_or(0))
    };
    if span(|point| point.x).max(span(|point| point.y)) > MAX_SPAN {
        faults.add(KEY, format!("positions may be {MAX_SPAN} apart at most"));
    } else {
        move_to_origin(&mut points);
    }
    points
}
