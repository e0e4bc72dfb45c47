//! Reads the picture of a board.

use std::{cmp::Reverse, collections::BTreeMap};

use crate::{
    BoardError, BoardSpec, Cell, Fault, Grid, MAX_CELLS, Point, Start,
    cell::move_to_origin,
    error::{Faults, quoted},
    geometry::Geometry,
    shape::Shape,
    spec::plain_text,
    start::MAX_SEATS,
    terrain::Terrains,
    wrap::Frame,
};

pub(crate) const CELL: char = '.';
pub(crate) const HOLE: char = '#';
pub(crate) const NOTHING: char = '_';

/// The most places, used or not, in the box around a board. It bounds the size of a written mask.
const MAX_PLACES: usize = 1 << 20;

/// A row of a mask as written.
struct Row<'a> {
    key: &'a str,
    /// From 1 at the top.
    number: usize,
    y: i32,
    layer: usize,
    text: &'a str,
}

/// A character that stands for a cell or a hole.
struct Mark<'a> {
    row: &'a Row<'a>,
    column: usize,
    x: i32,
    symbol: char,
}

impl Row<'_> {
    fn fault(&self, column: usize, message: impl Into<String>) -> Fault {
        Fault::under(self.key, message).at(self.number, column)
    }

    /// The characters other than blanks, with their columns from 1.
    fn symbols(&self) -> impl Iterator<Item = (usize, char)> {
        (1..).zip(self.text.chars()).filter(|(_, c)| !c.is_whitespace())
    }
}

impl Mark<'_> {
    fn point(&self) -> Point {
        let Row { y, layer, .. } = *self.row;
        Point { x: self.x, y, layer }
    }

    fn seat(&self) -> Option<usize> {
        let digit = self.symbol.to_digit(10)? as usize;
        (1..=MAX_SEATS).contains(&digit).then(|| digit - 1)
    }
}

/// `layers` holds each mask with the key that its faults are reported under.
pub(crate) fn read(
    spec: &BoardSpec,
    grid: Grid,
    layers: &[(String, &String)],
    faults: &mut Faults,
) -> Result<Shape, BoardError> {
    let whole = if layers.len() == 1 { &layers[0].0 } else { "layers" };
    let texts: Vec<_> = layers.iter().map(|(_, text)| plain_text(text)).collect();
    let keyed = layers.iter().zip(&texts);
    let rows = split_rows(keyed.map(|((key, _), text)| (&**key, &**text)), faults)?;
    let mut marks = read_marks(grid, &rows, &Terrains::letters(spec), faults)?;
    if marks.is_empty() {
        return Err(faults.end_with(Fault::under(whole, "there are no cells")));
    }
    match grid {
        Grid::Hex => check_hex_columns(&rows, &marks, faults),
        Grid::Square | Grid::Square4 => check_widths(&rows, faults),
    }
    marks.sort_by_key(|mark| mark.point().order());
    let start = read_start(&marks, faults);
    let mut points: Vec<_> = marks.iter().map(Mark::point).collect();
    move_to_origin(&mut points);
    if places(grid, &points) > MAX_PLACES {
        faults.add(whole, format!("the cells are spread over more than {MAX_PLACES} places"));
    }
    // Cell names cannot be trusted now, so named starts would only add false faults.
    faults.check()?;
    let frame = spec.wrap.map(|wrap| Frame::new(grid, wrap, &points)).transpose();
    let frame = frame.map_err(|problem| Fault::under("wrap", problem))?;
    Ok(Shape {
        geometry: Geometry::on_grid(grid, points, frame, spec.names),
        symbols: marks.iter().map(|mark| mark.symbol).collect(),
        start,
    })
}

fn split_rows<'a>(
    layers: impl Iterator<Item = (&'a str, &'a str)>,
    faults: &mut Faults,
) -> Result<Vec<Row<'a>>, BoardError> {
    let mut rows = Vec::new();
    let mut first_height = None;
    for (layer, (key, text)) in layers.enumerate() {
        let lines = text.trim_end().lines().map(str::trim_end);
        let lines = lines.skip_while(|line| line.is_empty());
        let height = lines.clone().count();
        if rows.len() + height > MAX_PLACES {
            let message = format!("there are more than {MAX_PLACES} rows");
            return Err(faults.end_with(Fault::under(key, message)));
        }
        let expected = *first_height.get_or_insert(height);
        if height != expected {
            let hint = "pad the shorter with rows of `_`";
            faults.add(key, format!("{height} rows, but layer 1 has {expected}: {hint}"));
        }
        for (number, text) in (1..).zip(lines) {
            let y = (height - number) as i32;
            let row = Row { key, number, y, layer, text };
            if text.is_empty() {
                faults.push(row.fault(1, "a blank row: remove it, or mark it with `_`"));
            } else {
                rows.push(row);
            }
        }
    }
    Ok(rows)
}

fn read_marks<'a>(
    grid: Grid,
    rows: &'a [Row<'a>],
    letters: &[char],
    faults: &mut Faults,
) -> Result<Vec<Mark<'a>>, BoardError> {
    let mut marks = Vec::new();
    for row in rows {
        for (place, (column, symbol)) in row.symbols().enumerate() {
            if column > 2 * MAX_PLACES {
                return Err(faults.end_with(row.fault(column, "the row is too long")));
            }
            if symbol == NOTHING {
                continue;
            }
            if marks.len() == MAX_CELLS {
                let message = format!("a board has {MAX_CELLS} cells at most");
                return Err(faults.end_with(row.fault(column, message)));
            }
            let x = if grid == Grid::Hex { column } else { place } as i32;
            let mark = Mark { row, column, x, symbol };
            if ![CELL, HOLE].iter().chain(letters).any(|&c| c == symbol) && mark.seat().is_none() {
                let symbol = quoted(&symbol.to_string());
                let legend = "`.` for a cell, `#` for a hole, `_` for nothing, `1`-`6` for a seat";
                let terrain = if letters.is_empty() { "" } else { ", or a letter of `[terrain]`" };
                let message = format!("unexpected {symbol}: use {legend}{terrain}");
                faults.push(row.fault(column, message));
            }
            marks.push(mark);
        }
    }
    Ok(marks)
}

/// A short row could lack any of its cells, so it is not padded.
fn check_widths(rows: &[Row<'_>], faults: &mut Faults) {
    let expected = most_common(rows.iter().map(|row| row.symbols().count()));
    for row in rows {
        let width = row.symbols().count();
        if width != expected {
            let surplus = row.symbols().nth(expected).map(|(column, _)| column);
            let column = surplus.unwrap_or(row.text.chars().count() + 1);
            let hint = "write `_` where there is no cell";
            let message = format!("the row has {width} cells, expected {expected}: {hint}");
            faults.push(row.fault(column, message));
        }
    }
}

fn check_hex_columns(rows: &[Row<'_>], marks: &[Mark<'_>], faults: &mut Faults) {
    let indent = common_indent(rows);
    let mut has_tabs = false;
    for row in rows {
        let mut characters = (1..).zip(row.text.chars()).skip(indent);
        if let Some((column, _)) = characters.find(|&(_, c)| c == '\t') {
            faults.push(row.fault(column, "a tab has no fixed width: align hex rows with spaces"));
            has_tabs = true;
        }
    }
    if has_tabs {
        return;
    }
    let parity = |mark: &Mark<'_>| (mark.x + mark.row.y) as usize % 2;
    let expected = most_common(marks.iter().map(parity));
    for row in marks.chunk_by(|a, b| std::ptr::eq(a.row, b.row)) {
        if let Some(mark) = row.iter().find(|mark| parity(mark) != expected) {
            let rule = "hex cells stand on every second column, offset by one from the next row";
            faults.push(mark.row.fault(mark.column, format!("off the grid: {rule}")));
        }
    }
}

/// How many blanks all rows start with alike.
fn common_indent(rows: &[Row<'_>]) -> usize {
    let shared_with_first = |row: &Row<'_>| {
        let pairs = row.text.chars().zip(rows[0].text.chars());
        pairs.take_while(|(a, b)| a == b && a.is_whitespace()).count()
    };
    rows.iter().map(shared_with_first).min().unwrap_or(0)
}

/// Of equally common values, the one that came first.
fn most_common(values: impl Iterator<Item = usize>) -> usize {
    let mut tally = BTreeMap::new();
    for (place, value) in values.enumerate() {
        tally.entry(value).or_insert((0, Reverse(place))).0 += 1;
    }
    let best = tally.into_iter().max_by_key(|&(_, rank)| rank);
    best.map_or(0, |(value, _)| value)
}

/// `marks` must be in index order.
fn read_start(marks: &[Mark<'_>], faults: &mut Faults) -> Option<Start> {
    let last = marks.iter().max_by_key(|mark| mark.seat())?;
    let mut seats = vec![Vec::new(); last.seat()? + 1];
    for (index, mark) in marks.iter().enumerate() {
        if let Some(seat) = mark.seat() {
            seats[seat].push(Cell::new(index));
        }
    }
    for (number, _) in (1..).zip(&seats).filter(|(_, cells)| cells.is_empty()) {
        let message = format!("seat {} has a piece, but seat {number} has none", seats.len());
        faults.push(last.row.fault(last.column, message));
    }
    Some(Start::new(None, seats))
}

fn places(grid: Grid, points: &[Point]) -> usize {
    let span = |along: &dyn Fn(&Point) -> usize| points.iter().map(along).max().unwrap_or(0) + 1;
    span(&|point| (point.x / grid.cell_width()) as usize)
        .saturating_mul(span(&|point| point.y as usize))
        .saturating_mul(span(&|point| point.layer))
}
