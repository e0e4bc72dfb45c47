//! The rules on bitboards of any width, for any number of seats.

use colony_boards::{Board, Cell};

use super::position::{Planes, enemies, give, occupied, ones, pieces_of};
use super::{Colony, Move, Position};
use crate::{MoveList, Seat, SetupError};

/// The most pairs of cells two steps apart, which bounds the length of a move list. A grid of 4,096
/// cells has under 100,000.
const MOST_JUMPS: usize = 1 << 20;

/// Some of the 64 cells of one word.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) word: usize,
    pub(super) bits: u64,
}

/// For each cell, the cells at distance 1 and 2. Holes are included, so gap layouts share it.
pub(super) struct Reach {
    pub(super) near: Vec<Box<[Part]>>,
    pub(super) far: Vec<Box<[Part]>>,
}

impl Reach {
    pub(super) fn new(board: &Board) -> Result<Reach, SetupError> {
        let mut reach = Reach { near: Vec::new(), far: Vec::new() };
        let mut jumps = 0;
        for cell in (0..board.len()).map(Cell::new) {
            let ring = board.ring(cell, 2);
            jumps += ring.len();
            if jumps > MOST_JUMPS {
                return Err(SetupError::new(format!(
                    "the board is too dense for Colony: it has more than {MOST_JUMPS} jumps"
                )));
            }
            reach.near.push(parts(board.neighbours(cell)));
            reach.far.push(parts(&ring));
        }
        Ok(reach)
    }
}

fn parts(sorted: &[Cell]) -> Box<[Part]> {
    let part = |cells: &[Cell]| Part {
        word: cells[0].index() / 64,
        bits: cells.iter().fold(0, |bits, cell| bits | 1 << (cell.index() % 64)),
    };
    sorted.chunk_by(|a, b| a.index() / 64 == b.index() / 64).map(part).collect()
}

fn cells_of(words: &[Planes], seat: Seat) -> impl Iterator<Item = usize> {
    let in_word =
        move |(word, planes)| ones(pieces_of(planes, seat)).map(move |bit| 64 * word + bit);
    words.iter().enumerate().flat_map(in_word)
}

impl Colony {
    #[inline]
    fn empty_in(&self, words: &[Planes], part: &Part) -> u64 {
        part.bits & self.open[part.word] & !occupied(&words[part.word])
    }

    pub(super) fn can_move(&self, position: &Position, seat: Seat) -> bool {
        let words = position.words();
        cells_of(words, seat).any(|cell| {
            let mut parts = self.reach.near[cell].iter().chain(&self.reach.far[cell]);
            parts.any(|part| self.empty_in(words, part) != 0)
        })
    }

    /// Jumps by source and target, then copies by target: the order that the shortcut keeps too.
    pub(super) fn list_moves(&self, position: &Position, out: &mut MoveList<Move>) {
        let (words, before) = (position.words(), out.len());
        let mut copies = [0; colony_boards::MAX_CELLS / 64];
        for from in cells_of(words, position.turn) {
            for part in &self.reach.near[from] {
                copies[part.word] |= self.empty_in(words, part);
            }
            for part in &self.reach.far[from] {
                for bit in ones(self.empty_in(words, part)) {
                    out.push(Move::jump_indices(from as u32, (64 * part.word + bit) as u32));
                }
            }
        }
        for (word, &targets) in copies[..words.len()].iter().enumerate() {
            ones(targets).for_each(|bit| out.push(Move::copy_index((64 * word + bit) as u32)));
        }
        if out.len() == before {
            out.push(Move::PASS);
        }
    }

    /// Copies and jumps, without a pass.
    pub(super) fn general_count(&self, position: &Position) -> usize {
        let words = position.words();
        let mut copies = [0; colony_boards::MAX_CELLS / 64];
        let mut jumps = 0;
        for from in cells_of(words, position.turn) {
            for part in &self.reach.near[from] {
                copies[part.word] |= self.empty_in(words, part);
            }
            for part in &self.reach.far[from] {
                jumps += self.empty_in(words, part).count_ones();
            }
        }
        copies[..words.len()].iter().fold(jumps, |sum, word| sum + word.count_ones()) as usize
    }

    pub(super) fn make_move(&self, position: &mut Position, mv: Move) {
        let mover = position.turn;
        position.plies = position.plies.wrapping_add(1);
        position.clock = position.clock.wrapping_add(1);
        if let Some(to) = mv.target() {
            match mv.source().map(Cell::index) {
                Some(from) => position.words_mut()[from / 64]
                    .iter_mut()
                    .for_each(|plane| *plane &= !(1 << (from % 64))),
                None => position.clock = 0,
            }
            position.put(to, mover);
            for part in &self.reach.near[to.index()] {
                let planes = &mut position.words_mut()[part.word];
                give(
                    planes,
                    part.bits & enemies(planes, mover, self.rules.teams[mover.index()]),
                    mover,
                );
            }
        }
        position.end_turn(self.rules.seats);
    }

    pub(super) fn general_flips(&self, position: &Position, cell: Cell) -> usize {
        let (words, team) = (position.words(), self.rules.teams[position.turn.index()]);
        let parts = self.reach.near.get(cell.index()).into_iter().flatten();
        parts
            .map(|part| {
                (part.bits & enemies(&words[part.word], position.turn, team)).count_ones() as usize
            })
            .sum()
    }
}
