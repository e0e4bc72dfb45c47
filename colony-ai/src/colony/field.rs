//! Gathering a few bits of a word by multiplication, where there is no `pext`.

/// Some bits of a word, in up to `PARTS` groups that one multiplication each moves together.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<const PARTS: usize> {
    mask: u64,
    /// `None` if the bits lie so that their products would collide.
    parts: Option<[Part; PARTS]>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Part {
    mask: u64,
    magic: u64,
    /// Brings the product's highest bits down.
    down: u8,
    /// How many bits the earlier parts hold.
    up: u8,
}

impl<const PARTS: usize> Field<PARTS> {
    /// `mask` has few bits, since every subset of a part is tried.
    pub(crate) fn new(mask: u64) -> Self {
        let mut parts = [Part::default(); PARTS];
        let mut left = mask;
        for part in &mut parts {
            let done = (mask ^ left).count_ones() as u8;
            // The longest run of the lowest bits that works.
            let mut bits = left;
            while bits != 0 {
                if let Some(found) = Part::new(bits, done) {
                    *part = found;
                    break;
                }
                bits ^= 1 << bits.ilog2();
            }
            left ^= bits;
        }
        Field { mask, parts: (left == 0).then_some(parts) }
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) fn mask(&self) -> u64 {
        self.mask
    }

    /// What `pext` gives.
    #[inline(always)]
    pub(crate) fn gather(&self, word: u64) -> usize {
        match &self.parts {
            Some(parts) => parts.iter().fold(0, |all, part| all | part.gather(word) << part.up),
            None => bit_by_bit(word, self.mask),
        }
    }
}

impl Part {
    fn new(mask: u64, up: u8) -> Option<Part> {
        let down = u64::BITS - mask.count_ones();
        let places = (0..u64::BITS).filter(|place| mask >> place & 1 == 1);
        let magic = (down..).zip(places).fold(0, |magic, (to, from)| magic | 1 << (to - from));
        let part = Part { mask, magic, down: down as u8, up };
        let mut subsets =
            std::iter::successors(Some(mask), |bits| Some(bits.checked_sub(1)? & mask));
        subsets.all(|bits| part.gather(bits) == bit_by_bit(bits, mask)).then_some(part)
    }

    #[inline(always)]
    fn gather(&self, word: u64) -> usize {
        ((word & self.mask).wrapping_mul(self.magic) >> self.down) as usize
    }
}

#[inline(never)]
fn bit_by_bit(word: u64, mut mask: u64) -> usize {
    let (mut gathered, mut place) = (0, 0);
    while mask != 0 {
        gathered |= usize::from(word & mask & mask.wrapping_neg() != 0) << place;
        mask &= mask - 1;
        place += 1;
    }
    gathered
}

#[cfg(test)]
mod tests {
    use colony_boards::Board;

    use super::*;
    use crate::colony::net::patches::Patches;
    use crate::cpu::Cpu;

    #[test]
    fn multiplying_gives_what_pext_and_a_loop_do() {
        let mut rng = colony_rules::Seed::from(1).rng();
        for count in (0..9).cycle().take(300) {
            let mask = (0..count).fold(0, |mask, _| mask | 1 << rng.below(64));
            let (field, word) = (Field::<2>::new(mask), rng.next_u64());
            assert_eq!(field.gather(word), bit_by_bit(word, mask));
            assert_eq!(field.gather(word), Cpu::best().run(|bits| bits.extract(word, &field)));
        }
    }

    #[test]
    fn the_built_in_boards_need_no_loop() {
        let mask = |cells: &mut dyn Iterator<Item = usize>| cells.map(|cell| 1u64 << cell).sum();
        for name in ["ataxx", "hex61"] {
            let board = Board::preset(name).unwrap();
            for patch in &Patches::new(&board).all {
                let cells = &mut patch.cells.iter().copied();
                assert!(Field::<1>::new(mask(cells)).parts.is_some(), "{name}");
            }
            for cell in board.cells() {
                let cells = &mut board.neighbours(cell).iter().map(|cell| cell.index());
                assert!(Field::<2>::new(mask(cells)).parts.is_some(), "{name}");
            }
        }
    }
}
