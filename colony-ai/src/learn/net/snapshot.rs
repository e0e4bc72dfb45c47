//! Finding what has changed since some sums were last brought up to date.

use crate::learn::shape::Shape;

/// The position that some sums are for.
#[derive(Clone)]
pub struct Snapshot {
    cells: Vec<u8>,
    patterns: Vec<u16>,
}

impl Snapshot {
    /// The empty board.
    pub fn new(shape: &Shape) -> Snapshot {
        Snapshot { cells: vec![0; shape.padded_cells()], patterns: vec![0; shape.tuples.all.len()] }
    }

    /// Becomes the present position, and gives `replace` each tuple that differs, with its old
    /// pattern and its new one.
    #[inline(always)]
    pub fn catch_up(
        &mut self,
        shape: &Shape,
        (cells, patterns): (&[u8], &[u16]),
        mut replace: impl FnMut(usize, usize, usize),
    ) {
        let own = &mut self.patterns[..patterns.len()];
        changes(
            &mut self.cells,
            cells,
            #[inline(always)]
            |cell, _, _| {
                for link in &shape.tuples.links[cell] {
                    let tuple = link.tuple as usize;
                    let old = std::mem::replace(&mut own[tuple], patterns[tuple]);
                    if old != patterns[tuple] {
                        replace(tuple, old.into(), patterns[tuple].into());
                    }
                }
            },
        );
    }
}

/// Copies `new` over `old`, and gives `change` each cell that differs, with both of its contents.
#[inline(always)]
pub fn changes(old: &mut [u8], new: &[u8], mut change: impl FnMut(usize, u8, u8)) {
    let words = old.as_chunks_mut::<8>().0.iter_mut().zip(new.as_chunks::<8>().0);
    for (word, (old, &new)) in words.enumerate() {
        let old = u64::from_le_bytes(std::mem::replace(old, new));
        let new = u64::from_le_bytes(new);
        let mut differences = old ^ new;
        while differences != 0 {
            let shift = differences.trailing_zeros() & !7;
            differences &= !(0xff << shift);
            change(8 * word + shift as usize / 8, (old >> shift) as u8, (new >> shift) as u8);
        }
    }
}
