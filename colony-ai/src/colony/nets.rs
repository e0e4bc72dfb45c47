//! The master for more than two seats: the general learner's built-in weights, and their search.

use std::sync::OnceLock;

use colony_boards::Board;
use colony_rules::Game;
use colony_rules::colony::{Colony, Move};

use crate::learn::{Net, Weights};
use crate::{Limits, Mcts, Report, Request, SearchError, Searcher};

/// A simulation takes about as long as this many of the master's nodes, and counts as so many.
const NODES_PER_SIMULATION: u64 = 10;
/// A move in the tree, with its share of a node.
const BYTES_PER_MOVE: usize = 48;

pub struct Search {
    mcts: Mcts<Colony, Net>,
    limits: Limits,
}

impl Search {
    /// `None` if there are no weights for this game.
    pub fn new(game: &Colony, limits: Limits, bytes: usize) -> Option<Search> {
        let moves = u32::try_from(bytes / BYTES_PER_MOVE).unwrap_or(u32::MAX);
        Some(Search { mcts: built_in(game)?.into_tree_search().with_tree_size(moves), limits })
    }
}

impl Searcher<Colony> for Search {
    fn search(&mut self, request: &Request<'_, Colony>) -> Result<Report<Move>, SearchError> {
        let limits = request.limits().or(self.limits);
        let nodes = limits.max_nodes();
        let simulations = nodes.map(|nodes| nodes.div_ceil(NODES_PER_SIMULATION));
        let limits = simulations.map_or(limits, |simulations| limits.and_nodes(simulations));
        let report = self.mcts.search(&request.clone().with_limits(limits))?;
        let depth = report.depth();
        let spent = report.nodes().saturating_mul(NODES_PER_SIMULATION);
        Ok(report.with_effort(depth, spent.min(nodes.unwrap_or(u64::MAX))))
    }

    fn reset(&mut self) {
        self.mcts.reset();
    }
}

struct BuiltIn {
    preset: &'static str,
    seats: usize,
    file: fn() -> &'static [u8],
}

const ALL: &[BuiltIn] = &[
    #[cfg(feature = "weights")]
    BuiltIn {
        preset: "hex61",
        seats: 3,
        file: || crate::include_weights!("../../weights/hex61-3.weights"),
    },
    #[cfg(feature = "weights")]
    BuiltIn {
        preset: "square81",
        seats: 4,
        file: || crate::include_weights!("../../weights/square81-4.weights"),
    },
];

fn built_in(game: &Colony) -> Option<Net> {
    static LOADED: [OnceLock<Weights>; ALL.len()] = [const { OnceLock::new() }; ALL.len()];
    let board = game.board();
    // Asked first, so that a static site fetches no other file.
    let fits = |known: &BuiltIn| {
        let is_alike = |preset: Board| {
            preset.fingerprint() == board.fingerprint() && preset.holes().eq(board.holes())
        };
        known.seats == game.seats() && Board::preset(known.preset).is_ok_and(is_alike)
    };
    let (known, loaded) = ALL.iter().zip(&LOADED).find(|(known, _)| fits(known))?;
    let read = || Weights::from_bytes((known.file)()).expect("the built-in weights are whole");
    // They refuse a game of teams.
    Net::new(game, loaded.get_or_init(read)).ok()
}
