//! Counting move sequences on a board that has the shortcut.

use std::ops::RangeInclusive;

use super::position::Planes;
use super::tuned::{Children, Tuned};
use super::{Colony, Move, Position};
use crate::{Game, MoveList};

/// Shallower has no two plies to count, and deeper could exhaust the stack along forced moves.
pub(super) const DEPTHS: RangeInclusive<u32> = 2..=64;

pub(super) struct Perft<'g, const N: usize> {
    game: &'g Colony,
    tuned: &'g Tuned<N>,
    children: Children<N>,
}

impl<'g, const N: usize> Perft<'g, N> {
    /// For one of the [`DEPTHS`], from a position of `N` words.
    pub(super) fn count(game: &'g Colony, tuned: &'g Tuned<N>, root: &Position, depth: u32) -> u64 {
        let mut lists = vec![MoveList::new(); depth as usize - 1];
        Perft { game, tuned, children: Children::new() }.descend(root, &mut lists)
    }

    /// There is a list for each ply but the last.
    fn descend(&mut self, position: &Position, lists: &mut [MoveList<Move>]) -> u64 {
        let game = self.game;
        let [moves, deeper @ ..] = lists else {
            return game.count_moves(position, position.turn) as u64;
        };
        if let Some(count) = deeper.is_empty().then(|| self.count_two_plies(position)).flatten() {
            return count;
        }
        moves.clear();
        game.moves(position, position.turn, moves);
        moves.iter().map(|mv| self.descend(&game.apply_unchecked(position, mv), deeper)).sum()
    }

    #[inline]
    fn count_two_plies(&mut self, position: &Position) -> Option<u64> {
        let words: &[Planes; N] = position.words().try_into().ok()?;
        if self.game.plies_to_cap(position).is_some_and(|left| left < 2) {
            return None;
        }
        self.tuned.count_two_plies(words, position.turn, &mut self.children)
    }
}
