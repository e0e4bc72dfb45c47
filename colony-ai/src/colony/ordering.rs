//! Guessing what each move is worth without playing it.

use colony_boards::Cell;
use colony_rules::Game;
use colony_rules::colony::{Colony, Move, Position};

use super::cells;
use super::cpu::Cpu;
use super::material::gain;

// Priorities, in hundredths of a piece. They were tuned together with the search's margins.
const FLIPPED: i32 = 200;
const COPY: i32 = 150;
/// For each piece of its own that no longer stands next to the filled cell.
const COVERED: i32 = 50;
/// For each piece of its own that a jump leaves next to the cell that it empties.
const EXPOSED: i32 = 100;
/// The same, if no enemy can reach that cell.
const UNGUARDED: i32 = 20;

/// The move order that the strong evaluators share.
#[derive(Clone, Debug)]
pub(super) struct Ordering {
    /// For two seats on up to 64 cells.
    tables: Option<Box<Tables>>,
    cpu: Cpu,
}

#[derive(Clone, Debug)]
struct Tables {
    near: [u64; 64],
    within_two: [u64; 64],
}

impl Ordering {
    pub(super) fn new(game: &Colony) -> Ordering {
        let board = game.board();
        let tables = (game.seats() == 2 && board.len() <= 64).then(|| {
            let mut tables = Tables { near: [0; 64], within_two: [0; 64] };
            for cell in board.cells() {
                let ring = |distance| cells::words(board, board.ring(cell, distance))[0];
                tables.near[cell.index()] = ring(1);
                tables.within_two[cell.index()] = ring(1) | ring(2);
            }
            Box::new(tables)
        });
        Ordering { tables, cpu: Cpu::at_most(game.simd()) }
    }

    #[inline]
    pub(super) fn order(
        &self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        let Some(tables) = &self.tables else {
            return moves
                .iter()
                .zip(priorities)
                .for_each(|(&mv, priority)| *priority = gain(game, position, mv));
        };
        let own = game.bitboard(position, position.turn(), 0);
        let other = game.bitboard(position, position.turn().next(2), 0);
        self.cpu.run(
            #[inline(always)]
            |_| {
                for (mv, priority) in moves.iter().zip(priorities) {
                    let Some(to) = mv.target() else { continue };
                    let around = tables.near[to.index() % 64];
                    let flipped = around & other;
                    let landing = FLIPPED * flipped.count_ones() as i32
                        + COVERED * (around & own).count_ones() as i32;
                    *priority = landing
                        + mv.source().map_or(COPY, |from| {
                            let is_reached =
                                tables.within_two[from.index() % 64] & other & !flipped != 0;
                            let exposed = (tables.near[from.index() % 64] & (own | flipped))
                                .count_ones() as i32;
                            -exposed * if is_reached { EXPOSED } else { UNGUARDED }
                        });
                }
            },
        );
    }

    /// Distinct for every move on up to 64 cells.
    #[inline]
    pub(super) fn move_id(mv: &Move) -> Option<usize> {
        let to = mv.target()?.index();
        Some((mv.source().map_or(to, Cell::index) * 64 + to) % 8192)
    }
}
