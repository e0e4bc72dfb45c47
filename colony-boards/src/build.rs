//! The one way from a spec to a board.

use std::{str::FromStr, sync::Arc};

use crate::{
    Board, BoardError, BoardSpec, Fault, Grid, MAX_CELLS, Point, Start, error::Faults,
    geometry::Geometry, graph, mask, start,
};

/// The longest name of a board or a start.
const MAX_LABEL: usize = 100;

/// What a mask or a graph describes.
pub(crate) struct Shape {
    pub geometry: Geometry,
    pub is_hole: Vec<bool>,
    pub start: Option<Start>,
}

impl TryFrom<BoardSpec> for Board {
    type Error = BoardError;

    fn try_from(spec: BoardSpec) -> Result<Self, BoardError> {
        let mut faults = Faults::default();
        let name = spec.name.as_deref().filter(|name| !name.trim().is_empty());
        if let Some(name) = name {
            check_label("name", name, &mut faults);
        }
        let mut shape = read_shape(&spec, &mut faults)?;
        let mut starts = Vec::from_iter(shape.start.take());
        starts.extend(start::read_named(&spec, &shape, &mut faults));
        faults.check()?;
        Ok(Self {
            name: name.map(Arc::from),
            is_hole: shape.is_hole.into(),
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
            is_hole: vec![false; count].into(),
            starts: Arc::new([]),
            geometry: Arc::new(Geometry::on_grid(grid, (0..count).map(point).collect())),
            tables: Arc::default(),
        })
    }

    /// A [`rectangle`](Self::rectangle) with another number of columns or rows. With neither, it is this
    /// board, whatever its shape.
    ///
    /// # Errors
    ///
    /// If this board is no rectangle, or the new one would have no cells or too many.
    pub fn resized(&self, columns: Option<usize>, rows: Option<usize>) -> Result<Self, BoardError> {
        if columns.or(rows).is_none() {
            return Ok(self.clone());
        }
        let (grid, own_columns, own_rows) = self.as_rectangle().ok_or_else(|| {
            Fault::new("only a rectangular board without holes can be given another size")
        })?;
        Self::rectangle(grid, columns.unwrap_or(own_columns), rows.unwrap_or(own_rows))
    }

    /// The grid, columns and rows, if the board has the shape of a [`rectangle`](Self::rectangle).
    pub fn as_rectangle(&self) -> Option<(Grid, usize, usize)> {
        let (grid, columns, rows) = (self.grid()?, self.rows()[0].len(), self.rows().len());
        let full = Self::rectangle(grid, columns, rows).ok()?;
        (full.geometry == self.geometry && full.is_hole == self.is_hole)
            .then_some((grid, columns, rows))
    }
}

fn read_shape(spec: &BoardSpec, faults: &mut Faults) -> Result<Shape, BoardError> {
    let problem = match (spec.grid, &spec.mask, &spec.layers[..], &spec.graph) {
        (Some(grid), Some(text), [], None) => {
            return mask::read(grid, &[("mask".to_owned(), text)], faults);
        }
        (Some(grid), None, layers @ [_, ..], None) => {
            let keys = (1..).map(|number| format!("layer {number}"));
            return mask::read(grid, &keys.zip(layers).collect::<Vec<_>>(), faults);
        }
        (None, None, [], Some(listed)) => return graph::read(listed, faults),
        (_, None, [], None) => "a board needs `mask`, `layers` or `graph`",
        (Some(_), None, [], Some(_)) => "a board with `graph` has no `grid`: remove one",
        (None, Some(_), [], None) | (None, None, _, None) => {
            "`grid` is missing: use \"hex\", \"square\" or \"square4\""
        }
        _ => "give only one of `mask`, `layers` and `graph`",
    };
    Err(faults.end_with(Fault::new(problem)))
}

/// Labels are shown in terminals and written to one-line tags.
pub(crate) fn check_label(key: &str, label: &str, faults: &mut Faults) {
    if label.trim().is_empty() {
        faults.add(key, "a name cannot be empty");
    } else if label.chars().count() > MAX_LABEL {
        faults.add(key, format!("a name has {MAX_LABEL} characters at most"));
    } else if label.contains(char::is_control) {
        faults.add(key, "a name is one line of text, without control characters");
    }
}
