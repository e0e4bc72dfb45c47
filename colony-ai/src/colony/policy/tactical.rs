//! The learned move order, which sees the shape around each cell and the strongest reply.

use colony_boards::Board;
use colony_rules::colony::Move;

use super::{COUNTS, Rings, ends};
use crate::colony::Field;
use crate::colony::cells::members;
use crate::cpu::Bits;

/// What a cell can be to a move. Each has an entry of its own, side by side.
pub(crate) const ROLES: usize = 3;
pub(crate) const TARGET: usize = 0;
pub(crate) const COPY: usize = 1;
pub(crate) const SOURCE: usize = 2;

const STAGES: usize = 8;
/// A count of pieces within two cells is one of this many values.
const FAR_COUNTS: usize = 5;
/// A threat is twice the pieces that a reply flips, and one more if it is a copy.
const THREATS: usize = 2 * COUNTS;
/// A shape covers this many of a cell's neighbours at most.
const SHAPE_CELLS: usize = 8;
/// Targets are handled this many at a time, which fills a vector register.
const LANES: usize = 8;

// Where each table begins.
const CELLS: usize = 0;
const CONTEXTS: usize = CELLS + 64 * ROLES;
const SUPPORT: usize = CONTEXTS + STAGES * COUNTS.pow(3) * 2 * ROLES;
const REPLIES: usize = SUPPORT + (COUNTS * FAR_COUNTS).pow(2) * ROLES;
const SHAPES: usize = REPLIES + THREATS * COUNTS * (THREATS + 1);

/// The bits of the index as digits in base 3.
const TERNARY: [u16; 1 << SHAPE_CELLS] = {
    let mut numbers = [0; 1 << SHAPE_CELLS];
    let mut bits = 1;
    while bits < numbers.len() {
        numbers[bits] = 3 * numbers[bits >> 1] + (bits & 1) as u16;
        bits += 1;
    }
    numbers
};

/// Where a board's moves find their entries.
#[derive(Debug)]
pub(crate) struct Layout {
    pub(crate) rings: Rings,
    /// For each cell, the neighbours that make its shape, and where their table begins.
    shapes: [(Field<2>, usize); 64],
    pub(crate) entries: usize,
}

/// One position, as the policy sees it.
pub(crate) struct Scene<'l> {
    layout: &'l Layout,
    bits: Bits,
    own: u64,
    other: u64,
    empty: u64,
    stage: usize,
    /// The empty cells that the mover reaches.
    targets: u64,
    /// For each target, the pieces that it flips and the strongest reply elsewhere, as one index.
    replies: [u16; 64],
}

impl Layout {
    /// `None` on more than 64 cells.
    pub(crate) fn new(board: &Board) -> Option<Layout> {
        let rings = Rings::new(board)?;
        let mut shapes = [(0u64, 0); 64];
        let mut entries = SHAPES;
        for cell in 0..rings.cells {
            let around = members(0, rings.near[cell]).take(SHAPE_CELLS);
            let mask = around.fold(0u64, |mask, near| mask | 1 << near);
            // Cells whose neighbours lie at the same offsets share a table.
            let offsets = |cell: usize, mask: u64| mask.rotate_right(cell as u32);
            let twin = (0..cell).find(|&twin| offsets(twin, shapes[twin].0) == offsets(cell, mask));
            shapes[cell] = (mask, twin.map_or(entries, |twin| shapes[twin].1));
            if twin.is_none() {
                entries += 3usize.pow(mask.count_ones()) * ROLES;
            }
        }
        let shapes = shapes.map(|(mask, table)| (Field::new(mask), table));
        Some(Layout { rings, shapes, entries })
    }

    /// Where learning starts: flip much, and prefer a copy.
    pub(crate) fn prior(&self) -> Vec<i16> {
        const FLIPPED: usize = 64;
        const COPIED: usize = 48;
        let mut entries = vec![0; self.entries];
        for (index, entry) in entries[REPLIES..SHAPES].iter_mut().enumerate() {
            let is_copy = index % (THREATS + 1) == THREATS;
            let flips = index / (THREATS + 1) % COUNTS;
            *entry = (FLIPPED * flips + COPIED * usize::from(is_copy)) as i16;
        }
        entries
    }

    #[inline(always)]
    pub(crate) fn scene(&self, bits: Bits, own: u64, other: u64, empty: u64) -> Scene<'_> {
        let Rings { near, within_two, cells } = &self.rings;
        let mut targets = 0;
        let mut threatened = 0;
        for (cell, around) in within_two.iter().enumerate() {
            targets |= around & (own >> cell & 1).wrapping_neg() & empty;
            threatened |= around & (other >> cell & 1).wrapping_neg() & empty;
        }

        let mut replies = [0; 64];
        let mut left = targets;
        while left != 0 {
            // Lanes beyond the last target repeat it.
            let mut landed = [0; LANES];
            let mut flipped = [0; LANES];
            let mut cell = 0;
            for lane in 0..LANES {
                cell = if left == 0 { cell } else { left.trailing_zeros() as usize % 64 };
                left &= left.wrapping_sub(1);
                landed[lane] = 1u64 << cell;
                flipped[lane] = near[cell] & other;
            }
            let landed = as_vector(landed);
            let flipped = as_vector(flipped);
            let mut worst = [0; LANES];
            for reply in members(0, threatened) {
                for lane in 0..LANES {
                    let gained = own | flipped[lane] | landed[lane];
                    let threat = self.threat(reply, gained, other ^ flipped[lane]);
                    worst[lane] =
                        worst[lane].max(if landed[lane] == 1 << reply { 0 } else { threat });
                }
            }
            let worst = as_vector(worst);
            for lane in 0..LANES {
                let threat = (worst[lane] as usize).min(THREATS - 1);
                let reply = threat * COUNTS + count(flipped[lane], COUNTS);
                replies[landed[lane].trailing_zeros() as usize % 64] =
                    (reply * (THREATS + 1)) as u16;
            }
        }
        let stage = stage(empty.count_ones() as usize, *cells);
        Scene { layout: self, bits, own, other, empty, stage, targets, replies }
    }

    /// What the `other` seat gains by landing on an empty cell.
    #[inline(always)]
    fn threat(&self, cell: usize, own: u64, other: u64) -> u64 {
        let near = self.rings.near[cell % 64];
        let gain = 2 * u64::from((near & own).count_ones()) + u64::from(near & other != 0);
        if self.rings.within_two[cell % 64] & other == 0 { 0 } else { gain }
    }
}

/// On aarch64 the compiler vectorises these lanes only if they pass through memory. On x86-64 it
/// needs no such help, which would cost time.
#[inline(always)]
fn as_vector(lanes: [u64; LANES]) -> [u64; LANES] {
    if cfg!(target_arch = "aarch64") { std::hint::black_box(lanes) } else { lanes }
}

/// Each of the last empty cells has a stage to itself.
#[inline(always)]
fn stage(empty: usize, cells: usize) -> usize {
    const LAST: usize = STAGES / 2;
    if empty <= LAST { empty.saturating_sub(1) } else { LAST + (empty - LAST) * LAST / cells }
}

#[inline(always)]
fn ternary(bits: usize) -> usize {
    TERNARY[bits % TERNARY.len()].into()
}

#[inline(always)]
fn count(set: u64, values: usize) -> usize {
    (set.count_ones() as usize).min(values - 1)
}

impl Scene<'_> {
    /// A cell's entries in its first role.
    #[inline(always)]
    pub(crate) fn cell_entries(&self, cell: usize) -> [usize; 4] {
        let Scene { layout, bits, own, other, empty, stage, .. } = *self;
        let near = layout.rings.near[cell % 64];
        let within_two = layout.rings.within_two[cell % 64];
        let pieces = count(near & own, COUNTS) * COUNTS + count(near & other, COUNTS);
        let context = (stage * COUNTS + count(near & empty, COUNTS)) * COUNTS.pow(2) + pieces;
        let far = within_two ^ near;
        let support = count(far & own, FAR_COUNTS) * FAR_COUNTS + count(far & other, FAR_COUNTS);
        // A hole is like one of the mover's pieces: it neither flips nor lets a reply in.
        let (mask, shapes) = &layout.shapes[cell % 64];
        let shape = ternary(bits.extract(empty, mask)) + 2 * ternary(bits.extract(other, mask));
        [
            CELLS + ROLES * cell,
            CONTEXTS + ROLES * (2 * context + usize::from(within_two & other != 0)),
            SUPPORT + ROLES * (pieces * FAR_COUNTS.pow(2) + support),
            shapes + ROLES * shape,
        ]
    }

    /// The entry for the replies to a move: elsewhere, and on the cell that a jump leaves.
    #[inline(always)]
    pub(crate) fn reply_entry(&self, from: usize, to: usize) -> usize {
        let flipped = self.layout.rings.near[to % 64] & self.other;
        let behind = self.layout.threat(from, self.own | flipped, self.other ^ flipped) as usize;
        let behind = if from == to { THREATS } else { behind.min(THREATS - 1) };
        REPLIES + usize::from(self.replies[to % 64]) + behind
    }

    #[inline(always)]
    fn cell_sums(&self, table: &[i16], cell: usize) -> [i32; ROLES] {
        let mut sums = [0; ROLES];
        for entry in self.cell_entries(cell) {
            for (sum, &term) in sums.iter_mut().zip(&table[entry..entry + ROLES]) {
                *sum += i32::from(term);
            }
        }
        sums
    }

    /// A move's priority sums the entries of its target, of its source or the copy, and of the replies.
    #[inline(always)]
    pub(crate) fn order(&self, table: &[i16], moves: &[Move], priorities: &mut [i32]) {
        let (mut as_target, mut as_source) = ([0; 64], [0; 64]);
        let mut sources = 0;
        for to in members(0, self.targets) {
            let sums = self.cell_sums(table, to);
            as_target[to % 64] = sums[TARGET];
            as_source[to % 64] = sums[COPY];
            sources |= self.layout.rings.within_two[to % 64];
        }
        for from in members(0, sources & self.own) {
            as_source[from % 64] = self.cell_sums(table, from)[SOURCE];
        }
        for (mv, priority) in moves.iter().zip(priorities) {
            let Some((from, to)) = ends(mv) else { continue };
            let replies = i32::from(table[self.reply_entry(from, to)]);
            *priority = as_target[to % 64] + as_source[from % 64] + replies;
        }
    }
}

#[cfg(test)]
mod tests {
    use colony_rules::colony::{Colony, Position};
    use colony_rules::{Game, Match, Seed};

    use super::*;
    use crate::cpu::Cpu;

    /// By the rules: the most that a reply gains on the cell that the move left, or on any other.
    fn played_out(game: &Colony, position: &Position, mv: Move) -> usize {
        let next = game.apply_unchecked(position, &mv);
        let mut threats = [0; 2];
        for reply in game.legal_moves(&next) {
            let Some(to) = reply.target() else { continue };
            let threat = &mut threats[usize::from(mv.source() == Some(to))];
            *threat =
                (2 * game.flips(&next, to) + usize::from(reply.source().is_none())).max(*threat);
        }
        let flips = game.flips(position, mv.target().unwrap());
        let behind = if mv.source().is_none() { THREATS } else { threats[1] };
        REPLIES + (threats[0] * COUNTS + flips) * (THREATS + 1) + behind
    }

    #[test]
    fn priorities_are_the_entries_of_the_cells_and_of_the_replies_played_out() {
        for preset in ["ataxx", "ataxx-cross", "hex58"] {
            let game = Colony::preset(preset).unwrap();
            let layout = Layout::new(game.board()).unwrap();
            let mut rng = Seed::from(1).rng();
            let table = Vec::from_iter((0..layout.entries).map(|_| rng.next_u64() as i16));
            let open = crate::colony::cells::words(game.board(), game.board().cells())[0];
            let mut played = Match::new(game.clone(), 1);
            let mut checked = 0;
            while let Some(seat) = played.turn().filter(|_| played.plies() < 150) {
                let position = played.state();
                let [own, other] =
                    [seat, seat.next(2)].map(|seat| game.bitboard(position, seat, 0));
                let scene =
                    Cpu::best().run(|bits| layout.scene(bits, own, other, open & !(own | other)));
                let moves = played.moves(seat);
                let mut priorities = vec![0; moves.len()];
                scene.order(&table, &moves, &mut priorities);
                for (&mv, priority) in moves.iter().zip(priorities) {
                    let Some((from, to)) = ends(&mv) else { continue };
                    let next = game.apply_unchecked(position, &mv);
                    // A jump also takes its piece from beside the other empty cells, which is left out.
                    let is_apart =
                        from == to || layout.rings.near[from] & open & !(own | other) == 0;
                    if is_apart && !game.status(&next).is_over() {
                        assert_eq!(scene.reply_entry(from, to), played_out(&game, position, mv));
                        checked += 1;
                    }
                    let role = if from == to { COPY } else { SOURCE };
                    let sum = |cell, role| {
                        scene
                            .cell_entries(cell)
                            .map(|entry| i32::from(table[entry + role]))
                            .iter()
                            .sum::<i32>()
                    };
                    let replies = i32::from(table[scene.reply_entry(from, to)]);
                    assert_eq!(priority, sum(to, TARGET) + sum(from, role) + replies);
                }
                played.play(*rng.choose(&moves).unwrap()).unwrap();
            }
            assert!(checked > 100);
        }
    }
}
