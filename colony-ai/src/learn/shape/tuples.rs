//! The n-tuples of a board, and the tables in which their patterns are looked up.

use std::collections::BTreeMap;

use super::geometry::{Family, Geometry, sorted_image};
use super::ties::{self, Classified, Contents, Ties};

/// Located patterns take a row for each symmetry, so these keep them within the processor's caches.
const MOST_LOCATED: usize = 32_768;
const MOST_LOCATED_IMAGES: usize = 100_000;
/// On a larger board a pattern turns up too seldom in any one place to be learned there.
const MOST_CELLS_BY_ORBIT: usize = 100;
const MOST_WEIGHTS_BY_ORBIT: usize = 700_000;
/// A family whose forms have more patterns than this is left out.
const MOST_PATTERNS_BY_FORM: usize = 65_536;

/// Cells that are looked at together. What stands on them, read as the digits of one number, is
/// their *pattern*.
pub struct Tuple {
    pub cells: Vec<usize>,
    pub patterns: usize,
    /// Its first slot among the shared rows.
    pub shared: usize,
    /// Its first row, if its patterns have rows of their own as well.
    pub located: Option<usize>,
    /// Its first slot in the move order.
    pub policy: usize,
}

/// One cell's part in a tuple.
#[derive(Clone, Copy)]
pub struct Link {
    pub tuple: u32,
    /// The cell's slot in the move order for the first pattern, and the step to the next pattern's.
    pub policy: u32,
    pub stride: u16,
    /// What one step of the cell's content adds to the pattern.
    pub power: u16,
}

#[derive(Default)]
pub struct Tuples {
    pub all: Vec<Tuple>,
    /// For each cell.
    pub links: Vec<Vec<Link>>,
    pub shared: Ties,
    pub policy: Ties,
    /// How many patterns have rows of their own.
    pub located: usize,
    /// For each of those, what it becomes under each symmetry.
    pub images: Vec<u32>,
}

impl Tuples {
    pub fn new(
        geometry: &Geometry,
        in_runs: &Contents,
        run: Option<usize>,
        filters: usize,
    ) -> Tuples {
        let contents = in_runs.count;
        let elsewhere = Contents { count: contents, sides: Vec::new() };
        let mut tuples = Tuples::default();
        for (family, members) in geometry.families(contents, run) {
            let members = members.into_iter().map(|cells| ties::classify(geometry, cells));
            let contents = if family == Family::Runs { in_runs } else { &elsewhere };
            tuples.add_family(geometry, family, members.collect(), contents, filters);
        }
        tuples.link(geometry.points.len(), contents);
        tuples.find_images(geometry, contents);
        tuples
    }

    /// A family gets the most particular weights that it can afford: by location, by orbit or by
    /// form. Located patterns also have those of their form, which they learn from at first.
    fn add_family(
        &mut self,
        geometry: &Geometry,
        family: Family,
        members: Vec<Classified>,
        contents: &Contents,
        filters: usize,
    ) {
        let count = contents.count;
        if ties::patterns(members.iter().map(|tuple| &tuple.form), count) > MOST_PATTERNS_BY_FORM {
            return;
        }
        let patterns = |tuple: &Classified| count.pow(tuple.cells.len() as u32);
        let is_small = geometry.playable.len() <= MOST_CELLS_BY_ORBIT;
        let located = self.located + members.iter().map(patterns).sum::<usize>();
        // Located patches and stretches take far longer to learn, for little more in the end.
        let is_located = is_small
            && matches!(family, Family::Cells | Family::Runs)
            && located <= MOST_LOCATED
            && located * geometry.symmetries.len() <= MOST_LOCATED_IMAGES;
        let by_orbit = ties::patterns(members.iter().map(|tuple| &tuple.orbit), count);
        let is_by_orbit = is_small && by_orbit * filters <= MOST_WEIGHTS_BY_ORBIT;
        for tuple in members {
            let patterns = patterns(&tuple);
            let shared = if is_by_orbit && !is_located { &tuple.orbit } else { &tuple.form };
            let policy = if is_by_orbit || is_located { &tuple.orbit } else { &tuple.form };
            self.all.push(Tuple {
                patterns,
                shared: self.shared.by_pattern(shared, contents),
                located: is_located.then_some(self.located),
                policy: self.policy.by_pattern_and_cell(policy, contents),
                cells: tuple.cells,
            });
            self.located += if is_located { patterns } else { 0 };
        }
    }

    fn link(&mut self, cells: usize, contents: usize) {
        self.links = vec![Vec::new(); cells];
        for (index, tuple) in self.all.iter().enumerate() {
            for (place, &cell) in tuple.cells.iter().enumerate() {
                self.links[cell].push(Link {
                    tuple: index as u32,
                    policy: (tuple.policy + place) as u32,
                    stride: tuple.cells.len() as u16,
                    power: contents.pow(place as u32) as u16,
                });
            }
        }
    }

    fn find_images(&mut self, geometry: &Geometry, contents: usize) {
        let located = || self.all.iter().filter_map(|tuple| Some((tuple, tuple.located?)));
        let identity = &geometry.symmetries[0];
        let mut by_cells = BTreeMap::new();
        by_cells.extend(located().map(|it| (sorted_image(&it.0.cells, identity), it)));
        let copies = geometry.symmetries.len();
        let mut images = vec![0; self.located * copies];
        for (tuple, first) in located() {
            for (copy, symmetry) in geometry.symmetries.iter().enumerate() {
                let (image, image_first) = by_cells[&sorted_image(&tuple.cells, symmetry)];
                let place = |&cell: &usize| image.cells.iter().position(|&at| at == symmetry[cell]);
                let turn = Vec::from_iter(tuple.cells.iter().filter_map(place));
                for pattern in 0..tuple.patterns {
                    let row = image_first + ties::turned(pattern, &turn, contents);
                    images[(first + pattern) * copies + copy] = row as u32;
                }
            }
        }
        self.images = images;
    }
}
