//! Racing for the middle ground.

use colony_ai::{AlphaBeta, Evaluator, Limits, Report, Request, Score, SearchError, Searcher};
use colony_rules::Seat;

use super::difference::{Difference, lead};
use super::distances::{Distances, spread};
use crate::set::{Set, Sets, with_width};
use crate::{Colour, Expansion, Position};

/// The end is near once no more than one tile in this many is neutral.
const END_SHARE: u16 = 20;
/// The distance counted to a marked region that a seat can no longer get.
const LOST: i32 = 2;
/// Small, because it is cleared for every move.
const TABLE_BYTES: usize = 1 << 18;

/// The marks, and with them all scores, change with every move, so it starts each with an empty table.
pub(super) struct Maze(AlphaBeta<Marks>);

impl Maze {
    pub fn new(limits: Limits) -> Maze {
        Maze(AlphaBeta::new(Marks::default()).with_limits(limits).with_table_bytes(TABLE_BYTES))
    }
}

impl Searcher<Expansion> for Maze {
    fn search(&mut self, request: &Request<'_, Expansion>) -> Result<Report<Colour>, SearchError> {
        Searcher::<Expansion>::reset(&mut self.0);
        self.0.search(request)
    }
}

/// The set of regions that are about as far from both seats at the root; no words if there is none.
#[derive(Default)]
struct Marks(Vec<u64>);

impl Marks {
    fn mark<const N: usize>(&mut self, game: &Expansion, root: &Position) {
        let mut distances = Distances::default();
        let distances = distances.measure::<N>(&game.regions, root);
        root.neutral::<N>().for_each(|region| {
            let [first, second] = distances[region];
            if first.abs_diff(second) < 2 {
                self.0.resize(N, 0);
                self.0.add(N, 0, region);
            }
        });
    }

    fn total_distance<const N: usize>(
        &self,
        game: &Expansion,
        position: &Position,
        seat: Seat,
    ) -> i32 {
        let marked: Set<N> = self.0.set(0);
        let mut total = 0;
        let add = |distance, wave| total += distance * (marked & wave).len();
        let unreached = spread(&game.regions, position, seat, marked, add);
        let taken = marked - position.neutral();
        let first = position.first_territory();
        let rivals = if seat == Seat::FIRST { taken - first } else { taken & first };
        total + LOST * (unreached | rivals).len()
    }
}

impl Evaluator<Expansion> for Marks {
    fn begin(&mut self, game: &Expansion, root: &Position) {
        self.0.clear();
        if game.area - root.tiles[0] - root.tiles[1] > game.area / END_SHARE {
            with_width!(game.regions.words, N => self.mark::<N>(game, root));
        }
    }

    fn evaluate(&mut self, game: &Expansion, position: &Position, seat: Seat) -> Score {
        if self.0.is_empty() {
            return Score::new(lead(position, seat));
        }
        let total = |seat| with_width!(game.regions.words, N => self.total_distance::<N>(game, position, seat));
        Score::new(total(seat.next(2)) - total(seat))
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
