//! Guessing what each move is worth without playing it.

use std::sync::Arc;

use colony_boards::{Board, Cell};
use colony_rules::Game;
use colony_rules::colony::{Colony, Move, Position};

use super::material::gain;
use super::policy::tactical::Layout;
use super::policy::{Policy, Rings, basic};
use crate::cpu::Cpu;

/// The move order that the strong evaluators share.
#[derive(Clone, Debug)]
pub(super) struct Ordering {
    /// For two seats on up to 64 cells.
    tables: Option<Arc<Tables>>,
    open: u64,
    cpu: Cpu,
}

/// A policy, with what it needs to know of the board.
#[derive(Debug)]
pub(super) enum Tables {
    Basic(Box<Rings>, Box<basic::Table>),
    Tactical(Box<Layout>, Vec<i16>),
}

impl Tables {
    /// `None` if the policy does not fit the board.
    pub(super) fn new(board: &Board, policy: Policy) -> Option<Tables> {
        match policy {
            Policy::Basic(table) => Some(Tables::Basic(Rings::new(board)?.into(), table)),
            Policy::Tactical(table) => {
                let layout = Layout::new(board).filter(|layout| layout.entries == table.len())?;
                Some(Tables::Tactical(layout.into(), table))
            }
        }
    }
}

impl Ordering {
    /// Without `learned` tables, it uses hand-made ones.
    pub(super) fn new(game: &Colony, learned: Option<Arc<Tables>>) -> Ordering {
        let handmade = || Tables::new(game.board(), Policy::Basic(basic::handmade().into()));
        Ordering {
            tables: learned.or_else(|| handmade().map(Arc::new)).filter(|_| game.seats() == 2),
            open: super::cells::words(game.board(), game.board().cells())[0],
            cpu: Cpu::at_most(game.simd()),
        }
    }

    pub(super) fn is_tactical(&self) -> bool {
        matches!(self.tables.as_deref(), Some(Tables::Tactical(..)))
    }

    pub(super) fn order(
        &self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        let Some(tables) = self.tables.as_deref() else {
            let pairs = moves.iter().zip(priorities);
            return pairs.for_each(|(&mv, priority)| *priority = gain(game, position, mv));
        };
        let own = game.bitboard(position, position.turn(), 0);
        let other = game.bitboard(position, position.turn().next(2), 0);
        let empty = self.open & !(own | other);
        self.cpu.run(
            #[inline(always)]
            |bits| match tables {
                Tables::Basic(rings, table) => {
                    rings.scene(own, other, empty).order(table, moves, priorities);
                }
                Tables::Tactical(layout, table) => {
                    layout.scene(bits, own, other, empty).order(table, moves, priorities);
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
