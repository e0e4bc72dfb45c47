//! What the solver may take for granted.

use std::ops::RangeInclusive;

use colony_ai::{Hints, Score};
use colony_boards::Cell;
use colony_rules::{Game, MoveList, Seat};

use crate::position::Stones;
use crate::{Lines, Position};

/// Hints for the [`Solver`](colony_ai::Solver). For two seats on a flat grid of up to about 8×7
/// cells, they see wins and losses one move ahead and try first the moves that make most threats.
///
/// ```
/// use colony_ai::Solver;
/// use colony_lines::{Lines, Tactics};
/// use colony_rules::{Game, Verdict};
///
/// let game = Lines::preset("three")?;
/// let solution = Solver::new().with_hints(Tactics).solve(&game, &game.start())?;
/// assert_eq!(solution.verdict(), Verdict::Draw);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Tactics;

impl Hints<Lines> for Tactics {
    fn max_plies(&mut self, _: &Lines, position: &Position) -> Option<u32> {
        Some(position.room.into())
    }

    #[inline]
    fn bounds(&mut self, game: &Lines, position: &Position, _: Seat) -> RangeInclusive<Score> {
        let win_in = |plies: u16| {
            if plies <= position.room { Score::win_in(plies.into()) } else { Score::ZERO }
        };
        let Stones::Packed { mover, taken } = position.stones else {
            return -win_in(2)..=win_in(1);
        };
        let bits = game.packed();
        if bits.threats(mover, taken) & bits.playable(taken) != 0 {
            win_in(1)..=win_in(1)
        } else if bits.safe(taken, bits.threats(mover ^ taken, taken)) == 0 {
            -win_in(2)..=-win_in(2)
        } else {
            -win_in(4)..=win_in(3)
        }
    }

    #[inline]
    fn moves(&mut self, game: &Lines, position: &Position, seat: Seat, out: &mut MoveList<Cell>) {
        let Stones::Packed { mover, taken } = position.stones else {
            game.moves(position, seat, out);
            out.sort_by_key(|cell| std::cmp::Reverse(game.layout.windows_through[cell.index()]));
            return;
        };
        let bits = game.packed();
        let playable = bits.playable(taken);
        let wins = bits.threats(mover, taken) & playable;
        let safe = bits.safe(taken, bits.threats(mover ^ taken, taken));
        if wins != 0 || safe.count_ones() < 2 {
            let only = if wins != 0 {
                wins
            } else if safe != 0 {
                safe
            } else {
                playable
            };
            out.extend(bits.iter(only).take(1));
            return;
        }

        let mut ranks = [0; u64::BITS as usize];
        for cell in bits.iter(safe) {
            let bit = bits.bit(cell);
            let threats = bits.threats(mover | bit, taken | bit).count_ones() as u16;
            let rank = threats << u8::BITS | game.layout.windows_through[cell.index()];
            let mut place = out.len();
            out.push(cell);
            while place > 0 && ranks[place - 1] < rank {
                (ranks[place], out[place]) = (ranks[place - 1], out[place - 1]);
                place -= 1;
            }
            (ranks[place], out[place]) = (rank, cell);
        }
    }
}
