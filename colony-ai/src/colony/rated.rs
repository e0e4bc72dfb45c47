//! An opponent of any strength between level 1 and the master.

use colony_rules::colony::{Colony, Move};

use super::{Master, Material, level1};
use crate::{AlphaBeta, Report, Request, SearchError, Searcher, Weakened};

/// A measured strength: the Elo above level 1, the share of moves left to level 1, and the master's
/// nodes for the others.
type Rung = (u32, f64, u64);

const RUNGS: [Rung; 11] = [
    (0, 1.0, 90),
    (340, 0.6, 90),
    (740, 0.25, 90),
    (1260, 0.0, 90),
    (1640, 0.0, 180),
    (1990, 0.0, 480),
    (2360, 0.0, 1_150),
    (2740, 0.0, 4_000),
    (3080, 0.0, 12_500),
    (3400, 0.0, 42_000),
    (3750, 0.0, 400_000),
];

/// The master, held back to a rating. Low on the dial it leaves some moves to level 1, and so errs as
/// a person does; higher up it only searches less.
///
/// The scale was measured on `hex58`, with the built-in weights. Elsewhere it keeps its order but not
/// its size.
#[derive(Debug)]
pub struct Rated {
    master: Master,
    beginner: Weakened<AlphaBeta<Material>>,
    lapses: f64,
    nodes: u64,
}

impl Rated {
    /// The rating of the master itself.
    pub const MAX_ELO: u32 = RUNGS[RUNGS.len() - 1].0;

    /// An opponent that is `elo` above level 1, up to [`MAX_ELO`](Rated::MAX_ELO).
    ///
    /// ```
    /// # #[cfg(feature = "colony")] {
    /// # use colony_ai::{colony::Rated, Searcher};
    /// # use colony_rules::{colony::Colony, Match};
    /// let mut played = Match::new(Colony::preset("ataxx")?, 7);
    /// assert!(played.play(Rated::new(1_000).choose(&played)?).is_ok());
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(elo: u32) -> Rated {
        let elo = elo.min(Rated::MAX_ELO);
        let above = RUNGS.partition_point(|rung| rung.0 < elo).max(1);
        let (low, high) = (RUNGS[above - 1], RUNGS[above]);
        let way = f64::from(elo - low.0) / f64::from(high.0 - low.0);
        // Strength follows the logarithm of the nodes.
        let nodes = libm::round(low.2 as f64 * libm::pow(high.2 as f64 / low.2 as f64, way)) as u64;
        Rated {
            master: Master::for_nodes(nodes),
            beginner: level1(),
            lapses: low.1 + way * (high.1 - low.1),
            nodes,
        }
    }
}

impl Searcher<Colony> for Rated {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        let (mut rng, limits) = (request.rng(), request.limits());
        let request = request.clone().with_seed(rng.next_u64());
        if rng.fraction() < self.lapses {
            let own = self.beginner.own_limits(request.moves().len()).max_nodes();
            let nodes = own.into_iter().chain(limits.max_nodes()).min().unwrap_or(u64::MAX);
            return self
                .beginner
                .search(&request.with_limits(limits.and_depth(2).and_nodes(nodes)));
        }
        let nodes = limits.max_nodes().map_or(self.nodes, |most| most.min(self.nodes));
        self.master.search(&request.with_limits(limits.and_nodes(nodes)))
    }

    fn reset(&mut self) {
        self.master.reset();
        self.beginner.reset();
    }
}
