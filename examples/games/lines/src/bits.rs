//! Bitboards for a flat grid that fits in one word.
//!
//! Each file takes as many bits as the board has rows, and one more that stays empty. A step along
//! any line is then a shift, and no run wraps round an edge.

use colony_boards::{Board, Cell};

use crate::layout::{Layout, file};

const WORD: usize = u64::BITS as usize;
/// The most directions that the lines of a flat grid have.
const DIRECTIONS: usize = 4;
/// The most played length, for which the loops are unrolled.
const USUAL_K: u32 = 4;

/// How a board's cells map to bits.
#[derive(Clone, Debug)]
pub(crate) struct Bits {
    /// The playable cells.
    pub cells: u64,
    /// The lowest bit of each file.
    floor: u64,
    /// The bits within the files that are no playable cell. Stones fall past them.
    gaps: u64,
    gravity: bool,
    k: u32,
    /// The shift of each direction in which a line can be made, repeated to fill the array.
    steps: [u32; DIRECTIONS],
    bit_of: [u64; WORD],
    cell_of: [Cell; WORD],
}

impl Bits {
    /// `None` if the board is no flat grid, wraps, or is too large.
    pub fn new(board: &Board, layout: &Layout, k: usize, gravity: bool) -> Option<Bits> {
        let points = || (0..board.len()).map(|index| board.point(Cell::new(index)));
        let first = points().map(|point| file(board, point)).min()?;
        let files = (points().map(|point| file(board, point)).max()? - first) as usize + 1;
        let rows = points().map(|point| point.y).max()? as usize + 1;
        let is_flat = board.grid().is_some() && board.layers() == 1 && board.wrap().is_none();
        if !is_flat || files * (rows + 1) > WORD {
            return None;
        }
        let place = |cell: Cell| {
            let point = board.point(cell);
            (file(board, point) - first) as usize * (rows + 1) + point.y as usize
        };

        let (mut bit_of, mut cell_of) = ([0; WORD], [Cell::default(); WORD]);
        for cell in board.cells() {
            bit_of[cell.index()] = 1 << place(cell);
            cell_of[place(cell)] = cell;
        }
        let step = |line: &Vec<Cell>| place(line[0]).abs_diff(place(line[1])) as u32;
        let mut steps: Vec<u32> = layout.lines.iter().map(step).collect();
        steps.sort_unstable();
        steps.dedup();
        let steps = std::array::from_fn(|index| steps[index % steps.len()]);

        let cells: u64 = bit_of.iter().sum();
        let floor: u64 = (0..files).map(|file| 1 << (file * (rows + 1))).sum();
        let gaps = ((floor << rows) - floor) & !cells;
        Some(Bits { cells, floor, gaps, gravity, k: k as u32, steps, bit_of, cell_of })
    }

    /// The bit of one of the board's cells; none for a hole.
    #[inline]
    pub fn bit(&self, cell: Cell) -> u64 {
        self.bit_of[cell.index() % WORD]
    }

    /// The cells of a set, from left to right.
    #[inline]
    pub fn iter(&self, mut set: u64) -> impl Iterator<Item = Cell> {
        (0..set.count_ones()).map(move |_| {
            let cell = self.cell_of[set.trailing_zeros() as usize % WORD];
            set &= set - 1;
            cell
        })
    }

    /// Where the next stone may go.
    #[inline]
    pub fn playable(&self, taken: u64) -> u64 {
        // Adding the floor carries a bit to the lowest empty cell of each file.
        let open = if self.gravity { (taken | self.gaps) + self.floor } else { !taken };
        open & self.cells
    }

    /// The next cell down from each of `set`, among other bits that are no cells.
    #[inline]
    fn below(&self, set: u64) -> u64 {
        let mut below = set >> 1;
        while below & self.gaps != 0 {
            below = (below & !self.gaps) | ((below & self.gaps) >> 1);
        }
        below
    }

    /// Whether `stones` hold a winning line.
    #[inline]
    pub fn has_line(&self, stones: u64) -> bool {
        let starts = |k: u32, step: u32| (1..k).fold(stones, |run, i| run & (stones >> (i * step)));
        if self.k == USUAL_K {
            let pairs = self.steps.map(|step| (stones & (stones >> step), step));
            pairs.iter().fold(0, |found, (pairs, step)| found | (pairs & (pairs >> (2 * step))))
                != 0
        } else {
            self.steps.iter().any(|&step| starts(self.k, step) != 0)
        }
    }

    /// The empty cells on which one more stone would give `stones` a line.
    #[inline]
    pub fn threats(&self, stones: u64, taken: u64) -> u64 {
        let completing =
            |k: u32| self.steps.iter().fold(0, |found, &step| found | completing(stones, k, step));
        let found = if self.k == USUAL_K { completing(USUAL_K) } else { completing(self.k) };
        found & self.cells & !taken
    }

    /// The playable cells that leave the rival, who has these threats, no win on the next move.
    #[inline]
    pub fn safe(&self, taken: u64, rival_threats: u64) -> u64 {
        let playable = self.playable(taken);
        let urgent = playable & rival_threats;
        let under_threat = if self.gravity { self.below(rival_threats) } else { 0 };
        match urgent {
            0 => playable & !under_threat,
            _ if urgent.is_power_of_two() => urgent & !under_threat,
            _ => 0,
        }
    }
}

/// The bits with `k - 1` of `stones` in a row around them, along one direction.
#[inline(always)]
fn completing(stones: u64, k: u32, step: u32) -> u64 {
    let (mut ahead, mut found) = (u64::MAX, u64::MAX);
    for count in 1..k {
        // Either `count` stones lie ahead, or fewer do and one more lies behind.
        ahead &= stones >> (count * step);
        found = ahead | (found & (stones << ((k - count) * step)));
    }
    found
}
