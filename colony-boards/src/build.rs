//! The one way from a spec to a board.

use std::{collections::BTreeSet, str::FromStr, sync::Arc};

use crate::{
    Board, BoardError, BoardSpec, Fault, Grid, MAX_CELLS, Naming, Point, edges,
    error::{Faults, excerpt},
    geometry::Geometry,
    graph,
    marks::Marks,
    mask,
    shape::Shape,
    start,
    terrain::Terrains,
};

/// The longest name of a board, a start, a terrain or a region.
const MAX_LABEL: usize = 100;

impl TryFrom<BoardSpec> for Board {
    type Error = BoardError;

    fn try_from(spec: BoardSpec) -> Result<Self, BoardError> {
        let mut faults = Faults::default();
        let name = spec.name.as_deref().filter(|name| !name.trim().is_empty());
        if let Some(name) = name {
            check_label("name", name, &mut faults);
        }
        let terrains = Terrains::read_kinds(&spec, &mut faults);
        let mut shape = read_shape(&spec, &mut faults)?;
        let mut starts = Vec::from_iter(shape.start.take());
        starts.extend(start::read_named(&spec, &shape, &mut faults));
        let marks = Marks::read(terrains, &spec, &shape, &mut faults);
        edges::read(&spec.edges, &mut shape.geometry, &mut faults);
        faults.check()?;
        Ok(Self {
            name: name.map(Arc::from),
            base_name: name.map(Arc::from),
            is_hole: shape.geometry.all().map(|cell| shape.is_hole(cell)).collect(),
            marks: Arc::new(marks),
            starts: starts.into(),
            geometry: Arc::new(shape.geometry),
            tables: Arc::default(),
        })
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Reads the TOML text of a board file.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        text.parse::<BoardSpec>()?.try_into()
    }
}

impl Board {
    /// A full board without a name or a start. On a hex grid, every second row is shifted right.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let board = Board::rectangle(Grid::Square, 7, 6)?;
    /// assert_eq!(board.len(), 42);
    /// assert_eq!(board.as_rectangle(), Some((Grid::Square, 7, 6)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it would have no cells, or more than [`MAX_CELLS`].
    pub fn rectangle(grid: Grid, columns: usize, rows: usize) -> Result<Self, BoardError> {
        let count = columns.saturating_mul(rows);
        if !(1..=MAX_CELLS).contains(&count) {
            let message = format!("a board has 1 to {MAX_CELLS} cells, not {columns}×{rows}");
            return Err(Fault::new(message).into());
        }
        let width = grid.cell_width();
        let point = |index: usize| {
            let (column, y) = ((index % columns) as i32, (index / columns) as i32);
            let x = column * width + y % width;
            Point { x, y, layer: 0 }
        };
        Ok(Self {
            name: None,
            base_name: None,
            marks: Arc::default(),
            is_hole: vec![false; count].into(),
            starts: Arc::new([]),
            geometry: Arc::new(Geometry::on_grid(
                grid,
                (0..count).map(point).collect(),
                None,
                Naming::default(),
            )),
            tables: Arc::default(),
        })
    }

    /// A [`rectangle`](Self::rectangle) with another number of columns or rows. With neither, it is this
    /// board, whatever its shape.
    ///
    /// ```
    /// # use colony_boards::{Board, Grid};
    /// let wider = Board::rectangle(Grid::Square, 7, 6)?.resized(Some(9), None)?;
    /// assert_eq!(wider.len(), 54);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If this board is no rectangle, or the new one would have no cells or too many.
    pub fn resized(&self, columns: Option<usize>, rows: Option<usize>) -> Result<Self, BoardError> {
        if columns.or(rows).is_none() {
            return Ok(self.clone());
        }
        let (grid, own_columns, own_rows) = self.as_rectangle().ok_or_else(|| {
            let is_plain = self.wrap().is_none()
                && self.naming().is_none_or(|naming| naming.is_default())
                && self.geometry.has_plain_edges()
                && self.marks.is_empty();
            Fault::new(if is_plain {
                "only a rectangular board without holes can be given another size"
            } else {
                "a board with wrap, names, terrain, regions or edges cannot be given another size"
            })
        })?;
        Self::rectangle(grid, columns.unwrap_or(own_columns), rows.unwrap_or(own_rows))
    }

    /// The grid, columns and rows, if the board is a [`rectangle`](Self::rectangle) in all but its
    /// name and starts.
    pub fn as_rectangle(&self) -> Option<(Grid, usize, usize)> {
        let (grid, columns, rows) = (self.grid()?, self.rows()[0].len(), self.rows().len());
        let full = Self::rectangle(grid, columns, rows).ok()?;
        (full.geometry == self.geometry && full.is_hole == self.is_hole && self.marks.is_empty())
            .then_some((grid, columns, rows))
    }
}

fn read_shape(spec: &BoardSpec, faults: &mut Faults) -> Result<Shape, BoardError> {
    let problem = match (spec.grid, &spec.mask, &spec.layers[..], &spec.graph) {
        (Some(grid), Some(text), [], None) => {
            return mask::read(spec, grid, &[("mask".to_owned(), text)], faults);
        }
        (Some(grid), None, layers @ [_, ..], None) => {
            let keys = (1..).map(|number| format!("layer {number}"));
            return mask::read(spec, grid, &keys.zip(layers).collect::<Vec<_>>(), faults);
        }
        (None, None, [], Some(listed)) => {
            if spec.wrap.is_some() {
                faults.add("wrap", "a graph has no sides: list the edges that join them");
            }
            if !spec.names.is_default() {
                faults.add("names", "a graph lists its own names");
            }
            return graph::read(listed, &spec.edges, faults);
        }
        (_, None, [], None) => "a board needs `mask`, `layers` or `graph`",
        (Some(_), None, [], Some(_)) => "a board with `graph` has no `grid`: remove one",
        (None, Some(_), [], None) | (None, None, _, None) => {
            "`grid` is missing: use \"hex\", \"square\" or \"square4\""
        }
        _ => "give only one of `mask`, `layers` and `graph`",
    };
    Err(faults.end_with(Fault::new(problem)))
}

/// Checks the names in one table of the file, which are looked up in any case.
pub(crate) fn check_labels<'a>(
    table: &str,
    what: &str,
    labels: impl Iterator<Item = &'a String>,
    faults: &mut Faults,
) {
    let mut seen = BTreeSet::new();
    for label in labels {
        let key = format!("{table}.{}", excerpt(label));
        check_label(&key, label, faults);
        if !seen.insert(label.to_ascii_lowercase()) {
            faults.add(&key, format!("another {what} has this name in another case"));
        }
    }
}

/// Labels are shown in terminals and written to one-line tags.
fn check_label(key: &str, label: &str, faults: &mut Faults) {
    if label.trim().is_empty() {
        faults.add(key, "a name cannot be empty");
    } else if label.chars().count() > MAX_LABEL {
        faults.add(key, format!("a name has {MAX_LABEL} characters at most"));
    } else if label.contains(char::is_control) {
        faults.add(key, "a name is one line of text, without control characters");
    }
}
