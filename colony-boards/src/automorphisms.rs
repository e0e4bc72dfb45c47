//! A bounded backtracking search for the symmetries of an explicit graph.

use crate::{Cell, distance::Rings, geometry::Geometry, graph::from_lower_end};

const MAX_FOUND: usize = 1024;

/// How many cells the search may look at. A count, not a time, so that every machine agrees.
const MAX_WORK: usize = 20_000_000;

/// All permutations that keep lines and which cells touch, or `None` if a limit is reached.
pub(crate) fn search(geometry: &Geometry) -> Option<Vec<Vec<Cell>>> {
    let order = connected_order(geometry);
    let all: Vec<_> = geometry.all().collect();
    let mut mapping = Mapping {
        geometry,
        images: vec![None; all.len()],
        is_image: vec![false; all.len()],
        work: 0,
    };
    let mut found = Vec::new();
    // The images still to try for each cell of `order` so far: recursion could go 4,096 deep.
    let mut untried = vec![all.iter()];
    while let Some(depth) = untried.len().checked_sub(1) {
        let cell = order[depth];
        mapping.clear(cell);
        match untried[depth].find(|&&image| mapping.fits(cell, image)) {
            None => untried.truncate(depth),
            Some(&image) => {
                mapping.set(cell, image);
                match order.get(depth + 1) {
                    Some(&next) => untried.push(mapping.candidates(next).unwrap_or(&all).iter()),
                    None => found.extend(mapping.finish()),
                }
            }
        }
        if found.len() > MAX_FOUND || mapping.work > MAX_WORK {
            return None;
        }
    }
    Some(found)
}

/// Each cell but the first of its connected part comes after one of its neighbours.
fn connected_order(geometry: &Geometry) -> Vec<Cell> {
    let mut listed = vec![false; geometry.len()];
    let mut order = Vec::new();
    for first in geometry.all() {
        if !listed[first.index()] {
            for cell in Rings::new(geometry.touching(), first).flatten() {
                listed[cell.index()] = true;
                order.push(cell);
            }
        }
    }
    order
}

/// A permutation in the making.
struct Mapping<'a> {
    geometry: &'a Geometry,
    images: Vec<Option<Cell>>,
    is_image: Vec<bool>,
    work: usize,
}

impl<'a> Mapping<'a> {
    fn neighbours(&self, cell: Cell) -> &'a [Cell] {
        &self.geometry.touching()[cell.index()]
    }

    fn images_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.neighbours(cell).iter();
        neighbours.filter_map(|other| self.images[other.index()])
    }

    fn set(&mut self, cell: Cell, image: Cell) {
        self.images[cell.index()] = Some(image);
        self.is_image[image.index()] = true;
    }

    fn clear(&mut self, cell: Cell) {
        if let Some(image) = self.images[cell.index()].take() {
            self.is_image[image.index()] = false;
        }
    }

    /// A cell's image touches the image of any of its neighbours.
    fn candidates(&mut self, cell: Cell) -> Option<&'a [Cell]> {
        self.work += self.neighbours(cell).len();
        Some(self.neighbours(self.images_around(cell).next()?))
    }

    fn fits(&mut self, cell: Cell, image: Cell) -> bool {
        self.work += 1;
        let around = self.neighbours(image);
        if self.is_image[image.index()] || around.len() != self.neighbours(cell).len() {
            return false;
        }
        self.work += around.len();
        let taken = around.iter().filter(|other| self.is_image[other.index()]);
        taken.count() == self.images_around(cell).count()
            && self.images_around(cell).all(|other| around.binary_search(&other).is_ok())
    }

    /// The complete permutation, if it keeps the lines too.
    fn finish(&mut self) -> Option<Vec<Cell>> {
        let images: Vec<_> = self.images.iter().flatten().copied().collect();
        self.work += images.len();
        let lines = &self.geometry.listed_lines;
        let keeps_lines = lines.iter().all(|line| {
            self.work += line.len();
            let image = line.iter().map(|cell| images[cell.index()]).collect();
            lines.binary_search(&from_lower_end(image)).is_ok()
        });
        keeps_lines.then_some(images)
    }
}
