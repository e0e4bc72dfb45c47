//! Reads a board that lists its cells and edges.

use std::{collections::BTreeSet, sync::OnceLock};

use crate::{
    BoardError, Cell, EdgesSpec, Fault, GraphSpec, MAX_CELLS, Start,
    error::{Faults, quoted},
    geometry::Geometry,
    layout,
    mask::{CELL, HOLE},
    names::{MAX_NAME, Names},
    shape::Shape,
    start::read_seats,
};

/// The most edges, and the most cells in all lines together.
pub(crate) const MAX_LINKS: usize = 1 << 16;

/// Words that move text uses for a pass.
const RESERVED: [&str; 2] = ["pass", "null"];

pub(crate) fn read(
    spec: &GraphSpec,
    special: &EdgesSpec,
    faults: &mut Faults,
) -> Result<Shape, BoardError> {
    check_size(spec).map_err(|fault| faults.end_with(fault))?;
    let names = read_names(&spec.cells, faults)?;
    let count = spec.cells.len();
    let mut symbols = vec![CELL; count];
    for name in &spec.holes {
        match names.parse(name) {
            Ok(cell) => symbols[cell.index()] = HOLE,
            Err(error) => faults.add("graph.holes", error.to_string()),
        }
    }
    let neighbours = read_edges(spec, special, &names, faults);
    let geometry = Geometry {
        grid: None,
        frame: None,
        points: if spec.positions.is_empty() {
            layout::arrange(&neighbours)
        } else {
            layout::read_positions(spec, &names, faults)
        },
        listed_lines: read_lines(spec, &names, faults),
        rows: vec![(0..count).map(Cell::new).collect()],
        names,
        neighbours,
        undirected: None,
        weights: None,
        symmetries: OnceLock::new(),
    };
    let mut shape = Shape { geometry, symbols, start: None };
    if !spec.start.is_empty() {
        let seats = read_seats("graph.start", &spec.start, &shape, faults);
        shape.start = Some(Start::new(None, seats));
    }
    Ok(shape)
}

fn check_size(spec: &GraphSpec) -> Result<(), Fault> {
    let (cells, edges) = (spec.cells.len(), spec.edges.len());
    let in_lines: usize = spec.lines.iter().map(Vec::len).sum();
    let (key, message) = if !(1..=MAX_CELLS).contains(&cells) {
        ("graph.cells", format!("a board has 1 to {MAX_CELLS} cells, not {cells}"))
    } else if edges > MAX_LINKS {
        ("graph.edges", format!("a board has {MAX_LINKS} edges at most, not {edges}"))
    } else if in_lines > MAX_LINKS {
        ("graph.lines", format!("all lines together have {MAX_LINKS} cells at most"))
    } else {
        return Ok(());
    };
    Err(Fault::under(key, message))
}

fn read_names(cells: &[String], faults: &mut Faults) -> Result<Names, BoardError> {
    let mut seen = BTreeSet::new();
    for (number, name) in (1..).zip(cells) {
        let lowercase = name.to_ascii_lowercase();
        let problem = if !is_well_formed(name) {
            format!("must be a letter, then letters, digits or `_`: ASCII, {MAX_NAME} at most")
        } else if RESERVED.contains(&&*lowercase) {
            "means a pass in move text".to_owned()
        } else if !seen.insert(lowercase) {
            "is listed twice".to_owned()
        } else {
            continue;
        };
        faults.add("graph.cells", format!("cell {number}: {} {problem}", quoted(name)));
    }
    faults.check()?;
    let names = Names::listed(cells.to_vec());
    for problem in (0..cells.len()).filter_map(|index| names.ambiguity(Cell::new(index))) {
        faults.add("graph.cells", problem);
    }
    for word in RESERVED {
        let mut halves = (1..word.len()).map(|length| word.split_at(length));
        if let Some((a, b)) = halves.find(|(a, b)| names.parse(a).and(names.parse(b)).is_ok()) {
            faults.add("graph.cells", format!("`{a}` followed by `{b}` means a pass in move text"));
        }
    }
    Ok(names)
}

fn is_well_formed(name: &str) -> bool {
    name.len() <= MAX_NAME
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

fn read_edges(
    spec: &GraphSpec,
    special: &EdgesSpec,
    names: &Names,
    faults: &mut Faults,
) -> Vec<Vec<Cell>> {
    let mut neighbours = vec![Vec::new(); spec.cells.len()];
    for (number, edge) in (1..).zip(&spec.edges) {
        let problem = match read_distinct(edge, names).as_deref() {
            Ok(&[a, b]) => {
                neighbours[a.index()].push(b);
                neighbours[b.index()].push(a);
                continue;
            }
            Ok(cells) => format!("an edge joins 2 cells, not {}", cells.len()),
            Err(problem) => problem.clone(),
        };
        faults.add("graph.edges", format!("edge {number}: {problem}"));
    }
    // Their faults are reported when that table is applied.
    for edge in special.pairs() {
        if let Ok(&[a, b]) = read_distinct(&edge, names).as_deref() {
            neighbours[a.index()].push(b);
            neighbours[b.index()].push(a);
        }
    }
    for list in &mut neighbours {
        list.sort_unstable();
        list.dedup();
    }
    if neighbours.iter().map(Vec::len).sum::<usize>() > 2 * MAX_LINKS {
        faults.add("edges", format!("a board has {MAX_LINKS} edges at most"));
    }
    neighbours
}

fn read_lines(spec: &GraphSpec, names: &Names, faults: &mut Faults) -> Vec<Vec<Cell>> {
    let mut lines = BTreeSet::new();
    for (number, line) in (1..).zip(&spec.lines) {
        let problem = match read_distinct(line, names) {
            Ok(cells) if cells.len() < 2 => "a line has at least 2 cells".to_owned(),
            Ok(cells) => {
                lines.insert(from_lower_end(cells));
                continue;
            }
            Err(problem) => problem,
        };
        faults.add("graph.lines", format!("line {number}: {problem}"));
    }
    lines.into_iter().collect()
}

/// The one of a line's two directions that is stored.
pub(crate) fn from_lower_end(mut line: Vec<Cell>) -> Vec<Cell> {
    if line.first() > line.last() {
        line.reverse();
    }
    line
}

pub(crate) fn read_distinct(list: &[String], names: &Names) -> Result<Vec<Cell>, String> {
    let mut seen = BTreeSet::new();
    let read = |name: &String| match names.parse(name) {
        Ok(cell) if seen.insert(cell) => Ok(cell),
        Ok(_) => Err(format!("{} is used twice", quoted(name))),
        Err(error) => Err(error.to_string()),
    };
    list.iter().map(read).collect()
}
