//! What a mask or a graph describes, against which the other keys of a file are read.

use crate::{Cell, Start, error::quoted, geometry::Geometry, mask::HOLE};

pub(crate) struct Shape {
    pub geometry: Geometry,
    /// Each cell's character in the mask, or the one that it would have.
    pub symbols: Vec<char>,
    pub start: Option<Start>,
}

impl Shape {
    pub fn is_hole(&self, cell: Cell) -> bool {
        self.symbols[cell.index()] == HOLE
    }

    /// Reads names of playable cells, and ranges such as `a1-h2`, which leave out holes.
    pub fn read_cells(&self, entries: &[String], report: &mut dyn FnMut(String)) -> Vec<Cell> {
        let mut found = Vec::new();
        for entry in entries {
            match self.read_entry(entry) {
                Ok(cells) => found.extend(cells),
                Err(problem) => report(problem),
            }
        }
        found
    }

    fn read_entry(&self, entry: &str) -> Result<Vec<Cell>, String> {
        let names = &self.geometry.names;
        let parse = |name| names.parse(name).map_err(|error| error.to_string());
        let range = entry.split_once(['-', '–']).filter(|_| self.geometry.grid.is_some());
        let Some((first, last)) = range else {
            let cell = parse(entry)?;
            let is_hole = format!("{} is a hole", names.of(cell));
            return if self.is_hole(cell) { Err(is_hole) } else { Ok(vec![cell]) };
        };
        let in_range = names.between(parse(first)?, parse(last)?);
        let cells = Vec::from_iter(in_range.filter(|&cell| !self.is_hole(cell)));
        if cells.is_empty() { Err(format!("{} has only holes", quoted(entry))) } else { Ok(cells) }
    }
}
