//! The net that a layout calls for. How it is derived and numbered is part of the weights format.
//!
//! Each n-tuple's pattern and each fact picks a row of *filters*, and the rows add up to the hidden
//! layer. That has one copy of the filters for each symmetry: a located pattern gives each copy the
//! row of its image, and a shared row goes to all of them. So symmetric positions score exactly alike.

mod geometry;
mod ties;
mod tuples;

use colony_rules::{Game, Seat, Seats, Status};

pub use geometry::Geometry;
#[cfg(feature = "colony")]
pub use geometry::cliques;
use ties::Contents;
use tuples::Tuples;

use super::{BLOCK, Features, Layout, LearnError, LearnErrorKind};
use crate::envelope::checksum;

/// A board with more symmetries than this is learned under those that fix its first cells.
const MOST_SYMMETRIES: usize = 16;
/// The blocks of filters, which the copies divide among them.
pub const MOST_BLOCKS: usize = 4;
/// The stages of a game, by how full the board is. Each has its own output weights.
const PHASES: usize = 8;
const MOST_INPUTS: usize = u16::MAX as usize;
const MOST_NAME_BYTES: usize = 1_000;

pub struct Shape {
    pub name: String,
    pub fingerprint: u64,
    pub seats: usize,
    /// The teams, or else the seats.
    pub sides: Vec<Seats>,
    /// Two sides without secrets: what the mover gains the other side loses, so one view is enough.
    pub is_duel: bool,
    pub stake: Option<f64>,
    pub cells: usize,
    pub kinds: usize,
    /// How many things can stand on a cell, nothing included.
    pub contents: usize,
    pub inputs: usize,
    pub move_ids: usize,
    pub tuples: Tuples,
    pub copies: usize,
    /// The length of a row, in blocks.
    pub blocks: usize,
    pub at: Sections,
}

/// Where each part of the weights starts, in blocks. The located rows come first.
#[derive(Clone, Copy)]
pub struct Sections {
    pub shared: usize,
    /// A row for each fact, each seat and each turn.
    pub facts: usize,
    /// A row and a constant for each phase and seat, then for each move id.
    pub outputs: usize,
    pub move_ids: usize,
    /// The move order by target, then by source.
    pub policy: [usize; 2],
    pub end: usize,
}

/// Who looks, and how many seats later the mover sits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewpoint {
    pub seat: u8,
    pub turn: u8,
}

impl Shape {
    pub fn new<G: Features>(game: &G) -> Result<Shape, LearnError> {
        let layout = game.layout();
        let fingerprint = fingerprint(game, &layout);
        Shape::of(layout, fingerprint, sides(game), G::HIDES_NOTHING)
    }

    pub fn of(
        layout: Layout,
        fingerprint: u64,
        sides: Vec<Seats>,
        hides_nothing: bool,
    ) -> Result<Shape, LearnError> {
        let Layout { name, mut geometry, kinds, marks, run, inputs, move_ids, stake } = layout;
        let seats: usize = sides.iter().map(|side| side.len()).sum();
        let contents = seats.saturating_mul(kinds).saturating_add(marks).saturating_add(1);
        for cell in 0..geometry.points.len() {
            if geometry.symmetries.len() > MOST_SYMMETRIES {
                geometry.symmetries.retain(|images| images[cell] == cell);
            }
        }
        let faults = [
            (contents > u8::MAX.into(), "has more than 254 kinds of piece and marks in all"),
            (inputs.max(move_ids) > MOST_INPUTS, "has more than 65,535 inputs or move ids"),
            (name.len() > MOST_NAME_BYTES, "has a name of more than 1,000 bytes"),
            (stake.is_some_and(|it| !(it > 0.0 && it.is_finite())), "needs a stake above 0"),
            (!geometry.has_a_group(), "has symmetries that do not form a group"),
        ];
        if let Some((_, cause)) = faults.into_iter().find(|&(holds, _)| holds) {
            return Err(LearnErrorKind::TooLarge.because(format_args!("the game's layout {cause}")));
        }
        let copies = geometry.symmetries.len();
        let blocks = (MOST_BLOCKS / copies).max(1);
        // Pieces are numbered from the viewer's seat, so a number tells a side only without teams.
        let rivals = if sides.len() == seats { seats } else { 0 };
        let owners = (0..rivals * kinds).map(|piece| 1 << (piece / kinds));
        let in_runs = Contents { count: contents, sides: [0].into_iter().chain(owners).collect() };
        let tuples = Tuples::new(&geometry, &in_runs, run, blocks * BLOCK);

        let shared = tuples.located * blocks;
        let facts = shared + tuples.shared.count * blocks;
        let outputs = facts + (inputs + 2 * seats) * blocks;
        let first_id = outputs + PHASES * seats * (blocks + 1);
        let targets = first_id + move_ids * (blocks + 1);
        let plane = tuples.policy.count.div_ceil(BLOCK);
        let policy = [targets, targets + plane];
        let end = policy[1] + plane;
        Ok(Shape {
            name,
            fingerprint,
            seats,
            is_duel: hides_nothing && sides.len() == 2,
            sides,
            stake,
            cells: geometry.points.len(),
            kinds,
            contents,
            inputs,
            move_ids,
            tuples,
            copies,
            blocks,
            at: Sections { shared, facts, outputs, move_ids: first_id, policy, end },
        })
    }

    /// Cells are compared a word at a time.
    pub fn padded_cells(&self) -> usize {
        self.cells.next_multiple_of(size_of::<u64>())
    }

    #[inline(always)]
    pub fn is_piece(&self, content: u8) -> bool {
        usize::from(content.wrapping_sub(1)) < self.seats * self.kinds
    }

    #[inline(always)]
    pub fn viewpoint(&self, seat: Seat, status: Status) -> Viewpoint {
        let acting = status.acting();
        let turn = match acting.first().filter(|_| !acting.contains(seat)) {
            Some(mover) => (mover.index() + self.seats - seat.index()) % self.seats,
            None => 0,
        };
        Viewpoint { seat: seat.index() as u8, turn: turn as u8 }
    }

    /// The rows of the facts, and of the viewpoint, which serve as the hidden layer's biases.
    #[inline(always)]
    pub fn fact_rows(&self, facts: &[u16], from: Viewpoint) -> impl Iterator<Item = usize> {
        let own = [usize::from(from.seat), self.seats + usize::from(from.turn)];
        facts.iter().map(|&fact| usize::from(fact)).chain(own.map(|row| self.inputs + row))
    }

    /// The block at which a position's output weights start, counted from the first of them.
    #[inline(always)]
    pub fn output(&self, pieces: usize, from: Viewpoint) -> usize {
        let phase = (pieces * PHASES) as u32 / (self.cells as u32 + 1);
        let seat = if self.is_duel { from.seat } else { from.turn };
        (phase as usize * self.seats + usize::from(seat)) * (self.blocks + 1)
    }
}

fn sides(game: &impl Game) -> Vec<Seats> {
    let mut left = Seats::all(game.seats());
    let mut sides = Vec::new();
    while let Some(seat) = left.first() {
        let rest = left.without(game.team(seat).with(seat));
        sides.push(left.without(rest));
        left = rest;
    }
    sides
}

/// A hash of all that the shape follows from, the same on every platform.
pub fn fingerprint<G: Features>(game: &G, layout: &Layout) -> u64 {
    let Layout { name, geometry, kinds, marks, run, inputs, move_ids, stake } = layout;
    let teams =
        Vec::from_iter(sides(game).iter().map(|side| side.iter().map(Seat::index).collect()));
    let counts = [*kinds, *marks, run.unwrap_or(0), *inputs, *move_ids, G::HIDES_NOTHING.into()];
    let lists = [vec![counts.to_vec(), geometry.playable.clone()], teams];
    let mut words = vec![geometry.fingerprint, stake.map_or(0, f64::to_bits)];
    for group in lists.iter().chain([&geometry.lines, &geometry.symmetries]) {
        words.push(group.len() as u64);
        for list in group {
            words.push(list.len() as u64);
            words.extend(list.iter().map(|&number| number as u64));
        }
    }
    checksum(&Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()).chain(name.bytes())))
}
