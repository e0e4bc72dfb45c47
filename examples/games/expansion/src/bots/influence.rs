//! Judging who will get each neutral tile.

use colony_ai::{Evaluator, Score};
use colony_rules::Seat;

use super::difference::{Difference, lead};
use super::distances::Distances;
use crate::set::with_width;
use crate::{Colour, Expansion, Position};

/// A seat's claim on a neutral tile grows up to this lead in moves.
const MAX_LEAD: i32 = 5;
/// What a neutral tile is worth to the seat to move, by its lead in moves from the lowest.
const CLAIMS: [i32; 2 * MAX_LEAD as usize + 1] =
    [-235, -226, -214, -185, -90, 90, 185, 214, 226, 231, 235];

/// An evaluator: the lead in tiles that a seat can expect at the end, in units of
/// [`TILE`](Influence::TILE). A neutral tile counts for the seat that is fewer moves from it, the
/// more so the larger its head start.
#[derive(Clone, Debug, Default)]
pub struct Influence {
    distances: Distances,
}

impl Influence {
    /// The score of one tile that is owned.
    pub const TILE: i32 = 256;

    /// The claims of the seat to move, less its rival's.
    fn claims<const N: usize>(&mut self, game: &Expansion, position: &Position) -> i32 {
        let distances = self.distances.measure::<N>(&game.regions, position);
        let (mover, rival) = (position.turn.index(), position.turn.next(2).index());
        let mut total = 0;
        position.neutral::<N>().for_each(|region| {
            let head_start = distances[region][rival] - distances[region][mover];
            let claim = CLAIMS[(head_start.clamp(-MAX_LEAD, MAX_LEAD) + MAX_LEAD) as usize];
            total += i32::from(game.regions.sizes[region]) * claim;
        });
        total
    }
}

impl Evaluator<Expansion> for Influence {
    fn evaluate(&mut self, game: &Expansion, position: &Position, seat: Seat) -> Score {
        let claims = with_width!(game.regions.words, N => self.claims::<N>(game, position));
        let claims = if seat == position.turn { claims } else { -claims };
        Score::new(lead(position, seat) * Influence::TILE + claims)
    }

    fn order(
        &mut self,
        game: &Expansion,
        position: &Position,
        moves: &[Colour],
        priorities: &mut [i32],
    ) {
        Difference.order(game, position, moves, priorities);
    }
}
