//! Guessing what each move is worth without playing it.

use std::sync::Arc;

use colony_boards::Cell;
use colony_rules::Game;
use colony_rules::colony::{Colony, Move, Position};

use super::material::gain;
use super::policy::{self, Policy, Rings};
use crate::cpu::Cpu;

/// The move order that the strong evaluators share.
#[derive(Clone, Debug)]
pub(super) struct Ordering {
    /// For two seats on up to 64 cells.
    tables: Option<Arc<(Rings, Policy)>>,
    open: u64,
    cpu: Cpu,
}

impl Ordering {
    /// Without a `learned` policy, it uses a hand-made one.
    pub(super) fn new(game: &Colony, learned: Option<&Policy>) -> Ordering {
        let rings = Rings::new(game.board()).filter(|_| game.seats() == 2);
        let policy = || learned.copied().unwrap_or_else(policy::handmade);
        Ordering {
            tables: rings.map(|rings| Arc::new((rings, policy()))),
            open: super::cells::words(game.board(), game.board().cells())[0],
            cpu: Cpu::at_most(game.simd()),
        }
    }

    #[inline]
    pub(super) fn order(
        &self,
        game: &Colony,
        position: &Position,
        moves: &[Move],
        priorities: &mut [i32],
    ) {
        let pairs = moves.iter().zip(priorities);
        let Some((rings, policy)) = self.tables.as_deref() else {
            return pairs.for_each(|(&mv, priority)| *priority = gain(game, position, mv));
        };
        let own = game.bitboard(position, position.turn(), 0);
        let other = game.bitboard(position, position.turn().next(2), 0);
        self.cpu.run(
            #[inline(always)]
            |_| {
                let scene = rings.scene(own, other, self.open & !(own | other));
                for (mv, priority) in pairs {
                    let Some(to) = mv.target() else { continue };
                    let entries = scene.entries(mv.source().unwrap_or(to).index(), to.index());
                    *priority = entries.iter().map(|&entry| i32::from(policy[entry])).sum();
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
