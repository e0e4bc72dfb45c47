//! Judging who will get each neutral tile.

use colony_ai::{Evaluator, Score};
use colony_rules::Seat;

use super::claims::{self, Claims};
use super::difference::{Difference, lead};
use super::distances::Distances;
use crate::set::with_width;
use crate::{Colour, Expansion, Position};

/// An evaluator: the lead in tiles that a seat can expect at the end, in units of
/// [`TILE`](Influence::TILE). A neutral tile counts for the seat that is fewer moves from it, the
/// more so the larger its head start.
#[derive(Clone, Debug)]
pub struct Influence {
    distances: Distances,
    claims: &'static Claims,
}

impl Influence {
    /// The score of one tile that is owned.
    pub const TILE: i32 = 256;

    pub(super) fn with_claims(claims: &'static Claims) -> Influence {
        Influence { distances: Distances::default(), claims }
    }

    /// Calls `visit` with the place of each neutral region's claim, and its size.
    #[inline]
    pub(super) fn visit_claims<const N: usize>(
        &mut self,
        game: &Expansion,
        position: &Position,
        mut visit: impl FnMut(usize, i32),
    ) {
        let regions = &*game.regions;
        let distances = self.distances.measure::<N>(regions, position);
        let mover = position.turn.index();
        let rival = position.turn.next(2).index();
        position.neutral::<N>().for_each(|region| {
            let holds =
                |seat: usize| usize::from(regions.colours[region] == Some(position.colours[seat]));
            let distances = distances[region];
            let claim =
                claims::index(distances[mover], distances[rival], holds(mover) + 2 * holds(rival));
            visit(claim, regions.sizes[region].into());
        });
    }
}

impl Default for Influence {
    fn default() -> Influence {
        Influence::with_claims(&claims::HANDMADE)
    }
}

impl Evaluator<Expansion> for Influence {
    fn evaluate(&mut self, game: &Expansion, position: &Position, seat: Seat) -> Score {
        let table = self.claims.as_flattened();
        let mut claims = 0;
        let add = |claim: usize, size| claims += size * i32::from(table[claim]);
        with_width!(game.regions.words, N => self.visit_claims::<N>(game, position, add));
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
