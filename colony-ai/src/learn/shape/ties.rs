//! Which patterns share their weights.

use std::collections::{BTreeMap, BTreeSet};

use super::geometry::{Geometry, sorted_image};

/// Tuples that share one table.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Class {
    /// The cells of one of them, measured from the first.
    form: Vec<[i32; 3]>,
    /// Its cells. A class that is shared all over the board has none.
    cells: Vec<usize>,
    /// For each symmetry that maps it onto itself, the place that each of its cells goes to.
    turns: BTreeSet<Vec<usize>>,
}

/// A tuple, with its cells in the order of its classes.
pub struct Classified {
    pub cells: Vec<usize>,
    /// It and its images under the symmetries.
    pub orbit: Class,
    /// Those, and all that have the same form elsewhere on the board.
    pub form: Class,
}

pub fn classify(geometry: &Geometry, mut cells: Vec<usize>) -> Classified {
    let placed = |cells: &[usize], symmetry: &[usize]| {
        let image = sorted_image(cells, symmetry);
        let origin = geometry.points[image[0]];
        let offset = |cell: usize| [0, 1, 2].map(|axis| geometry.points[cell][axis] - origin[axis]);
        (Vec::from_iter(image.iter().map(|&cell| offset(cell))), image)
    };
    let images =
        Vec::from_iter(geometry.symmetries.iter().map(|each| (placed(&cells, each), each)));
    let ((form, least), onto_least) = images.iter().min().expect("there is the identity");
    cells.sort_unstable_by_key(|&cell| onto_least[cell]);
    let class = |own_cells: &[usize]| {
        let alike = images.iter().filter(|((other_form, image), _)| {
            other_form == form && (own_cells.is_empty() || image == own_cells)
        });
        let turns = alike.map(|((_, image), symmetry)| {
            let place = |&cell: &usize| image.partition_point(|&other| other < symmetry[cell]);
            cells.iter().map(place).collect()
        });
        Class { form: form.clone(), cells: own_cells.to_vec(), turns: turns.collect() }
    };
    Classified { orbit: class(least), form: class(&[]), cells }
}

/// The pattern after each of its cells has gone to its place in `turn`.
pub fn turned(mut pattern: usize, turn: &[usize], contents: usize) -> usize {
    let mut image = 0;
    for &place in turn {
        image += pattern % contents * contents.pow(place as u32);
        pattern /= contents;
    }
    image
}

/// What can stand on the cells of a tuple.
pub struct Contents {
    pub count: usize,
    /// For each content, a bit for the side that it belongs to. Empty unless the tuple is a run.
    pub sides: Vec<u32>,
}

impl Contents {
    /// Whether it is a run that nobody can complete, since two sides have pieces in it.
    fn is_blocked(&self, mut pattern: usize) -> bool {
        let mut present = 0;
        while pattern > 0 {
            present |= self.sides.get(pattern % self.count).unwrap_or(&0);
            pattern /= self.count;
        }
        present.count_ones() > 1
    }
}

/// Numbers the weights of some classes. A *slot* is what is looked up, and slots that are images of
/// each other have one weight.
#[derive(Default)]
pub struct Ties {
    first_slots: BTreeMap<Class, usize>,
    /// The weight of each slot.
    pub weights: Vec<u32>,
    pub count: usize,
}

impl Ties {
    /// The first slot of a class that has one for each pattern.
    pub fn by_pattern(&mut self, class: &Class, contents: &Contents) -> usize {
        let count = contents.count;
        self.first_slot(class, count.pow(class.form.len() as u32), &|pattern, turn| {
            (!contents.is_blocked(pattern)).then(|| turned(pattern, turn, count))
        })
    }

    /// The first slot of a class that has one for each cell of each pattern.
    pub fn by_pattern_and_cell(&mut self, class: &Class, contents: &Contents) -> usize {
        let count = contents.count;
        let cells = class.form.len();
        self.first_slot(class, count.pow(cells as u32) * cells, &|slot, turn| {
            let pattern = slot / cells;
            (!contents.is_blocked(pattern))
                .then(|| turned(pattern, turn, count) * cells + turn[slot % cells])
        })
    }

    /// The slots that have no `image` are all alike.
    fn first_slot(
        &mut self,
        class: &Class,
        slots: usize,
        image: &dyn Fn(usize, &[usize]) -> Option<usize>,
    ) -> usize {
        if let Some(&first) = self.first_slots.get(class) {
            return first;
        }
        let first = self.weights.len();
        self.first_slots.insert(class.clone(), first);
        let mut numbers = vec![None; slots + 1];
        for slot in 0..slots {
            let least =
                class.turns.iter().filter_map(|turn| image(slot, turn)).min().unwrap_or(slots);
            self.weights.push(*numbers[least].get_or_insert_with(|| {
                self.count += 1;
                self.count as u32 - 1
            }));
        }
        first
    }
}

/// How many patterns these classes have, each class counted once.
pub fn patterns<'a>(classes: impl Iterator<Item = &'a Class>, contents: usize) -> usize {
    let mut distinct = BTreeSet::new();
    distinct.extend(classes);
    distinct.iter().map(|class| contents.pow(class.form.len() as u32)).sum()
}
