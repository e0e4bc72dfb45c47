//! A board as plain numbers, and the groups of cells that make its patterns.

use std::collections::BTreeSet;

/// A board with more patches than this for each cell gets smaller ones.
const MOST_PATCHES_PER_CELL: usize = 4;
const MOST_PATCH_CELLS: usize = 4;
/// Four cells with five seats.
const MOST_PATCH_PATTERNS: usize = 1_296;
/// Eight cells with two seats.
const MOST_LINE_PATTERNS: usize = 6_561;
const SHORTEST_LINE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Cells,
    Runs,
    Patches,
    Stretches,
}

/// What the learner needs of a board. A game without one has no cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Geometry {
    pub fingerprint: u64,
    /// The layer, row and column of each cell and hole.
    pub points: Vec<[i32; 3]>,
    pub playable: Vec<usize>,
    pub neighbours: Vec<Vec<usize>>,
    pub lines: Vec<Vec<usize>>,
    /// The image of each cell under each symmetry, the identity first.
    pub symmetries: Vec<Vec<usize>>,
}

impl Default for Geometry {
    fn default() -> Geometry {
        Geometry {
            fingerprint: 0,
            points: Vec::new(),
            playable: Vec::new(),
            neighbours: Vec::new(),
            lines: Vec::new(),
            symmetries: vec![Vec::new()],
        }
    }
}

impl Geometry {
    /// The tuples of cells by family: single cells, and then runs if the game has them, or else
    /// patches and stretches of lines. Each family is closed under the symmetries, and no tuple is in two.
    pub fn families(&self, contents: usize, run: Option<usize>) -> Vec<(Family, Vec<Vec<usize>>)> {
        let longest = |patterns: usize| patterns.ilog(contents) as usize;
        let windows = |length: usize, shortest: usize| {
            let length = length.clamp(1, longest(MOST_LINE_PATTERNS));
            let lines = self.lines.iter().filter(|line| line.len() >= shortest);
            Vec::from_iter(
                lines.flat_map(|line| line.windows(length.min(line.len())).map(Vec::from)),
            )
        };
        let mut families =
            vec![(Family::Cells, self.playable.iter().map(|&cell| vec![cell]).collect())];
        // Where runs decide the game, other patterns only slow the learning and the search.
        if let Some(length) = run {
            families.push((Family::Runs, windows(length, length)));
        } else {
            let mut patches =
                cliques(&self.neighbours, MOST_PATCH_CELLS.min(longest(MOST_PATCH_PATTERNS)));
            patches.retain(|patch| patch.len() > 1);
            families.push((Family::Patches, patches));
            families.push((Family::Stretches, windows(usize::MAX, SHORTEST_LINE)));
        }
        let mut known = BTreeSet::new();
        for (_, tuples) in &mut families {
            let images = tuples.iter().flat_map(|cells| {
                self.symmetries.iter().map(move |symmetry| sorted_image(cells, symmetry))
            });
            *tuples = images.filter(|cells| known.insert(cells.clone())).collect();
        }
        families
    }

    /// Whether any two symmetries in a row make a third.
    pub fn has_a_group(&self) -> bool {
        let all = &self.symmetries;
        let product = |a: &[usize], b: &[usize]| Vec::from_iter(a.iter().map(|&cell| b[cell]));
        all.iter().all(|a| all.iter().all(|b| all.contains(&product(a, b))))
    }
}

pub fn sorted_image(cells: &[usize], symmetry: &[usize]) -> Vec<usize> {
    let mut image = Vec::from_iter(cells.iter().map(|&cell| symmetry[cell]));
    image.sort_unstable();
    image
}

/// The groups of up to `most_cells` cells that all touch and are in no larger group, in order: 2×2
/// squares, triangles of hexes, or pairs. Each cell's `neighbours` are sorted.
pub fn cliques(neighbours: &[Vec<usize>], most_cells: usize) -> Vec<Vec<usize>> {
    let touch = |a: usize, b: usize| neighbours[a].binary_search(&b).is_ok();
    let joiners = |group: &'_ Vec<usize>| {
        let near = neighbours[group[0]].iter().copied();
        Vec::from_iter(near.filter(|&cell| group.iter().all(|&member| touch(member, cell))))
    };
    let most_patches = MOST_PATCHES_PER_CELL * neighbours.len();
    let mut finished = Vec::new();
    let mut groups = Vec::from_iter((0..neighbours.len()).map(|cell| vec![cell]));
    for _ in 1..most_cells {
        let larger = groups.iter().flat_map(|group| {
            let later = joiners(group).into_iter().filter(|cell| group.last() < Some(cell));
            later.map(|cell| [&group[..], &[cell]].concat())
        });
        let larger = Vec::from_iter(larger.take(most_patches + 1));
        if larger.len() > most_patches {
            break;
        }
        let smaller = std::mem::replace(&mut groups, larger);
        finished.extend(smaller.into_iter().filter(|group| joiners(group).is_empty()));
    }
    finished.extend(groups);
    finished.sort_unstable();
    finished
}
