//! What a file says of single cells: their terrain, and the regions that they lie in.

use std::sync::OnceLock;

use crate::{
    Board, BoardSpec, Cell, CellSet, Symmetry,
    build::check_labels,
    error::{Faults, excerpt},
    shape::Shape,
    terrain::Terrains,
};

const MAX_REGIONS: usize = 1024;
/// The most cells in all regions together.
const MAX_MEMBERS: usize = 1 << 16;

#[derive(Default)]
pub(crate) struct Marks {
    pub terrains: Terrains,
    /// Sorted by name.
    pub regions: Vec<(String, CellSet)>,
    /// Those of the geometry that keep the marks.
    pub symmetries: OnceLock<Vec<Symmetry>>,
}

impl Marks {
    pub fn read(
        mut terrains: Terrains,
        spec: &BoardSpec,
        shape: &Shape,
        faults: &mut Faults,
    ) -> Self {
        terrains.read_cells(spec, shape, faults);
        Self { terrains, regions: read_regions(spec, shape, faults), ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.terrains.kinds.is_empty() && self.regions.is_empty()
    }

    /// The marks that a file can give a board with these holes.
    pub fn without(&self, holes: &CellSet) -> Self {
        let mut terrains = self.terrains.clone();
        let plain = terrains.plain();
        for hole in holes {
            terrains.of_cell.get_mut(hole.index()).into_iter().for_each(|kind| *kind = plain);
        }
        let regions = self.regions.iter().map(|(name, cells)| (name.clone(), cells - holes));
        Self { terrains, regions: regions.collect(), ..Self::default() }
    }

    pub fn are_kept_by(&self, symmetry: &Symmetry) -> bool {
        let images = self.terrains.of_cell.iter().zip(symmetry.as_slice());
        let is_kept =
            |cells: &CellSet| cells.iter().all(|cell| cells.contains(symmetry.apply(cell)));
        images.into_iter().all(|(&kind, &image)| self.terrains.index(image) == kind)
            && self.regions.iter().all(|(_, cells)| is_kept(cells))
    }

    /// What the fingerprint adds for them.
    pub fn numbers(&self) -> Vec<usize> {
        let mut numbers = vec![self.terrains.kinds.len(), self.regions.len()];
        let kinds = self.terrains.of_cell.iter();
        numbers.extend(kinds.map(|kind| kind.map_or(0, |index| usize::from(index) + 1)));
        for (_, cells) in &self.regions {
            numbers.push(cells.len());
            numbers.extend(cells.iter().map(Cell::index));
        }
        numbers
    }
}

impl PartialEq for Marks {
    fn eq(&self, other: &Self) -> bool {
        self.terrains == other.terrains && self.regions == other.regions
    }
}

fn read_regions(spec: &BoardSpec, shape: &Shape, faults: &mut Faults) -> Vec<(String, CellSet)> {
    let too_many = format!("all regions together have {MAX_MEMBERS} cells at most");
    if spec.regions.len() > MAX_REGIONS {
        faults.add("regions", format!("a board has {MAX_REGIONS} regions at most"));
        return Vec::new();
    }
    if spec.regions.values().map(Vec::len).sum::<usize>() > MAX_MEMBERS {
        faults.add("regions", too_many);
        return Vec::new();
    }
    check_labels("regions", "region", spec.regions.keys(), faults);
    let mut regions = Vec::new();
    let mut members = 0;
    for (name, entries) in &spec.regions {
        let key = format!("regions.{}", excerpt(name));
        let mut region = CellSet::new();
        for entry in entries.chunks(1) {
            let cells = shape.read_cells(entry, &mut |problem| faults.add(&key, problem));
            members += cells.len();
            if members > MAX_MEMBERS {
                faults.add("regions", too_many);
                return regions;
            }
            region.extend(cells);
        }
        regions.push((name.clone(), region));
    }
    regions
}

impl Board {
    /// The named regions, sorted by name. They hold playable cells only, and may overlap.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = (&str, &CellSet)> + Clone {
        self.marks.regions.iter().map(|(name, cells)| (name.as_str(), cells))
    }

    /// The region of this name, in any case.
    ///
    /// ```
    /// use colony_boards::Board;
    ///
    /// let board: Board = "grid = 'square'\nmask = '. . .'\nregions.home = ['a1-b1']".parse()?;
    /// assert_eq!(board.region("home").map(|cells| cells.len()), Some(2));
    /// # Ok::<(), colony_boards::BoardError>(())
    /// ```
    pub fn region(&self, name: &str) -> Option<&CellSet> {
        self.regions().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, cells)| cells)
    }
}
