use crate::{Board, Cell, Grid};

const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;

impl Board {
    /// A hash of the geometry, the same on every platform and in every release.
    ///
    /// It covers the grid and the cells' points, or an explicit graph's edges and lines; and where
    /// the board has them, wrap, one-way edges, weights and the cells of each terrain and region.
    /// It leaves out names, holes and starts, so it can key tables and weights that all layouts of
    /// one geometry share. It is no defence against forgery.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// // Holes are no part of the geometry.
    /// assert_eq!(Board::preset("hex58")?.fingerprint(), Board::preset("hex61")?.fingerprint());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn fingerprint(&self) -> u64 {
        let geometry = &*self.geometry;
        let mut numbers = vec![geometry.len()];
        if geometry.grid.is_some() {
            for point in &geometry.points {
                numbers.extend([point.x as usize, point.y as usize, point.layer]);
            }
        } else {
            for list in geometry.neighbours.iter().chain(&geometry.listed_lines) {
                numbers.push(list.len());
                numbers.extend(list.iter().map(|cell| cell.index()));
            }
        }
        let mut add = |tag: usize, section: Vec<usize>| {
            numbers.extend([u32::MAX as usize, tag]);
            numbers.extend(section);
        };
        if let Some(frame) = geometry.frame {
            add(1, [frame.width, frame.height].map(|period| period.unwrap_or(0) as usize).into());
        }
        if !geometry.has_plain_edges() {
            let weight = |from, to| geometry.weight(from, to).unwrap_or(0) as usize;
            let step = |(from, to): (Cell, Cell)| [from.index(), to.index(), weight(from, to)];
            add(2, geometry.steps().flat_map(step).collect());
        }
        if !self.marks.is_empty() {
            add(3, self.marks.numbers());
        }
        let kind = geometry.grid.map_or("graph", Grid::as_str);
        let bytes = numbers.iter().flat_map(|&number| (number as u32).to_le_bytes());
        kind.bytes()
            .chain(bytes)
            .fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME))
    }
}
